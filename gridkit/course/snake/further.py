"""The optional steps."""

from gridkit.coach import Case, Mistake, Step
from gridkit.course.snake import scenes

INTERVAL = Step(
    "interval_for",
    "A speed slider",
    kind="further",
    answer="def interval_for(speed):\n    return 1 / speed",
    cases=[Case(f"{speed} cells a second.", speed) for speed in (10, 2, 25)],
    hints=[
        "At 2 cells a second, each cell takes half a second. How long does each take at 10?",
        "Share one second among `speed` ticks: divide with `/`.",
    ],
    mistakes=[
        Mistake(
            "whole_division",
            ("/", "//"),
            "`//` throws away the fraction, which leaves 0. Divide with one `/`.",
        ),
        Mistake(
            "slower",
            ("1 / speed", "speed / 100"),
            "Here a higher speed gives a longer wait. It should give a shorter one.",
        ),
    ],
    others=["def interval_for(speed):\n    return speed**-1"],
)

WRAP = Step(
    "wrap",
    "Walls that wrap around",
    kind="further",
    answer="""
        def wrap(snake, columns, rows):
            x, y = snake[0]
            return [(x % columns, y % rows)] + snake[1:]
    """,
    cases=[
        Case(story, snake, 8, 6)
        for story, snake in {
            "the head has left on the right.": [(8, 2), (7, 2), (6, 2)],
            "the head has left on the left.": [(-1, 2), (0, 2), (1, 2)],
            "the head has left at the top.": [(3, -1), (3, 0), (3, 1)],
            "the head has left at the bottom.": [(3, 6), (3, 5), (3, 4)],
            "the snake is in the open.": scenes.STRAIGHT,
        }.items()
    ],
    trial=lambda function, snake, columns, rows: scenes.new_snake_from(
        function, snake, columns, rows
    ),
    board=lambda wrapped, snake, *_: scenes.picture(snake if wrapped is None else wrapped),
    hints=[
        "Only the head can be off the board. Take it apart into `x` and `y`.",
        "`x % columns` is always on the board. What is the same thing for y?",
        "Return a list with the mended head, joined to `snake[1:]`.",
    ],
    mistakes=[
        Mistake(
            "x_only", ("y % rows", "y"), "Left and right wrap. Do the same for y, with `rows`."
        ),
        Mistake(
            "drops_tail",
            ("snake[1:]", "snake[:-1]"),
            "This is not a move. Replace the old head, and keep the rest: `snake[1:]`.",
        ),
    ],
    others=[
        "def wrap(snake, columns, rows):\n    return [(x % columns, y % rows) for x, y in snake]"
    ],
)

STEPS = [INTERVAL, WRAP]
