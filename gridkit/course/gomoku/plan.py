"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.gomoku import pictures
from gridkit.course.gomoku.checks import bare, computer, further, smart, stones, winning

PLAN = folder.plan(
    "gomoku",
    [bare, stones, winning, computer, smart, further],
    teaches="Mouse events, grids, one function in place of four, a computer opponent",
    pictures=pictures.ALL,
)
