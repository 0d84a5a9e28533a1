"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.tetris_rules import pictures
from gridkit.course.tetris_rules.checks import hunts, pieces, rows, scoring, turning

PLAN = folder.plan(
    "tetris_rules",
    [turning, pieces, rows, scoring, hunts],
    teaches="Transposing and reversing arrays, small functions that build on each other, masks",
    exit_questions=[
        (
            "What is `[[1, 2], [3, 4]]` after a transpose, and after each row is then reversed?",
            "`[[1, 3], [2, 4]]`, and then `[[3, 1], [4, 2]]`: a quarter turn clockwise.",
        ),
        (
            "Why must `land` sweep before it spawns?",
            "The new piece could collide with a full row that is about to go, "
            "and end a game that the player had saved.",
        ),
    ],
    pictures=pictures.ALL,
)
