"""Part 4: the settings and the bug hunt; and the optional step."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.minesweeper.checks import scenes
from gridkit.language import tr, tr_later

MINES_THAT_FIT = Check(
    "mines_that_fit",
    cases=[
        Case(
            tr_later(
                "{wanted} mines on a board of {columns} × {rows}.",
                wanted=wanted,
                columns=columns,
                rows=rows,
            ),
            columns,
            rows,
            wanted,
        )
        for columns, rows, wanted in [(9, 9, 10), (9, 9, 99), (9, 9, 81), (30, 16, 99), (4, 3, 20)]
    ],
    hints=[
        "How many tiles has the board? How many of them must stay free for `make_safe`?",
        "The most that fit is `columns * rows - 1`. Return that or `wanted`, whichever is smaller.",
    ],
    mistakes=[
        Mistake(
            "full_board",
            (" - 1", ""),
            "With a mine on every tile, the first click cannot be safe. Keep one tile free.",
        ),
        Mistake(
            "exactly_full",
            ("wanted > most", "wanted > most + 1"),
            "As many mines as tiles is already one too many: the first click needs a safe tile.",
        ),
        Mistake(
            "always_most",
            ("wanted > most", "True"),
            "The board is always packed. If `wanted` mines fit, return `wanted`.",
        ),
        Mistake(
            "larger",
            ("wanted > most", "wanted < most"),
            "It returns the larger of the two numbers. Return the smaller one.",
        ),
    ],
)

_RAISE = 'raise ValueError(f"There is no room for {count} mines.")'
_RETURNED = tr_later("An error is not returned, it is raised: `raise ValueError(...)`.")


def _scattered(function: Any, world: World, count: int) -> Any:
    def scatter(world: World, count: int) -> Any:
        mines = function(world, count)
        if isinstance(mines, Exception):
            raise Wrong(tr(_RETURNED))
        return mines

    try:
        return scenes.mine_fields(scatter, world, count)
    except ValueError:
        return tr_later("a ValueError")


SCATTER = Check(
    "scatter",
    kind="bug hunt",
    cases=[
        Case(
            tr_later("{count} mines on {tiles} tiles.", count=count, tiles=columns * rows),
            make_world(columns, rows, asked=count),
            count,
        )
        for columns, rows, count in [(4, 3, 5), (3, 2, 6), (5, 4, 13), (3, 2, 7), (2, 4, 50)]
    ],
    trial=_scattered,
    board=lambda outcome, *args: (
        None if isinstance(outcome, str) else scenes.fields_picture(outcome, *args)
    ),
    hints=[
        "The loop goes on until `placed` reaches `count`. How high can `placed` ever get?",
        "Before the loop, compare `count` with the number of tiles, `world.columns * world.rows`.",
        'If `count` is greater, `raise ValueError("Too many mines.")`',
    ],
    mistakes=[
        Mistake(
            "never_ends",
            (_RAISE, "pass"),
            "The loop still never ends when the mines do not fit. Before it begins, compare "
            "`count` with `world.columns * world.rows`, since not every board has 12 tiles. "
            "Is the word `raise` in front of `ValueError`?",
            endless=True,
        ),
        Mistake(
            "one_early",
            ("count >", "count >="),
            "It refuses a board on which the mines fit exactly. `scatter` can fill every tile, "
            "so refuse only more mines than tiles.",
        ),
        Mistake("returns_error", ("raise ValueError", "return ValueError"), _RETURNED),
        Mistake(
            "only_twelve",
            ("count > world.columns * world.rows", "count > min(12, world.columns * world.rows)"),
            "It refuses mines that fit on a bigger board. Not every board has 12 tiles: "
            "work the number out from `world.columns` and `world.rows`.",
        ),
        Mistake(
            "quietly_fewer",
            (_RAISE, "count = world.columns * world.rows"),
            "The loop ends now, but the caller gets fewer mines than it asked for, and is not "
            "told. Raise a `ValueError`.",
        ),
    ],
)


def _chosen(function: Any, world: World, x: int, y: int) -> Any:
    before = world.status.copy()
    tiles = function(world, x, y)
    if world.status != before:
        raise Wrong(
            tr("Your function changes the board. Only list the tiles: the hook opens them.")
        )
    return scenes.positions(tiles)


TILES_TO_CLEAR = Check(
    "tiles_to_clear",
    kind="further",
    cases=[
        Case(story, scenes.scene(text), x, y)
        for story, text, x, y in [
            ("a 1 with one flag beside it.", "#F## ..#f .##*", 1, 1),
            ("a 2 with only one flag beside it.", "#F## ..## .#*#", 1, 1),
            ("a 1 with two flags beside it.", "#Ff# ..## .###", 1, 1),
            ("a 1 whose flag is on the wrong tile.", "#*f# ..## .###", 1, 1),
            ("a 1 in the corner, with one flag beside it.", ".### #F## ###*", 0, 0),
            ("a 2 on the edge, with two flags beside it.", "#F.# ###F ####", 2, 0),
        ]
    ],
    trial=_chosen,
    board=lambda tiles, world, x, y: scenes.picture(world, [(x, y)] if tiles is None else tiles),
    hints=[
        "Go through the neighbors once. Count the marked ones, and collect the hidden ones.",
        "After the loop, compare your count with `world.numbers[x, y]`.",
        "If they are equal, return the list of hidden neighbors. If not, return `[]`.",
    ],
    mistakes=[
        Mistake(
            "too_many_flags",
            ("marks == world", "marks >= world"),
            "With too many flags, one of them is wrong. The count must equal the number exactly.",
        ),
        Mistake(
            "never_counts",
            ("marks == world.numbers[x, y]", "True"),
            "It clears around every number. Compare the marked neighbors with the number first.",
        ),
        Mistake(
            "peeks",
            ("== HIDDEN", "== HIDDEN and not world.mines[nx, ny]"),
            "No peeking at `world.mines`! If a flag is wrong, the mine is opened with the rest.",
        ),
        Mistake(
            "no_empty_list",
            ("    return []", ""),
            "If the number is not satisfied, return an empty list, `[]`. The hook loops over it.",
        ),
        Mistake(
            "all_flags",
            ("if marks ==", "if len(find_all(world.status, MARKED)) =="),
            "The flags of the whole board are counted. Only those beside `(x, y)` count.",
        ),
    ],
)
