"""Part 4: the bug hunts."""

from gridkit.coach import Case, Mistake, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.answers import PIECES, turned
from gridkit.course.tetris_arcade.checks.display import AT_THE_LIMIT, SCORE_CASES
from gridkit.course.tetris_arcade.checks.scenes import world_picture
from gridkit.grid import Grid
from gridkit.language import tr_later

HUNT_GRAVITY = Check(
    "hunt_gravity",
    kind="bug hunt",
    cases=SCORE_CASES,
    hints=[
        "Follow the function line by line for a score of 250. Which test is the first true one?",
        "Every score that passes a later test has passed the first one already. Change the order.",
    ],
    mistakes=[
        Mistake(
            "if_for_elif",
            "def hunt_gravity(score):\n    return 0.4 if score >= 100 else 0.5",
            "The first test still catches every score from 100 up, and its `return` leaves the "
            "function. Change the order of the tests.",
        ),
        Mistake(
            "exact_scores",
            (">=", "=="),
            "Now a score between two hundreds is slow again. Each speed must last until the next.",
        ),
        AT_THE_LIMIT,
    ],
)


def _hunt_world(score: int, news: str) -> World:
    flat = turned(PIECES["I"], 1)
    return make_world(4, 4, arena=Grid(4, 4), piece=flat, x=0, y=2, score=score, news=news)


HUNT_AWARD = Check(
    "hunt_award",
    kind="bug hunt",
    cases=[
        Case("the first row is cleared.", _hunt_world(0, ""), 1),
        Case("two more rows are cleared.", _hunt_world(10, "+10"), 2),
        Case("a row is cleared later on.", _hunt_world(190, "+20"), 1),
    ],
    watch=["score", "news"],
    hints=[
        "In Inspect, the score has quotes around it. What does `+` do with two pieces of text?",
        "Keep `gained` and `world.score` as numbers. Only the last line needs `str`.",
    ],
    mistakes=[
        Mistake(
            "still_text",
            ("world.score + gained", "str(int(world.score) + gained)"),
            "The sum is right, but it is stored as text, so `score >= 100` would be an error. "
            "Keep the score as a number.",
        ),
        Mistake(
            "joins_number",
            ("str(gained)", "gained"),
            "`+` cannot mix text and a number. The score needs `gained` as a number, "
            "and the news needs `str(gained)`.",
        ),
        Mistake(
            "joined_first",
            ("world.score + gained", "int(str(world.score) + str(gained))"),
            "The digits are still joined, not added. Add two numbers, with no `str`.",
        ),
    ],
)


HUNT_SPAWN = Check(
    "hunt_spawn",
    kind="bug hunt",
    cases=[
        Case(
            tr_later("a piece spawns in an arena of {columns} columns.", columns=columns),
            make_world(columns, 9, arena=Grid(columns, 9), piece=None, x=1, y=7),
        )
        for columns in (12, 10, 9)
    ],
    watch=["x", "y"],
    board=world_picture,
    hints=[
        "Click Restart, and read `y` in Inspect. Can a block ever settle above that row?",
        "`middle` is right for x. Which row should a new piece start in?",
    ],
    mistakes=[
        Mistake(
            "one_row_down",
            ("middle, 0", "middle, 1"),
            "The piece starts one row down, so the top row still never fills. The top is y = 0.",
        ),
        Mistake(
            "swapped",
            ("middle, 0", "0, middle"),
            "The piece is at the wall, and as low as before. x comes first, and y second.",
        ),
        Mistake(
            "in_the_corner",
            ("middle, 0", "0, 0"),
            "The row is right, but the piece is no longer centered. x must stay `middle`.",
        ),
    ],
)
