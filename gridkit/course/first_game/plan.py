"""The lesson put together from its checks and pictures."""

from gridkit.course import folder
from gridkit.course.first_game import pictures
from gridkit.course.first_game.checks import steps

PLAN = folder.plan(
    "first_game",
    [steps],
    teaches="Held keys, sprites, sound, a best score, a rule of one's own, sharing",
    pictures=pictures.ALL,
)
