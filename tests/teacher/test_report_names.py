"""Whose work is whose: each platform's download, folders, and copies of one notebook."""

import zipfile
from pathlib import Path

import pytest

from gridkit import cli
from gridkit.teacher.report import files
from rig.classroom import hand_in, made_up, read_sheet, report_on, words_in

pytestmark = pytest.mark.usefixtures("here")
FILE, SECOND = "00_welcome.ipynb", "01_snake.ipynb"
LESS, MORE = ["right"], ["right", "right"]


def passes(rows):
    return {name: list(row.values()).count("passed") for name, row in rows.items()}


def notebook(path, number, name=""):
    return made_up(name, lesson="snake" if "snake" in path else "welcome", at=100 * number)


@pytest.mark.parametrize(
    ("earlier", "later", "other", "names"),
    [
        (
            f"Submitted files/Ana Ruiz/Loops/Version 9/{FILE}",
            f"Submitted files/Ana Ruiz/Loops/Version 10/{FILE}",
            f"Submitted files/Bo Li/Loops/Version 1/{FILE}",
            ["Ana Ruiz", "Bo Li"],
        ),
        (
            f"101-5001 - Ana Ruiz - Oct 9, 2025 120 AM/{FILE}",
            f"101-5001 - Ana Ruiz - Oct 9, 2025 1022 AM/{FILE}",
            f"102-5001 - Bo Li - Oct 10, 2025 1140 AM/{FILE}",
            ["Ana Ruiz", "Bo Li"],
        ),
        (
            f"101-5001 - Ana Ruiz - Sep 30, 2025 1159 PM - {FILE}",
            f"101-5001 - Ana Ruiz - Oct 1, 2025 905 AM - {FILE}",
            f"102-5001 - Bo Li - Oct 10, 2025 1140 AM - {FILE}",
            ["Ana Ruiz", "Bo Li"],
        ),
        (
            f"Week 3_aruiz_attempt_2025-10-09-10-22-01_{FILE}",
            f"Week 3_aruiz_attempt_2025-10-10-09-00-00_{FILE}",
            f"Week 3_bli_attempt_2025-10-09-10-22-01_{FILE}",
            ["aruiz", "bli"],
        ),
    ],
    ids=["Teams", "Brightspace", "Brightspace, flat", "Blackboard"],
)
def test_the_latest_upload_counts_even_if_its_checks_are_older(earlier, later, other, names):
    uploads = {earlier: made_up(at=900), later: made_up(ways=MORE), other: made_up(at=50)}
    assert passes(report_on(uploads)) == dict(zip(names, [2, 1]))
    assert "It has later checks than that upload" in words_in("left-out")


@pytest.mark.parametrize(
    ("paths", "rows"),
    [
        ([f"Ana Ruiz_7_assignsubmission_file/{FILE}"], ["Ana Ruiz"]),
        ([f"{n}_assignsubmission_file_{FILE}" for n in ("Ana_7", "Bo_8")], ["Ana", "Bo"]),
        ([f"ruizana_LATE_31_90412_{FILE}", f"libo_32_90413_{FILE}"], ["libo", "ruizana"]),
        ([f"ruizana_31_90412_{FILE}", f"ruizana_31_90413_{SECOND}"], ["ruizana"]),
        ([f"Ana Ruiz - {FILE}", "00_welcome - Bo Li.ipynb"], ["Ana Ruiz", "Bo Li"]),
        ([f"{n}/Our first game/{FILE}" for n in ("Ana", "Bo")], ["Ana", "Bo"]),
        ([f"{n}/{p}" for n in "AB" for p in (f"Loops/{FILE}", f"Lists/{SECOND}")], ["A", "B"]),
        ([f"{n}/Week {week}/{FILE}" for n in ("Ana", "Bo") for week in (1, 2)], ["Ana", "Bo"]),
        ([f"Week 1/Ana/{FILE}", f"Week 1/Bo/{FILE}", f"Week 2/Ana/{SECOND}"], ["Ana", "Bo"]),
        ([f"9A/Ana/{FILE}", f"9A/Bo/{SECOND}", f"9B/Cy/{FILE}"], ["'9B / Cy", "Ana", "Bo"]),
        ([f"jupyter-{n}/gridkit/lessons/{FILE}" for n in "ab"], ["jupyter-a", "jupyter-b"]),
        ([f"my-lessons/{FILE}", f"my-lessons/{SECOND}"], ["No name (my-lessons)"]),
        (
            [f"{n}/{FILE}" for n in ("Sam", "Sam (2)", "Sam Day")],
            ["Sam (Sam)", "Sam (Sam (2))", "Sam Day"],
        ),
        ([FILE, SECOND], [f"No name ({FILE})", f"No name ({SECOND})"]),
        (["01b_welcome.ipynb"], ["No name (01b_welcome.ipynb)"]),
        (
            [f"9A/{FILE}", "9A/00_welcome (1).ipynb", f"Cy/{FILE}"],
            ["Cy", "No name (9A/00_welcome (1).ipynb)", f"No name (9A/{FILE})"],
        ),
    ],
)
def test_a_nameless_notebook_is_named_by_its_path(paths, rows):
    assert list(report_on({path: notebook(path, n) for n, path in enumerate(paths)})) == rows


