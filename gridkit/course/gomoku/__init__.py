"""Lesson 3: Gomoku."""

from gridkit.coach import Plan
from gridkit.course.gomoku import bare, computer, further, pictures, smart, stones, winning
from gridkit.course.tools import game_code

PLAN = Plan(
    "Gomoku",
    [*bare.STEPS, *stones.STEPS, *winning.STEPS, *computer.STEPS, *smart.STEPS, *further.STEPS],
    given=game_code("gomoku"),
    teaches="Mouse events, grids, one function in place of four, a computer opponent",
    exit_questions=[
        (
            "`board[4, 1]` holds a stone. Where is it in `board.array`, and why?",
            "`board.array[1, 4]`. An array is a list of rows, so the row, y, comes first.",
        ),
        (
            "A stone has eight neighbors. Why does `DIRECTIONS` need only four directions?",
            "`line_length` counts both ways, so each direction covers its opposite too.",
        ),
    ],
    pictures=pictures.ALL,
)
