"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.minesweeper import pictures
from gridkit.course.minesweeper.checks import ending, extras, opening, tiles

PLAN = folder.plan(
    "minesweeper",
    [tiles, opening, ending, extras],
    teaches="Planning, grids and neighbors, recursion, flood fill with a queue",
    exit_questions=[
        (
            "How many neighbors has a tile in the middle, on an edge, and in a corner?",
            "Eight, five and three.",
        ),
        (
            "Why does `flood` open a tile before it adds the tile to the queue?",
            "Only hidden tiles join the queue, so an open one can never join again. Otherwise "
            "two zeros side by side would add each other forever.",
        ),
    ],
    pictures=pictures.ALL,
)
