"""The optional steps."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.snake.checks import scenes
from gridkit.language import tr_later

INTERVAL = Check(
    "interval_for",
    kind="further",
    cases=[Case(tr_later("{speed} cells a second.", speed=speed), speed) for speed in (10, 2, 25)],
    hints=[
        "At 2 cells a second, each cell takes half a second. How long does each take at 10?",
        "Share one second among `speed` ticks: divide with `/`.",
    ],
    mistakes=[
        Mistake(
            "whole_division",
            ("/", "//"),
            "The fraction is lost, which leaves 0. Dividing with one `/` keeps it.",
        ),
        Mistake(
            "slower",
            ("1 / speed", "speed / 100"),
            "Here a higher speed gives a longer wait. It should give a shorter one.",
        ),
    ],
)

WRAP = Check(
    "wrap",
    kind="further",
    cases=[
        Case(story, snake, *size)
        for story, snake, size in [
            ("the head has left on the right.", [(8, 2), (7, 2), (6, 2)], (8, 6)),
            ("the head has left on the left.", [(-1, 2), (0, 2), (1, 2)], (8, 6)),
            ("the head has left at the top.", [(3, -1), (3, 0), (3, 1)], (8, 6)),
            ("the head has left at the bottom.", [(3, 6), (3, 5), (3, 4)], (8, 6)),
            ("the snake is in the open.", scenes.STRAIGHT, (8, 6)),
            ("it has left a smaller board on the left.", [(-1, 1), (0, 1), (1, 1)], (5, 4)),
            ("it has left a smaller board at the top.", [(2, -1), (2, 0), (2, 1)], (5, 4)),
        ]
    ],
    trial=lambda function, snake, columns, rows: scenes.new_snake_from(
        function, snake, columns, rows
    ),
    board=lambda wrapped, snake, *size: scenes.picture(
        snake if wrapped is None else wrapped, (), *size
    ),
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
)
