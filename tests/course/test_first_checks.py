"""The checks of Welcome, Snake and Minesweeper."""

import re

import pytest

from gridkit.coach.checking.answer_key import key_of
from gridkit.course import catalog
from scripts.freeze_release import RELEASED


@pytest.mark.parametrize("release", sorted(RELEASED.glob("*/")), ids=lambda path: path.name)
@pytest.mark.parametrize("lesson", ["welcome", "snake", "minesweeper"])
def test_a_released_steps_answer_calls_no_newer_step(release, lesson):
    """A released notebook lacks the newer steps, and must still be able to borrow."""
    names = (release / "public_names.txt").read_text("utf-8")
    steps = catalog.find(lesson).by_name
    old = set(re.findall(rf"\b{lesson}/(\w+):", names))
    assert old
    for name in old:
        assert set(re.findall(r"(\w+)\(", steps[name].answer)) & set(steps) <= old, name


@pytest.mark.parametrize("lesson", ["snake", "minesweeper"])
def test_each_board_can_be_drawn(lesson):
    """A card leaves out a picture that fails, so nothing else would tell."""
    plan = catalog.find(lesson)
    for step in (step for step in plan.steps if step.board):
        key = key_of(plan, step)
        expected = key.expected[key.cases[0]]
        before = step.board(None, *key.cases[0].args)
        after = step.board(expected.outcome, *expected.args)
        assert before or after, step.name
