"""Part 1: turning a piece, and wall kicks."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.course.tetris_rules.answers import PIECES, turned
from gridkit.course.tetris_rules.checks import scenes
from gridkit.course.tetris_rules.checks.scenes import EMPTY, world
from gridkit.course.tools import Piece
from gridkit.language import tr, tr_later

_T_RIGHT, _T_LEFT = turned(PIECES["T"], -1), turned(PIECES["T"], 1)


def _turn(function: Any, piece: Piece, *direction: int) -> Piece | None:
    before = piece.copy()
    result = function(piece, *direction)
    if not np.array_equal(piece, before):
        raise Wrong(tr("Your function changes the piece that it was given. Only return a new one."))
    return None if result is None else scenes.as_piece(result)


TRANSPOSED = Check(
    "transposed",
    cases=[
        *(
            Case(tr_later("the {name} piece is transposed.", name=name), PIECES[name])
            for name in "LJI"
        ),
        Case("an array of many colors.", np.arange(16).reshape(4, 4) % 7 + 1),
    ],
    trial=lambda function, piece: _turn(function, piece),
    board=lambda result, piece: scenes.picture(piece if result is None else result),
    forbid=["T", "transpose", "swapaxes", "rot90"],
    hints=[
        "To swap two drinks, you need a third glass. A swap of two cells takes three lines.",
        "Begin with `spare = flipped[row, column]`. Now that cell can take its partner's value.",
        "The partner is `flipped[column, row]`. In the third line, store `spare` there.",
    ],
    mistakes=[
        Mistake(
            "no_spare",
            ("= spare", "= flipped[row, column]"),
            "Both cells end up with one value, and the other is lost. Keep the first cell's "
            "value in a spare variable, and store that in the partner.",
        ),
        Mistake(
            "no_spare_other_way",
            ("flipped[row, column] = flipped[column, row]", "pass"),
            "The cells below the diagonal never change. Each must get its partner's old value.",
        ),
        Mistake(
            "swaps_back",
            ("range(row)", "range(len(piece))"),
            "The piece comes back as it was. Swap each pair once, in `flipped`, with one `=` in "
            "each line. The inner loop must stop at the diagonal: `range(row)`.",
        ),
        Mistake(
            "no_copy",
            ("piece.copy()", "piece"),
            "The old piece changes. Swap the cells of `flipped`, which must be a `.copy()`.",
        ),
    ],
)

TURNED = Check(
    "turned",
    cases=[
        Case(story, PIECES[name], direction)
        for name in "LTI"
        for direction, story in [
            (1, tr_later("the {name} piece is turned clockwise.", name=name)),
            (-1, tr_later("the {name} piece is turned counterclockwise.", name=name)),
        ]
    ],
    trial=lambda function, piece, direction: _turn(function, piece, direction),
    board=lambda result, piece, _: scenes.picture(piece if result is None else result),
    hints=[
        "Both turns begin with `piece.T`. Compare the last two boards in the picture's lower row.",
        "The top row has become the bottom row. Which line of the table does that?",
        "In the square brackets, rows come before the comma. Put the `::-1` there.",
    ],
    mistakes=[
        Mistake(
            "transpose_only",
            ("piece.T[::-1, :]", "piece.T"),
            "A transpose alone gives a mirror image. It looks right for the T, but not for the L. "
            "Reverse the order of the rows after it.",
        ),
        Mistake(
            "no_transpose",
            ("piece.T[::-1, :]", "piece[::-1, :]"),
            "That flips the piece upside down. Transpose it first, with `.T`.",
        ),
        Mistake(
            "same_way",
            ("piece.T[::-1, :]", "piece.T[:, ::-1]"),
            "Both directions turn clockwise. For the other way, transpose first, "
            "and then reverse the order of the rows.",
        ),
        Mistake(
            "both_reversed",
            ("[::-1, :]", "[::-1, ::-1]"),
            "You reversed the rows and the columns, which gives a mirror image. Reverse only one.",
        ),
    ],
)

_IN_THE_OPEN = [
    Case("the piece has room to turn clockwise.", world(EMPTY, PIECES["T"], 2, 1), 1),
    Case("the piece has room to turn counterclockwise.", world(EMPTY, PIECES["T"], 2, 1), -1),
]
_LEFT_WALL = Case("the piece is against the left wall.", world(EMPTY, _T_RIGHT, -1, 1), 1)
_RIGHT_WALL = Case("the piece is against the right wall.", world(EMPTY, _T_LEFT, 6, 1), -1)
_SHAFT = Case(
    "the piece is in a narrow shaft.",
    world("........ .3...... .3...... .33..... .22..... .22.....", PIECES["I"], -1, 1),
    1,
)
_FLOOR = Case("the piece lies flat on the floor.", world(EMPTY, PIECES["T"][::-1], 2, 4), 1)
_JUST_FITS = Case("the turned piece just touches the floor.", world(EMPTY, PIECES["T"], 2, 3), 1)

TRY_TURN = Check(
    "try_turn",
    cases=[*_IN_THE_OPEN, _LEFT_WALL, _RIGHT_WALL, _SHAFT, _FLOOR, _JUST_FITS],
    watch=["piece", "x", "y"],
    board=scenes.world_picture,
    hints=[
        "`piece` is the turned piece, and `world.piece` is the old one. Which must you test?",
        "`collides(world.arena, piece, world.x, world.y)` is `True` if the turn does not fit.",
        "Write `if not collides(...):`, and under it store `piece` in `world.piece`.",
    ],
    mistakes=[
        Mistake(
            "tests_old_piece",
            ("world.arena, piece", "world.arena, world.piece"),
            "The piece turns even when there is no room. Store the turned `piece` only "
            "after `collides` has said that this one, not the old one, fits.",
        ),
        Mistake(
            "no_world",
            ("world.arena", "arena"),
            "The arena and the piece's place are kept in `world`. "
            "Write `world.arena`, `world.x` and `world.y`.",
        ),
        Mistake(
            "backward",
            ("if not", "if"),
            "It turns only when there is no room. `collides` is `True` when a piece does not fit.",
        ),
        Mistake(
            "not_stored",
            ("world.piece = piece", "pass"),
            "The piece never turns. When the turned piece fits, store it in `world.piece`.",
        ),
    ],
)

_KICKS = "[0, 1, -1, 2, -2]"

ROTATE = Check(
    "rotate",
    cases=[
        *_IN_THE_OPEN,
        _LEFT_WALL,
        _RIGHT_WALL,
        Case("a long piece is against the right wall.", world(EMPTY, PIECES["I"], 6, 1), 1),
        Case(
            "a long piece is against the left wall.", world(EMPTY, PIECES["I"][:, ::-1], -2, 1), 1
        ),
        _SHAFT,
        _FLOOR,
        Case(
            "the kicks 1 and -1 both fit, so 1 wins.",
            world("........ ........ ........ ..5..... ..5..... ..5.....", PIECES["L"], 2, 1),
            1,
        ),
        Case(
            "the kicks -1 and 2 both fit, so -1 wins.",
            world("........ ....22.. ........ ........ ........ ........", PIECES["L"], 2, 1),
            -1,
        ),
        Case(
            "the kicks 2 and -2 both fit, so 2 wins.",
            world("........ ........ ........ ........ ...111.. ....1...", PIECES["S"], 2, 2),
            1,
        ),
    ],
    watch=["piece", "x", "y"],
    board=scenes.world_picture,
    hints=[
        tr_later(
            "Begin with `for kick in {kicks}:`. Inside it goes a test like the one in `try_turn`.",
            kicks=_KICKS,
        ),
        "Test the turned `piece` at `world.x + kick`. Change nothing in `world` until it fits.",
        "Under the `if`, write three lines: store the piece, add `kick` to `world.x`, `return`.",
    ],
    mistakes=[
        Mistake(
            "keeps_going",
            ("            return", "            pass"),
            "The loop goes on after a kick has fitted. Leave it there, with `return`.",
        ),
        Mistake(
            "gives_up",
            ("            return", "        return"),
            "The piece is never kicked. Each kick is a test at `world.x + kick`, and the loop "
            "must go on to the next kick until one fits.",
        ),
        Mistake(
            "stays_put",
            ("world.x = world.x + kick", "pass"),
            "The piece turns, but stays stuck in the wall. Add the kick that fitted to `world.x`.",
        ),
        Mistake(
            "not_stored",
            ("world.piece = piece", "pass"),
            "The piece moves, but does not turn. Store the turned piece in `world.piece` too.",
        ),
        Mistake(
            "no_zero",
            (_KICKS, "[1, -1, 2, -2]"),
            "The piece jumps sideways even when it has room. The first kick to try is 0.",
        ),
        Mistake(
            "left_first",
            (_KICKS, "[0, -1, 1, -2, 2]"),
            "The kicks are in the wrong order. Try right before left: 0, 1, -1, 2, -2.",
        ),
        Mistake(
            "short_kicks",
            (_KICKS, "[0, 1, -1]"),
            "The long piece can need a kick of two columns. Try 2 and -2 as well.",
        ),
        Mistake(
            "long_kicks",
            (_KICKS, "[0, 1, -1, 2, -2, 3, -3, 4, -4]"),
            "The piece jumps through a tower. Stop the kicks at 2 and -2.",
        ),
        Mistake(
            "kicks_add_up",
            f"""
            def rotate(world, direction):
                piece = turned(world.piece, direction)
                for kick in {_KICKS}:
                    world.x = world.x + kick
                    if not collides(world.arena, piece, world.x, world.y):
                        world.piece = piece
                        return
            """,
            "The kicks add up, because `world.x` changes at every try. "
            "Test `world.x + kick`, and change `world.x` only when that fits.",
        ),
    ],
)
