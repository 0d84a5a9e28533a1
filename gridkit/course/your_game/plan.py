"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.your_game import pictures
from gridkit.course.your_game.checks import project, testing, twenty48

PLAN = folder.plan(
    "your_game",
    [project, testing, twenty48],
    teaches="Planning, building, testing and explaining a game; 2048 from a brief",
    pictures=pictures.ALL,
)
