"""What the report says of each learner, and what it does with a teacher's own files."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from gridkit import cli
from gridkit.coach.diagnosis.words import in_general
from gridkit.course import catalog, folder
from gridkit.notebooks import schema
from gridkit.teacher import built_folders
from gridkit.teacher.report import lessons, output, watch, work
from rig.classroom import hand_in, made_up, mistake_of, read_sheet, report_on, shown, words_in

pytestmark = pytest.mark.usefixtures("here")
WELCOME, SNAKE = catalog.find("welcome").steps, catalog.find("snake").steps
FIRST = f"welcome: {WELCOME[0].name}"


def home(notebook, step):
    return next(cell for cell in notebook.cells if cell.id == f"step-{step.name}")


def test_records_without_their_empty_keys_are_read_and_carried():
    saved = Path(__file__).parent.parent / "project" / "saved_format_2.json"
    notebook = json.loads(
        saved.read_bytes(), object_hook=lambda d: {k: v for k, v in d.items() if v is not None}
    )
    wanted = ["passed", "not right yet", "borrowed"]
    for is_updated in (False, True):
        if is_updated:
            assert cli.main(["update", "in"]) == 0
            for kept in Path("in").glob("*before-update*"):
                kept.unlink()
        row = report_on({} if is_updated else {"a.ipynb": notebook})["Ada"]
        assert [row[f"welcome: {s}"] for s in ("next_row", "keep_inside", "add_point")] == wanted


@pytest.mark.parametrize("way", ["right", "wrong"])
def test_a_starter_that_was_put_back_is_not_tried(way):
    notebook = made_up("Ana", [way], **{WELCOME[0].name: {"hints": 2, "tried": ["a", "b"]}})
    home(notebook, WELCOME[0]).source = home(made_up(ways=[]), WELCOME[0]).source
    assert report_on({"a.ipynb": notebook})["Ana"][FIRST] == "not tried"
    assert "hints" not in words_in("learner")


def test_a_starter_of_the_released_lesson_is_known_too(monkeypatch):
    notebook = nbformat.read(Path(__file__).with_name("welcome_bcb4474.json"), 4)
    step = catalog.find("welcome").by_name["next_row"]
    monkeypatch.setattr(step, "starter", "def next_row(y, key):\n    return 'rewritten since'")
    saved = {"version": 1, "lesson": "welcome", "step": "next_row", "result": "passed"}
    home(notebook, step).outputs = [shown({schema.CHECK_TYPE: saved | {"code": "0" * 16, "at": 5}})]
    assert report_on({"Ana.ipynb": notebook})["Ana"]["welcome: next_row"] == "not tried"


def test_a_damaged_record_is_not_passed_over_in_silence(capsys):
    notebook = made_up("Ana", **{WELCOME[0].name: {"at": float("nan")}})
    assert report_on({"a.ipynb": notebook})["Ana"][FIRST] == "not run"
    assert "a.ipynb: a saved result is damaged" in capsys.readouterr().out


def test_an_older_notebook_format_is_read():
    old = nbformat.convert(made_up("Ana"), 3)
    assert "worksheets" in old and schema.CHECK_TYPE not in str(old)  # converting drops the records
    assert report_on({"a.ipynb": json.loads(nbformat.writes(old, 3))})["Ana"][FIRST] == "not run"
    assert " ".join(WELCOME[0].answer.split()) in words_in("learner")


@pytest.mark.parametrize("name", ["March 3", "Sept-12", "Mai 2025", "TRUE", "May", "Mark Li"])
def test_a_name_that_a_spreadsheet_would_convert_stays_text(name):
    is_safe = name in ("May", "Mark Li")
    assert list(report_on({"a.ipynb": made_up(name)})) == [name if is_safe else f"'{name}"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda ours: "Learner,Grade\nAna,B\n",
        lambda ours: "Learner\nAna\n",
        lambda ours: ours.replace("not run", "passed"),
        lambda ours: ours.replace("Ana", "Ana Ruiz"),
        lambda ours: ours.replace("passed", "passed: 5 points"),
        lambda ours: ours.replace("\n", ",Comment\n", 1),
    ],
)
def test_a_sheet_that_a_teacher_wrote_in_is_never_replaced(spoil, capsys):
    report_on({"a.ipynb": made_up("Ana")})
    theirs = spoil(Path("report.csv").read_bytes().decode()).encode()
    Path("report.csv").write_bytes(theirs)
    assert cli.main(["report", "in"]) == 1
    assert "report.csv is not a gridkit report" in capsys.readouterr().err
    assert Path("report.csv").read_bytes() == theirs


def test_who_to_go_to_first_and_with_what_words():
    def snake(name, ways, **more):
        return made_up(name, ways, "snake", **{SNAKE[4].name: more})

    hard = {"tried": list("abcdef"), "hints": 2, "jumble": True, "answer": True}
    stuck, ahead = ["right"] * 4 + ["wrong"], ["right"] * 5
    class_ = [snake("Ann", stuck), snake("Ben", ahead), snake("Cy", ["right"]), snake("Di", ahead)]
    class_ += [snake("Ed", ["right"] * 4 + ["borrowed"]), snake("Zoe", stuck, **hard)]
    report_on({f"{n}.ipynb": one for n, one in enumerate(class_)})
    first = words_in("first")
    names = [word for word in first.split() if word in ("Ann", "Ben", "Cy", "Di", "Ed", "Zoe")]
    assert names == ["Zoe", "Ann", "Cy", "Ed"]
    assert f"6 tries, 2 of {len(SNAKE[4].hints)} hints, jumble, saw the answer" in first
    assert mistake_of(SNAKE[4]).message in first and "3 steps behind most" in first
    slips = words_in("slips")
    assert slips.count("From your teacher") == 6 and "behind" not in slips
    assert slips.count(mistake_of(SNAKE[4]).message) == 2


def test_optional_steps_that_were_skipped_or_left_are_no_reason_to_go(monkeypatch):
    text = "## Part 2: More (optional, about 45 minutes)\n"
    Path("lesson.md").write_text(text + "".join(f"#! step {s.name}\n" for s in SNAKE[1:6]))
    monkeypatch.setattr(folder, "path", lambda _: Path("lesson.md"))
    keen = ["right"] * 7
    skipped = ["right", "wrong", "borrowed", "skipped", "skipped", "skipped", "right"]
    ways = {"Ann": keen, "Ben": keen, "Cy": skipped}
    report_on({f"{name}.ipynb": made_up(name, one, "snake") for name, one in ways.items()})
    assert "Nobody is stuck or far behind" in words_in("first")
    assert "Cy" not in words_in("hard")


def test_general_mistakes_are_counted_across_steps_and_the_cards_words_are_shown():
    said = {"mistake": "compares", "said": "`==` <b>asks</b>.", "line": "y == y + 1"}
    ana = made_up("Ana", ["wrong"], **{WELCOME[0].name: said})
    bo = made_up("Bo", ["right", "wrong"], **{WELCOME[1].name: {"mistake": "compares"}})
    report_on({"a.ipynb": ana, "b.ipynb": bo})
    assert f"2 {in_general('compares', WELCOME[0])} Ana , Bo" in words_in("common")
    assert "`y == y + 1` `==` <b>asks</b>." in words_in("first")


def own_lesson(place, step):
    Path(place).mkdir()
    Path(place, "ball_checks.py").write_text(
        "from gridkit.coach import Case, Plan, Step\n"
        f'STEP = Step("{step}", "A", answer="def f(): pass", cases=[Case("")], hints=["{place}"])\n'
        'PLAN = Plan("Ball", [STEP])\n'
    )
    built_folders.remember(Path(place))
    saved = {"version": 2, "lesson": "ball", "step": step, "result": "passed", "at": 1}
    return {"cells": [{"cell_type": "code", "outputs": [shown({schema.CHECK_TYPE: saved})]}]}


@pytest.mark.parametrize("typo", ["PLAN = Plan(", "hnits", "raise SystemExit"])
def test_a_typo_in_one_checks_file_spoils_only_its_lesson(typo, capsys):
    ball = own_lesson("own", "bounce")
    with open("own/ball_checks.py", "a") as file:
        file.write(typo)
    assert list(report_on({"Ana.ipynb": made_up(), "Bo.ipynb": ball})) == ["Ana"]
    assert "ball_checks.py, line 4" in capsys.readouterr().out
    assert "Bo.ipynb The checks in" in words_in("left-out")


def test_two_lessons_of_one_name_are_told_apart_by_their_steps_or_else_named(capsys):
    rows = report_on(
        {"Ana.ipynb": own_lesson("old", "bounce"), "Bo.ipynb": own_lesson("new", "roll")}
    )
    assert (rows["Ana"]["ball 2: bounce"], rows["Bo"]["ball: roll"]) == ("passed", "passed")
    assert "More than one" not in capsys.readouterr().out
    own_lesson("newer", "roll")
    report_on({})
    assert f"uses {Path('newer/ball_checks.py').resolve()}, and not" in capsys.readouterr().out
    report_on({}, "--lessons", "new")
    assert "More than one" not in capsys.readouterr().out


@pytest.mark.parametrize(("path", "words"), [("lesons", "no folder lesons"), ("in", "has no file")])
def test_a_wrong_lessons_folder_is_named(path, words, capsys):
    assert list(report_on({"Ana.ipynb": made_up()}, "--lessons", path)) == ["Ana"]
    assert words in capsys.readouterr().out and words in Path("report.html").read_text("utf-8")


def test_a_lessons_name_from_a_notebook_is_never_a_path():
    own_lesson("own", "bounce")
    with pytest.raises(lessons.Unusable, match="no checks"):
        lessons.LessonFinder([Path("own")]).find("../own/ball", set())


def test_watching_rereads_only_what_changed_and_outlasts_a_half_written_file(monkeypatch):
    def look():
        read.clear()
        said = next(rounds)
        return said, {name: row[FIRST] for name, row in read_sheet("report.csv")}

    read, real = [], work.read
    monkeypatch.setattr(work, "read", lambda f, finder: read.append(f.path.name) or real(f, finder))
    Path("in").mkdir()
    rounds = watch.rounds([Path("in")], Path(), [])
    assert look()[1] == {}
    hand_in({"a.ipynb": made_up("Ana", ["wrong"]), "b.ipynb": made_up("Bo"), "notes.txt": ""})
    assert look() == (["Learners: 2."], {"Ana": "not right yet", "Bo": "passed"})
    written, beat = Path("report.html").stat().st_ino, Path("report.stamp.js").read_text()
    assert (look()[0], read, Path("report.html").stat().st_ino) == ([], [], written)
    now = Path("report.stamp.js").read_text()
    assert now != beat and now.split(",")[0] == beat.split(",")[0]

    for half in ("", json.dumps(made_up("Ana"))[:900]):
        Path("in/a.ipynb").write_text(half)
        assert look()[1] == {"Ana": "not right yet", "Bo": "passed"}
        assert "last good save" in words_in("left-out")
    hand_in({"a.ipynb": made_up("Ana")})
    assert (look()[1], read) == ({"Ana": "passed", "Bo": "passed"}, ["a.ipynb"])
    assert not words_in("left-out")
    shutil.rmtree("in")
    assert look()[1] == {}
    rounds.close()
    assert sorted(path.name for path in Path().glob("report*")) == ["report.csv", "report.html"]


def test_watching_goes_on_when_the_sheet_is_taken():
    hand_in({"a.ipynb": made_up("Ana")})
    rounds = watch.rounds([Path("in")], Path(), [])
    next(rounds)
    Path(output.SHEET).write_text("Learner,Grade")
    hand_in({"b.ipynb": made_up("Bo")})
    assert "report.csv is not a gridkit report" in next(rounds)[-1] and next(rounds) == []
    assert "Bo" in words_in("slips") and Path(output.SHEET).read_text() == "Learner,Grade"
    Path(output.SHEET).unlink()
    next(rounds)
    assert len(read_sheet(output.SHEET)) == 2
    rounds.close()
