import shutil
import tomllib
from pathlib import Path
from unittest.mock import Mock

import nbformat
import pytest

from gridkit import cli
from gridkit.coach.source import pick
from gridkit.course import folder
from gridkit.teacher import shorthands, sources


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source").mkdir()
    return shutil.copy(folder.path("welcome"), tmp_path / "source" / "00_welcome.md")


def edit(path, old, new):
    with open(path, encoding="utf-8") as file:
        text = file.read()
    with open(path, "w", encoding="utf-8") as file:
        file.write(text.replace(old, new, 1))


def ids(path):
    return [cell.id for cell in nbformat.read(path, 4).cells]


def test_cell_ids_survive_an_edit_and_match_the_solution(tmp_path, source):
    assert cli.main(["build", str(tmp_path)]) == 0
    before = ids(tmp_path / "00_welcome.ipynb")
    assert before == ids(tmp_path / "solutions" / "00_welcome.ipynb")
    edit(source, "### Pixels", "### A new section\n\nWords.\n\n### Pixels")
    cli.main(["build", str(tmp_path)])
    assert [i for i in ids(tmp_path / "00_welcome.ipynb") if i != "a-new-section-1"] == before


@pytest.mark.parametrize("count", ["1", "null"])
def test_a_notebook_that_has_been_worked_in_is_not_overwritten(tmp_path, source, capsys, count):
    cli.main(["build", str(tmp_path)])
    edit(tmp_path / "00_welcome.ipynb", "tomato", "my own color")
    edit(tmp_path / "00_welcome.ipynb", '"execution_count": null', f'"execution_count": {count}')
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "worked in" in capsys.readouterr().err
    assert "my own color" in (tmp_path / "00_welcome.ipynb").read_text("utf-8")


def test_a_misspelled_step_is_named(tmp_path, source, capsys):
    edit(source, "#! step next_row", "#! step next_rwo")
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "Did you mean next_row?" in capsys.readouterr().err


def test_typed_work_in_a_notebook_of_the_first_release_is_not_overwritten(tmp_path, source):
    old = tmp_path / "00_welcome.ipynb"
    shutil.copy(Path(__file__).with_name("welcome_bcb4474.json"), old)
    edit(old, "tomato", "my own color")
    assert cli.main(["build", str(tmp_path)]) == 1
    edit(old, "my own color", "tomato")
    assert cli.main(["build", str(tmp_path)]) == 0
    assert [path.name for path in tmp_path.glob("*.ipynb")] == [old.name]


def test_given_code_keeps_its_decorators():
    wanted = "# A place.\n@dataclass(frozen=True)\nclass Spot:\n    x: int"
    assert pick(f"from dataclasses import dataclass\n\n{wanted}\n\nA = 1", "Spot") == wanted


@pytest.mark.parametrize(
    ("answer", "shown"), [("`a | b`", "<code>a | b</code>"), (r"a \| b", "a | b"), ("a|b", "a|b")]
)
def test_a_bar_can_be_part_of_an_answer(answer, shown):
    html = shorthands.expand(f"- [x] {answer} | So `|` joins | them.")
    assert f"<summary>{shown}</summary>" in html and "So <code>|</code> joins | them." in html


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"gridkit {project['project']['version']}\n"


def test_ctrl_c_stops_a_command_quietly(monkeypatch, capsys):
    monkeypatch.setattr(sources, "find", Mock(side_effect=KeyboardInterrupt))
    assert cli.main(["build"]) == 130
    assert capsys.readouterr().err.split() == ["Stopped."]
