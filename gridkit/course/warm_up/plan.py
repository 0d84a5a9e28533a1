"""The lesson put together from its checks and pictures."""

from gridkit.course import folder
from gridkit.course.warm_up import pictures
from gridkit.course.warm_up.checks import basics, lists

PLAN = folder.plan(
    "warm_up",
    [basics, lists],
    teaches="Variables, `if`, loops, lists, functions and `return`, by drawing",
    pictures=pictures.ALL,
)
