"""Parts 5 and 6: the rules of 2048."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check, starter
from gridkit.grid import Grid
from gridkit.language import tr, tr_later


def row_cases(*rows: list[int]) -> list[Case]:
    return [Case(tr_later("the row `{row}`.", row=row), row) for row in rows]


def row_picture(outcome: Any, row: list[int]) -> Grid:
    values = row if outcome is None else outcome
    grid = Grid(len(values), 1)
    grid.array = [values]
    return grid


SQUEEZE = Check(
    "squeeze",
    kind="further",
    cases=row_cases([0, 2, 0, 4], [0, 0, 8, 2], [2, 0, 2, 2], [4, 2, 4, 2], [0, 0, 0, 0]),
    board=row_picture,
    hints=[
        "Start with an empty list, and copy over every value that is not 0.",
        "Then add zeros until the list has four items. How many are missing?",
        "`[0] * 3` is `[0, 0, 0]`. Join `[0] * (4 - len(tiles))` to the end.",
    ],
    mistakes=[
        Mistake(
            "too_short",
            (" + [0] * (4 - len(tiles))", ""),
            "The tiles are right, but a row must keep its four places. Fill the end with zeros.",
        ),
        Mistake(
            "sorted",
            "def squeeze(row):\n    return sorted(row, reverse=True)",
            "The tiles come out biggest first. They slide, but never pass each other.",
        ),
        Mistake(
            "reversed",
            ("tiles + [0]", "tiles[::-1] + [0]"),
            "The tiles reach the start of the row, but in reverse. They must keep their order.",
        ),
        Mistake(
            "wrong_side",
            ("tiles + [0] * (4 - len(tiles))", "[0] * (4 - len(tiles)) + tiles"),
            "The tiles went to the end of the row. They should go to its start.",
        ),
    ],
)

COMBINE_CASES = row_cases(
    [2, 2, 0, 0], [2, 0, 0, 2], [2, 2, 4, 0], [2, 2, 2, 2], [4, 4, 4, 0], [2, 4, 8, 8],
    [2, 4, 2, 4], [4, 2, 2, 0], [0, 8, 8, 2], [2, 2, 4, 4], [0, 0, 0, 2], [0, 0, 0, 0],
)  # fmt: skip

COMBINE = Check(
    "combine",
    kind="further",
    cases=COMBINE_CASES,
    board=row_picture,
    hints=[
        "Three stages: squeeze, merge the neighbors, and squeeze again.",
        "For the places 0, 1 and 2, compare the tile with the one after it.",
        "If the two are equal, double the first and set the second to 0.",
    ],
    mistakes=[
        Mistake(
            "gap_blocks",
            ("list(squeeze(row))", "list(row)"),
            "Equal tiles with a gap between them do not merge. The gaps must close first.",
        ),
        Mistake(
            "gap_left",
            ("return squeeze(tiles)", "return tiles"),
            "A merge leaves a gap in your row. The gaps must close again after the merging.",
        ),
        Mistake(
            "past_the_end",
            ("range(3)", "range(4)"),
            "The last tile has none after it. Stop the loop one place sooner.",
        ),
        Mistake(
            "far_end_first",
            ("range(3)", "[2, 1, 0]"),
            "Of three equal tiles, the two nearest the wall merge. Work from place 0 upward.",
        ),
        Mistake(
            "stops_early",
            ("range(3)", "range(2)"),
            "Equal tiles in the last two places do not merge. Every pair of neighbors counts.",
        ),
        Mistake(
            "both_stay",
            ("            tiles[place + 1] = 0\n", ""),
            "The first tile doubles, but the second is still there. Its place must become 0.",
        ),
    ],
)

STACK_UP = Check(
    "stack_up",
    kind="bug hunt",
    cases=COMBINE_CASES,
    board=row_picture,
    hints=[
        "Follow `[2, 2, 4, 0]` on paper. What is in `tiles` when the 4 arrives?",
        "The function must remember whether the last tile was made by a merge.",
        "Keep a variable `may_merge`. Set it to `True` after `append` and to `False` after a "
        "merge, and merge only while it is `True`.",
    ],
    mistakes=[
        Mistake(
            "greedy",
            starter("your_game", "stack_up"),
            "A tile that a merge has made can still merge again.",
        ),
        Mistake(
            "never_merges",
            ("may_merge = True", "may_merge = False"),
            "Now nothing merges at all. A tile that has not merged yet must still be free to.",
        ),
        Mistake(
            "leaves_gap",
            ("may_merge = False\n            else", "tiles.append(0)\n            else"),
            "A merge leaves a 0 between the tiles. The zeros belong only at the end of the row.",
        ),
        Mistake(
            "one_merge",
            ("may_merge = True", "may_merge = tiles == squeeze(row)[: len(tiles)]"),
            "Only one pair in a row can merge now. Each tile that arrives must be free to merge.",
        ),
    ],
)

_NONE_ADDED = tr_later("Does every call find an empty cell, and store the tile in `world.board`?")
_BOARD = Grid.from_text("2.2.\n.4..\n2..8\n.4.4")

PUSH = Check(
    "push",
    kind="further",
    cases=[
        Case("a push left.", _BOARD, "left"),
        Case("a push up.", _BOARD, "up"),
        Case("a push right.", _BOARD, "right"),
        Case("a push down.", _BOARD, "down"),
        Case("a push left, with one full row.", Grid.from_text("....\n2484\n..22\n...."), "left"),
    ],
    hints=[
        "Once a lane's four values are in the list `row`, merge them: `row = combine(row)`.",
        "To go through `lane` and `row` together, count their places: `for place in range(4):`.",
        "In that loop, `x, y = lane[place]`, and the new grid at `[x, y]` gets `row[place]`.",
    ],
    mistakes=[
        Mistake(
            "one_lane",
            ("    return pushed", "        return pushed"),
            "Only the first lane is done. The new grid is ready only after all four.",
        ),
        Mistake(
            "same_board",
            ("Grid(4, 4)", "board"),
            "The old board is changed too, so the game cannot tell if anything moved. "
            "Write into a new `Grid(4, 4)`.",
        ),
        Mistake(
            "positions",
            ("row.append(board[x, y])", "row.append((x, y))"),
            "A lane holds positions, not tiles. Give `combine` the values, `board[x, y]`.",
        ),
        Mistake(
            "read_swapped",
            ("board[x, y]", "board[y, x]"),
            "The tiles come out with x and y swapped. A `Grid` takes x first; `.array` does not.",
        ),
        Mistake(
            "x_for_place",
            ("row[place]", "row[x]"),
            "Left works, but the other keys do not. A place in a lane, from 0 to 3, is not always "
            "the same as a column of the board.",
        ),
        Mistake(
            "result_lost",
            ("row = combine(row)", "combine(row)"),
            "Nothing moves. The new grid needs the list that `combine` returns for each lane.",
        ),
    ],
)


def _tiles_added(function: Any, world: World) -> Grid:
    """The board with every tile that 100 calls add, each call starting from the same board."""
    before: Grid = world.board
    seen = before.copy()
    for _ in range(100):
        world.board = before.copy()
        function(world)
        changed = [spot for spot in before if world.board[spot] != before[spot]]
        if any(before[spot] for spot in changed):
            raise Wrong(
                tr("The new tile can land on an old one. Choose among the empty cells only.")
            )
        if len(changed) != 1:
            ask = tr("Is the line that adds it inside a loop?") if changed else tr(_NONE_ADDED)
            said = tr("Each call must add one tile, and this added {count}.", count=len(changed))
            raise Wrong(" ".join([said, ask]))
        # Keep the smallest, so that the challenge's occasional 4 passes every time.
        tile = world.board[changed[0]]
        seen[changed[0]] = min(seen[changed[0]] or tile, tile)
    return seen


ADD_TILE = Check(
    "add_tile",
    kind="further",
    cases=[
        Case(
            "100 calls on the same board. It shows every tile that was added.",
            make_world(4, 4, board=Grid.from_text(text)),
        )
        for text in ("48.4\n8484\n.848\n84.4", "4848\n848.\n4848\n8484")
    ],
    trial=_tiles_added,
    hints=[
        "This is `place_food` from Snake again: list the free cells, then choose one.",
        "`for x, y in world.board:` visits every position. A cell is empty if it holds 0.",
        "After the loop: `x, y = world.random.choice(empty)`, then set `world.board[x, y]`.",
    ],
    mistakes=[
        Mistake(
            "anywhere",
            ("world.board[x, y] == 0", "True"),
            "The new tile can replace an old one. List only the cells that hold 0.",
        ),
        Mistake(
            "not_random",
            ("world.random.choice(empty)", "empty[0]"),
            "The tile always lands on the first empty cell. Each empty cell needs a chance.",
        ),
    ],
)

STUCK = Check(
    "stuck",
    kind="further",
    cases=[
        Case(story, Grid.from_text(text))
        for text, story in {
            "2424\n4242\n2424\n4242": "a full board on which no neighbors are equal.",
            "2424\n4242\n2424\n424.": "a board with a gap at the bottom right.",
            ".424\n4242\n2424\n4242": "a board with a gap at the top left.",
            "2424\n4242\n2424\n4288": "a full board with two equal tiles side by side.",
            "8824\n4242\n2424\n4242": "a full board with two equal tiles at the top left.",
            "8424\n8242\n2424\n4242": "a full board with two equal tiles in the first column.",
            "2424\n4242\n2428\n4248": "a full board with two equal tiles, one above the other.",
        }.items()
    ],
    hints=[
        "You already have a function that works out what a key would do.",
        "Try `push` with each of the four keys, and compare the result with `board`.",
        "Return `False` as soon as one differs. Return `True` only after the loop.",
    ],
    mistakes=[
        Mistake(
            "full_is_stuck",
            "def stuck(board):\n    return all(board[spot] for spot in board)",
            "A full board is not always stuck: two equal neighbors can still merge.",
        ),
        Mistake(
            "left_and_up",
            ('"left", "right", "up", "down"', '"left", "up"'),
            "A push right or down can move tiles when left and up cannot. Try all four keys.",
        ),
        Mistake(
            "right_and_down",
            ('"left", "right", "up", "down"', '"right", "down"'),
            "A push left or up can move tiles when right and down cannot. Try all four keys.",
        ),
        Mistake(
            "one_key",
            ("    return True", "        return True"),
            "Only a push left counts. The board is stuck only if all four pushes change nothing.",
        ),
    ],
)
