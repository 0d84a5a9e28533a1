"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.tetris_rules import pictures
from gridkit.course.tetris_rules.checks import hunts, pieces, rows, scoring, turning

PLAN = folder.plan(
    "tetris_rules",
    [turning, pieces, rows, scoring, hunts],
    teaches="Transposing and reversing arrays, small functions that build on each other, masks",
    pictures=pictures.ALL,
)
