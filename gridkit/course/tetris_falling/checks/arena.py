"""Part 3: the arena, and what is in the way."""

from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.tetris_falling.answers import blocks
from gridkit.course.tetris_falling.checks import scenes
from gridkit.course.tetris_falling.checks.scenes import BARE, LONG, PILE, SQUARE, L, T, playing
from gridkit.course.tools import Piece
from gridkit.grid import Grid
from gridkit.language import tr_later


def merged(function: Any, arena: Grid, piece: Piece, x: int, y: int) -> Grid:
    function(arena, piece, x, y)
    return arena


def merged_picture(after: Grid | None, arena: Grid, piece: Piece, x: int, y: int) -> Any:
    return scenes.picture(arena, blocks(piece, x, y) if after is None else ())


MERGE_CASES = [
    Case("the T at x = 1, y = 2, in an empty arena.", BARE, T, 1, 2),
    Case("an L of 3s at x = 2, y = 1.", BARE, L, 2, 1),
    Case("the T at x = 2, y = 4, where one of its zeros lies over the pile.", PILE, T, 2, 4),
    Case("a square of 2s at x = 0, y = 3.", PILE, SQUARE, 0, 3),
    Case("a long piece of 5s, with its zeros through the right wall.", BARE, LONG, 4, 4),
    Case("a square of 2s in the top left corner.", BARE, SQUARE, 0, 0),
]

MERGE = Check(
    "merge",
    cases=MERGE_CASES,
    trial=merged,
    board=merged_picture,
    hints=[
        "It is like `draw_piece`, but it stores each block instead of drawing it.",
        "Loop over `blocks(piece, x, y)`. Those positions are x first, as the arena wants them.",
        "Inside the loop, set `arena[block_x, block_y]` to the block's value.",
    ],
    mistakes=[
        Mistake(
            "row_first",
            ("arena[block_x, block_y]", "arena[block_y, block_x]"),
            "x and y are swapped. The arena is a Grid, so x comes first: `arena[x, y]`.",
        ),
        Mistake(
            "always_one",
            ("= value", "= 1"),
            "Every block becomes a 1, so it would lose its color. Store the block's own value.",
        ),
        Mistake(
            "one_cell",
            ("arena[block_x, block_y]", "arena[x, y]"),
            "Only the corner is filled. Use each block's own position, not `x` and `y`.",
        ),
        Mistake(
            "unchanged",
            ("= value", "== value"),
            "The arena is as it was. Store each value in the arena that you were given, "
            "with one `=`.",
        ),
        Mistake(
            "copies_zeros",
            """
            def merge(arena, piece, x, y):
                for row in range(len(piece)):
                    for column in range(len(piece)):
                        arena[x + column, y + row] = piece[row, column]
            """,
            "The piece's zeros are copied too, and they erase settled blocks. "
            "`blocks` leaves the zeros out.",
        ),
    ],
)

_ONE_T = Grid.from_text("......\n" * 6 + ".111..\n..1...")
_OFF = "(block_x, block_y) not in arena"
_TAKEN = "arena[block_x, block_y] != 0"

