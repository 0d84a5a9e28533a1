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
    [colors, cells, compare, rules, display, hunts, further],
    teaches="Colors as numbers, two models of one game, settings, if/elif order, formatting",
    exit_questions=[
        (
            "A friend's game counts a block as settled if it is silver. What can go wrong?",
            "A change of looks becomes a change of rules: switch silver off, and pieces fall "
            "through the pile. The rules must ask the arena, and color must follow from that.",
        ),
        (
            "A chain tests `score >= 100` first and `score >= 200` next. Which branch runs at 250?",
            "The first. A chain stops at the first true test, so the highest score must go first.",
        ),
    ],
    pictures=pictures.ALL,
)
