"""One step to write, one to borrow if you like, and one error to read."""

from gridkit.coach import Case, Mistake, make_world
from gridkit.course.folder import Check, starter
from gridkit.language import tr_later

NEXT_ROW = Check(
    "next_row",
    cases=[
        Case(tr_later('the square is in row {y}, and the key is "{key}".', y=y, key=key), y, key)
        for y, keys in [
            (3, "up down space"),
            (6, "up down left right b o p x"),
            (0, "down a"),
            (1, "up"),
        ]
        for key in keys.split()
    ],
    hints=[
        'Write a second `if`, lined up with the first, for `"up"`. Which row is above row 3?',
        "Going up makes y smaller. For any other key, the row stays the same.",
        "After both `if`s, add one last line, lined up with them: `return y`.",
    ],
    mistakes=[
        Mistake("up_adds", ("y - 1", "y + 1"), "Up goes down! y is 0 at the top, so take 1 away."),
        Mistake(
            "other_keys",
            ("y - 1\n    return y", "y - 1"),
            "Up and down work. For any other key your function gives `None`: end with `return y`.",
        ),
        Mistake(
            "all_keys_up",
            ('key == "up"', "True"),
            'Every key but "down" moves the square up. Only "up" should.',
        ),
    ],
)

KEEP_INSIDE = Check(
    "keep_inside",
    cases=[
        Case(tr_later("row {y}, on a board of {rows} rows.", y=y, rows=rows), y, rows)
        for rows, tried in [(8, [3, -1, 8, 0, 7, 1, 6]), (5, [5, 12, -3]), (12, [9])]
        for y in tried
    ],
    hints=[
        "There are three cases: above the board, below the board, and on it.",
        "The top row is 0. With 8 rows the bottom one is 7, so it is `rows - 1`.",
        "`if y < 0:` return 0. `if y > rows - 1:` return `rows - 1`. Otherwise return `y`.",
    ],
    mistakes=[
        Mistake(
            "one_too_far",
            ("rows - 1", "rows"),
            "The square can get one row too low. Rows count from 0, so the last is `rows - 1`.",
        ),
        Mistake(
            "always_eight",
            ("rows - 1", "7"),
            "That works for 8 rows only. Use `rows`, so that it works on any board.",
        ),
    ],
)

ADD_POINT = Check(
    "add_point",
    kind="bug hunt",
    cases=[
        Case(tr_later("the score is {score}.", score=score), make_world(score=score))
        for score in (0, 41)
    ],
    watch=["score"],
    hints=[
        "Click the board, and read the first line of the error under its buttons.",
        "The word `score` is in the line twice. Are both spelled the same?",
    ],
    mistakes=[
        Mistake(
            "misspelled",
            starter("welcome", "add_point"),
            "`world` has no `scor`. The name of the score is `world.score`.",
        ),
        Mistake(
            "stays",
            ("world.score =", "world.scor ="),
            "The score stays the same. The new score must be stored in `world.score`, spelled so.",
        ),
    ],
)
