"""`pytest -m quick` runs the tests whose ids begin like these. Keep it under a minute."""

QUICK = (
    "tests/core/",
    "tests/project/",
    "tests/course/test_coach.py",
    "tests/course/test_step_cells.py",
    "tests/course/test_lessons.py::test_the_",
    "tests/teacher/test_report_marks.py",
    "lessons/solutions/00_welcome.ipynb",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(QUICK):
        item.add_marker("quick")
