"""The lesson's pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gridkit.course.diagram import ACCENT, GRAY, INK, Board, Diagram
from gridkit.course.tetris_falling.answers import PIECES, blocks
from gridkit.course.tetris_falling.cover import mid_game
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

T = PIECES["T"]
PINK, SETTLED = "#ff9cf5", "#b8bec8"


def _piece(board: Board, x: int, y: int, label: str = "") -> None:
    for block_x, block_y, _ in blocks(T, x, y):
        board.cell(block_x, block_y, PINK, label)


def cover() -> Image:
    return mid_game(seed=2, pieces=25)


def matrix() -> Diagram:
    diagram = Diagram(460, 270)
    board = diagram.board(100, 60, 3, 3, cell=46)
    board.matrix(T, {1: PINK}, labels=True)
    diagram.text(169, 24, tr("column"), ACCENT, bold=True)
    diagram.text(50, 129, tr("row"), ACCENT, bold=True)
    board.frame(1, 2)
    diagram.arrow(169, 234, 169, 203)
    diagram.text(169, 248, "T[2, 1]", code=True)
    diagram.text(215, 248, tr("row 2, column 1"), GRAY, align="start")
    diagram.text(270, 83, tr("0 is see-through"), align="start")
    diagram.text(270, 129, tr("1 is a block"), align="start")
    return diagram


def turns() -> Diagram:
    diagram = Diagram(600, 130)
    for index in range(4):
        board = diagram.board(30 + 150 * index, 20, 3, 3, cell=30, numbers=False)
        board.matrix(np.rot90(T, -index), {1: PINK})
        board.circle(1, 1, INK, 0.15)
        if index < 3:
            board.arrow(2.9, 1, 4.1, 1)
    return diagram


def offset() -> Diagram:
    diagram = Diagram(640, 250)
    board = diagram.board(40, 36, 8, 6)
    _piece(board, 4, 1)
    board.frame(4, 1, 3, 3, dashed=True, width=2)
    board.circle(4, 1, INK, 0.15)
    board.frame(5, 3)
    diagram.text(330, 84, tr("The dot is the corner: x = 4, y = 1"), align="start")
    diagram.arrow(322, 148, 238, 148)
    diagram.text(330, 148, tr("The stem is in column 1, row 2"), align="start")
    diagram.text(330, 174, tr("across:  4 + 1 = 5"), align="start")
    diagram.text(330, 198, tr("down:  1 + 2 = 3"), align="start")
    return diagram


def timer() -> Diagram:
    diagram = Diagram(640, 200)
    diagram.text(20, 22, "world.wait", align="start", code=True)
    diagram.text(120, 22, tr("at each tick, if a tick lasts 0.25 seconds"), align="start")
    diagram.line(90, 62, 610, 62, GRAY, 1)
    diagram.text(82, 62, tr("1 second"), GRAY, size=13, align="end")
    for tick in range(8):
        wait = (tick % 4 + 1) / 4
        x, top = 105 + 64 * tick, 162 - 100 * wait
        fill = PINK if wait == 1 else SETTLED
        diagram.add("rect", x=x, y=top, width=44, height=100 * wait, fill=fill, stroke=INK)
        diagram.text(x + 22, 150, f"{wait:g}", size=14)
        diagram.text(x + 22, 180, tr("tick {number}", number=tick + 1), GRAY, size=13)
        if wait == 1:
            diagram.text(x + 22, 50, tr("fall!"), ACCENT, bold=True)
    return diagram


def two_orders() -> Diagram:
    diagram = Diagram(640, 300)
    diagram.text(150, 24, tr("A piece is a numpy array"), bold=True)
    board = diagram.board(102, 96, 3, 3)
    board.matrix(T, {1: PINK}, labels=True)
    board.frame(1, 2)
    diagram.text(150, 254, "piece[2, 1]", code=True, size=17)
    diagram.text(150, 280, tr("[row, column]: down, then across"))
    diagram.text(470, 24, tr("The arena is a Grid"), bold=True)
    board = diagram.board(358, 64, 7, 5)
    values = np.zeros((5, 7), int)
    values[1:4, 4:7] = T
    board.matrix(values, {1: PINK}, labels=True)
    board.frame(5, 3)
    diagram.text(470, 254, "arena[5, 3]", code=True, size=17)
    diagram.text(470, 280, tr("[x, y]: across, then down"))
    diagram.arrow(215, 150, 320, 150)
    # Translators: `merge` is a function, and "x = 4, y = 1" is on the next line.
    diagram.text(265, 110, tr("merge at"), size=14)
    diagram.text(265, 130, "x = 4, y = 1", size=14)
    return diagram


def collisions() -> Diagram:
    diagram = Diagram(720, 210)
    pile = [(3, 3), (4, 3), (3, 4), (4, 4)]
    places = {
        tr("The floor: True"): (0, 3),
        tr("A wall: True"): (-1, 0),
        tr("The pile: True"): (2, 1),
        tr("Only a zero: False"): (1, 1),
    }
    for index, (caption, (x, y)) in enumerate(places.items()):
        left = 25 + 180 * index
        board = diagram.board(left, 20, 5, 5, cell=25, numbers=False)
        board.frame(0, 0, 5, 5, color=INK, width=2)
        for cell in pile:
            board.cell(*cell, SETTLED)
        for block_x, block_y, _ in blocks(T, x, y):
            hit = (block_x, block_y) in pile or block_x < 0 or block_y > 4
            board.cell(block_x, block_y, PINK)
            if hit:
                board.text(block_x, block_y, "×", size=0.9)
        board.frame(x, y, 3, 3, dashed=True, width=2)
        diagram.text(left + 62, 190, caption, size=14)
    return diagram


def landing() -> Diagram:
    diagram = Diagram(690, 240)
    captions = [
        tr("1. It can go no lower"),
        tr("2. It is part of the arena"),
        tr("3. A new piece starts"),
    ]
    for index, caption in enumerate(captions):
        board = diagram.board(40 + 222 * index, 30, 6, 6, cell=28, caption=caption)
        if index == 0:
            _piece(board, 3, 3)
        else:
            board.matrix(T, {1: SETTLED}, (3, 3))
            for x, y, _ in blocks(T, 3, 3):
                board.text(x, y, "1")
        if index == 2:
            _piece(board, 1, 0)
    return diagram


ALL = {
    "tetris_falling_cover.png": cover,
    **{
        f"tetris_falling_{draw.__name__}.svg": draw
        for draw in (matrix, turns, offset, timer, two_orders, collisions, landing)
    },
}
