"""Parts 5 and 6: the second model, in which a piece is four cells."""

from numbers import Integral
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.checks.scenes import arena, picture
from gridkit.grid import Grid
from gridkit.language import tr, tr_later


def positions(function: Any, given: Any, *rest: Any) -> Any:
    before = list(given)
    found = function(given, *rest)
    if given != before:
        raise Wrong(tr("Leave the list that you were given as it is, and return a new one."))
    if found is None:
        return None
    found = list(found)
    if not all(hasattr(pair, "__len__") and len(pair) == 2 for pair in found):
        raise Wrong(tr("Return a list of pairs, like `[(1, 0), (1, 1)]`."))
    if not all(isinstance(number, Integral) for pair in found for number in pair):
        raise Wrong(tr("Some numbers still have a decimal point. A grid needs `1`, not `1.0`."))
    return [(int(x), int(y)) for x, y in found]


TO_GRID = Check(
    "to_grid",
    kind="further",
    cases=[
        Case("each spot is near a cell.", [(1.1, 0.2), (0.9, 1.0), (0.0, 1.8), (1.3, 2.1)]),
        Case("a spot is a hair short of a cell.", [(0.9999999999999999, 2.0)]),
        Case("some spots are left of the board, or above it.", [(-0.9, 3.0), (2.0, -1.2)]),
    ],
    trial=lambda function, spots: positions(function, spots),
    hints=[
        "Round x and y one at a time: `round` takes one number, not a pair.",
        "The line is `cells.append((round(x), round(y)))`. Count the brackets.",
    ],
    mistakes=[
        Mistake(
            "cuts_off",
            ("round(", "int("),
            "The fraction is cut off, so 0.9 becomes 0. You need the nearest whole number.",
        ),
        Mistake(
            "adds_half",
            ("(round(x), round(y))", "(int(x + 0.5), int(y + 0.5))"),
            "Numbers below 0 come out wrong: the nearest to -0.9 is -1. `round` knows that.",
        ),
        Mistake(
            "rounds_pair",
            ("(round(x), round(y))", "round((x, y))"),
            "`round` takes one number, and `append` takes one item. Round x, round y, and put "
            "the two answers in brackets of their own, to make one pair.",
        ),
    ],
)

NEXT_TURN = Check(
    "next_turn",
    kind="further",
    cases=[
        Case(
            tr_later("{name} turns clockwise.", name=name)
            if way == 1
            else tr_later("{name} turns counterclockwise.", name=name),
            name,
            way,
        )
        for way in (1, -1)
        for name in ("J0", "J90", "T180", "S270")
    ],
    hints=[
        "`90 * direction` is 90 or -90. Add it to `degrees`.",
        "`% 360` turns 360 into 0, and -90 into 270. Put brackets around the sum first.",
        'With the new `degrees`, the name is `f"{letter}{degrees}"`.',
    ],
    mistakes=[
        Mistake(
            "no_wrap",
            (" % 360", ""),
            "There is no turn called 360 or -90. The degrees must wrap around, to 0 and 270.",
        ),
        Mistake(
            "no_brackets",
            ("(degrees + 90 * direction)", "degrees + 90 * direction"),
            "The degrees reach 360 or more. The whole sum must wrap, and `%` goes before `+`.",
        ),
        Mistake(
            "one_degree",
            ("90 * direction", "direction"),
            "The piece turns by one degree. `direction` counts quarter turns, of 90 degrees each.",
        ),
        Mistake(
            "wraps_early",
            ("% 360", "% 270"),
            "The turn called 270 is skipped. Wrap at a full circle, which is 360 degrees.",
        ),
        Mistake(
            "one_way",
            (" * direction", ""),
            "The piece always turns clockwise. When `direction` is -1, take 90 away.",
        ),
        Mistake(
            "adds_number",
            ('f"{letter}{degrees}"', "letter + degrees"),
            "`+` cannot join text and a number. Use an f-string.",
        ),
    ],
)

_OWN = [(2, 0), (2, 1), (1, 2), (2, 2)]
_WITH_J = "..4... ..4... .44... ...... 2...22"


def _moved(dx: int, dy: int) -> list[tuple[int, int]]:
    return [(x + dx, y + dy) for x, y in _OWN]


