"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.stars import pictures
from gridkit.course.stars.checks import arrays, drifting, further, hunts, linking, pairs, thousands

PLAN = folder.plan(
    "stars",
    [drifting, linking, hunts, arrays, pairs, thousands, further],
    teaches="Speeds and bouncing, every pair once, numpy arrays, measuring what code costs",
    pictures=pictures.ALL,
)
