"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.tetris_arcade import pictures
from gridkit.course.tetris_arcade.checks import (
    cells,
    colors,
    compare,
    display,
    further,
    hunts,
    rules,
)

PLAN = folder.plan(
    "tetris_arcade",
    [colors, rules, display, hunts, further, cells, compare],
    teaches="Colors as numbers, settings, if/elif order, formatting, two models of one game",
    pictures=pictures.ALL,
)
