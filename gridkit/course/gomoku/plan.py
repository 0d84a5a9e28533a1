"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.gomoku import pictures
from gridkit.course.gomoku.checks import bare, computer, further, smart, stones, winning

PLAN = folder.plan(
    "gomoku",
    [bare, stones, winning, computer, smart, further],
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