@pytest.mark.parametrize(
    ("name", "paths", "count"),
    [
        ("Sam", [FILE, SECOND], 2),
        ("Sam", [f"9A/Sam/{FILE}", f"9B/Sam/{SECOND}"], 2),
        ("Sam", [f"leesam_31_90412_{FILE}", f"leesam_32_90413_{SECOND}"], 2),
        (
            "Sam Lee",
            [f"Sam Lee_{n}_assignsubmission_file/{f}" for n, f in enumerate([FILE, SECOND])],
            2,
        ),
        (
            "Sam Lee",
            [f"{n}/Sam Lee_{n}_assignsubmission_file/{f}" for n, f in enumerate([FILE, SECOND])],
            1,
        ),
        ("Sam Lee", [FILE, SECOND], 1),
        ("Sam Lee", [FILE, "00_welcome (1).ipynb", SECOND], 3),
        ("Sam", [f"Week 1/{FILE}", f"Week 2/{SECOND}"], 1),
        ("Sam", [f"Sam/{FILE}", f"Sam/{SECOND}"], 1),
    ],
)
def test_one_name_on_two_lessons_is_one_row_only_with_more_to_go_on(name, paths, count):
    assert len(report_on({path: notebook(path, n, name) for n, path in enumerate(paths)})) == count
    assert ("each has its own row" in words_in("unsure")) == (count > 1)


@pytest.mark.parametrize(("browser", "count"), [("pc1", 1), ("pc2", 2)])
def test_one_name_from_one_browser_is_one_learner(browser, count):
    first = made_up("Sam", sittings=["teacher-t", "pc1-a"])
    second = made_up("Sam", lesson="snake", sittings=["teacher-u", f"{browser}-b"])
    assert len(report_on({FILE: first, SECOND: second})) == count


def downloads(*notebooks):
    return {f"00_welcome ({n}).ipynb": one for n, one in enumerate(notebooks)}


@pytest.mark.parametrize("names", [("", ""), ("", "Ana"), ("Ana", "Ana")])
def test_downloads_from_two_days_are_one_row(names):
    monday = made_up(names[0], LESS, sittings=["pc1-a"])
    friday = made_up(names[1], MORE, at=9000, sittings=["pc1-a", "pc2-b"])
    assert list(passes(report_on(downloads(friday, monday))).values()) == [2]


@pytest.mark.parametrize("names", [["Ana"], ["Ana", "Bo"], ["", ""]])
def test_so_are_those_in_a_folder_for_each_collection(names):
    class_ = {}
    for n, name in enumerate(names):
        class_[f"first try/{n}.ipynb"] = made_up(name, LESS, at=n, sittings=[f"pc-{n}"])
        class_[f"mended/{n}.ipynb"] = made_up(name, MORE, at=50 + n, sittings=[f"pc-{n}", "pc-x"])
    assert list(passes(report_on(class_)).values()) == [2] * len(names)


@pytest.mark.parametrize("name", ["", "Ms Lee"])
@pytest.mark.parametrize("is_signed", [True, False], ids=["with sittings", "as released"])
def test_a_class_is_not_merged_by_what_its_teacher_did_first(name, is_signed):
    def copy(*own, ways=LESS, at=0):
        sittings = ["desk-t", *own] * is_signed
        return made_up(name, ways, at=at, sittings=sittings, next_row={"at": 1_797_000_000})

    idle = [copy(), copy()]
    busy = [copy("pc-a", ways=MORE, at=5), copy("pc-b", ways=MORE, at=7)]
    assert list(passes(report_on(downloads(*idle, *busy))).values()) == [1, 1, 2, 2]


def test_a_class_that_has_not_begun_is_not_merged_either():
    assert len(report_on(downloads(*[made_up(sittings=["desk-t"])] * 5))) == 5


def test_a_friends_copy_does_not_swallow_the_original():
    ana, bo = made_up("Ana", sittings=["a-a"]), made_up("Bo", MORE, sittings=["a-a", "b-b"])
    assert passes(report_on(downloads(ana, bo))) == {"Ana": 1, "Bo": 2}


def test_a_nameless_learner_is_not_called_after_the_zip_and_a_missing_lesson_says_so():
    hand_in({FILE: made_up(), SECOND: made_up("Ana", lesson="snake", at=9)})
    with zipfile.ZipFile("Class 9A.zip", "w") as archive:
        for name in (FILE, SECOND):
            archive.write(Path("in", name), name)
    assert cli.main(["report", "Class 9A.zip"]) == 0
    rows = dict(read_sheet("report.csv"))
    assert list(rows) == ["Ana", f"No name (Class 9A.zip/{FILE})"]
    assert rows["Ana"]["welcome: next_row"] == "not handed in"


def test_one_zip_is_open_at_a_time(monkeypatch):
    opened, real = [], zipfile.ZipFile

    def spy(stream):
        assert not any(one.fp for one in opened)
        opened.append(real(stream))
        return opened[-1]

    Path("in").mkdir()
    for number in range(3):
        hand_in({FILE: made_up(at=number)}, "own")
        with real(f"in/kid{number}.zip", "w") as archive:
            archive.write(Path("own", FILE), FILE)
    monkeypatch.setattr(files.zipfile, "ZipFile", spy)
    assert list(report_on({})) == ["kid0", "kid1", "kid2"] and len(opened) == 3


def test_a_hubs_home_folders_give_only_the_lessons_that_were_begun():
    home = {f"lessons/{FILE}": made_up(), f"lessons/{SECOND}": made_up(ways=[], lesson="snake")}
    home |= {"pyproject.toml": "", "gridkit/cli.py": "", "tests/saved.json": made_up("Example")}
    rows = report_on({f"{who}/course/{path}": one for who in "ab" for path, one in home.items()})
    assert passes(rows) == {"a": 1, "b": 1}
    assert all(column.startswith("welcome") for column in rows["a"])
    assert not words_in("left-out")
