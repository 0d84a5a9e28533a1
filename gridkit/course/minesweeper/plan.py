"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.minesweeper import pictures
from gridkit.course.minesweeper.checks import ending, extras, opening, tiles

PLAN = folder.plan(
    "minesweeper",
    [tiles, opening, ending, extras],
    teaches="Planning, grids and neighbors, recursion, flood fill with a queue",
    pictures=pictures.ALL,
)
