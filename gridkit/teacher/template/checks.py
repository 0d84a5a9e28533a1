"""The checks for "TITLE". Learners need this file beside their notebook."""

from gridkit.coach import Case, Mistake, Plan, Step

BOUNCE = Step(
    "bounce",
    "Bounce",
    answer="""
        def bounce(x, dx, columns):
            if x == 0:
                return 1
            if x == columns - 1:
                return -1
            return dx
    """,
    cases=[
        Case("the ball is in the middle, going right.", 3, 1, 8),
        Case("the ball is in the middle, going left.", 3, -1, 8),
        Case("the ball has reached the left wall.", 0, -1, 8),
        Case("the ball has reached the right wall.", 7, 1, 8),
        Case("the ball has reached the right wall of a wider board.", 11, 1, 12),
    ],
    hints=[
        "Write one `if` for each wall.",
        "The first column is 0, and the last is `columns - 1`. End with `return dx`.",
    ],
    mistakes=[
        Mistake(
            "one_too_far",
            ("columns - 1", "columns"),
            "The ball leaves on the right. Columns count from 0, so which is the last?",
        ),
    ],
    others=[
        "def bounce(x, dx, columns):\n    return {0: 1, columns - 1: -1}.get(x, dx)",
        """
        def bounce(x, dx, columns):
            if x <= 0:
                return 1
            if x >= columns - 1:
                return -1
            return dx
        """,
    ],
)

PLAN = Plan("TITLE", [BOUNCE])
