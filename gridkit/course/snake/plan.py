"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.snake import pictures
from gridkit.course.snake.checks import further, hunts, moving, rules

PLAN = folder.plan(
    "snake",
    [moving, rules, hunts, further],
    teaches="Positions as pairs, lists and slices, dictionaries, the game loop",
    exit_questions=[
        (
            "The snake is `[(2, 2), (2, 3), (2, 4)]` and heads up. What is it after one move?",
            "`[(2, 1), (2, 2), (2, 3)]`: up makes y smaller, and the tail is dropped.",
        ),
        (
            "Why does `crashed` look in `snake[1:]`, and not in `snake`?",
            "The head is always in `snake`, so every move would count as a crash.",
        ),
    ],
    pictures=pictures.ALL,
)
