"""Works out the color of each pixel of a small frame, for checks to read. Nobody sees it.

Edges are not smoothed, and text is left out. A sprite from a file is a box of one color.
"""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridkit.core.colors import Color
from gridkit.core.frame import EMPTY, Frame


def paint(frame: Frame) -> NDArray[np.uint8]:
    """Return rows of (red, green, blue)."""
    brush = _Brush(frame)
    for kind, style, items in frame.batches:
        if kind != "texts":
            paint_one = getattr(brush, kind)
            for item in items if isinstance(items, list) else items.tolist():
                paint_one(*item, *style)
    return brush.pixels


def cell_colors(frame: Frame) -> dict[tuple[int, int], tuple[Color, Color]]:
    """Return the color in the middle of each cell, and the color at its left edge."""
    cell = frame.cell
    rows = paint(frame)[cell // 2 :: cell]
    middles: Any = rows[:, cell // 2 :: cell].tolist()
    edges: Any = rows[:, ::cell].tolist()
    return {
        (x, y): (_solid(*middles[y][x]), _solid(*edges[y][x]))
        for y in range(frame.rows)
        for x in range(frame.columns)
    }


def _solid(red: int, green: int, blue: int) -> Color:
    return red, green, blue, 255


def _cover(area: Any, color: Any, where: Any = ...) -> None:
    if color[3] == 255:
        area[where] = color[:3]
    else:
        area[where] = area[where] * (1 - color[3] / 255) + np.multiply(color[:3], color[3] / 255)


class _Brush:
    """One method for each kind of batch, taking an item and then the style."""

    def __init__(self, frame: Frame) -> None:
        width, height = frame.size
        self.pixels = np.frombuffer(bytearray(EMPTY[:3]) * (width * height), np.uint8).reshape(
            height, width, 3
        )
        self.cell = frame.cell

    def _area(self, left: int, top: int, right: int, bottom: int) -> Any:
        return self.pixels[max(0, top) : max(0, bottom), max(0, left) : max(0, right)]

    def _around(self, xs: Any, ys: Any, reach: float) -> tuple[Any, Any, Any]:
        """Return the pixels within reach of some places, and their own places, all in cells."""
        left, top = (max(0, int((min(v) + 0.5 - reach) * self.cell) - 1) for v in (xs, ys))
        right, bottom = (int((max(v) + 0.5 + reach) * self.cell) + 2 for v in (xs, ys))
        area = self._area(left, top, right, bottom)
        y, x = np.indices(area.shape[:2])
        return area, (x + left + 0.5) / self.cell - 0.5, (y + top + 0.5) / self.cell - 0.5

    def rects(self, x: float, y: float, wide: float, high: float, fill: Any, outline: Any) -> None:
        left, top, right, bottom = (round(n * self.cell) for n in (x, y, x + wide, y + high))
        if right > left and bottom > top:
            _cover(self._area(left, top, right, bottom), fill)
            for row, column in [(top, left), (bottom - 1, right - 1)] if outline else []:
                _cover(self._area(left, row, right, row + 1), outline)
                _cover(self._area(column, top + 1, column + 1, bottom - 1), outline)

    cells = rects

    def circles(self, x: float, y: float, radius: float, fill: Any, outline: Any) -> None:
        area, xs, ys = self._around([x], [y], radius)
        depth = (radius - np.hypot(xs - x, ys - y)) * self.cell
        _cover(area, fill, depth > 0)
        if outline:
            _cover(area, outline, (depth > 0) & (depth <= 1))

    def lines(self, x1: float, y1: float, x2: float, y2: float, color: Any, width: float) -> None:
        length, reach = np.hypot(x2 - x1, y2 - y1), max(1, width) / 2 / self.cell
        if width and length:
            area, xs, ys = self._around([x1, x2], [y1, y2], reach)
            along = ((xs - x1) * (x2 - x1) + (ys - y1) * (y2 - y1)) / length
            aside = ((xs - x1) * (y2 - y1) - (ys - y1) * (x2 - x1)) / length
            _cover(area, color, (along >= 0) & (along <= length) & (abs(aside) <= reach + 1e-9))

    def polygons(self, *corners_and_style: Any) -> None:
        *corners, fill, outline = corners_and_style
        area, xs, ys = self._around(corners[::2], corners[1::2], 0)
        points = list(zip(corners[::2], corners[1::2]))
        sides = [(*start, *end) for start, end in zip(points, points[1:] + points[:1])]
        inside = np.zeros(xs.shape, bool)
        for x1, y1, x2, y2 in sides:
            if y1 != y2:
                inside ^= ((y1 > ys) != (y2 > ys)) & (xs < x1 + (ys - y1) * (x2 - x1) / (y2 - y1))
        _cover(area, fill, inside)
        for x1, y1, x2, y2 in sides if outline else []:
            self.lines(x1, y1, x2, y2, outline, 1)

    def images(self, *item_and_style: Any) -> None:
        x, y, wide, high, angle, flip, sprite, opacity = item_and_style
        if not (wide and high):
            return
        x, y = x + wide / 2 - 0.5, y + high / 2 - 0.5
        area, xs, ys = self._around([x], [y], np.hypot(wide, high) / 2)
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        across = ((xs - x) * cos + (ys - y) * sin) / (-wide if flip else wide) + 0.5
        down = ((ys - y) * cos - (xs - x) * sin) / high + 0.5
        inside = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        if sprite.pixels is None:
            inks = np.array([[*zlib.crc32(sprite.key.encode()).to_bytes(4)[:3]]])
        else:
            rows, columns = sprite.pixels.shape[:2]
            at = (down[inside] * rows).astype(int), (across[inside] * columns).astype(int)
            inks = sprite.pixels[at]
        cover = opacity * (inks[:, 3:] / 255 if inks.shape[1] == 4 else 1.0)
        area[inside] = area[inside] * (1.0 - cover) + inks[:, :3] * cover
