"""Shows a table of values, such as a Grid, as a numbered picture or in words."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridkit.core import colors, image_loader
from gridkit.core.errors import brief
from gridkit.core.frame import Batch, Frame
from gridkit.language import tr, tr_later
from gridkit.paint.numbered import numbered, ringed

_INK, _MARK = colors.parse("#1b1f27"), "#c2185b"
_TINTS = ["#ffffff", "#9ecbff", "#ffd166", "#9be3b0", "#ffb3a7", "#d5b8ff", "#8fe3e0", "#e3c9a8"]


def of_values(values: NDArray[Any], marked: Collection[tuple[int, int]] = ()) -> Frame:
    """A table with x and y along its edges, and a ring around each marked (x, y)."""
    rows, columns = values.shape
    cell = min(26, max(14, 300 // max(rows, columns)))
    if max(rows, columns) > 40:
        return _thumbnail(values, marked)
    tints: dict[Any, list[Any]] = {}
    labels: dict[float, list[Any]] = {}
    for y, row in enumerate(values.tolist()):
        for x, value in enumerate(row):
            tints.setdefault((*_tint(value), 255), []).append((x, y, 1, 1))
            if label := _label(value):
                labels.setdefault(0.65 if len(label) < 3 else 0.42, []).append((x, y, label))
    batches = [Batch("cells", (tint, None), cells) for tint, cells in tints.items()]
    batches += [Batch("texts", (_INK, size, "center"), texts) for size, texts in labels.items()]
    return ringed(numbered(Frame(columns, rows, cell, batches=batches)), marked, _MARK)


def of_pixels(pixels: NDArray[Any]) -> Frame:
    """Return a picture of an array of bytes, with rows of (red, green, blue)."""
    rows, columns = pixels.shape[:2]
    whole = Batch("images", (image_loader.from_pixels(pixels), 1), [(0, 0, columns, rows, 0, 0)])
    return Frame(columns, rows, 1, batches=[whole])


def _thumbnail(values: NDArray[Any], marked: Collection[tuple[int, int]]) -> Frame:
    stride = -(-max(values.shape) // 300)
    pixels = np.array(
        [[_tint(value) for value in row] for row in values[::stride, ::stride].tolist()], np.uint8
    )
    for x, y in marked:
        pixels[y // stride, x // stride] = colors.parse(_MARK)[:3]
    zoom = 300 // max(pixels.shape[:2])
    return of_pixels(pixels.repeat(zoom, 0).repeat(zoom, 1))


def _tint(value: Any) -> tuple[int, int, int]:
    if isinstance(value, int | float):
        index = 1 + (value - 1) % 7 if value and isinstance(value, int) else int(value != 0)
    else:
        index = int(value is not None and str(value) != "")
    return colors.parse(_TINTS[index])[:3]


def _label(value: Any) -> str:
    if isinstance(value, bool):
        return "T" if value else ""
    if isinstance(value, int | float):
        return f"{value:.3g}" if value else ""
    return "" if value is None else str(value)[:3]


def in_words(values: NDArray[Any]) -> str:
    rows, columns = values.shape
    filled = [
        tr("{value} at {place}", value=brief(value, 20), place=(x, y))
        for y, row in enumerate(values[:50, :50].tolist())
        for x, value in enumerate(row)
        if _label(value)
    ]
    words = tr_later("{columns} columns and {rows} rows: {values}")
    if len(filled) > 20:
        words = tr_later("{columns} columns and {rows} rows: {values} and more")
    elif not filled:
        words = tr_later("{columns} columns and {rows} rows: all empty")
    return tr(words, columns=columns, rows=rows, values=", ".join(filled[:20]))
