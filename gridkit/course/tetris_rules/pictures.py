"""The lesson's pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gridkit.course.diagram import ACCENT, GRAY, INK, Diagram
from gridkit.course.tetris_falling.cover import mid_game
from gridkit.course.tetris_rules.answers import PIECES, blocks, turned
from gridkit.course.tetris_rules.checks.scenes import arena
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

# The game's colors, lightened so that dark labels can be read on them.
TINTS = {
    1: "#ff9cff",
    2: "#fff06a",
    3: "#ffb866",
    4: "#9db0ff",
    5: "#8ff3f3",
    6: "#93f093",
    7: "#ff9a92",
}
_PILE = arena("...... .1.... 111422 3..422 335555").array


def cover() -> Image:
    return mid_game(seed=2, pieces=30)


def turning() -> Diagram:
    diagram = Diagram(660, 330)
    piece = PIECES["L"] * 0
    for number, (x, y, _) in enumerate(blocks(PIECES["L"], 0, 0)):
        piece[y, x] = number + 1
    for top, direction, how, way in [
        (24, 1, tr("reverse each row"), tr("Clockwise")),
        (188, -1, tr("reverse what?"), tr("Counterclockwise")),
    ]:
        stages = {"piece": piece, "piece.T": piece.T, way: turned(piece, direction)}
        for index, (caption, values) in enumerate(stages.items()):
            left = 34 + 240 * index
            board = diagram.board(left, top, 3, 3, cell=34, numbers=False, caption=caption)
            for x, y, number in blocks(values, 0, 0):
                board.cell(x, y, TINTS[3], " abcd"[number])
        for left in (150, 390):
            diagram.arrow(left, top + 62, left + 110, top + 62)
        diagram.text(205, top + 42, tr("transpose"), size=14)
        diagram.paragraph(445, top + 33, how, 11, spacing=18, size=14)
    return diagram


def kicks() -> Diagram:
    diagram = Diagram(720, 190)
    before = turned(PIECES["T"], 1)
    after = turned(before, -1)
    stages = [
        (tr("Before the turn"), before, 2),
        (tr("Kick 0: in the wall"), after, 2),
        (tr("Kick 1: in the wall"), after, 3),
        (tr("Kick -1: it fits"), after, 1),
    ]
    for index, (caption, piece, left) in enumerate(stages):
        board = diagram.board(18 + 176 * index, 24, 6, 5, cell=26, numbers=False, caption=caption)
        board.frame(4, 0, 2, 5, color=INK, fill="#aab1bc", width=1)
        board.text(4.5, 0, tr("wall"), size=0.5)
        for x, y, value in blocks(piece, left, 1):
            board.cell(x, y, TINTS[value], "×" if x >= 4 else "")
    return diagram


def pieces() -> Diagram:
    diagram = Diagram(740, 176)
    left = 20
    for name, piece in PIECES.items():
        size = len(piece)
        diagram.text(left + size * 13.5, 26, name, size=18, bold=True)
        diagram.board(left, 46, size, size, cell=27, numbers=False).matrix(
            piece, TINTS, labels=True
        )
        left += size * 27 + 22
    return diagram


def centering() -> Diagram:
    diagram = Diagram(440, 170)
    board = diagram.board(40, 34, 12, 3, cell=30, caption=tr("12 columns - 3 = 9 spare, so x is 4"))
    board.matrix(PIECES["T"], TINTS, at=(4, 0))
    board.frame(4, 0, 3, 3, dashed=True)
    board.text(1.5, 1, tr("4 spare"), ACCENT, 0.5)
    board.text(9, 1, tr("5 spare"), ACCENT, 0.5)
    return diagram


def rows() -> Diagram:
    diagram = Diagram(690, 210)
    full = arena("...... .1.... 111.22 334422 3.44.5").array
    gap = full.copy()
    gap[3] = 0
    closed = np.vstack([gap[3:4], gap[:3], gap[4:]])
    stages = {
        tr("1. Row 3 is full"): full,
        tr("2. Delete it"): gap,
        tr("3. The rows above fall"): closed,
    }
    for index, (caption, values) in enumerate(stages.items()):
        board = diagram.board(38 + 222 * index, 30, 6, 5, cell=28, caption=caption)
        board.matrix(values, TINTS)
        if index < 2:
            board.frame(0, 3, 6, 1, dashed=index == 1)
        if index == 1:
            board.arrow(2.5, 2.55, 2.5, 3.4)
    return diagram


def mask() -> Diagram:
    diagram = Diagram(720, 230)
    has_gap = (_PILE == 0).any(axis=1)
    kept = _PILE[has_gap]
    board = diagram.board(34, 50, 6, 5, cell=26, caption="arena.array")
    board.matrix(_PILE, TINTS)
    diagram.text(226, 32, tr("Any 0?"), size=14, bold=True)
    for y, keep in enumerate(has_gap):
        diagram.text(226, board.at(0, y)[1], str(keep), INK if keep else ACCENT, code=True)
    diagram.arrow(260, 115, 292, 115)
    diagram.board(300, 76, 6, 3, cell=26, numbers=False, caption="kept").matrix(kept, TINTS)
    diagram.arrow(466, 115, 502, 115)
    board = diagram.board(532, 50, 6, 5, cell=26, caption=tr("Afterward: count is 2"))
    board.matrix(kept, TINTS, at=(0, 2))
    board.frame(0, 2, 6, 3)
    board.text(2.5, 0.5, tr("empty rows"), GRAY, 0.55)
    return diagram


ALL = {
    "tetris_rules_cover.png": cover,
    **{
        f"tetris_rules_{draw.__name__}.svg": draw
        for draw in (turning, kicks, pieces, centering, rows, mask)
    },
}