COLLIDES = Check(
    "collides",
    cases=[
        Case("the T is in the open.", BARE, T, 1, 2),
        Case("the T stands on the floor.", BARE, T, 1, 5),
        Case("the T's stem is through the floor.", BARE, T, 1, 6),
        Case("the T touches the left wall.", BARE, T, 0, 2),
        Case("the T is through the left wall.", BARE, T, -1, 2),
        Case("the T touches the right wall.", BARE, T, 3, 2),
        Case("the T is through the right wall.", BARE, T, 4, 2),
        Case("the T's stem is on the same cell as a settled 2.", PILE, T, 3, 4),
        Case("the T's left arm is on the same cell as a settled 3.", PILE, T, 0, 4),
        Case("the T overlaps another T, which has settled.", _ONE_T, T, 2, 4),
        Case("only a zero of the T lies over the pile.", PILE, T, 2, 4),
        Case("only the zeros of a long piece are through the wall.", BARE, LONG, -1, 1),
        Case("the last block of a long piece is through the floor.", BARE, LONG, 1, 5),
        Case("a square fits into the bottom right corner.", BARE, SQUARE, 4, 6),
        Case("a square fits into the top left corner.", BARE, SQUARE, 0, 0),
    ],
    board=lambda _, arena, piece, x, y: scenes.picture(arena, blocks(piece, x, y)),
    hints=[
        "In the loop, `return True` if this block is bad. What is left to say after the loop?",
        "A block is bad if its position is `not in arena`, or if the arena is not 0 there. "
        "Test in that order.",
        tr_later(
            "In the loop: `if {off} or {taken}:` return `True`. Return `False` after the loop.",
            off=_OFF,
            taken=_TAKEN,
        ),
    ],
    mistakes=[
        Mistake(
            "reads_first",
            (f"{_OFF} or {_TAKEN}", f"{_TAKEN} or {_OFF}"),
            "It reads a cell that is outside the arena. Ask whether the position is "
            "`not in arena` first, and read the cell only after that.",
        ),
        Mistake(
            "first_block_only",
            ("    return False", "        return False"),
            "Only the first block is tested. One free block proves nothing: "
            "`return False` belongs after the loop.",
        ),
        Mistake(
            "corner_only",
            (f"{_OFF} or {_TAKEN}", "(x, y) not in arena or arena[x, y] != 0"),
            "Only the corner of the matrix is tested. Use each block's own position, "
            "not `x` and `y`.",
        ),
        Mistake(
            "ignores_pile",
            (f" or {_TAKEN}", ""),
            "The walls and the floor work. Settled blocks count too: any cell that is not 0.",
        ),
        Mistake(
            "only_ones",
            ("!= 0", "== 1"),
            "A settled block can be any number but 0. Test with `!= 0`.",
        ),
        Mistake(
            "both_needed",
            (" or ", " and "),
            "One reason is enough for a collision: a block is outside, `or` its cell is taken.",
        ),
        Mistake(
            "whole_matrix",
            (
                "in blocks(piece, x, y)",
                "in blocks(np.ones_like(piece), x, y)",
            ),
            "The piece's zeros collide too. Test only what `blocks(piece, x, y)` gives.",
        ),
    ],
)

NO_WORLD = Mistake(
    "no_world",
    ("world.arena", "arena"),
    "Python does not know one of your names. Check its spelling, and whether it needs `world.` "
    "in front, as `world.arena`, `world.piece`, `world.x` and `world.y` do.",
)

SLIDE = Check(
    "slide",
    cases=[
        Case("the T slides right, in the open.", playing(1, 2), 1),
        Case("the T slides left, up to the wall.", playing(1, 2), -1),
        Case("the T is at the right wall, and tries to go right.", playing(3, 2), 1),
        Case("the T is at the left wall, and tries to go left.", playing(0, 2), -1),
        Case("the pile is in the way on the left.", playing(1, 4, PILE), -1),
        Case("the pile is in the way on the right.", playing(2, 4, PILE), 1),
        Case("the T slides along the top.", playing(1, 0), 1),
        Case("the T slides along the floor.", playing(1, 5), 1),
        Case("a square slides right, up to the wall.", playing(3, 1, piece=SQUARE), 1),
        Case("a long piece slides left, up to the wall.", playing(0, 1, piece=LONG), -1),
    ],
    watch=["x", "y", "wait"],
    board=scenes.world_picture,
    hints=[
        "Move first. Then ask `collides` about the new place, and move back if it says `True`.",
        "The question is `collides(world.arena, world.piece, world.x, world.y)`.",
        "Adding `dx` to `world.x` makes the move. Subtracting `dx` undoes it, in either direction.",
    ],
    mistakes=[
        NO_WORLD,
        Mistake(
            "never_undone",
            ("world.x = world.x - dx", "pass"),
            "The piece goes into things. Ask `collides` about the new place, after the move, "
            "and undo the move if it says `True`.",
        ),
        Mistake(
            "undoes_left",
            ("- dx", "- 1"),
            "Undoing works only for a move to the right. Subtracting `dx` undoes either move.",
        ),
        Mistake(
            "always_undone",
            ("collides(world.arena, world.piece, world.x, world.y)", "collides"),
            "The piece never moves, even in the open. It should stay put only when "
            "`collides`, called about the new place, says `True`.",
        ),
        Mistake(
            "always_t",
            ("world.piece", "T"),
            "It tests the T, whatever is falling. Give `collides` the piece in `world.piece`.",
        ),
    ],
)
