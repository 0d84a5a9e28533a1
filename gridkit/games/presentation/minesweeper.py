"""The look and sound of Minesweeper: raised tiles, flags, mines and bold numbers."""

from typing import Any

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.minesweeper.answers import COLORS, HIDDEN, MARKED, MINE, NUMBER
from gridkit.games.presentation.sound_and_score import keep_best, play, with_best
from gridkit.games.presentation.strokes import bevel, places, rule, stamp
from gridkit.language import tr, tr_count

INKS = ["#1552d8", "#14762c", "#d0142c", "#4a1fa8", "#8a3800", "#00707a", "#16161a", "#596273"]
POLE = [(-0.17, -0.32, -0.17, 0.28), (-0.3, 0.28, 0.06, 0.28)]
PENNANT = [(-0.14, y, 0.3, -0.13) for y in (-0.29, -0.21, -0.13, -0.05, 0.03)]
SPIKES = [(-x, -y, x, y) for x, y in [(0.36, 0), (0, 0.36), (0.26, 0.26), (0.26, -0.26)]]
SMALLEST_RAISED = 12  # pixels


def openings(world: World) -> list[tuple[int, int]]:
    """The clicks that have opened something."""
    return vars(world).get("openings", [])


def after_click(world: World, x: int, y: int, before: Any) -> None:
    """Play a sound, and keep the fewest clicks that won. `before` is the old status array."""
    changed = np.count_nonzero(world.status.array != before)
    if not changed:
        return
    if world.status[x, y] in (HIDDEN, MARKED):
        play(world, "drop")
        return
    world.openings = [*openings(world), (x, y)]
    if world.won:
        keep_best(world, len(world.openings), min)
        play(world, "win")
    else:
        play(world, "boom" if world.ended else "clear" if changed > 1 else "click")


def draw_tiles(world: World, screen: Screen, cell: int) -> None:
    status = world.status
    screen.background(COLORS[NUMBER])
    is_raised = cell >= SMALLEST_RAISED and status.array.size <= 10_000
    closed = places(status.array != NUMBER)
    if is_raised:
        rule(screen, status.columns, status.rows, "#c3cfe0")
        shadows = [(-0.45, 0.55, 0.6, 0.55), (0.55, -0.45, 0.55, 0.5)]
        stamp(screen, closed, shadows, "#1c2f5526", cell / 10)
    screen.grid(status, {kind: COLORS[kind] for kind in (HIDDEN, MARKED, MINE)})
    if is_raised:
        bevel(screen, closed, cell, 4 if cell > 32 else 2, "#ffffff90", "#1c2f5570")
    else:
        rule(screen, status.columns, status.rows, "#70809080")


def draw_flags(screen: Screen, flags: Any, cell: int) -> None:
    stamp(screen, flags, PENNANT, "crimson", cell / 11)
    stamp(screen, flags, POLE, "black", cell / 12)


def draw_mines(world: World, screen: Screen, cell: int) -> None:
    mines = places(world.status.array == MINE)
    if len(mines):
        screen.circles(openings(world)[-1:], 0.48, "#fff0a0")  # the one that went off
    stamp(screen, mines, SPIKES, "black", cell / 12)
    screen.circles(mines, 0.26, "black")
    screen.circles(mines - 0.11, 0.06, "white")


def draw_board(world: World, screen: Screen, cell: int) -> None:
    """Draw the board and the status line. `cell` is a tile's size in pixels."""
    status = world.status.array
    draw_tiles(world, screen, cell)
    draw_flags(screen, places(status != NUMBER if world.won else status == MARKED), cell)
    draw_mines(world, screen, cell)
    for number, ink in enumerate(INKS, 1):
        for x, y in places((status == NUMBER) & (world.numbers.array == number)).tolist():
            screen.text(x, y, number, ink, size=0.74)
    screen.status(with_best(world, headline(world), None if world.won else fewest_clicks))


def headline(world: World) -> str:
    if world.won:
        return tr("You win! Clicks: {clicks}", clicks=len(openings(world)))
    return tr("You lose.") if world.ended else tr("Mines left: {mines}", mines=world.mines_left)


def fewest_clicks(count: int) -> str:
    return tr_count("Best: {count} click", "Best: {count} clicks", count)
