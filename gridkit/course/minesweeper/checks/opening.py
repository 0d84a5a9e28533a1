"""Part 2: opening tiles, counting, and the flood."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.minesweeper.checks import scenes
from gridkit.course.minesweeper.checks.scenes import scene

OPEN_TILE = Check(
    "open_tile",
    cases=[
        Case(f"a left click on {what}.", scene("##*X f.## #F##"), x, y)
        for what, x, y in [
            ("a hidden tile with no mine", 1, 0),
            ("a hidden mine", 2, 0),
            ("a marked mine", 1, 2),
            ("a marked tile with no mine", 0, 1),
            ("a tile that is already open", 1, 1),
        ]
    ],
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "There are two questions. Is the tile hidden? If so, is there a mine under it?",
        "`world.status[x, y]` answers the first question, and `world.mines[x, y]` the second.",
        "Inside `if world.status[x, y] == HIDDEN:` put another `if` with an `else`. "
        "One stores `MINE` in `world.status[x, y]`, and the other stores `NUMBER`.",
    ],
    mistakes=[
        Mistake(
            "opens_marked",
            ("world.status[x, y] == HIDDEN", "True"),
            "A marked tile opens too. A flag protects it: open a tile only if it is `HIDDEN`.",
        ),
        Mistake(
            "never_mine",
            ("if world.mines[x, y]", "if world.mines[x, y] == MINE"),
            "A mine opens as a number. `world.mines[x, y]` is `True` or `False`, and never equals "
            "`MINE`. Write `if world.mines[x, y]:`",
        ),
        Mistake(
            "whole_grid",
            ("if world.mines[x, y]", "if (x, y) in world.mines"),
            "Every tile opens as a mine. Ask `world.mines[x, y]`; "
            "`(x, y) in world.mines` only says that the position is on the board.",
        ),
        Mistake(
            "compares",
            ("] = ", "] == "),
            "Nothing changes. Store the new kind in `world.status[x, y]`, with one `=`.",
        ),
    ],
)

_FIELD = scene("#*#*# *###* #*#*# **###").mines

COUNT_MINES = Check(
    "count_mines",
    cases=[
        Case("a tile in the middle.", _FIELD, 1, 1),
        Case("a tile with mines only at its corners.", _FIELD, 2, 1),
        Case("a tile with mines all around.", scene("*** *#* ***").mines, 1, 1),
        Case("a tile that is a mine itself.", _FIELD, 1, 2),
        Case("a tile on the top edge.", _FIELD, 2, 0),
        Case("a tile on the left edge.", _FIELD, 0, 2),
        Case("the top left corner.", _FIELD, 0, 0),
        Case("the top right corner.", _FIELD, 4, 0),
        Case("the bottom right corner.", _FIELD, 4, 3),
        Case("a tile with no mine near it.", scene("###* #### *##*").mines, 0, 0),
    ],
    board=lambda count, mines, x, y: (
        scenes.mines_picture(mines, [(x, y)]) if count is None else None
    ),
    hints=[
        "With a second loop, for `dy`, the neighbor is at `(x + dx, y + dy)`.",
        "Three things must be true: `(dx, dy)` is not `(0, 0)`; the neighbor is `in mines`; "
        "and it holds a mine. Test them in that order, joined with `and`.",
        "The last two tests are `(x + dx, y + dy) in mines and mines[x + dx, y + dy]`. "
        "If all three hold, add 1 to `count`.",
    ],
    mistakes=[
        Mistake(
            "off_the_board",
            ("(x + dx, y + dy) in mines and ", ""),
            "The middle works, but at an edge some neighbors are off the board. "
            "Test `(x + dx, y + dy) in mines` before you look there.",
        ),
        Mistake(
            "counts_itself",
            ("(dx, dy) != (0, 0) and ", ""),
            "A tile is not its own neighbor. Skip the turn where `(dx, dy)` is `(0, 0)`.",
        ),
        Mistake(
            "both_traps",
            ("(dx, dy) != (0, 0) and (x + dx, y + dy) in mines and ", ""),
            "The loops work. Now for the two traps: skip the turn where `(dx, dy)` is `(0, 0)`, "
            "and test `(x + dx, y + dy) in mines` before you look there.",
        ),
        Mistake(
            "diagonals_only",
            ("(dx, dy) != (0, 0)", "dx != 0 and dy != 0"),
            "Only the diagonal neighbors are counted. Skip a turn only if `dx` and `dy` are both "
            "0: test `(dx, dy) != (0, 0)`.",
        ),
        Mistake(
            "counts_tiles",
            (" and mines[x + dx, y + dy]", ""),
            "It counts tiles, not mines. `in mines` only says that a position is on the board. "
            "Look at `mines[x + dx, y + dy]` too.",
        ),
        Mistake(
            "short_range",
            ("dy in [-1, 0, 1]", "dy in range(-1, 1)"),
            "The row below is missed. `range(-1, 1)` stops before 1: write `[-1, 0, 1]`.",
        ),
    ],
)

_SPREADING = [
    Case(story, scene(text, "numbers"), x, y)
    for story, text, x, y in [
        ("the opened tile is a zero, with numbers all around.", ".#*# #### *#*#", 0, 0),
        ("the opened tile is a zero among more zeros.", "##.### ###### ####*# *#####", 2, 0),
        ("the opened tile is a number, so nothing else opens.", "#### ##.# ###*", 2, 1),
        ("a marked tile lies in the way, and stays marked.", ".#f## ##### ####*", 0, 0),
        ("two patches of zeros touch at a corner.", ".##* #### #### *###", 0, 0),
    ]
]
_MARKS_GO = "A marked tile is opened, and loses its flag. Open a neighbor only if it is `HIDDEN`."
_NO_ZERO = "It opens the neighbors of numbers too, mines and all. Only a zero may do that."

SPREAD = Check(
    "spread",
    cases=_SPREADING,
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "Each comment becomes one line, with the same indent. The first asks `world.numbers`.",
        "The loop is `for nx, ny in world.status.neighbors(x, y):`. "
        "Inside it, use `nx` and `ny`, not `x` and `y`.",
        "The last two lines are `world.status[nx, ny] = NUMBER` and `spread(world, nx, ny)`.",
    ],
    mistakes=[
        Mistake(
            "one_ring",
            ("spread(world, nx, ny)", "pass"),
            "Only the nearest tiles open. Some are zeros too: call `spread(world, nx, ny)`.",
        ),
        Mistake(
            "back_and_forth",
            ("world.status[nx, ny] == HIDDEN", "True"),
            "Two zeros call each other forever. Spread only to a neighbor that is `HIDDEN`, "
            "and open it before you spread from it.",
        ),
        Mistake("opens_marked", ("== HIDDEN", "!= NUMBER"), _MARKS_GO),
        Mistake("no_zero_test", ("world.numbers[x, y] == 0", "True"), _NO_ZERO),
        Mistake(
            "asks_world",
            ("world.status.neighbors", "world.neighbors"),
            "Only a grid can list neighbors. Write `world.status.neighbors(x, y)`.",
        ),
        Mistake(
            "no_such_grid",
            ("world.status.neighbors", "grid.neighbors"),
            "No grid is called `grid` here. Use one of yours: `world.status.neighbors(x, y)`.",
        ),
        Mistake(
            "asks_status",
            ("world.numbers[x, y] == 0", "world.status[x, y] == 0"),
            "Nothing opens. Look for the zero in `world.numbers`, and store `NUMBER` in "
            "`world.status[nx, ny]`.",
        ),
    ],
)


def _flood_cases() -> list[Case]:
    # Deeper than the 3,000 calls that Python allows in a notebook.
    big = scene(" ".join(["." + "#" * 69, *["#" * 70] * 58, "#" * 69 + "*"]), "numbers")
    return [*_SPREADING, Case("a board of 70 × 60 tiles, with one mine.", big, 0, 0)]


FLOOD = Check(
    "flood",
    cases=_flood_cases,
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "Begin with `queue = [(x, y)]`, and loop `while len(queue) > 0:`",
        "The first line in the loop is `x, y = queue.pop(0)`. The lines of `spread` go under it.",
        "Where `spread` called itself, write `queue.append((nx, ny))`.",
    ],
    mistakes=[
        Mistake(
            "still_recursive",
            ("queue.append((nx, ny))", "flood(world, nx, ny)"),
            "Small boards work, but a big one still goes too many calls deep. Do not call "
            "`flood` or `spread` here: add the neighbor to the queue.",
        ),
        Mistake(
            "one_ring",
            ("queue.append((nx, ny))", "pass"),
            "Only the nearest tiles open. Add each tile that you open to the queue, and take "
            "the next one out with `x, y = queue.pop(0)`.",
        ),
        Mistake(
            "two_numbers",
            ("[(x, y)]", "[x, y]"),
            "The queue must hold positions. `[x, y]` is a list of two numbers, and `[(x, y)]` "
            "is a list of one position.",
        ),
        Mistake(
            "asks_first_tile",
            (
                "x, y = queue.pop(0)\n        if world.numbers[x, y] == 0:\n"
                "            for nx, ny in world.status.neighbors(x, y)",
                "tile = queue.pop(0)\n        if world.numbers[x, y] == 0:\n"
                "            for nx, ny in world.status.neighbors(*tile)",
            ),
            "The flood does not stop at the numbers. Ask whether the tile that you took from the "
            "queue is a zero, not the tile where the flood began.",
        ),
        Mistake(
            "never_ends",
            ("queue.pop(0)", "queue[0]"),
            "The queue never runs out. Take each tile out with `pop(0)`, add only hidden tiles, "
            "and open each one as you add it.",
            endless=True,
        ),
        Mistake("opens_marked", ("== HIDDEN", "!= NUMBER"), _MARKS_GO),
        Mistake("no_zero_test", ("world.numbers[x, y] == 0", "True"), _NO_ZERO),
    ],
)
