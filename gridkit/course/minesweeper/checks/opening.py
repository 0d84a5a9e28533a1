"""Parts 2 and 3: opening tiles, counting, and the flood."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.minesweeper.checks import scenes
from gridkit.course.minesweeper.checks.scenes import scene
from gridkit.grid import Grid
from gridkit.language import tr, tr_later

OPEN_TILE = Check(
    "open_tile",
    cases=[
        Case(story, scene("##*X f.## #F##", is_counted=False), x, y)
        for story, x, y in [
            ("a left click on a hidden tile with no mine.", 1, 0),
            ("a left click on a hidden mine.", 2, 0),
            ("a left click on a hidden tile in the bottom row.", 3, 2),
            ("a left click on a marked mine.", 1, 2),
            ("a left click on a marked tile with no mine.", 0, 1),
            ("a left click on a tile that is already open.", 1, 1),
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
            "A mine opens as a number. `world.mines[x, y]` is `True` at a mine, and that tile "
            "must become `MINE`. (`True` does not equal `MINE`.)",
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


def _around_picture(found: Any, grid: Grid, x: int, y: int) -> Any:
    ringed = [(x, y)] if found is None else [tile for tile in found if tile in grid]
    return scenes.mines_picture(grid, ringed)


TILES_AROUND = Check(
    "tiles_around",
    cases=[
        Case(story, Grid(*size), x, y)
        for story, size, x, y in [
            ("a tile in the middle.", (5, 4), 2, 1),
            ("a tile on the left edge.", (5, 4), 0, 2),
            ("the top left corner.", (5, 4), 0, 0),
            ("the bottom right corner.", (5, 4), 4, 3),
            ("a tile on the bottom edge of a taller board.", (3, 6), 1, 5),
        ]
    ],
    trial=lambda function, grid, x, y: scenes.positions(function(grid, x, y)),
    board=_around_picture,
    forbid=["neighbors"],
    hints=[
        "Inside the loop over `dx`, write a loop over `dy` with the same three numbers.",
        "Inside both loops, `nx` is `x + dx` and `ny` is `y + dy`. Two tests decide whether "
        "`(nx, ny)` goes into `around`.",
        "The tests are `(nx, ny) != (x, y)` and `(nx, ny) in grid`. Join them with `and`.",
    ],
    mistakes=[
        Mistake(
            "keeps_itself",
            ("(nx, ny) != (x, y) and ", ""),
            "The tile itself is in your list. Keep a position only if it is not `(x, y)`.",
        ),
        Mistake(
            "off_the_board",
            (" and (nx, ny) in grid", ""),
            "The middle works, but at an edge some positions are off the board. "
            "Test `(nx, ny) in grid` too.",
        ),
        Mistake(
            "all_nine",
            ("(nx, ny) != (x, y) and (nx, ny) in grid", "True"),
            "Your loops visit all nine positions. Now add an `if`, to leave out the tile itself "
            "and those off the board.",
        ),
        Mistake(
            "diagonals_only",
            ("(nx, ny) != (x, y)", "nx != x and ny != y"),
            "The four neighbors at the sides are missing. Each shares its x or its y with the "
            "tile. Compare whole positions: `(nx, ny) != (x, y)`.",
        ),
        Mistake(
            "keeps_distances",
            ("append((nx, ny))", "append((dx, dy))"),
            "Those are distances from the tile. Keep positions: add `x` and `y` to them.",
        ),
        Mistake(
            "short_range",
            ("dy in [-1, 0, 1]", "dy in range(-1, 1)"),
            "The row below is missed. `dy` must reach 1, and a `range` stops before its end.",
        ),
        Mistake(
            "returns_early",
            ("    return around", "        return around"),
            "It stops after the left column. Return the list when both loops are over.",
        ),
    ],
)

_FIELD = scene("#*#*# *###* #*#*# **###").mines

_ITSELF, _ON_BOARD = "(dx, dy) != (0, 0) and ", "(x + dx, y + dy) in mines and "
# The same count without `neighbors`, for the mistakes of learners who write it so.
_BY_HAND = f"""
def count_mines(mines, x, y):
    count = 0
    for dx in [-1, 0, 1]:
        for dy in [-1, 0, 1]:
            if {_ITSELF}{_ON_BOARD}mines[x + dx, y + dy]:
                count = count + 1
    return count
