"""Lesson 0: notebooks, canvases, hooks, and a first game."""

from gridkit.coach import Plan
from gridkit.course.welcome import pictures, steps

PLAN = Plan(
    "Welcome",
    steps.STEPS,
    teaches="Notebooks, pixels, event hooks, a first game, reading an error",
    exit_questions=[
        (
            "A square moves up the screen. Does its y get larger or smaller?",
            "Smaller: y is 0 at the top and grows downward.",
        ),
        (
            "You wrote `draw` but never called it. Why does it run?",
            "`@game.on_draw` hands it to the game as a hook, and the game calls it.",
        ),
    ],
    pictures=pictures.ALL,
)
