"""Tetris. A piece is a small square array, and (x, y) is where its top left corner lies."""

from types import FunctionType
from typing import Any

import numpy as np

from gridkit.core.engine import engine_of
from gridkit.core.world import World
from gridkit.course.tetris_arcade import answers
from gridkit.course.tetris_arcade.answers import next_from_bag, topped_out
from gridkit.course.tetris_falling.answers import collides, merge, slide
from gridkit.course.tetris_rules.answers import PIECES, points, rotate, sweep
from gridkit.game import Game
from gridkit.games.presentation.sound_and_score import is_built_in
from gridkit.games.presentation.tetris import CELL, after_landing, draw
from gridkit.games.recipe import finished
from gridkit.grid import Grid
from gridkit.language import tr

KEYS = ["left", "up", "down", "right", "space", "q", "w"]
SIDEWAYS = {"left": -1, "right": 1}


def _here(function: Any) -> Any:
    """A lesson's function, made to call this game's `land` and `drop` in place of the lesson's."""
    return FunctionType(function.__code__, globals())


drop, hard_drop, tick = _here(answers.drop), _here(answers.hard_drop), _here(answers.tick)
gravity, landing_row = answers.gravity, answers.landing_row


def spawn(world: World) -> None:
    world.piece = PIECES[world.next].copy()
    world.next = next_from_bag(world)
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(tr("Game over! Score: {score}", score=world.score))


def land(world: World) -> None:
    merge(world.arena, world.piece, world.x, world.y)
    full_rows = np.flatnonzero(world.arena.array.all(axis=1)).tolist()
    gained = points(sweep(world.arena))
    world.score = world.score + gained
    if topped_out(world.arena):
        world.end(tr("Game over! Score: {score}", score=world.score))
    else:
        spawn(world)
    after_landing(world, full_rows, gained)


def start(world: World) -> None:
    world.arena = Grid(world.columns, world.rows)
    world.score = 0
    world.wait = 0
    world.bag = []
    world.next = next_from_bag(world)
    spawn(world)


def held_sideways(world: World) -> int:
    return sum(SIDEWAYS.get(key, 0) for key in world.keys) if is_built_in(world, "keys") else 0


def note_key(world: World, key: str) -> None:
    """Let ticks slide the piece if Up or Down has stopped a held arrow from repeating."""
    if key not in ("up", "down"):
        vars(world).pop("slide_from", None)
    elif held_sideways(world):
        vars(world).setdefault("slide_from", world.ticks + 3)  # a quick tap is over by then


def slide_and_tick(world: World) -> None:
    if not held_sideways(world):
        vars(world).pop("slide_from", None)
    elif world.ticks >= vars(world).get("slide_from", np.inf):
        slide(world, held_sideways(world))
    tick(world)


def press(world: World, key: str) -> None:
    note_key(world, key)
    if key == "left":
        slide(world, -1)
    elif key == "right":
        slide(world, 1)
    elif key == "down":
        drop(world)
    elif key == "q":
        rotate(world, -1)
    elif key == "w" or key == "up":
        rotate(world, 1)
    elif key == "space":
        hard_drop(world)


@finished
def tetris(columns: int = 12, rows: int = 20, *, seed: int | None = None) -> Game:
    """Tetris: left, right and down move; Q, W and up turn; space drops. Fill rows to clear them."""
    game = Game(
        columns, rows, cell=CELL, interval=0.05, panel=7, seed=seed, title=tr("Tetris"), keys=KEYS
    )
    if columns < 4 or rows < 4:
        raise ValueError(
            tr(
                "The long piece needs 4 columns and 4 rows, not {columns} and {rows}.",
                columns=columns,
                rows=rows,
            )
        )
    engine_of(game).settings.get_ready = 1
    game.on_start(start)
    game.on_tick(slide_and_tick)
    game.on_key(press)
    game.on_draw(draw)
    return game
