import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from gridkit import Lesson, cli
from gridkit.teacher import site_lessons, start
from rig.classroom import read_sheet, save, work_through

CHECKS, TEXT = Path("lessons/ball_checks.py"), Path("lessons/source/ball.md")
NOTEBOOK = Path("lessons/ball.ipynb")


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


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
        (TEXT, "world.dx = bounce(", "world.dx = bonce(", "a game that stops with an error"),
        (TEXT, "A ball crosses", "![A ball](pictures/ball.png)", "no picture pictures/ball.png"),
        (TEXT, 'Lesson("ball"', 'Lesson("snake"', 'Write Lesson("ball")'),
        (CHECKS, "    hints=", "    trial=lambda *_: 1,\n    hints=", "that does nothing passes"),
        (CHECKS, "    hints=", '    like="snake/mvoe",\n    hints=', 'Did you mean "snake/move"?'),
    ],
)
def test_a_fault_in_a_lesson_is_named_and_nothing_is_written(path, old, new, error, capsys):
    edit(path, old, new)
    edit(CHECKS, "[BOUNCE])", '[BOUNCE], pictures={"wall.svg": lambda: "<svg/>"})')
    before = set(Path("lessons").rglob("*"))
    assert cli.main(["build"]) == 1
    assert error in capsys.readouterr().err
    assert set(Path("lessons").rglob("*")) == before


def test_a_game_may_fail_on_purpose():
    edit(TEXT, "#! after bounce", "#! after bounce\n#! fails")
    edit(TEXT, "world.dx = bounce(", "world.dx = bonce(")
    assert cli.main(["build"]) == 0
    assert "#!" not in NOTEBOOK.read_text("utf-8")


def test_a_text_that_is_not_utf_8_is_to_be_saved_again(capsys):
    TEXT.write_bytes(TEXT.read_bytes().replace(b"A ball", "Zoë's ball".encode("cp1252")))
    assert cli.main(["build"]) == 1
    assert "ball.md is not saved as UTF-8" in capsys.readouterr().err


def test_learners_get_clean_notebooks_and_corrected_checks(monkeypatch, capsys):
    monkeypatch.setattr(start, "launch", lambda *_: None)
    assert cli.main(["build"]) == 0
    built = NOTEBOOK.read_bytes()
    edit(NOTEBOOK, "lesson.todo(", "my_answer(")  # the teacher tries it in place
    assert cli.main(["start", "lessons"]) == 0
    assert "what you type will stay in them" in capsys.readouterr().out
    assert cli.main(["start"]) == 0
    assert Path("my-lessons/ball.ipynb").read_bytes() == built
    addresses = site_lessons.write(Path("site"), Path("lessons"))
    assert addresses["ball"] == {"en": "lessons/en/ball.ipynb"}
    assert nbformat.read("site/files/ball.ipynb", 4).cells == nbformat.reads(built, 4).cells
    assert "my_answer(" in NOTEBOOK.read_text("utf-8")

    edit(CHECKS, "Write one `if`", "Use one `if`")
    assert cli.main(["start"]) == 0
    assert Path("my-lessons/ball_checks.py").read_bytes() == CHECKS.read_bytes()

    shutil.rmtree("my-lessons/.gridkit")  # as the first release left a folder
    edit(CHECKS, "Use one `if`", "Have one `if`")
    assert cli.main(["start"]) == 0
    assert Path("my-lessons/ball_checks.py").read_bytes() == CHECKS.read_bytes()
    assert "Use one" in Path("my-lessons/ball_checks.before-update.py").read_text("utf-8")


def test_lessons_that_were_not_built_here_are_not_given_out(monkeypatch):
    monkeypatch.setattr(start, "launch", lambda *_: None)
    assert cli.main(["start"]) == 0
    assert not Path("my-lessons/ball_checks.py").exists()


def test_a_site_is_refused_until_a_changed_lesson_is_built(capsys):
    assert cli.main(["site", "public"]) == 1
    assert "ball.md has changed since it was built" in capsys.readouterr().err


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


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_while_the_solution_runs_stops_quietly():
    press = "import os, time; os.kill(os.getppid(), 2); time.sleep(30)"
    edit(TEXT, "print(game", f"{press}; print(game")
    command = [sys.executable, "-m", "gridkit", "build"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.split()) == (130, ["Stopped."])
    assert not NOTEBOOK.exists()
