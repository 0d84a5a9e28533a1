"""Whatever a notebook has been through, its program plays as a fresh game from the same cells."""

import random

from IPython import get_ipython

from gridkit.core import capture
from gridkit.core.engine import engine_of
from gridkit.program.errors import CannotShare
from gridkit.share import autoplay, package

FIRST = """from gridkit import *
game = Game(8, 6)
N, count, LIST, TABLE, WALLS = 1, 0, [1], {"a": [0]}, Grid(4, 4)
alias = []
class Boss:
    made = 0
    def __init__(self):
        Boss.made += 1
        self.hp = 1
boss = Boss()
def twice(f):
    return lambda: 2 * f()
def points():
    return N
def add(n):
    LIST.append(n)
"""
SHOWN = "N, count, LIST, TABLE, boss.hp, Boss.made, points(), int(WALLS[1, 1])"
DRAW = "@game.on_draw\ndef draw(world, screen):\n    screen.status(({}) if world.ticks > 90 else 0)"
SET_UP = [
    "N = {n}",
    "N += {n}",
    "LIST = [{n}]",
    "LIST.append(N)",
    "for i in range({n}):\n    add(i)",
    "alias = LIST",
    "alias = TABLE['a']",
    "alias.append({n})",
    "TABLE['b'] = LIST",
    "TABLE = dict(TABLE, c={n})",
    "for x in range(4):\n    WALLS[x, 1] = {n}",
    "boss.hp = {n}",
    "boss = Boss()",
    "Boss()",
    "@twice\ndef points():\n    return {n}",
    "points = twice(points)",
    "def points(extra=N):\n    return len(LIST) + extra",
    "if N > {n}:\n    LIST.clear()",
    "scratch = sorted(LIST)\nprint(scratch)",
    "count = {n}",
    "@game.on_tick\ndef tick(world):\n    global count\n    count += {n}",
    "@game.on_key\ndef press(world, key):\n    boss.hp -= {n}",
    "@game.on_start\ndef start(world):\n    world.x = {n}",
]
PLAY = ["game.step(3)", "game.press('left')", "game.restart()"]


def status_late(program):
    with capture.shown_games() as shown:
        exec(program, {})
    shown[-1].keeps_history = False
    shown[-1].restart()
    for _ in range(91):
        shown[-1].step()
    return shown[-1].frame().status


def test_an_untidy_notebook_is_shared_as_the_same_game_or_refused(notebook, here, monkeypatch):
    # A tenth of the usual play. As in that, the values show only in its long, quiet part.
    monkeypatch.setattr(autoplay, "_BUSY", 40)
    monkeypatch.setattr(autoplay, "_ALL", 200)
    refused, rounds = 0, 40
    for seed in range(rounds):
        chance = random.Random(seed)
        cells = [one.format(n=chance.randint(2, 5)) for one in chance.sample(SET_UP, 8)]
        ran = chance.choices(cells + PLAY, k=14)  # some twice, some never, in any order
        ran.insert(chance.randrange(14), DRAW.format(SHOWN))
        notebook.restart()
        for cell in [FIRST, *ran]:
            assert notebook(cell).result.success
        try:
            game = package.verify(engine_of(get_ipython().user_ns["game"]))
        except CannotShare:
            refused += 1
        else:
            fresh = "\n".join([FIRST, *(one for one in ran if one not in PLAY), "game.show()"])
            assert status_late(game.program.text) == status_late(fresh), seed
    assert refused / rounds < 0.05