IS_VALID = Check(
    "is_valid",
    kind="further",
    cases=[
        Case(
            tr_later("{story} The dots are `cells`.", story=story),
            arena(_WITH_J),
            _moved(*move),
            _OWN,
        )
        for story, move in {
            tr_later("all four cells are free."): (2, 0),
            tr_later("the piece moves down, partly onto its own cells."): (0, 1),
            tr_later("one cell is left of the board."): (-2, 0),
            tr_later("three cells are right of the board."): (4, 0),
            tr_later("one cell is above the board."): (2, -1),
            tr_later("two cells are below the floor."): (1, 3),
            tr_later("the last cell is on a settled block."): (2, 2),
            tr_later("the piece is on the floor."): (1, 2),
        }.items()
    ]
    + [
        Case(
            "the piece moves down onto a settled block. The dots are `cells`.",
            arena("..4... ..4... .44... ..2... 2.2.22"),
            _moved(0, 1),
            _OWN,
        ),
        Case(
            "only the first of the cells is on a settled block. The dots are `cells`.",
            arena("..42.. ..4... .44... ...... ......"),
            _moved(1, 0),
            _OWN,
        ),
    ],
    board=lambda outcome, grid, cells, own: picture(grid, cells) if outcome is None else None,
    hints=[
        "Loop over `cells`. Return `False` as soon as one is bad. After it, return `True`.",
        "Test `(x, y) not in grid` first: `grid[x, y]` is an error off the board.",
        "A cell inside is bad if `grid[x, y] != 0 and (x, y) not in own`.",
    ],
    mistakes=[
        Mistake(
            "blocks_itself",
            (" and (x, y) not in own", ""),
            "The piece is in its own way. A filled cell is fine if it is in `own`.",
        ),
        Mistake(
            "first_cell_only",
            ("    return True", "        return True"),
            "Only the first cell counts. A move is valid only once all its cells have passed.",
        ),
        Mistake(
            "no_walls",
            ("(x, y) not in grid", "False"),
            "A cell off the board cannot be looked up. Test `(x, y) not in grid` first.",
        ),
        Mistake(
            "or_for_and",
            (" and ", " or "),
            "Free cells are refused. A cell is bad only if it is filled `and` not the piece's own.",
        ),
    ],
)


def _updated(function: Any, grid: Grid, old: Any, new: Any, value: int) -> Grid:
    function(grid, old, new, value)
    return grid


UPDATE_GRID = Check(
    "update_grid",
    kind="further",
    cases=[
        Case("the piece moves two columns right.", arena(_WITH_J), _OWN, _moved(2, 0), 4),
        Case("the piece moves one row down.", arena(_WITH_J), _OWN, _moved(0, 1), 4),
        Case("a new piece has no old cells.", arena("..... ..... ..... 4..44"), [], _OWN, 6),
        Case(
            "another J has settled nearby.",
            arena("..4... ..4..4 .44..4 ....44"),
            _OWN,
            _moved(0, 1),
            4,
        ),
    ],
    trial=_updated,
    board=lambda outcome, grid, *_: picture(grid),
    hints=[
        "You need two loops, one after the other: the first over `old`, the second over `new`.",
        "The first loop does `grid[x, y] = 0`. The second stores `value`.",
    ],
    mistakes=[
        Mistake(
            "leaves_trail",
            ("grid[x, y] = 0", "pass"),
            "The piece leaves a trail. Set each cell of `old` to 0 first.",
        ),
        Mistake(
            "wrong_order",
            """
            def update_grid(grid, old, new, value):
                for x, y in new:
                    grid[x, y] = value
                for x, y in old:
                    grid[x, y] = 0
            """,
            "A cell that is in both lists gets wiped. Lift the piece out before you put it back.",
        ),
        Mistake(
            "loop_in_loop",
            ("    for x, y in new:\n", "        for x, y in new:\n    "),
            "With no old cells, nothing is put back. Every cell of `new` must be filled once, "
            "after all of `old` is wiped.",
        ),
        Mistake(
            "always_one",
            ("= value", "= 1"),
            "The piece changes color. Store `value` in its new cells, not 1.",
        ),
        Mistake(
            "one_loop",
            """
            def update_grid(grid, old, new, value):
                for n in range(len(old)):
                    grid[old[n]] = 0
                    grid[new[n]] = value
            """,
            "A block that has just been put in is wiped again. Wipe all of `old` before you "
            "fill any of `new`.",
        ),
    ],
)
