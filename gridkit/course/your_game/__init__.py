"""Lesson 8: 2048 from a brief, tests, and a game of your own."""

from gridkit.coach import Plan
from gridkit.course.your_game import milestones, pictures, testing

PLAN = Plan(
    "Your own game",
    [*milestones.STEPS, *testing.STEPS],
    given=milestones.GIVEN,
    teaches="Working from a brief (2048), testing rules, planning and sharing a game",
    exit_questions=[
        (
            "What does the row `[2, 2, 2, 2]` become after one push to the left?",
            "`[4, 4, 0, 0]`: a tile that was made in this move does not merge again.",
        ),
        (
            "A test returns `True` for your game. What else must it do to be of any use?",
            "Return `False` for a game in which that rule is broken.",
        ),
    ],
    pictures=pictures.ALL,
)
