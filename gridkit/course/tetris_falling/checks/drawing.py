"""Part 1: a piece on the screen."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.coach.checking.attempt import comparable
from gridkit.core.errors import brief
from gridkit.course.folder import Check
from gridkit.course.tetris_falling.checks import scenes
from gridkit.course.tetris_falling.checks.scenes import BARE, LONG, SQUARE, L, T
from gridkit.course.tools import Piece
from gridkit.language import tr, tr_later

_NO_OUTLINE = Mistake(
    "no_outline",
    (', outline="white"', ""),
    'The blocks have no outline. Add `outline="white"` after the color.',
)
_ONE_COLOR = Mistake(
    "one_color",
    ("COLORS[value]", "COLORS[1]"),
    "Every piece gets the color of the T. Look up each block's own number: `COLORS[value]`.",
)

DRAW_MATRIX = Check(
    "draw_matrix",
    cases=[
        Case("the T.", T),
        Case("an L, made of 3s.", L),
        Case("a square of 2s, in a 2 × 2 matrix.", SQUARE),
    ],
    trial=lambda function, piece: scenes.cells_drawn(function, piece),
    board=scenes.cells_picture,
    hints=[
        "You need an `if` that skips the zeros, and a `screen.cell` line inside it.",
        "`screen.cell` wants x first. Which of `row` and `column` counts across?",
        'Under `if value != 0:`, write `screen.cell(..., ..., COLORS[value], outline="white")`, '
        "with `row` and `column` in the right order.",
    ],
    mistakes=[
        Mistake(
            "on_its_side",
            ("cell(column, row", "cell(row, column"),
            "The piece lies on its side. `screen.cell` wants x first, and x is the column.",
        ),
        Mistake(
            "draws_zeros",
            ("value != 0", "True"),
            "`COLORS` has no color for 0, because 0 is see-through. Draw only `if value != 0:`.",
        ),
        Mistake(
            "unknown_name",
            ("cell(column, row", "cell(x, y"),
            "Python does not know one of your names. There is no `x` or `y` here: the loops "
            "give you `row` and `column`. Check the spelling and the quotes too.",
        ),
        Mistake(
            "stops_at_zero",
            (
                "            if value",
                "            if value == 0:\n                return\n            if value",
            ),
            "Nothing is drawn after the first 0. Skip only that cell, and let the loops go on: "
            "a `return` would end the whole function.",
        ),
        Mistake(
            "paints_zeros",
            (
                'outline="white")',
                'outline="white")\n            else:\n'
                '                screen.cell(column, row, "black")',
            ),
            "Black is not see-through: it would hide what lies behind. Draw nothing for a 0.",
        ),
        Mistake(
            "only_ones",
            ("value != 0", "value == 1"),
            "That works for the T, but other pieces have other numbers. Draw all that are not 0.",
        ),
        _ONE_COLOR,
        _NO_OUTLINE,
    ],
)


def _listed(function: Any, piece: Piece, x: int, y: int) -> Any:
    before = piece.tolist()
    found = function(piece, x, y)
    if piece.tolist() != before:
        raise Wrong(tr("`blocks` changes the piece. It should only look at it."))
    if found is None:
        return None
    if not hasattr(found, "__iter__"):
        raise Wrong(tr("Return the list of blocks, not `{found}`.", found=brief(found)))
    found = list(found)
    for block in found:
        if not hasattr(block, "__len__") or len(block) != 3:
            raise Wrong(
                tr(
                    "Each item of the list is three numbers in round brackets, like `(5, 3, 1)`: "
                    "x, y and the value. Yours has `{block}`.",
                    block=brief(block),
                )
            )
    return sorted(comparable(found))


BLOCKS = Check(
    "blocks",
    cases=[
        Case("the T at x = 2, y = 4.", T, 2, 4),
        Case("an L of 3s at x = 3, y = 0.", L, 3, 0),
        Case("a long piece of 5s, in a 4 × 4 matrix, at x = -1, y = 2.", LONG, -1, 2),
        Case("a square of 2s, in a 2 × 2 matrix, at x = 0, y = 5.", SQUARE, 0, 5),
    ],
    trial=_listed,
    board=lambda found, *_: None if found is None else scenes.picture(BARE, found),
    hints=[
        "It is like `draw_matrix`: skip the cell if `piece[row, column]` is 0, and append if not.",
        "A block is `column` cells to the right of `x`, and `row` cells below `y`.",
        "Inside the `if`, write `found.append((x + column, ..., piece[row, column]))` and fill "
        "the gap. The brackets are double: one pair for `append`, and one for the tuple.",
    ],
    mistakes=[
        Mistake(
            "on_its_side",
            ("x + column, y + row", "x + row, y + column"),
            "The piece lies on its side. Columns count across, so `column` goes with `x`, "
            "and `row` with `y`.",
        ),
        Mistake(
            "no_offset",
            ("x + column, y + row", "column, row"),
            "These are places inside the matrix. Add `x` and `y` to get places on the board.",
        ),
        Mistake(
            "moves_corner",
            ("found.append((x + column, y + row,", "found.append((x := x + column, y := y + row,"),
            "The blocks drift away, because each one changes `x` and `y` for the next. "
            "Leave those two alone, and put `x + column` and `y + row` in the tuple.",
        ),
        Mistake(
            "keeps_zeros",
            ("piece[row, column] != 0", "True"),
            "The zeros are in the list too. Add a cell only if its value is not 0.",
        ),
        Mistake(
            "only_ones",
            ("!= 0", "== 1"),
            "That works for the T, but other pieces have other numbers. Keep all that are not 0.",
        ),
        Mistake(
            "always_three",
            ("len(piece)", "3"),
            "Not every matrix is 3 × 3. Use `len(piece)` for its size.",
        ),
        Mistake(
            "returns_early",
            ("    return found", "        return found"),
            "Only the first row's blocks are in the list. Return it after both loops have ended.",
        ),
        Mistake(
            "single_brackets",
            (
                "((x + column, y + row, int(piece[row, column])))",
                "(x + column, y + row, piece[row, column])",
            ),
            "`append` takes one thing. Give the three numbers round brackets of their own: "
            "`found.append((a, b, c))`.",
        ),
    ],
)

DRAW_PIECE = Check(
    "draw_piece",
    cases=[
        Case("the T at x = 2, y = 4.", T, 2, 4),
        Case("an L of 3s at x = 3, y = 0.", L, 3, 0),
        Case("a long piece of 5s, in a 4 × 4 matrix, at x = -1, y = 2.", LONG, -1, 2),
        Case("a square of your own, with two numbers in it.", SQUARE - [[0, 1], [1, 0]], 0, 6),
    ],
    trial=lambda function, piece, x, y: scenes.cells_drawn(function, piece, x, y),
    board=scenes.cells_picture,
    hints=[
        "`blocks` has done the arithmetic. Loop over its list, and draw one cell for each item.",
        "Begin with `for block_x, block_y, value in blocks(piece, x, y):`.",
        "Inside the loop, call `screen.cell` with `block_x`, `block_y`, the color and the outline.",
    ],
    mistakes=[
        Mistake(
            "one_cell",
            ("cell(block_x, block_y", "cell(x, y"),
            "All four blocks are drawn on one cell. `x` and `y` are the corner of the matrix: "
            "use each block's own position.",
        ),
        Mistake(
            "offset_twice",
            ("cell(block_x, block_y", "cell(x + block_x, y + block_y"),
            "The offset is added twice. `blocks` has already added `x` and `y`.",
        ),
        Mistake(
            "number_as_color",
            ("COLORS[value]", "value"),
            "`screen.cell` needs a color. Look the block's number up: `COLORS[value]`.",
        ),
        Mistake(
            "always_t",
            ("blocks(piece", "blocks(T"),
            "It always draws the T. Use the `piece` that the function is given.",
        ),
        _ONE_COLOR,
        _NO_OUTLINE,
    ],
)


def _placed(function: Any, world: Any) -> dict[str, Any]:
    function(world)
    if isinstance(world.x, float):  # 4.0 equals 4, but the arena would refuse it later
        raise Wrong(
            tr("`world.x` must be a whole number, with no decimal point. Divide with `//`.")
        )
    return {"piece": world.piece, "x": world.x, "y": world.y}


PLACE_T = Check(
    "place_t",
    cases=[
        Case(
            tr_later(
                "a board of {columns} columns, with an old piece still on it.", columns=columns
            ),
            make_world(columns, 6, piece=SQUARE, x=1, y=4),
        )
        for columns in (12, 7, 6)
    ],
    trial=_placed,
    board=scenes.world_picture,
    hints=[
        "Write three lines, which set `world.piece`, `world.x` and `world.y`.",
        "`world.columns - len(T)` columns are left over. Half of them go on the left.",
        "Subtract first, in brackets, and then halve with `//`: `(... - ...) // 2`.",
    ],
    mistakes=[
        Mistake(
            "corner_centered",
            ("(world.columns - len(T))", "world.columns"),
            "That puts the left edge of the piece in the middle. Take the piece's width away "
            "from the board's before you halve it.",
        ),
        Mistake(
            "rounds_up",
            ("(world.columns - len(T)) // 2", "world.columns // 2 - 1"),
            "Nearly! With an odd number of columns left over, the spare one goes on the right. "
            "Subtract the piece's width first, and then halve with `//`.",
        ),
        Mistake(
            "fraction",
            ("//", "/"),
            "`/` gives a number like 4.5 or 2.0, and a column must be a whole number. Use `//`.",
        ),
        Mistake(
            "no_brackets",
            ("(world.columns - len(T))", "world.columns - len(T)"),
            "Python divides before it subtracts. Put brackets around the subtraction.",
        ),
        Mistake(
            "fixed_number",
            ("(world.columns - len(T)) // 2", "4"),
            "4 is right for 12 columns only. Work it out from `world.columns`.",
        ),
        Mistake(
            "no_world",
            ("    world.", "    "),
            "`world` is as it was. A plain `x` is forgotten when the function ends: "
            "set `world.piece`, `world.x` and `world.y`.",
        ),
        Mistake(
            "old_row",
            ("world.y = 0", "pass"),
            "The piece stays as low as the old one was. Set `world.y` to the top row.",
        ),
    ],
)
