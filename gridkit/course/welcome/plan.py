"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.welcome import pictures
from gridkit.course.welcome.checks import steps

PLAN = folder.plan(
    "welcome",
    [steps],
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
