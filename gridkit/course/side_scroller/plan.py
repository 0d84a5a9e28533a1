"""The lesson put together from its checks and pictures."""

from gridkit.course import folder
from gridkit.course.side_scroller import pictures
from gridkit.course.side_scroller.checks import art, levels, objects

PLAN = folder.plan(
    "side_scroller",
    [art, objects, levels],
    teaches="Pixel art, gravity, classes and inheritance, a camera, scenes, music",
    pictures=pictures.ALL,
)
