"""What the core adds to a learner's own code. Each function makes one round, as in page.py."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from benchmarks import shared, timed_loop
from gridkit import Game


def _ms(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def limit(bench):
    """Off the main thread, the limit works as it does on Windows."""
    with ThreadPoolExecutor() as pool:
        ways = {
            "Linux": timed_loop.ratios(),
            "Windows' way": pool.submit(timed_loop.ratios).result(),
        }
    ways["Pyodide"] = shared.in_pyodide(bench, Path(timed_loop.__file__).read_text() + "ratios()")
    for way, ratios in ways.items():
        for count, ratio in zip((100, 500), ratios):
            yield f"Time limit, {way}, {count} stars: % of the time without", "gridkit", 100 * ratio


class Star:
    def __init__(self, x, y, dx, dy):
        self.x, self.y, self.dx, self.dy = x, y, dx, dy


def _move_objects(world):
    for star in world.stars:
        star.x += star.dx
        star.y += star.dy
        if not 0 <= star.x < 800:
            star.dx = -star.dx
        if not 0 <= star.y < 500:
            star.dy = -star.dy


def _move_dictionaries(world):
    for star in world.stars:
        star["x"] += star["dx"]
        star["y"] += star["dy"]
        if not 0 <= star["x"] < 800:
            star["dx"] = -star["dx"]
        if not 0 <= star["y"] < 500:
            star["dy"] = -star["dy"]


def _move_lists(world):
    for star in world.stars:
        star[0] += star[2]
        star[1] += star[3]
        if not 0 <= star[0] < 800:
            star[2] = -star[2]
        if not 0 <= star[1] < 500:
            star[3] = -star[3]


def history(_bench):
    """A step, against its tick alone on things that the kit has never touched."""
    for name, make, move in [
        ("objects", Star, _move_objects),
        ("dictionaries", lambda *n: dict(zip(("x", "y", "dx", "dy"), n)), _move_dictionaries),
        ("lists", lambda *n: list(n), _move_lists),
    ]:
        game, bare, pick = Game(20, 20), SimpleNamespace(), random.Random(1).uniform
        for world in (game.world, bare):
            world.stars = [
                make(pick(0, 800), pick(0, 500), pick(-3, 3), pick(-3, 3)) for _ in range(10_000)
            ]
        game.on_tick(move)
        game.step(30)  # the history is full
        turns = [(_ms(partial(move, bare)), _ms(game.step)) for _ in range(100)]
        theirs, whole = map(statistics.mean, zip(*turns))
        yield f"10,000 {name}: the learner's tick, ms", "gridkit", theirs
        yield f"10,000 {name}: the kit's cost, in learner's ticks", "gridkit", whole / theirs - 1


def tiles(_bench):
    for side in (20, 40):
        game = Game(side, side)

        @game.on_draw
        def draw(world, screen):
            for x in range(world.columns):
                for y in range(world.rows):
                    screen.image(("grass", "brick")[(x + y) % 2], x, y, 1, 1)

        took = statistics.median(_ms(game.picture) for _ in range(5))
        yield f"A picture of {side} × {side} image tiles, ms", "gridkit", took
