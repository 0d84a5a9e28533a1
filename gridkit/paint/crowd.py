"""Paints thousands of plain shapes at once as one bitmap, since an SVG of them would be huge.

Edges are not smoothed, and where see-through shapes overlap, only the last one shows.
"""

from typing import Any

import numpy as np

from gridkit.core import png
from gridkit.core.frame import Batch, Frame

KINDS = ("cells", "rects", "circles", "lines")
LEAST = 1_500  # shapes
_WORK = 1_500_000  # pixels of all the shapes together. Past that, the bitmap is coarser.
_CIRCLE, _LINE = KINDS.index("circles"), KINDS.index("lines")


def paint(frame: Frame, batches: list[Batch], shrink: float) -> png.Bitmap:
    """Return a see-through layer over the whole frame, with `shrink` pixels to each of its own."""
    rows = np.array([row for batch in batches for row in _rows(batch, frame.cell)]).reshape(-1, 14)
    kinds, places, thick = rows[:, 0], rows[:, 1:5], rows[:, 5]
    is_line = kinds == _LINE
    places[~is_line] = places[~is_line].clip(-max(frame.size), 2 * max(frame.size))
    while True:
        left, top, right, bottom = (places * shrink).round().astype(np.int64).T
        dx, dy = right - left, bottom - top
        wide = np.where(is_line, np.maximum(abs(dx), abs(dy)).clip(0, 4000) + 1, dx.clip(1))
        high = np.where(is_line, np.ceil(thick * shrink).astype(np.int64), dy.clip(1))
        if (wide * high).sum() <= max(_WORK, 4 * len(rows)):
            break
        shrink *= 0.8
    counts = (wide * high).astype(np.intp)
    shape = np.repeat(np.arange(len(rows)), counts)  # for each pixel, the shape that it is of
    down, across = np.divmod(np.arange(len(shape)) - (counts.cumsum() - counts)[shape], wide[shape])
    w, h, line, steep = wide[shape], high[shape], is_line[shape], (abs(dy) > abs(dx))[shape]
    along, aside = across / (w - 1).clip(1), down - h // 2
    x = left[shape] + np.where(line, (along * dx[shape]).round() + aside * steep, across)
    y = top[shape] + np.where(line, (along * dy[shape]).round() + aside * ~steep, down)
    inside = np.where(
        kinds[shape] == _CIRCLE,
        w / 2 - np.hypot(across + 0.5 - w / 2, down + 0.5 - h / 2),
        np.minimum(np.minimum(across, w - 1 - across), np.minimum(down, h - 1 - down)),
    )
    width, height = (max(1, round(side * shrink)) for side in frame.size)
    shown = (inside >= 0) & (x >= 0) & (x < width) & (y >= 0) & (y < height)
    paints = (2 * shape + (inside < 1))[shown]  # each shape has two: its fill and its edge
    at = (y * width + x)[shown].astype(np.intp)
    pixels = _layer(rows[:, 6:].reshape(-1, 4), paints, at, width * height)
    return png.write(pixels.reshape(height, width, 4))


def _rows(batch: Batch, cell: int) -> Any:
    """Yield each shape's kind, two corners or ends in pixels, thickness, fill and edge."""
    kind, (fill, second), items = batch
    code = KINDS.index(kind)
    rest = (second, *fill, *fill) if code == _LINE else (0, *fill, *(second or fill))
    for x, y, *more in items if isinstance(items, list) else items.tolist():
        if code == _LINE:
            box = x + 0.5, y + 0.5, more[0] + 0.5, more[1] + 0.5
        elif code == _CIRCLE:
            box = x + 0.5 - more[0], y + 0.5 - more[0], x + 0.5 + more[0], y + 0.5 + more[0]
        else:
            box = x, y, x + more[0], y + more[1]
        if code == _LINE or min(more) > 0:
            yield (code, *(place * cell for place in box), *rest)


def _layer(colors: Any, paints: Any, at: Any, count: int) -> Any:
    """Return each pixel's last solid color, under the last see-through one that came after it."""
    colors = np.vstack([colors, np.zeros(4)])  # number -1 is no paint
    is_solid = colors[paints, 3] == 255
    solid, last = np.full((2, count), -1)
    np.maximum.at(solid, at[is_solid], paints[is_solid])
    np.maximum.at(last, at, paints)
    pixels = colors.astype(np.uint8)[last]
    mixed = (solid >= 0) & (last > solid)
    under, over = colors[solid[mixed]], colors[last[mixed]]
    under[:, :3] += (over - under)[:, :3] * over[:, 3:] / 255
    pixels[mixed] = under.round()
    return pixels
