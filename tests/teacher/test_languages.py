"""Choosing a language, switching with work in the notebooks, and a class that has both."""

import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from gridkit import cli, language, workbench
from gridkit.course import catalog
from gridkit.notebooks import reader, schema
from gridkit.teacher import start
from rig.classroom import made_up, report_on, save, words_in

pytestmark = pytest.mark.usefixtures("here")
SNAKE = Path("work/01_snake.ipynb")


@pytest.fixture
def run(monkeypatch):
    """Start gridkit, and return the language that JupyterLab would get."""
    launched = []
    monkeypatch.setattr(start, "launch", lambda *args: launched.append(args[2]))

    def run(*options):
        assert cli.main(["start", "work", *options]) == 0
        return launched[-1]

    return run


def built(code, name="01_snake.ipynb"):
    return reader.read(start.bundled_lessons() / code.replace("en", "") / name)


def texts(notebook):
    return {cell["id"]: cell["source"] for cell in notebook.cells}


def worked(code):
    notebook = made_up("Ana", ["right", "wrong", "borrowed"], "snake", language=code)
    notebook.cells.insert(9, new_code_cell("mine = 1  # Keep this.", id="abc12345"))
    tweaked = next(cell for cell in notebook.cells if "Game(" in cell.source)
    tweaked.source += "\nprint('tweaked')"
    notebook.cells[1].source += " My note."
    return notebook


def test_a_folder_keeps_its_language_from_day_to_day(run, capsys):
    assert run("--language", "es") == "es"
    assert "Your work" not in capsys.readouterr().out
    assert texts(reader.read(SNAKE)) == texts(built("es"))
    SNAKE.unlink()
    assert run() == "es"
    assert reader.read(SNAKE).language == "es"
    assert language.current() == "en"


@pytest.mark.parametrize(("before", "after"), [("en", "es"), ("es", "en")])
def test_switching_keeps_every_edit_and_result_and_translates_the_rest(run, before, after):
    run(f"--language={before}")
    old = reader.read(save(worked(before), SNAKE))
    assert run("--language", after) == after
    nbformat.validate(json.loads(SNAKE.read_bytes()))
    new = reader.read(SNAKE)
    edits = {key: text for key, text in texts(old).items() if text != texts(built(before)).get(key)}
    assert len(edits) == 6
    assert texts(new) == texts(built(after)) | edits
    assert list(texts(new)) == list(texts(old))
    results = [[record["result"] for record in one.records("check")] for one in (old, new)]
    assert results == [["passed", "not_right", "borrowed"]] * 2
    assert new.language == reader.read(Path("work/02_stars.ipynb")).language == after
    assert SNAKE.with_suffix(".before-update.ipynb").read_bytes() == old.content

    run("--language", after)
    assert cli.main(["update", "work"]) == 0
    assert SNAKE.read_bytes() == new.content
    run("--language", before)
    assert texts(reader.read(SNAKE)) == texts(old)


def test_a_copy_from_an_earlier_release_switches_too(run):
    saved = Path(__file__).parents[1] / "project" / "saved_format_2.json"
    Path("work").mkdir()
    (path := Path("work/00_welcome.ipynb")).write_bytes(saved.read_bytes())
    old = reader.read(path)
    run("--language", "es")
    new = reader.read(path)
    assert new.cells[0]["source"] == built("es", path.name).cells[0]["source"]
    assert texts(new)["step-next_row"] == texts(old)["step-next_row"]
    assert 'learner="Ada"' in new.code


def test_the_workbench_switches_a_notebook_and_gets_its_diagrams():
    ask = workbench.QUESTIONS
    spanish = ask["lesson_in"]("snake", "es")
    assert Path("pictures/snake_moving.es.svg").exists()
    new = ask["carry"](worked("en"), spanish, ask["lesson_in"]("snake", "en"))
    assert new["metadata"]["gridkit"]["language"] == "es"
    assert "mine = 1  # Keep this." in ["".join(cell["source"]) for cell in new["cells"]]
    assert ask["lesson_in"]("mine", "es") is ask["lesson_in"]("snake", "../x") is None


def test_a_notebook_speaks_its_own_language_with_no_setting(notebook):
    from gridkit.core.notebook import follow_language

    follow_language()  # as importing gridkit does in a new kernel
    notebook('from gridkit import Lesson\nlesson = Lesson("welcome")', language="es")
    [hint] = notebook('lesson.hint("next_row")').shown  # a cell of the learner's own
    assert catalog.find("welcome").steps[0].hints[0] in hint["text/plain"]
    assert "Write a second" not in hint["text/plain"]
    for code in ("es", "en"):  # an untouched starter is known, whichever language it is in
        [card] = notebook(texts(built(code, "00_welcome.ipynb"))["step-keep_inside"]).shown
        assert card[schema.CHECK_TYPE]["result"] == "not_tried"
        assert card[schema.CHECK_TYPE]["tries"] == 0


def test_a_class_with_both_languages_gives_one_report():
    ways = ["right", "wrong", "missing"]
    handed_in = {
        f"{name}.ipynb": made_up(name, ways, "snake", at=at, language=code)
        for at, (name, code) in enumerate([("Ada", "en"), ("Ana", "es"), ("Luis", "es")])
    }
    rows = report_on(handed_in)
    assert rows["Ada"] == rows["Ana"] == rows["Luis"]
    assert rows["Ana"]["snake: draw_snake"] == "not right yet"
    assert words_in("common").count("Ada , Ana , Luis") == 1


def test_links_lead_to_the_lessons_of_a_language(capsys):
    assert cli.main(["links", "https://github.com/a/b", "--language", "es"]) == 0
    assert "lessons%2Fes%2F01_snake.ipynb" in capsys.readouterr().out
