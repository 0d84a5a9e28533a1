"""Lesson 1: Snake."""

from gridkit.coach import Plan
from gridkit.course.snake import further, hunts, moving, pictures, rules
from gridkit.course.tools import game_code

PLAN = Plan(
    "Snake",
    [*moving.STEPS, *rules.STEPS, *hunts.STEPS, *further.STEPS],
    given=game_code("snake") + hunts.GIVEN,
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
