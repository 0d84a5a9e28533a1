"""Tetris. A piece is a small square array, and (x, y) is where its top left corner lies."""

from types import FunctionType
from typing import Any

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tetris_arcade import answers
from gridkit.course.tetris_arcade.answers import clock_text, draw_ghost, next_from_bag, topped_out
from gridkit.course.tetris_falling.answers import COLORS, collides, draw_piece, merge, slide
from gridkit.course.tetris_rules.answers import PIECES, points, rotate, sweep
from gridkit.game import Game
from gridkit.grid import Grid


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
        world.end(f"Game over! Score: {world.score}")


def land(world: World) -> None:
    merge(world.arena, world.piece, world.x, world.y)
    world.score = world.score + points(sweep(world.arena))
    if topped_out(world.arena):
        world.end(f"Game over! Score: {world.score}")
    else:
        spawn(world)


def start(world: World) -> None:
    world.arena = Grid(world.columns, world.rows)
    world.score = 0
    world.wait = 0
    world.bag = []
    world.next = next_from_bag(world)
    spawn(world)


def press(world: World, key: str) -> None:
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


def draw_panel(world: World, screen: Screen) -> None:
    x = world.columns + 3
    screen.text(x, 1, "SCORE", "silver")
    screen.text(x, 2.5, world.score, "white", size=1.4)
    screen.text(x, 5, "TIME", "silver")
    screen.text(x, 6.5, clock_text(world.time), "white", size=1.4)
    screen.text(x, 9, "NEXT", "silver")
    draw_piece(screen, PIECES[world.next], x - 1, 10)
    for row, words in enumerate(["Arrows move", "Q and W turn", "Space drops"]):
        screen.text(x, 16 + row, words, "silver", size=0.65)


def draw(world: World, screen: Screen) -> None:
    screen.background("#202028")
    screen.rect(0, 0, world.columns, world.rows, "black")
    for y, x in np.argwhere(world.arena.array).tolist():  # every cell that is not 0
        screen.cell(x, y, COLORS[world.arena[x, y]], outline="#404048")
    if not world.ended:
        draw_ghost(world, screen)
        draw_piece(screen, world.piece, world.x, world.y)
    screen.rect(0, 0, world.columns, world.rows, "transparent", outline="white")
    draw_panel(world, screen)
    screen.status(f"Score: {world.score}")


def tetris(columns: int = 12, rows: int = 20, *, seed: int | None = None) -> Game:
    """Tetris: left, right and down move; Q, W and up turn; space drops. Fill rows to clear them."""
    game = Game(columns, rows, cell=20, interval=0.05, panel=7, seed=seed, title="Tetris")
    if columns < 4 or rows < 4:
        raise ValueError(f"The long piece needs 4 columns and 4 rows, not {columns} and {rows}.")
    game.on_start(start)
    game.on_tick(tick)
    game.on_key(press)
    game.on_draw(draw)
    return game
