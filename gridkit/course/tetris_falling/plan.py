"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.tetris_falling import pictures
from gridkit.course.tetris_falling.checks import arena, drawing, falling, landing

PLAN = folder.plan(
    "tetris_falling",
    [drawing, falling, arena, landing],
    teaches="Matrices, offsets, a timer made of ticks, collision",
    pictures=pictures.ALL,
)
