"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.your_game import pictures
from gridkit.course.your_game.checks import milestones, testing

PLAN = folder.plan(
    "your_game",
    [milestones, testing],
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
