"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.tetris_falling import pictures
from gridkit.course.tetris_falling.checks import arena, drawing, falling, landing

PLAN = folder.plan(
    "tetris_falling",
    [drawing, falling, arena, landing],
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
