"""Part 2: the ending and the settings."""

import re
from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.checks.scenes import SETTINGS, arena, picture, playing
from gridkit.grid import Grid
from gridkit.language import tr, tr_later

TOPPED_OUT = Check(
    "topped_out",
    cases=[
        Case(story, arena(rows))
        for story, rows in {
            "the arena is empty.": "...... ...... ...... ......",
            "a tower touches the top in the middle.": "..5... ..5... ..5... ..5...",
            "the pile is one row short of the top.": "...... 33.... .3..22 .3..22",
            "a tower touches the top on the left.": "1..... 11.... 1..... 5555..",
            "a tower touches the top on the right.": ".....5 .....5 .....5 .....5",
            "a tower touches the top on the right of a wide arena.": "...........5 " * 4,
        }.items()
    ],
    board=lambda outcome, grid: picture(grid) if outcome is None else None,
    hints=[
        "The top row is y = 0. Loop over every x, with `range(arena.columns)`.",
        "Return `True` as soon as `arena[x, 0] != 0`. Return `False` only after the loop.",
    ],
    mistakes=[
        Mistake(
            "first_cell_only",
            ("    return False", "        return False"),
            "Only the first column counts. The answer is `False` only once all are found empty.",
        ),
        Mistake(
            "second_row",
            ("[x, 0]", "[x, 1]"),
            "The game ends a row too soon. The top row is y = 0.",
        ),
        Mistake(
            "left_column",
            ("[x, 0]", "[0, x]"),
            "That looks down the left column. A `Grid` takes x first: `arena[x, 0]`.",
        ),
        Mistake(
            "twelve_columns",
            ("arena.columns", "12"),
            "Not every arena has 12 columns. Loop over `range(arena.columns)`.",
        ),
        Mistake(
            "whole_row",
            "def topped_out(arena):\n    return arena.array[0].all()",
            "A block in the top row is missed. One is enough, in any column and of any value.",
        ),
    ],
)


def _after_landing(function: Any, world: World) -> dict[str, Any]:
    landed = world.piece
    function(world)
    outcome = {"ended": world.ended, tr_later("a new piece"): world.piece is not landed}
    if world.ended:
        numbers = re.findall(r"\d+", ending(world) or "")
        outcome[tr_later("the message has the score")] = str(world.score) in numbers
    return outcome


_LOW = "........ ........ ........ ........ 22...... 22..5555"
_HIGH = "5....... 5....... 5....... 5....... 22...... 22..5555"

END_OR_SPAWN = Check(
    "end_or_spawn",
    cases=[
        Case("the pile is low.", playing(_LOW, y=4)),
        Case("the pile touches the top.", playing(_HIGH, y=4)),
        Case("it touches the top in a longer game.", playing(_HIGH, y=4, score=430)),
        Case("it touches the top before any row is full.", playing(_HIGH, y=4, score=0)),
    ],
    trial=_after_landing,
    board=lambda outcome, world: picture(world.arena),
    hints=[
        "You need an `if` and an `else`. The test is `topped_out(world.arena)`.",
        "Under the `if`, call `world.end` with an f-string. Under `else:`, call `spawn(world)`.",
    ],
    mistakes=[
        Mistake(
            "spawns_anyway",
            ("else:", "if True:"),
            "A piece spawns after the end. The lines after `world.end` still run, "
            "so put `spawn(world)` under `else:`.",
        ),
        Mistake(
            "not_called",
            ("topped_out(world.arena)", "topped_out"),
            "The game ends even when the pile is low. Let `topped_out(world.arena)` decide.",
        ),
        Mistake(
            "whole_world",
            ("topped_out(world.arena)", "topped_out(world)"),
            "`topped_out` needs the arena, not the whole world. Give it `world.arena`.",
        ),
        Mistake(
            "no_score",
            ('f"Game', '"Game'),
            "The message does not say the score. An f-string can put it in, as in "
            '`f"Score: {world.score}"`.',
        ),
    ],
)

ROW_POINTS = Check(
    "row_points",
    cases=[
        Case(
            tr_later(
                'the scoring is "{scoring}", and the count of full rows is {rows}.',
                scoring=scoring,
                rows=rows,
            ),
            rows,
            scoring,
        )
        for rows in (1, 2, 3, 4, 0)
        for scoring in ("five", "ten", "doubling")
    ],
    hints=[
        'Compare `scoring` with `"five"`, then with `"ten"`. Each choice has its own `return`.',
        "The first two multiply `rows`. For doubling, you have a function already: `points`.",
    ],
    mistakes=[
        Mistake(
            "flat",
            (" * rows", ""),
            "Two rows score the same as one. The 5 and the 10 are for each row.",
        ),
        Mistake(
            "twice",
            ("return points(rows)", "return 20 * rows"),
            "Doubling is not 20 a row. Let `points(rows)` work it out.",
        ),
        Mistake(
            "compares_number",
            ("scoring ==", "rows =="),
            'Every choice scores as doubling. `scoring` is a word: compare it with `"five"` '
            'and `"ten"`, in small letters.',
        ),
    ],
)


def _sizes(function: Any, world: World) -> dict[str, Any]:
    function(world)
    grid = vars(world).get("arena")
    if not isinstance(grid, Grid):
        raise Wrong(tr("Store a new `Grid` in `world.arena`."))
    return {
        tr_later("the board's columns and rows"): (world.columns, world.rows),
        tr_later("the arena's columns and rows"): (grid.columns, grid.rows),
        tr_later("the arena is empty"): not grid.array.any(),
    }


def _starting(columns: int, rows: int, width: int) -> World:
    """A new game's world holds only what the controls put there."""
    return make_world(columns, rows, width=width, **SETTINGS)


NEW_ARENA = Check(
    "new_arena",
    cases=[
        Case("the board has 12 columns, and the player picks 10.", _starting(12, 20, 10)),
        Case("the board has 10 columns, and the player picks 12.", _starting(10, 20, 12)),
        Case("the board has only 16 rows.", _starting(12, 16, 12)),
    ],
    trial=_sizes,
    hints=[
        "It takes two lines: one calls `world.resize`, and one stores a `Grid` in `world.arena`.",
        "Both take the columns and then the rows: `world.width` and `world.rows`.",
    ],
    mistakes=[
        Mistake(
            "old_width",
            """
            def new_arena(world):
                world.arena = Grid(world.columns, world.rows)
                world.resize(world.width, world.rows)
            """,
            "The arena has the old width. `world.columns` changes only when you resize, "
            "so resize first.",
        ),
        Mistake(
            "no_resize",
            "def new_arena(world):\n    world.arena = Grid(world.width, world.rows)",
            "The arena is right, but the board around it is not. Call `world.resize` too.",
        ),
        Mistake(
            "ignores_choice",
            ("world.width", "world.columns"),
            "The width never changes. The player's choice is in `world.width`.",
        ),
        Mistake(
            "twenty_rows",
            ("world.rows", "20"),
            "Not every board has 20 rows. Keep the height that is in `world.rows`.",
        ),
    ],
)
