"""Draws the same few strokes in many cells, as one batch."""

from typing import Any

import numpy as np

from gridkit.core.screen import Screen


def places(mask: Any) -> Any:
    """The (x, y) of each true value of an array."""
    return np.argwhere(mask)[:, ::-1]


def stamp(screen: Screen, cells: Any, strokes: Any, color: str, width: float) -> None:
    """Draw each stroke (x1, y1, x2, y2) from the middle of each cell. `width` is in pixels."""
    ends = (np.tile(cells, 2).reshape(-1, 1, 4) + np.array(strokes)).reshape(-1, 4)
    screen.lines(ends[:, :2], ends[:, 2:], color, width=width)


def bevel(screen: Screen, cells: Any, cell: int, width: int, light: str, dark: str) -> None:
    """Raise these cells: lit from the top left. `cell` and `width` are in pixels."""
    edge, inner = 0.5 - width / cell / 2, 0.5 - width / cell
    stamp(screen, cells, [(-0.5, edge, 0.5, edge), (edge, -0.5, edge, inner)], dark, width)
    lit = [(-0.5, -edge, inner, -edge), (-edge, -inner, -edge, inner)]
    stamp(screen, cells, lit, light, width)


def rule(screen: Screen, columns: int, rows: int, color: str) -> None:
    """A thin line between each two rows, and each two columns."""
    lines = [(x - 0.5, -0.5, x - 0.5, rows - 0.5) for x in range(1, columns)]
    lines += [(-0.5, y - 0.5, columns - 0.5, y - 0.5) for y in range(1, rows)]
    stamp(screen, [(0, 0)], lines, color, 1)
