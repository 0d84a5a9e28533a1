"""Lesson 7: Tetris, dressed for the arcade."""

from gridkit.coach import Plan
from gridkit.course.tetris_arcade import (
    cells,
    colors,
    compare,
    display,
    further,
    hunts,
    pictures,
    rules,
    scenes,
)
from gridkit.course.tools import game_code

PLAN = Plan(
    "Tetris 3: The arcade",
    [
        *colors.STEPS,
        *cells.STEPS,
        *compare.STEPS,
        *rules.STEPS,
        *display.STEPS,
        *hunts.STEPS,
        *further.STEPS,
    ],
    given=game_code("tetris") + scenes.GIVEN + cells.GIVEN + further.GIVEN,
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
