"""Rewind puts back exactly what was there, whatever the world holds."""

import collections
import dataclasses
import datetime
import enum
import itertools
import types

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from gridkit import Game, Grid
from gridkit.core import limits
from gridkit.core.engine import engine_of


class Thing:
    def __init__(self, **values):
        vars(self).update(values)


@dataclasses.dataclass(slots=True)
class Slotted:
    n: int = 0


class Pile(list):
    label = 0


def bump(thing, name):
    setattr(thing, name, getattr(thing, name) + 1)
    return getattr(thing, name)


def game_of(make, change):
    game, seen = Game(4, 4, seed=1), []
    game.on_start(lambda world: setattr(world, "it", make()))
    game.on_tick(lambda world: seen.append(repr(change(world.it))))
    return game, seen


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: ([[0]],), lambda it: it[0][0].append(1) or it),
        (lambda: {1, 2}, lambda it: it.add(len(it) + 1) or sorted(it)),
        (lambda: collections.deque([0], 2), lambda it: it.append(it[-1] + 1) or it),
        (collections.Counter, lambda it: it.update("a") or it),
        (lambda: collections.defaultdict(list), lambda it: it[len(it)].append(1) or it),
        (lambda: collections.OrderedDict.fromkeys("abcde"), lambda it: it.popitem(False)[:0] or it),
        (bytearray, lambda it: it.append(1) or it),
        (lambda: Thing(n=0), lambda it: bump(it, "n")),
        (lambda: types.SimpleNamespace(n=0), lambda it: bump(it, "n")),
        (Slotted, lambda it: bump(it, "n")),
        (Pile, lambda it: (it.append(1), bump(it, "label"), it)),
        (lambda: np.zeros((2, 2))[:, 0], lambda it: np.add(it, 1, out=it)),
        (lambda: Grid(2, 2, []), lambda it: it[1, 1].append(1) or it[1, 1]),
        (lambda: Grid(2, 2), lambda it: it.__setitem__((0, 0), it[0, 0] + 0.5) or it[0, 0]),
        (lambda: np.random.default_rng(1), lambda it: it.random()),
        (lambda: [itertools.count()], lambda it: next(it[0])),
        (lambda: Thing(way=itertools.cycle("abcde")), lambda it: next(it.way)),
    ],
)
def test_a_replay_gives_the_same_results(make, change):
    game, seen = game_of(make, change)
    game.step(4)
    for _ in range(2):
        game.rewind(3)
        game.step(3)
    assert len(set(seen)) > 1 and seen[1:4] == seen[4:7] == seen[7:]


@pytest.mark.parametrize(
    "constant",
    [object(), Thing(), (1, 0), [1], enum.Enum("Way", "UP").UP, datetime.date(2000, 1, 1)],
)
def test_a_constant_is_itself_after_a_rewind_or_an_error(constant):
    game, _ = game_of(lambda: Thing(way=constant, by={Slotted: 1}), lambda it: delattr(it, "way"))
    with pytest.raises(AttributeError):
        game.step(2)
    game.rewind()
    assert game.world.it.way is constant


def test_long_chains_and_keys_that_are_objects():
    key, link = Thing(), None
    for _ in range(5000):
        link = Thing(next=link, n=0)
    game, _ = game_of(lambda: {key: link}, lambda it: bump(it[key].next, "n"))
    game.step(3)
    game.rewind(2)
    assert game.world.it[key] is link and link.next.n == 1


@given(st.lists(st.integers(0, 5), max_size=20), st.integers(0, 20))
def test_things_that_leave_the_world_and_come_back_are_rewound_too(picks, back):
    pool = [Thing(n=0) for _ in range(6)]
    game, states = Game(3, 3), []

    @game.on_tick
    def tick(world):
        states.append([thing.n for thing in world.things])
        world.things = world.things[-1:] + [pool[picks[world.ticks - 1]]]
        world.things[0].n += 1

    game.world.things = pool[:1]
    game.step(len(picks))
    game.rewind(back)
    if picks and back:
        assert [thing.n for thing in game.world.things] == states[game.world.ticks]


def test_a_click_that_changes_no_value_is_no_move():
    game = Game(3, 3)
    game.world.board = Grid(3, 3)

    @game.on_click
    def click(world, x, y):
        world.board, world.last = world.board.copy(), [(x, "text" * (y + 1))]

    for place in [(0, 0), (0, 0), (1, 0), (1, 1)]:
        game.click(*place)
    assert len(engine_of(game).history.past) == 3


@pytest.mark.parametrize(("is_new", "steps"), [(True, 8), (False, 50)])
def test_pictures_count_toward_the_cap_once_each(is_new, steps):
    game, picture = Game(3, 3), Image.new("RGBA", (1000, 1000))
    game.on_tick(lambda world: setattr(world, "it", picture.copy() if is_new else picture))
    game.step(50)
    history = engine_of(game).history
    assert history.size <= limits.HISTORY_BYTES and steps - 1 <= len(history.past) <= steps


@pytest.mark.parametrize("interval", [1 / 60, 0.005, 0.125])
def test_a_gif_shows_the_whole_play_in_real_time_and_leaves_the_game_alone(here, interval):
    game = Game(100, 1, cell=4, interval=interval)
    game.on_start(lambda world: setattr(world, "ball", Thing(world=world, x=0)))
    game.on_tick(lambda world: bump(world.ball, "x"))
    game.on_draw(lambda world, screen: screen.cell(world.ball.world.ball.x, 0, "red"))
    game.step(96)
    game.save_gif("play.gif")
    times = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open("play.gif"))]
    assert len(times) > 20 and min(times) >= 20
    assert sum(times) == pytest.approx(96_000 * interval + 1500, abs=10)
    assert (game.world.ball.x, game.world.ticks) == (96, 96)


@pytest.mark.parametrize(
    "oddity",
    [
        "pass",
        "one.extra = [1]",
        "del one.y",
        "del one.y; one.z = 5",
        "vars(one)",
        "one.y = [1]",
        "one.y = {'a': 1}",
    ],
)
def test_a_crowd_of_objects_rewinds_exactly_even_with_an_odd_one_in_it(oddity):
    class Star:
        def __init__(self, x):
            self.x, self.y = x, x / 2

    def crowd():
        stars = [Star(x) for x in range(300)]
        exec(oddity, {"one": stars[150]})
        return stars

    game = Game(5, 5)
    game.world.stars = stars = crowd()

    @game.on_tick
    def tick(world):
        for star in world.stars:
            for name in ("y", "extra"):
                if isinstance(held := getattr(star, name, None), list | dict):
                    held.clear()
            star.x, star.z = star.x + 1, 0

    game.world.chosen = [[stars[7], stars[150]], [stars + stars]]  # the same ones, met again
    game.step(2)
    game.rewind(2)
    assert game.world.stars is stars
    assert [vars(star) for star in stars] == [vars(star) for star in crowd()]


def test_what_cannot_be_restored_is_said_once(capsys):
    game = Game(2, 2)
    game.on_start(lambda world: vars(world).update(a=(n for n in "ab"), b=Image.new("RGB", (1, 1))))
    game.on_tick(lambda world: next(world.a))
    game.step(2)
    game.rewind()
    game.rewind()
    said = capsys.readouterr().out
    assert said.count("the generator") == said.count("the Image") == 1
