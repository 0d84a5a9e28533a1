"""A released notebook lacks the steps added since, so the answers that it borrows call none."""

import re

import pytest

from gridkit.course import catalog
from scripts.freeze_release import RELEASED


@pytest.mark.parametrize("release", sorted(RELEASED.glob("*/")), ids=lambda path: path.name)
@pytest.mark.parametrize("lesson", ["welcome", "snake", "minesweeper"])
def test_a_released_steps_answer_calls_no_newer_step(release, lesson):
    names = (release / "public_names.txt").read_text("utf-8")
    steps = catalog.find(lesson).by_name
    old = set(re.findall(rf"\b{lesson}/(\w+):", names))
    assert old
    for name in old:
        assert set(re.findall(r"(\w+)\(", steps[name].answer)) & set(steps) <= old, name
