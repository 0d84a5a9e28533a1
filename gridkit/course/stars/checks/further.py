"""The optional step."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check

FADE = Check(
    "fade",
    kind="further",
    cases=[
        Case("x differs by 10, and y not at all.", (60, 40), (70, 40), 50),
        Case("x differs by 10, and y by 25.", (60, 40), (70, 65), 50),
        Case("x differs by 30, and y by 20.", (90, 60), (60, 40), 50),
        Case("the stars are in the same place.", (60, 40), (60, 40), 50),
        Case("the reach is 100.", (60, 65), (60, 40), 100),
    ],
    hints=[
        "Find the two differences as in `is_near`, and keep the larger.",
        "`distance / reach` goes from 0 up to 1. You need a number that goes from 1 down to 0.",
    ],
    mistakes=[
        Mistake(
            "backward",
            ("1 - distance", "distance"),
            "Far stars get the strongest lines. Subtract your number from 1.",
        ),
        Mistake(
            "no_abs", ("abs", ""), "A difference can be negative. Use `abs` on each before `max`."
        ),
        Mistake("fixed_reach", ("/ reach", "/ 50"), "Use `reach`. It will not always be 50."),
        Mistake(
            "straight_line",
            ("max(abs(ax - bx), abs(ay - by))", "((ax - bx) ** 2 + (ay - by) ** 2) ** 0.5"),
            "A straight-line distance can be more than the reach, which gives a negative opacity. "
            "Use the larger of the two differences.",
        ),
    ],
)
