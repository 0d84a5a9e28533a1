"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.snake import pictures
from gridkit.course.snake.checks import further, hunts, moving, rules

PLAN = folder.plan(
    "snake",
    [moving, rules, hunts, further],
    teaches="Positions as pairs, lists and slices, dictionaries, the game loop",
    pictures=pictures.ALL,
)
