"""Drawing helpers and type names that several lessons share."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray
from PIL import Image, ImageDraw

from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.paint import fonts, frame_picture

Piece = NDArray[Any]  # of Tetris
lesson: Any = None  # stands for the notebook's own in a starters.py, which is read but never run


def drawn(draw: Callable[[Screen], Any], columns: int, rows: int, cell: int = 24) -> Frame:
    frame = Frame(columns, rows, cell)
    draw(Screen(frame))
    return frame


def numbered(frame: Frame) -> Image.Image:
    """A small board's picture with x and y along its edges, for a check to show."""
    cell = frame.cell
    board = frame_picture.paint(frame)
    image = Image.new("RGB", (board.width + cell + 4, board.height + cell + 4), "white")
    image.paste(board, (cell, cell))
    image.info["cell"] = cell
    draw, face = ImageDraw.Draw(image, "RGBA"), fonts.font(round(cell * 0.55))
    for x in range(1, frame.columns + 1):
        draw.text(((x + 0.5) * cell, cell / 2), str(x - 1), "#59616e", face, "mm")
        draw.line([(x * cell, cell), (x * cell, cell + board.height)], "#80808050")
    for y in range(1, frame.rows + 1):
        draw.text((cell / 2, (y + 0.5) * cell), str(y - 1), "#59616e", face, "mm")
        draw.line([(cell, y * cell), (cell + board.width, y * cell)], "#80808050")
    return image
