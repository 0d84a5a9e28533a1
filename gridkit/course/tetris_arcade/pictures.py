"""The lesson's pictures, and the game's background."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gridkit.core.colors import parse
from gridkit.course.diagram import ACCENT, GRAY, Diagram
from gridkit.course.tetris_falling.cover import mid_game
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

PANEL = 7
BLUE, SILVER = "#8fb4ff", "#c0c4cc"
_J = [(1, 0), (1, 1), (0, 2), (1, 2)]


def cover() -> Image:
    return mid_game(seed=3, pieces=32)


def backdrop() -> NDArray[np.uint8]:
    """A city at dusk, dark enough for white text."""
    width, height = 380, 400
    pixels, chance = np.zeros((height, width, 3), np.uint8), random.Random(7)

    def fill(left: int, top: int, right: int, bottom: int, color: str) -> None:
        pixels[top : bottom + 1, max(0, left) : max(0, right + 1)] = parse(color)[:3]

    def below(limit: int) -> int:
        return int(chance.random() * limit)  # only random() is the same in every Python

    for y in range(height):
        low = (y / height) ** 2
        pixels[y] = int(18 + 190 * low), int(20 + 50 * low), 84
    for _ in range(70):
        x, y = below(width), below(230)
        fill(x, y, x, y, "#c8d0ff")
    ys, xs = np.indices((height, width))
    pixels[np.hypot(xs - 60, ys - 94) < 24.5] = parse("#e8e0c0")[:3]
    for color, top in (("#38204e", 250), ("#16122c", 292)):
        left = -below(20)
        while left < width:
            right, roof = left + 26 + below(24), top + below(24 if left > 200 else 70)
            fill(left, roof, right, height, color)
            for x in range(left + 5, min(right - 5, 200), 8):  # no windows behind the panel's text
                for y in range(roof + 7, height, 12):
                    if below(4) == 0:
                        fill(x, y, x + 2, y + 4, "#c89848")
            left = right + 1
    return pixels


def _backdrop_file() -> Image:
    from PIL.Image import fromarray

    return fromarray(backdrop())


def mixing() -> Diagram:
    diagram = Diagram(560, 150)
    parts = [
        (tr("red 255"), 255, "#ff0000"),
        (tr("green 128"), 128, "#008000"),
        (tr("blue 0"), 0, "#000000"),
    ]
    for index, (label, amount, color) in enumerate(parts):
        x = 70 + 130 * index
        diagram.add("rect", x=x - 30, y=20, width=60, height=60, rx=6, fill=color)
        diagram.text(x, 100, label)
        diagram.text(x, 124, f"{amount:02X}", ACCENT, code=True, bold=True)
        diagram.text(x + 65, 50, "++="[index], size=24)
    diagram.add("rect", x=430, y=20, width=60, height=60, rx=6, fill="#ff8000")
    diagram.text(460, 100, "rgb(255, 128, 0)", code=True)
    diagram.text(460, 124, "#FF8000", ACCENT, code=True, bold=True)
    return diagram


def models() -> Diagram:
    diagram = Diagram(600, 180)
    board = diagram.board(70, 34, 3, 3, numbers=False, caption=tr("A matrix: nine numbers"))
    board.matrix([[0, 4, 0], [0, 4, 0], [4, 4, 0]], {4: BLUE}, labels=True)
    board = diagram.board(320, 34, 3, 3, caption=tr("Four cells: four positions"))
    for index, cell in enumerate(_J):
        board.cell(*cell, BLUE, "abcd"[index])
        diagram.text(450, 46 + 24 * index, f"{'abcd'[index]} {cell}", align="start", code=True)
    return diagram


def turns() -> Diagram:
    diagram, cells = Diagram(660, 170), _J
    for index in range(4):
        board = diagram.board(34 + 166 * index, 30, 3, 3, caption=f"J{90 * index}")
        for cell in cells:
            board.cell(*cell, BLUE)
        board.circle(1, 1, ACCENT, 0.12)
        if index < 3:
            board.arrow(2.8, 1, 3.8, 1)
        cells = [(2 - y, x) for x, y in cells]
    return diagram


def valid() -> Diagram:
    diagram = Diagram(690, 220)
    moves = {tr("Valid: free, or its own"): (0, 1), tr("Not valid: outside"): (-1, 0)}
    moves[tr("Not valid: a settled block")] = (1, 0)
    for index, (caption, (dx, dy)) in enumerate(moves.items()):
        board = diagram.board(50 + 225 * index, 20, 4, 5, numbers=False, caption=caption)
        for cell in [(2, 2), (2, 3), (2, 4), (3, 4)]:
            board.cell(*cell, SILVER, "#" if (index, cell) != (2, (2, 2)) else "")
        for cell in _J:
            board.cell(*cell, BLUE)
        for x, y in _J:
            board.circle(x + dx, y + dy, "#fff", 0.22)
    return diagram


def lifting() -> Diagram:
    diagram = Diagram(640, 190)
    stages = {
        tr("1. Before"): _J,
        tr("2. Lift out: all of old"): [],
        tr("3. Put back: all of new"): _J,
    }
    for index, (caption, cells) in enumerate(stages.items()):
        board = diagram.board(50 + 205 * index, 20, 4, 4, numbers=False, caption=caption)
        for x, y in cells:
            board.cell(x + 1, y + index // 2, BLUE, "4")
        for x, y in [] if cells else _J:
            board.frame(x + 1, y, dashed=True, width=2)
            board.text(x + 1, y, "0", GRAY)
    return diagram


def y_up() -> Diagram:
    diagram = Diagram(460, 210)
    board = diagram.board(166, 34, 4, 5, numbers=False)
    for x, y in _J:
        board.cell(x + 1, y, BLUE)
    for y in range(5):
        board.text(-1, y, str(y))
        board.text(4, y, str(4 - y))
    board.arrow(-2, 0, -2, 4)
    board.arrow(5, 4, 5, 0)
    diagram.text(134, 18, tr("y-down"), bold=True)
    diagram.text(326, 18, tr("y-up"), bold=True)
    return diagram


def top_row() -> Diagram:
    diagram = Diagram(560, 230)
    for index, caption in enumerate(
        [tr("Row 0 is empty: play on"), tr("A block in row 0: game over")]
    ):
        board = diagram.board(50 + 280 * index, 30, 6, 5, caption=caption)
        for x, top in enumerate([1 - index, 2, 4, 5, 4, 3]):
            for y in range(top, 5):
                board.cell(x, y, SILVER)
        board.frame(0, 0, 6, 1, dashed=True)
    return diagram


def layout() -> Diagram:
    diagram = Diagram(520, 300)
    board = diagram.board(40, 20, 19, 20, cell=12, numbers=False)
    board.frame(0, 0, 12, 20, fill="#dfe3ea")
    board.frame(12, 0, PANEL, 20, fill="#fff", color=GRAY, width=1)
    board.text(5.5, 9, tr("arena"), size=1.3)
    board.text(15, 12, tr("panel"), size=1.3)
    for y, words in [(1, "SCORE"), (2.5, "130"), (5, "TIME"), (6.5, "01:05")]:
        board.text(15, y, words, size=1)
    diagram.text(112, 278, "columns", code=True)
    diagram.text(226, 278, "7", code=True)
    middle, _ = board.at(15, 0)
    diagram.line(middle, 182, middle, 258)
    diagram.arrow(300, 220, middle + 3, 220)
    diagram.text(308, 210, tr("the panel's middle:"), align="start")
    diagram.text(308, 230, tr("x is columns + 3"), align="start", code=True)
    return diagram


def ghost() -> Diagram:
    diagram = Diagram(420, 240)
    board = diagram.board(40, 30, 5, 7, cell=28)
    for cell in [(0, 6), (1, 6), (3, 6), (4, 6), (4, 5)]:
        board.cell(*cell, SILVER)
    for x, y in _J:
        board.cell(x + 1, y, BLUE)
        board.frame(x + 1, y + 3, dashed=True, width=2)
    for y, words in [(0, tr("the piece is at y = 0")), (3, tr("its landing row is 3"))]:
        board.arrow(6, y, 4.7, y)
        diagram.text(230, board.at(0, y)[1], words, align="start")
    return diagram


ALL = {
    "tetris_arcade_cover.png": cover,
    "tetris_arcade_backdrop.png": _backdrop_file,
    **{
        f"tetris_arcade_{draw.__name__}.svg": draw
        for draw in (mixing, models, turns, valid, lifting, y_up, top_row, layout, ghost)
    },
}
