"""Lesson 4: Minesweeper."""

from gridkit.coach import Plan
from gridkit.course.minesweeper import ending, extras, opening, pictures, tiles
from gridkit.course.tools import game_code

PLAN = Plan(
    "Minesweeper",
    [*tiles.STEPS, *opening.STEPS, *ending.STEPS, *extras.STEPS],
    given=game_code("minesweeper"),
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