"""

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
        "One loop is enough. `mines.neighbors(x, y)` lists the positions around the tile.",
        "Write `for nx, ny in mines.neighbors(x, y):`, and an `if` inside it.",
        "`if mines[nx, ny]:` is true where there is a mine. Then add 1 to `count`.",
    ],
    mistakes=[
        Mistake(
            "asks_itself",
            ("mines[nx, ny]", "mines[x, y]"),
            "It counts every neighbor or none, as if it asked about the tile itself. "
            "Look at each neighbor's own position.",
        ),
        Mistake(
            "counts_tiles",
            ("mines[nx, ny]", "(nx, ny) in mines"),
            "It counts tiles, not mines. Every neighbor is `in mines`, since it is on the board. "
            "What a tile holds is in square brackets: `mines[nx, ny]`.",
        ),
        Mistake(
            "off_the_board",
            _BY_HAND.replace(_ON_BOARD, ""),
            "The middle works, but at an edge it looks off the board. "
            "`mines.neighbors(x, y)` lists only positions that are on it.",
        ),
        Mistake(
            "counts_itself",
            _BY_HAND.replace(_ITSELF, ""),
            "A mine on the tile itself is counted, but a tile is not its own neighbor.",
        ),
        Mistake(
            "both_traps",
            _BY_HAND.replace(_ITSELF + _ON_BOARD, ""),
            "It counts the tile itself, and at an edge it looks off the board. "
            "`mines.neighbors(x, y)` avoids both traps.",
        ),
        Mistake(
            "diagonals_only",
            _BY_HAND.replace(_ITSELF, "dx != 0 and dy != 0 and "),
            "Only the diagonal neighbors are counted. Those at the four sides count too.",
        ),
        Mistake(
            "short_range",
            _BY_HAND.replace("dy in [-1, 0, 1]", "dy in range(-1, 1)"),
            "The row below is missed. `mines.neighbors(x, y)` lists all three rows.",
        ),
    ],
)

_SPREADING = [
    Case(story, scene(text), x, y)
    for story, text, x, y in [
        ("the opened tile is a zero, with numbers all around.", ".#*# #### *#*#", 0, 0),
        ("the opened tile is a zero among more zeros.", "##.### ###### ####*# *#####", 2, 0),
        ("the opened tile is a number, so nothing else opens.", "#### ##.# ###*", 2, 1),
        ("the zero is in the last row.", "##*# *### #### ###.", 3, 3),
        ("the zero is at the left wall.", "*##* #### .### ####", 0, 2),
        ("a marked tile lies in the way, and stays marked.", ".#f## ##### ####*", 0, 0),
        ("two patches of zeros touch at a corner.", ".##* #### #### *###", 0, 0),
    ]
]
_MARKS_GO = "A marked tile is opened, and loses its flag. Open a neighbor only if it is `HIDDEN`."
_NO_ZERO = "It opens the neighbors of numbers too, mines and all. Only a zero may do that."
_IN_THE_RING = [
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
]

OPEN_AROUND = Check(
    "open_around",
    cases=[
        *_SPREADING[:5],
        Case("a marked tile is beside the zero, and stays marked.", scene("#f## #.## ###*"), 1, 1),
    ],
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "Each comment becomes one line, with the same indent. The first asks `world.numbers`.",
        "The loop is `for nx, ny in world.status.neighbors(x, y):`. "
        "Inside it, use `nx` and `ny`, not `x` and `y`.",
        "Inside the loop, test `world.status[nx, ny] == HIDDEN`. Then store `NUMBER` there.",
    ],
    mistakes=_IN_THE_RING,
)

SPREAD = Check(
    "spread",
    cases=_SPREADING,
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "First open the ring: if the tile is a zero, each hidden neighbor becomes a `NUMBER` tile.",
        "In `for nx, ny in world.status.neighbors(x, y):`, each tile that you open needs a "
        "`spread` of its own. Which position does that call get?",
        "The last two lines are `world.status[nx, ny] = NUMBER` and `spread(world, nx, ny)`.",
    ],
    mistakes=[
        Mistake(
            "one_ring",
            ("spread(world, nx, ny)", "pass"),
            "Only the nearest tiles open, although some are zeros too. Each neighbor needs a "
            "`spread` of its own, right after the line that opens it.",
        ),
        Mistake(
            "back_and_forth",
            ("world.status[nx, ny] == HIDDEN", "True"),
            "Two zeros call each other forever. Spread only to a neighbor that is `HIDDEN`, "
            "and open it before you spread from it.",
        ),
        Mistake(
            "spreads_to_all",
            ("    spread(world, nx, ny)", "spread(world, nx, ny)"),
            "Two zeros call each other forever, since it spreads to tiles that were open already. "
            "Spread from a neighbor only right after the line that opens it.",
        ),
        *_IN_THE_RING,
    ],
)


def _after_step(function: Any, world: World) -> dict[str, Any]:
    """The new tiles may join the queue in any order."""
    waiting = len(world.queue) - 1
    function(world, world.queue)
    queue = list(world.queue)
    if not all(isinstance(tile, tuple) and len(tile) == 2 for tile in queue):
        raise Wrong(tr("The queue must hold positions, each a pair in round brackets: `(nx, ny)`."))
    joined = sorted(queue[waiting:], key=repr)
    return {"status": world.status, "queue": queue[:waiting] + joined}


def _queued(text: str, queue: list[tuple[int, int]]) -> World:
    world = scene(text)
    world.queue = queue
    return world


FLOOD_STEP = Check(
    "flood_step",
    cases=[
        Case(
            tr_later("the queue is `{queue}`, and {clause}.", queue=queue, clause=clause),
            _queued(text, queue),
        )
        for clause, text, queue in [
            (tr_later("that tile is a zero"), "#.## #### ###*", [(1, 0)]),
            (tr_later("that tile is a number"), "#### ##.# ###*", [(2, 1)]),
            (tr_later("the first tile is a zero"), "..## ..## ###*", [(1, 0), (0, 1), (1, 1)]),
            (
                tr_later("that tile is a zero with numbers beside it"),
                "*### #### ###* #.## ###*",
                [(1, 3)],
            ),
            (tr_later("a marked tile is beside it"), ".f## #### ###*", [(0, 0)]),
        ]
    ],
    trial=_after_step,
    board=lambda _, world: scenes.picture(world, world.queue),
    hints=[
        "The first line takes a tile out of the queue. The lines of `open_around` go under it.",
        "Begin with `x, y = queue.pop(0)`. Only one more line is new. Where does it go?",
        "Right after the line that opens a neighbor, and lined up with it, write "
        "`queue.append((nx, ny))`.",
    ],
    mistakes=[
        Mistake(
            "nobody_joins",
            ("queue.append((nx, ny))", "pass"),
            "The ring opens, but the new tiles are not in the queue. Add each one with `append`.",
        ),
        Mistake(
            "stays_in",
            ("queue.pop(0)", "queue[0]"),
            "The first tile is still in the queue, so it would be first forever. "
            "`pop(0)` takes it out.",
        ),
        Mistake(
            "takes_last",
            ("pop(0)", "pop()"),
            "It takes the last tile. A queue is left from the front, with `pop(0)`.",
        ),
        Mistake(
            "all_join",
            ("    queue.append", "queue.append"),
            "Tiles join the queue although they were not hidden, so it would never run out. "
            "Add a neighbor only when you open it.",
        ),
        *_IN_THE_RING[:2],
    ],
)


def _flood_cases() -> list[Case]:
    # Deeper than the 3,000 calls that Python allows in a notebook.
    big = scene(" ".join(["." + "#" * 69, *["#" * 70] * 58, "#" * 69 + "*"]))
    return [*_SPREADING, Case("a board of 70 × 60 tiles, with one mine.", big, 0, 0)]


FLOOD = Check(
    "flood",
    cases=_flood_cases,
    watch=["status"],
    board=scenes.world_picture,
    hints=[
        "Begin with `queue = [(x, y)]`, and loop `while len(queue) > 0:`",
        "Each turn of the loop deals with one tile. If you have written `flood_step`, "
        "`flood_step(world, queue)` does all of that.",
        "Or write it out: `x, y = queue.pop(0)`, then the lines of `spread`, with "
        "`queue.append((nx, ny))` where `spread` called itself.",
    ],
    mistakes=[
        Mistake(
            "still_recursive",
            ("queue.append((nx, ny))", "flood(world, nx, ny)"),
            "Small boards work, but a big one still goes too many calls deep. The tiles must "
            "wait in a queue, with no call of `flood` or `spread`.",
        ),
        Mistake(
            "one_ring",
            ("queue.append((nx, ny))", "pass"),
            "Only the nearest tiles open. Each tile that opens must join the queue, and the work "
            "must go on until the queue is empty.",
        ),
        Mistake(
            "for_loop",
            ("while len(queue) > 0:", "for _ in queue:"),
            "It stops too soon. A `for` loop loses its place when tiles leave the queue. "
            "Go on `while` the queue is not empty.",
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
        *_IN_THE_RING[:2],
    ],
)
