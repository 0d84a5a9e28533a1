import shutil
from pathlib import Path

import nbformat
import pytest

from gridkit import Lesson, cli
from rig.classroom import read_sheet, save, work_through

CHECKS, TEXT = Path("lessons/ball_checks.py"), Path("lessons/source/ball.md")


@pytest.fixture(autouse=True)
def lesson(here):
    assert cli.main(["new", "ball"]) == 0


def test_from_new_to_the_report(here, capsys):
    assert cli.main(["build"]) == 0
    notebook = work_through(here / "lessons/ball.ipynb", "Ada", ["wrong"], [here / "lessons"])
    save(notebook, here / "in" / "a.ipynb")
    assert cli.main(["report", "in"]) == 0
    assert read_sheet("report.csv") == [("Ada", {"ball: bounce": "not right yet"})]
    assert "Columns count from 0" in (here / "report.html").read_text("utf-8")

    shutil.rmtree(here / ".jupyter")  # another computer, where a learner's checks must not count
    shutil.copy(CHECKS, here / "in")
    assert cli.main(["report", "in"]) == 1
    assert "--lessons" in capsys.readouterr().err
    assert cli.main(["report", "in", "--lessons", "lessons"]) == 0


def test_a_new_lesson_checks_its_step_and_then_shows_it_in_one_run():
    assert cli.main(["build"]) == 0
    cells = nbformat.read("lessons/ball.ipynb", 4).cells
    first, name, _, step, after, _ = [c.source for c in cells if c.cell_type == "code"]
    assert first.endswith("game.show()")
    assert "Lesson(" in name and "Game(" not in name
    assert step.endswith('lesson.check("bounce")')
    assert after.startswith('# This cell runs after step "bounce".')


@pytest.mark.parametrize(
    ("path", "old", "new", "error"),
    [
        (CHECKS, "return -1", "return 1", "other answer 1 does not pass"),
        (CHECKS, "hints=", "hnits=", "ball_checks.py, line 5: TypeError"),
        (CHECKS, "PLAN =", "PLAN", "SyntaxError"),
        (CHECKS, "PLAN =", "plan =", "must end with PLAN"),
        (CHECKS, "return dx\n", "return dz\n", "dz"),
        (TEXT, "Game(12, 3)", "Gaem(12, 3)", "NameError"),
        (TEXT, "#! step bounce", "", "one “#! step” line each"),
        (TEXT, "#! after bounce", "#! after bonce", "Did you mean bounce?"),
        (TEXT, "#! after bounce", "x = 1\n#! needs bounce", "must be its cell's first line"),
    ],
)
def test_a_fault_in_a_lesson_is_named(path, old, new, error, capsys):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert cli.main(["build"]) == 1
    assert error in capsys.readouterr().err


@pytest.mark.parametrize("name", ["ball", "snake", "../up", "My Lesson"])
def test_a_taken_or_unusable_name_is_refused(name, here):
    CHECKS.write_text("mine")
    before = set(here.rglob("*"))
    assert cli.main(["new", name]) == 1
    assert (set(here.rglob("*")), CHECKS.read_text()) == (before, "mine")


def test_a_learner_who_lacks_the_checks_is_told_which_file():
    CHECKS.unlink()
    with pytest.raises(ValueError, match=r"ball_checks\.py beside the notebook"):
        Lesson("ball")
