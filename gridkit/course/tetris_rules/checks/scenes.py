"""Small Tetris boards for the checks, and how they are tried and shown."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Wrong, make_world
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tetris_rules.answers import COLORS, blocks
from gridkit.course.tools import Piece, drawn
from gridkit.grid import Grid
from gridkit.language import tr, tr_later
from gridkit.paint.numbered import numbered

EMPTY = "........ " * 6


def arena(rows: str) -> Grid:
    """An arena from its rows, with spaces between them."""
    return Grid.from_text("\n".join(rows.split()))


def world(rows: str, piece: Piece, x: int, y: int, score: int = 0) -> World:
    """All that the lesson's game keeps."""
    grid = arena(rows)
    return make_world(
        grid.columns, grid.rows, arena=grid, piece=piece.copy(), x=x, y=y, score=score, wait=0
    )


def picture(values: Any, piece: Any = None, x: int = 0, y: int = 0) -> Frame:
    """Settled blocks are plain, and the blocks of a falling piece have a dot."""
    table = np.asarray(values)

    def draw(screen: Screen) -> None:
        screen.background("black")
        for (row, column), value in np.ndenumerate(table):
            if value != 0:
                screen.cell(column, row, COLORS.get(value, "gray"), outline="#404048")
        for column, row, value in [] if piece is None else blocks(piece, x, y):
            screen.cell(column, row, COLORS.get(value, "gray"), outline="white")
            screen.circle(column, row, 0.18, "white", outline="black")

    return numbered(drawn(draw, table.shape[1], table.shape[0], 22))


def arena_picture(_outcome: Any, grid: Grid, *_rest: Any) -> Frame:
    return picture(grid)


def world_picture(_outcome: Any, state: World, *_rest: Any) -> Frame:
    return picture(state.arena, state.piece, state.x, state.y)


def as_piece(value: Any) -> Piece:
    """A list of lists compares like an array, but `piece[row, column]` fails on it."""
    if callable(value):
        raise Wrong(
            tr("That is a function, not a piece. Call it, with round brackets after its name.")
        )
    if not isinstance(value, np.ndarray):
        raise Wrong(
            tr(
                "A piece must be a numpy array, made by `np.array`, not `{value}`.",
                value=brief(value),
            )
        )
    if value.ndim != 2 or value.shape[0] != value.shape[1]:
        raise Wrong(
            tr(
                "A piece must be square: as many rows as there are numbers in a row, even if some "
                "hold only zeros. The `.shape` of yours is `{shape}`.",
                shape=value.shape,
            )
        )
    return value


def changed(function: Any, arena: Grid, y: int) -> Grid:
    """A trial for a function that changes the arena."""
    before = arena.copy()
    returned = function(arena, y)
    is_board = isinstance(returned, Grid | np.ndarray)
    if is_board and arena == before and not np.array_equal(returned, before):
        raise Wrong(tr("Change the `arena` that you were given. The game does not use a new one."))
    return arena


def swept(function: Any, arena: Grid) -> dict[str, Any]:
    """A trial for a function that deletes the full rows and counts them."""
    count = function(arena)
    return {tr_later("returned"): count, "arena": arena}


SWEEP_CASES = [
    Case(story, arena(rows))
    for story, rows in {
        "the bottom row is full.": "...... ...... .1.... 111.22 334422",
        "no row is full.": "...... ...... 3..... 3..22. 33.22.",
        "two full rows touch.": "7..... 77..1. 555511 334412 3.44.2",
        "two full rows have another between them.": "...... .66... 665555 11.422 134422",
        "the top row is full.": "555522 1...22 11.... 1..66. 3.66..",
        "every row is full.": "555522 111422 314444",
    }.items()
]
