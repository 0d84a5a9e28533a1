"""Puts x and y along a board's edges, and marks the cells in which two such boards differ."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gridkit.core.colors import parse
from gridkit.core.frame import Batch, Frame
from gridkit.paint import raster

_PAPER, _NUMBERS, _RULE = parse("white"), parse("#59616e"), parse("#80808050")


class Numbered(Frame):
    """A board whose cell (0, 0) is the frame's (1, 1)."""


def numbered(board: Frame, spare: int = 0) -> Numbered:
    """Return a board with its numbers, and `spare` blank cells to its right and below it."""
    columns, rows = board.columns, board.rows
    frame = Numbered(columns + 1 + spare, rows + 1 + spare, board.cell)
    margins = [(0, 0, frame.columns, 1), (0, 0, 1, frame.rows)]
    margins += [(columns + 1, 0, spare, frame.rows), (0, rows + 1, frame.columns, spare)]
    numbers = [(x + 1, 0, str(x)) for x in range(columns)]
    numbers += [(0, y + 1, str(y)) for y in range(rows)]
    rules = [(x + 0.5, 0.5, x + 0.5, rows + 0.5) for x in range(columns)]
    rules += [(0.5, y + 0.5, columns + 0.5, y + 0.5) for y in range(rows)]
    frame.batches = [
        *(batch._replace(items=_moved(batch)) for batch in board.batches),
        Batch("cells", (_PAPER, None), margins),
        Batch("texts", (_NUMBERS, 0.5, "center"), numbers),
        Batch("lines", (_RULE, 1), rules),
    ]
    return frame


def _moved(batch: Batch) -> list[tuple[Any, ...]]:
    items = batch.items if isinstance(batch.items, list) else batch.items.tolist()
    if batch.kind in ("lines", "polygons"):
        return [tuple(place + 1 for place in item) for item in items]
    return [(x + 1, y + 1, *rest) for x, y, *rest in items]


def ringed(frame: Numbered, cells: Iterable[tuple[int, int]], color: str) -> Numbered:
    """Return a copy with a ring just inside each of the board's `cells`."""
    thick = 3 / frame.cell
    far = 2 - thick
    sides = [(1, 1, 1, thick), (1, far, 1, thick), (1, 1, thick, 1), (far, 1, thick, 1)]
    rings = [(x + dx, y + dy, wide, high) for x, y in cells for dx, dy, wide, high in sides]
    return replace(frame, batches=[*frame.batches, Batch("cells", (parse(color), None), rings)])


def differences(frame: Numbered, other: Numbered) -> list[tuple[int, int]]:
    """Return the cells that look different on two boards of one size."""
    cell = frame.cell
    differs = (raster.paint(frame) != raster.paint(other)).any(axis=2)
    inner = differs.reshape(frame.rows, cell, frame.columns, cell)[:, 2:-1, :, 2:-1]
    found = {(x, y) for y, x in zip(*(axis.tolist() for axis in inner.any(axis=(1, 3)).nonzero()))}
    found |= {(round(x), round(y)) for x, y, *_ in _texts(frame) ^ _texts(other)}
    return sorted((x - 1, y - 1) for x, y in found if x > 0 and y > 0)


def _texts(frame: Frame) -> set[tuple[Any, ...]]:
    return {(*one, b.style) for b in frame.batches if b.kind == "texts" for one in b.items}
