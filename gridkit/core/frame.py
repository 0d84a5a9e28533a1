"""One picture as plain data. `Screen` fills it in, and a painter paints it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridkit.core.colors import Color

EMPTY: Color = (20, 24, 33, 255)  # what shows where nothing is drawn
FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


class Batch(NamedTuple):
    """Shapes in a row that share a kind and a style. Places and lengths are in cells.

    kind      style                  one item
    cells     (fill, outline)        (x, y, 1, 1): whole cells, which never overlap in part
    rects     (fill, outline)        (x, y, columns, rows)
    circles   (fill, outline)        (x, y, radius)
    lines     (color, pixels wide)   (x1, y1, x2, y2)
    texts     (color, size, align)   (x, y, text)
    polygons  (fill, outline)        (x1, y1, x2, y2, …)
    images    (sprite, opacity)      (x, y, columns, rows, degrees clockwise, is it flipped)
    """

    kind: str
    style: tuple[Any, ...]
    items: Any  # a list of tuples, or an array with one row an item


@dataclass
class Frame:
    columns: int  # the panel included
    rows: int
    cell: int
    status: str = ""
    batches: list[Batch] = field(default_factory=list)

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell, self.rows * self.cell
