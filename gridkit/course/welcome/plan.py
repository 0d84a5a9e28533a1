"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.welcome import pictures
from gridkit.course.welcome.checks import steps

PLAN = folder.plan(
    "welcome",
    [steps],
    teaches="Notebooks, a first game, hooks, reading an error, pixels",
    pictures=pictures.ALL,
)
