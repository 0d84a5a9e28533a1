import shutil

import nbformat
import pytest

from gridkit import cli
from gridkit.course import folder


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


def test_a_notebook_that_has_been_worked_in_is_not_overwritten(tmp_path, source, capsys):
    cli.main(["build", str(tmp_path)])
    edit(tmp_path / "00_welcome.ipynb", "tomato", "my own color")
    edit(tmp_path / "00_welcome.ipynb", '"execution_count": null', '"execution_count": 1')
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "worked in" in capsys.readouterr().err
    assert "my own color" in (tmp_path / "00_welcome.ipynb").read_text("utf-8")


def test_a_misspelled_step_is_named(tmp_path, source, capsys):
    edit(source, "#! step next_row", "#! step next_rwo")
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "Did you mean next_row?" in capsys.readouterr().err
