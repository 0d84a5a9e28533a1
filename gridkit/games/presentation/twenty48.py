"""The look and sound of 2048: rounded tiles, with a color for each number."""

from typing import Any

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.your_game.answers import SHADES
from gridkit.games.presentation.sound_and_score import keep_best, play, with_best
from gridkit.games.presentation.strokes import places
from gridkit.language import tr

TILES = SHADES | {128: "#c9a4ff", 256: "#9fb8ff", 512: "#7fdcff", 1024: "#7ff0c0"}
CORNERS = [(-0.35, -0.35), (0.35, -0.35), (-0.35, 0.33), (0.35, 0.33)]


def after_key(world: World, before: Any) -> None:
    """Play a move's sound, and keep the biggest tile. `before` is the old board's array."""
    now = world.board.array
    keep_best(world, int(now.max()), max)
    if world.ended:
        play(world, "win" if now.max() >= 2048 else "lose")
    elif now.max() > before.max():
        play(world, "coin")
    elif (now != before).any():
        play(world, "click" if np.count_nonzero(now) > np.count_nonzero(before) else "eat")


def draw_tiles(screen: Screen, cells: Any, color: str) -> None:
    for x, y in cells.tolist():
        screen.rect(x + 0.05, y + 0.15, 0.9, 0.68, color)
        screen.rect(x + 0.15, y + 0.05, 0.7, 0.88, color)
    screen.circles((cells[:, None] + CORNERS).reshape(-1, 2), 0.1, color)


def draw(world: World, screen: Screen) -> None:
    board = world.board.array
    draw_tiles(screen, places(board == 0), "#2a3140")
    draw_tiles(screen, places(board) + (0, 0.04), "#6b6478")
    for value in np.unique(board[board != 0]).tolist():
        cells = places(board == value)
        draw_tiles(screen, cells, TILES.get(value, "#b6ff6b"))
        size = min(0.48, 1.12 / len(str(value)))
        for x, y in cells.tolist():
            screen.text(x, y, value, "#1c1830", size=size)
    screen.status(with_best(world, tr("Biggest tile: {tile}", tile=board.max())))
