"""Drawing helpers and type names that several lessons share."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from gridkit.core.frame import Frame
from gridkit.core.screen import Screen

Piece = NDArray[Any]  # of Tetris
lesson: Any = None  # stands for the notebook's own in a starters.py, which is read but never run


def drawn(draw: Callable[[Screen], Any], columns: int, rows: int, cell: int = 24) -> Frame:
    frame = Frame(columns, rows, cell)
    draw(Screen(frame))
    return frame
