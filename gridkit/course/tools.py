"""What several lessons' checks share."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from gridkit import still
from gridkit.coach import source
from gridkit.frame import Frame
from gridkit.screen import Screen


@cache
def game_code(game: str) -> str:
    """A finished game's module, without its type annotations."""
    path = Path(__file__).parent.parent / "games" / f"{game}.py"
    return source.without_annotations(path.read_text("utf-8"))


def from_game(game: str, *names: str) -> str:
    """The named functions and constants of a finished game, as a lesson shows them."""
    return source.pick(game_code(game), *names)


def drawn(draw: Callable[[Screen], Any], columns: int, rows: int, cell: int = 24) -> Frame:
    frame = Frame(columns, rows, cell)
    draw(Screen(frame))
    return frame


def numbered(frame: Frame) -> Image.Image:
    """A small board's picture with x and y along its edges, for a check to show."""
    cell = frame.cell
    board = still.paint(frame)
    image = Image.new("RGB", (board.width + cell + 4, board.height + cell + 4), "white")
    image.paste(board, (cell, cell))
    draw, face = ImageDraw.Draw(image, "RGBA"), still.font(round(cell * 0.55))
    for x in range(1, frame.columns + 1):
        draw.text(((x + 0.5) * cell, cell / 2), str(x - 1), "#59616e", face, "mm")
        draw.line([(x * cell, cell), (x * cell, cell + board.height)], "#80808050")
    for y in range(1, frame.rows + 1):
        draw.text((cell / 2, (y + 0.5) * cell), str(y - 1), "#59616e", face, "mm")
        draw.line([(cell, y * cell), (cell + board.width, y * cell)], "#80808050")
    return image
