"""The lesson put together from its checks and pictures."""

from gridkit.course import folder
from gridkit.course.beyond import pictures
from gridkit.course.beyond.checks import steps

PLAN = folder.plan(
    "beyond",
    [steps],
    teaches="A game as a `.py` file, the terminal, `input`, `while`, the game loop",
    pictures=pictures.ALL,
)
