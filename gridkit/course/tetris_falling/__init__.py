"""Lesson 5: Tetris, from one piece to a pile."""

from gridkit.coach import Plan
from gridkit.course.tetris_falling import arena, drawing, falling, landing, pictures
from gridkit.course.tools import from_game

_GIVEN = ["import numpy as np", from_game("tetris", "COLORS"), drawing.GIVEN, landing.GIVEN]

PLAN = Plan(
    "Tetris 1: Falling",
    [*drawing.STEPS, *falling.STEPS, *arena.STEPS, *landing.STEPS],
    given="\n".join(_GIVEN),
    teaches="Matrices, offsets, a timer made of ticks, collision",
    exit_questions=[
        (
            "A piece is at x = 4, y = 10, and `piece[2, 0]` is a block. Which arena cell is it on?",
            "`arena[4, 12]`: column 0 is added to x, and row 2 to y.",
        ),
        (
            "Why must `collides` ask whether a block is in the arena before it reads that cell?",
            "There is no cell to read outside the arena, so reading first gives an IndexError.",
        ),
    ],
    pictures=pictures.ALL,
)
