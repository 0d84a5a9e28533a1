"""Plays the finished Tetris for the three lessons' cover pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gridkit import games
from gridkit.core.world import World
from gridkit.course.tetris_arcade.answers import landing_row
from gridkit.course.tetris_falling.answers import collides, merge

if TYPE_CHECKING:
    from PIL.Image import Image


def _untidiness(world: World, turns: int, x: int) -> float:
    """How high and holey the pile would be. The last column is saved for a long piece."""
    piece, arena = np.rot90(world.piece, -turns), world.arena.copy()
    if collides(arena, piece, x, 0):
        return np.inf
    y = landing_row(arena, piece, x, 0)
    merge(arena, piece, x, y)
    filled = arena.array != 0
    covered = np.logical_or.accumulate(filled)
    bumps = np.abs(np.diff(covered[:, :-1].sum(axis=0))).sum()
    holes, full = (covered & ~filled).sum(), filled.all(axis=1).sum()
    greed = 2 if world.score < 60 else 0  # score a little, and then let a pile grow
    return float(8 * holes + bumps + 3 * filled[:, -1].sum() - y - greed * full**2)


def mid_game(seed: int, pieces: int) -> Image:
    """The game after that many pieces have landed, with the next on its way down."""
    game = games.tetris(seed=seed)
    world = game.world
    moves = [(turns, x) for turns in range(4) for x in range(-2, world.columns)]
    for landed in range(pieces + 1):
        turns, x = min(moves, key=lambda move: _untidiness(world, *move))
        for _ in range(turns):
            game.press("w")
        for _ in range(abs(x - world.x)):
            game.press("right" if x > world.x else "left")
        game.step(30)
        if landed < pieces:
            game.press("space")
    return game.picture()
