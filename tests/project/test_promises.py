"""What is released keeps working. See "What must not change" in docs/architecture.md."""

import inspect
from pathlib import Path

import pytest

from gridkit import cli
from rig.classroom import read_sheet
from scripts import public_names


def test_the_public_names_are_the_pinned_ones():
    pinned = public_names.PINNED.read_text("utf-8").splitlines()
    assert list(public_names.lines()) == pinned, (
        "Only add; then run: python -m scripts.public_names"
    )


@pytest.mark.parametrize(
    ("name", "thing"),
    [*public_names.for_learners(), *public_names.for_authors()],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_every_public_name_explains_itself(name, thing):
    assert len((inspect.getdoc(thing) or "").split()) >= 3, name


def test_a_notebook_saved_in_format_1_is_read_whole(here):
    Path("saved.ipynb").write_bytes(Path(__file__).with_name("saved_format_1.json").read_bytes())
    assert cli.main(["report", "saved.ipynb"]) == 0
    marks = {"next_row": "passed", "keep_inside": "not right yet", "add_point": "borrowed"}
    assert read_sheet("report.csv") == [("Ada", {f"welcome: {k}": v for k, v in marks.items()})]
