"""A step's lines to put in order."""

import pytest

from gridkit.coach.jumble import Jumble
from gridkit.course import catalog


def placed(puzzle, code):
    rows, free = [], dict(enumerate(puzzle.lines))
    for line in code.splitlines()[1:]:
        number = next(n for n, text in free.items() if text == line.strip())
        del free[number]
        rows.append([number, (len(line) - len(line.lstrip())) // 4])
    return rows


def test_any_order_that_works_is_right_and_a_wrong_one_is_told_its_line():
    plan = catalog.find("snake")
    puzzle, lines = Jumble(plan, plan.by_name["move"]), plan.by_name["move"].answer.splitlines()
    other = "\n".join(lines[n] for n in (0, 2, 1, 3, 4))
    assert puzzle.judge(placed(puzzle, other))["code"] == other
    wrong = puzzle.judge(placed(puzzle, "\n".join(lines[n] for n in (0, 1, 3, 2, 4))))
    assert (wrong["right"], wrong["row"]) == (False, 1) and "before the line" in wrong["words"]


@pytest.mark.parametrize("lesson", catalog.COURSE)
def test_every_step_has_a_jumble_that_can_be_solved(lesson):
    plan = catalog.find(lesson)
    for step in plan.steps:
        puzzle = Jumble(plan, step)
        assert puzzle.judge(puzzle.solution)["right"], step.name
        assert len({*puzzle.lines}) == 1 or [n for n, _ in puzzle.solution] != sorted(
            n for n, _ in puzzle.solution
        )
