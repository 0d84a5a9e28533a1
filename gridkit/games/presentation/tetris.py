"""The look and sound of Tetris: shaded blocks, a ghost, a flash for full rows, and the panel."""

from typing import Any

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tetris_arcade.answers import clock_text, landing_row
from gridkit.course.tetris_falling.answers import COLORS, blocks
from gridkit.course.tetris_rules.answers import PIECES
from gridkit.games.presentation.sound_and_score import best, keep_best, play, with_best
from gridkit.games.presentation.strokes import bevel, places, rule, stamp
from gridkit.language import tr

CELL = 20  # pixels
LABEL, CARD = "#b4b9d0", "#101018"
FLASH_TICKS, NEWS_TICKS = 5, 20


def after_landing(world: World, full_rows: list[int], gained: int) -> None:
    keep_best(world, world.score, max)
    if full_rows:
        world.last_sweep = (world.ticks, full_rows, gained)
    if world.ended:
        play(world, "lose")
    else:
        play(world, "win" if len(full_rows) >= 4 else "clear" if full_rows else "drop")


def draw_blocks(screen: Screen, values: Any, x: float, y: float) -> None:
    screen.grid(values, COLORS, at=(x, y))
    cells = places(values) + (x, y)
    bevel(screen, cells, CELL, 4, "#ffffff80", "#00000060")
    stamp(screen, cells, [(-0.5, 0.45, 0.5, 0.45), (0.45, -0.5, 0.45, 0.4)], "#00000070", 2)


def draw_ghost(world: World, screen: Screen) -> None:
    row = landing_row(world.arena, world.piece, world.x, world.y)
    for x, y, value in blocks(world.piece, world.x, row):
        screen.cell(x, y, COLORS[value] + "30", outline="#9aa0b8")


def draw_sweep(world: World, screen: Screen) -> None:
    when, rows, gained = vars(world).get("last_sweep", (0, [], 0))
    age = world.ticks - when
    if not rows or age >= NEWS_TICKS or world.ended:
        return
    if age < FLASH_TICKS:
        for y in rows:
            screen.rect(0, y, world.columns, 1, f"rgba(255, 255, 255, {0.7 - age / 7:.2f})")
    x, y = (world.columns - 1) / 2, max(1, rows[0] - 1.5 - age / 10)
    for dx, dy in [(-0.08, -0.08), (0.08, -0.08), (-0.08, 0.1), (0.08, 0.1)]:
        screen.text(x + dx, y + dy, f"+{gained}", "black", size=1.6)
    screen.text(x, y, f"+{gained}", "white", size=1.6)


def draw_panel(world: World, screen: Screen) -> None:
    left, x = world.columns + 0.6, world.columns + 3
    numbers = [
        (tr("SCORE"), world.score, "white"),
        (tr("BEST"), best(world), "gold"),
        (tr("TIME"), clock_text(world.time), "white"),
    ]
    tops = [7, 10.2, 13.4]
    screen.rect(left, 0.6, 5.8, 6, CARD)
    for top in tops:
        screen.rect(left, top, 5.8, 2.8, CARD)
    screen.text(x, 0.85, tr("NEXT"), LABEL, size=0.62)
    for top, (label, _, _) in zip(tops, numbers):
        screen.text(x, top + 0.2, label, LABEL, size=0.62)
    # Translators: The panel has room for about 15 letters in a line.
    controls = [tr("Arrows move"), tr("Q and W turn"), tr("Space drops")]
    for row, words in enumerate(controls):
        screen.text(x, 16.7 + 0.95 * row, words, LABEL, size=0.62)
    for top, (_, value, color) in zip(tops, numbers):
        screen.text(x, top + 1.35, value, color, size=1.3)
    piece = PIECES[world.next]
    piece = piece[np.ix_(piece.any(axis=1), piece.any(axis=0))]
    draw_blocks(screen, piece, x + 0.5 - piece.shape[1] / 2, 4.1 - len(piece) / 2)


def draw(world: World, screen: Screen) -> None:
    screen.background("#202028")
    screen.rect(0, 0, world.columns, world.rows, "black")
    rule(screen, world.columns, world.rows, "#16161f")
    draw_blocks(screen, world.arena.array, 0, 0)
    if not world.ended:
        draw_ghost(world, screen)
        draw_blocks(screen, world.piece, world.x, world.y)
        for x, y, _ in blocks(world.piece, world.x, world.y):
            screen.cell(x, y, "transparent", outline="#ffffffc0")
    draw_sweep(world, screen)
    screen.rect(0, 0, world.columns, world.rows, "transparent", outline="white")
    draw_panel(world, screen)
    screen.status(with_best(world, tr("Score: {score}", score=world.score)))
