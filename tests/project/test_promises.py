"""What is released keeps working. See "What must not change" in docs/architecture.md."""

import ast
import inspect
from pathlib import Path

import pytest

from gridkit import cli
from rig.classroom import read_sheet
from scripts import public_names
from scripts.freeze_release import RELEASED


def parameters(text):
    """(names that go by position, {name: its default, or None}) of a signature's inside."""
    found = ast.parse(f"def f({text.replace('<factory>', '...')}): pass").body[0].args
    ordered = [arg.arg for arg in found.args]
    defaults = [None] * (len(ordered) - len(found.defaults)) + found.defaults + found.kw_defaults
    names = ordered + [arg.arg for arg in found.kwonlyargs]
    named = {name: value and ast.unparse(value) for name, value in zip(names, defaults)}
    named |= {star: "()" for star, arg in [("*", found.vararg), ("**", found.kwarg)] if arg}
    return ordered, named


def takes_the_same_calls(old, new):
    (old_order, old_named), (new_order, new_named) = parameters(old), parameters(new)
    return (
        new_order[: len(old_order)] == old_order
        and not ("*" in old_named and new_order != old_order)
        and all(
            name in new_named and default in (None, new_named[name])
            for name, default in old_named.items()
        )
        and all(default for name, default in new_named.items() if name not in old_named)
    )


def keeps(old, new):
    """Does the line `new` promise all that `old` did?"""
    if "(" not in old:
        if old.startswith("gridkit "):  # a command, and all spellings of one option
            return old.split()[:2] == new.split()[:2] and {*old.split()} <= {*new.split()}
        return old.split()[0] == new.split()[0] and {*old.split()} <= {*new.split()}
    name, _, rest = old.partition("(")
    if not new.startswith(f"{name}("):
        return False
    old_inside, _, old_mistakes = rest.rpartition(")")
    new_inside, _, new_mistakes = new.partition("(")[2].rpartition(")")
    has_the_mistakes = {*old_mistakes.split()} <= {*new_mistakes.split()}
    return has_the_mistakes and takes_the_same_calls(old_inside, new_inside)


@pytest.mark.parametrize("release", sorted(RELEASED.glob("*/")), ids=lambda path: path.name)
def test_no_public_name_of_a_release_is_lost(release):
    frozen = (release / "public_names.txt").read_text("utf-8").splitlines()
    today = list(public_names.lines())
    assert [old for old in frozen if not any(keeps(old, new) for new in today)] == []


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        ("f(a, b=1)", "f(a, b=1, c=2, *, d=3)", True),
        ("f(a, *, b=1)", "f(a=0, b=1)", True),
        ("f(a)", "f(a, b)", False),
        ("f(a)", "f(a, *, b)", False),
        ("f(a, b)", "f(b, a)", False),
        ("f(a, b=1)", "f(a)", False),
        ("f(a, b=1)", "f(a, b=2)", False),
        ("f(a, b=1)", "f(a, *, b=1)", False),
        ("f(a, *rest)", "f(a, b=1, *rest)", False),
        ("f(**values)", "f()", False),
        ("game.world", "game.world()", False),
        ("s/move: move(a): one two", "s/move: move(a): one new two", True),
        ("s/move: move(a): one two", "s/move: move(a): one", False),
        ("gridkit report --out", "gridkit report -o --out", True),
        ("gridkit report --out", "gridkit site --out", False),
    ],
)
def test_a_promise_may_grow_and_never_shrink(old, new, is_kept):
    assert keeps(old, new) == is_kept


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


def test_a_notebook_saved_in_format_2_is_read_whole(here):
    """It has a pass, a wrong answer after two hints, a loan over a syntax error, and a game."""
    Path("saved.ipynb").write_bytes(Path(__file__).with_name("saved_format_2.json").read_bytes())
    marks = {"next_row": "passed", "keep_inside": "not right yet", "add_point": "borrowed"}
    marks["own game"] = "handed in"
    for command in ("report", "update", "report"):
        assert cli.main([command, "saved.ipynb" if command == "report" else "."]) == 0
        rows = read_sheet("report.csv")
        assert rows == [("Ada", {f"welcome: {k}": v for k, v in marks.items()})]
        page = Path("report.html").read_text("utf-8")
        assert "3 tries, 2 of 3 hints, jumble" in page and "def add_point(world)\n" in page
        assert "Fly to the lamp." in page and "def moth" in page and "data:image/png" in page
