"""The side-scroller can be won, and a class is a step like any other."""

import re
from pathlib import Path

import nbformat
import pytest
from IPython import get_ipython

from gridkit.coach.judge import judge
from gridkit.coach.jumble import Jumble
from gridkit.coach.source import run
from gridkit.core.engine import engine_of
from gridkit.course import catalog
from gridkit.share import package

LESSONS = Path(__file__).parents[2] / "lessons"
PLAN = catalog.find("side_scroller")
TAKEOFFS = [[5, 13, 22], [3, 11, 24, 31]]  # where to jump in each level


def finished(notebook, borrows):
    """Run the solution, or else the learner's notebook with every step borrowed."""
    path = LESSONS / ("" if borrows else "solutions") / "07b_side_scroller.ipynb"
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            code = re.sub(r"(?m)^\w+\.show\(\)", "pass", cell.source)
            assert notebook(code, cell.id).result.success, code
            if borrows and (step := re.search(r'lesson\.check\(("\w+")\)', code)):
                assert notebook(f"lesson.borrow({step[1]})").result.success
    game = get_ipython().user_ns["game"]
    game.restart()
    return game


@pytest.mark.parametrize("borrows", [False, True])
def test_a_runner_who_never_jumps_is_caught_and_a_careful_one_wins(notebook, borrows):
    game = finished(notebook, borrows)
    game.hold("right")
    game.step(5)
    assert (game.world.scene, game.world.x) == ("title", 0)
    game.click(6, 4)
    game.step(10)
    before = [(enemy.x, enemy.y) for enemy in game.world.enemies]
    game.step(5)
    game.rewind(5)
    assert [(enemy.x, enemy.y) for enemy in game.world.enemies] == before
    game.hold("right")
    game.step(100)
    assert game.world.message == "Ouch!"
    game.restart()
    game.click(6, 4)
    world = game.world
    while world.scene == "play" and not world.ended and world.ticks < 1_000:
        game.hold("right")
        if world.x in TAKEOFFS[world.level]:
            game.press("space")
        game.step()
    assert (world.scene, world.level, world.score) == ("won", 2, 6)
    game.picture()
    assert "class Bat(Slime):" in package.verify(engine_of(game)).program.text


@pytest.mark.parametrize("name", [step.name for step in PLAN.steps if step.is_class])
def test_the_jumble_of_a_class_is_right_only_in_a_working_order(name):
    jumble = Jumble(PLAN, PLAN.by_name[name])
    assert jumble.judge(jumble.solution)["right"]
    assert not jumble.judge(jumble.solution[::-1])["right"]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("Bat", "Bat(Slime)", "Bat", "inherit from `Slime`"),
        ("Bat", "super().move()", "self.move()", "calling itself"),
        ("Bat", "super().move()", "super.move()", "needs `()`"),
        ("Bat", "+ 0.1", "+ 1", "`1`"),
        ("Slime", "def move(self)", "def move()", "Put `self`"),
        ("Slime", "+ self.dx", "+ dx", "self.dx?"),
        ("Slime", "self.steps = self.steps +", "steps = steps +", "self.steps?"),
        ("Coin", "__init__", "_init_", "__init__"),
    ],
)
def test_a_slip_in_a_class_is_explained(name, old, new, words):
    step = PLAN.by_name[name]
    namespace = PLAN.namespace(step)
    run(step.answer.replace(old, new), namespace)
    verdict = judge(PLAN, step, namespace)
    assert verdict.result == "not_right"
    assert words in f"{verdict.message} {verdict.error}"
