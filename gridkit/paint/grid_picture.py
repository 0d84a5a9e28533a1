"""Shows a table of values, such as a Grid, as a numbered picture or in words."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from gridkit.core import colors
from gridkit.core.errors import brief
from gridkit.paint import fonts

_PAPER, _INK, _RULE, _MARK = "#ffffff", "#1b1f27", "#c9ced6", "#c2185b"
_TINTS = ["#ffffff", "#9ecbff", "#ffd166", "#9be3b0", "#ffb3a7", "#d5b8ff", "#8fe3e0", "#e3c9a8"]


def of_values(values: NDArray[Any], marked: Collection[tuple[int, int]] = ()) -> Image.Image:
    """A table with x and y along its edges, and a ring around each marked (x, y)."""
    rows, columns = values.shape
    cell = min(26, max(14, 300 // max(rows, columns)))
    if max(rows, columns) > 40:
        return _thumbnail(values, marked)
    image = Image.new("RGB", ((columns + 1) * cell + 4, (rows + 1) * cell + 4), _PAPER)
    image.info["cell"] = cell
    draw = ImageDraw.Draw(image)

    def write(x: int, y: int, text: str, color: str, size: float) -> None:
        face = fonts.font(round(cell * size))
        draw.text(((x + 1.5) * cell, (y + 1.5) * cell), text, color, face, "mm")

    def box(x: int, y: int) -> tuple[int, int, int, int]:
        return (x + 1) * cell, (y + 1) * cell, (x + 2) * cell, (y + 2) * cell

    for x in range(columns):
        write(x, -1, str(x), "#59616e", 0.55)
    for y, row in enumerate(values.tolist()):
        write(-1, y, str(y), "#59616e", 0.55)
        for x, value in enumerate(row):
            draw.rectangle(box(x, y), _tint(value), _RULE)
            label = _label(value)
            write(x, y, label, _INK, 0.7 if len(label) < 3 else 0.45)
    for x, y in marked:
        draw.rectangle(box(x, y), outline=_MARK, width=3)
    return image


def _thumbnail(values: NDArray[Any], marked: Collection[tuple[int, int]]) -> Image.Image:
    stride = -(-max(values.shape) // 300)
    pixels = np.array(
        [[_tint(value) for value in row] for row in values[::stride, ::stride].tolist()], np.uint8
    )
    for x, y in marked:
        pixels[y // stride, x // stride] = colors.parse(_MARK)[:3]
    zoom = 300 // max(pixels.shape[:2])
    return Image.fromarray(pixels.repeat(zoom, 0).repeat(zoom, 1))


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
        f"{brief(value, 20)} at ({x}, {y})"
        for y, row in enumerate(values[:50, :50].tolist())
        for x, value in enumerate(row)
        if _label(value)
    ]
    listed = ", ".join(filled[:20]) + (" and more" if len(filled) > 20 else "")
    return f"{columns} columns and {rows} rows: {listed or 'all empty'}"
