"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit import games
from gridkit.course.diagram import ACCENT, GRAY, INK, Board, Diagram
from gridkit.course.gomoku.answers import COLORS, DIRECTIONS, smart_move
from gridkit.course.gomoku.checks.recorder import WOOD
from gridkit.course.gomoku.checks.scenes import board_of
from gridkit.language import tr, tr_in

if TYPE_CHECKING:
    from PIL.Image import Image

BROWN = "#5c4630"


def _board(
    diagram: Diagram, left: int, top: int, text: str, caption: str = "", numbers: bool = True
) -> Board:
    """Wood, lines through the middles of the cells, and stones."""
    stones = board_of(text)
    columns, rows = stones.columns, stones.rows
    board = diagram.board(left, top, columns, rows, numbers=numbers, caption=caption)
    board.frame(0, 0, columns, rows, color=WOOD, fill=WOOD, width=2)
    for x in range(columns):
        diagram.line(*board.at(x, 0), *board.at(x, rows - 1), BROWN, 1)
    for y in range(rows):
        diagram.line(*board.at(0, y), *board.at(columns - 1, y), BROWN, 1)
    for x, y in stones:
        if stones[x, y]:
            board.circle(x, y, COLORS[stones[x, y]], 0.47)
    return board


def _strip(diagram: Diagram) -> None:
    """The top of the canvas, at twice its size."""
    diagram.add("rect", x=90, y=60, width=400, height=110, fill=WOOD)
    diagram.text(70, 22, tr_in("of the board", "line"), GRAY, align="end")
    diagram.text(70, 44, tr("pixel"), GRAY, align="end")
    for line in range(5):
        x = 130 + 80 * line
        diagram.line(x, 100, x, 170, BROWN, 1.5)
        diagram.text(x, 22, str(line), bold=True)
        diagram.text(x, 44, str(20 + 40 * line), code=True)
    diagram.line(130, 100, 490, 100, BROWN, 1.5)


def cover() -> Image:
    game = games.gomoku("smart", seed=1)
    for _ in range(10):
        game.click(*smart_move(game.world))
    return game.picture()


def lines() -> Diagram:
    diagram = Diagram(640, 190)
    _strip(diagram)
    diagram.text(515, 22, "…")
    diagram.text(560, 22, "14", bold=True)
    diagram.text(560, 44, "580", code=True)
    for left, right in [(90, 130), (210, 290)]:
        diagram.arrow(left, 145, right, 145)
        diagram.text((left + right) / 2, 128, str((right - left) // 2), ACCENT, bold=True)
    return diagram


def snapping() -> Diagram:
    diagram = Diagram(640, 225)
    _strip(diagram)
    diagram.add("rect", x=250, y=60, width=80, height=110, fill=ACCENT, opacity=0.15)
    for pixel, line in [(3, 0), (113, 2), (165, 4)]:
        x = 90 + 2 * pixel
        diagram.arrow(x, 140, 130 + 80 * line, 102)
        diagram.add("circle", cx=x, cy=140, r=5, fill=INK)
        diagram.text(
            130 + 80 * line,
            186,
            tr("snap({pixel}) is {line}", pixel=pixel, line=line),
            size=13,
            code=True,
        )
    diagram.text(290, 208, tr("Every click from 80 to 120 is nearest to line 2."), GRAY, size=14)
    return diagram


def row_column() -> Diagram:
    diagram = Diagram(660, 226)
    board = _board(diagram, 60, 40, "..... ...1. ..... .....", tr("3 across, then 1 down"))
    board.arrow(0, 0, 3, 0)
    board.arrow(3, 0, 3, 0.6)
    diagram.text(140, 208, "board[3, 1]", code=True, bold=True)
    table = diagram.board(400, 40, 5, 4, caption=tr("row 1, then item 3 of that row"))
    table.frame(0, 1, 5, 1)
    table.matrix(board_of("..... ...1. ..... .....").array, {1: WOOD}, labels=True)
    diagram.text(570, table.at(0, 1)[1], tr("row 1"), ACCENT, align="start", bold=True)
    diagram.text(480, 208, "board.array[1, 3]", code=True, bold=True)
    return diagram


def counting() -> Diagram:
    diagram = Diagram(520, 180)
    board = _board(diagram, 116, 32, "......... .21111.1. .........")
    board.frame(3, 1)
    for x, label in {2: "1", 4: "1", 5: "2"}.items():
        board.text(x, 1, label, "#fff")
    board.arrow(3.3, 2, 5.5, 2)
    board.arrow(2.7, 2, 1.5, 2)
    for x, align, words in [
        (218, "end", tr("(-1, 0) counts 1, and stops at white")),
        (240, "start", tr("(1, 0) counts 2, and stops at the gap")),
    ]:
        diagram.paragraph(x, 155, words, 24, spacing=18, align=align, size=14)
    return diagram


def ends() -> Diagram:
    diagram = Diagram(560, 240)
    board = _board(diagram, 40, 32, "....... ..1.... ...1... ....1.. .....1. .......")
    board.frame(3, 2)
    for y, words in {
        1: tr("back end (2, 1): 1 step behind"),
        2: tr("the point (3, 2)"),
        4: tr("front end (5, 4): 2 steps ahead"),
    }.items():
        board.arrow(7.3, y, y + 1.6, y)
        diagram.text(300, board.at(0, y)[1], words, align="start")
    return diagram


def directions() -> Diagram:
    diagram = Diagram(730, 220)
    names = [
        tr_in("a line's direction", "across"),
        tr_in("a line's direction", "down"),
        tr_in("a line's direction", "falling"),
        tr_in("a line's direction", "rising"),
    ]
    for index, (dx, dy) in enumerate(DIRECTIONS):
        caption = f"{names[index]} {(dx, dy)}"
        board = _board(diagram, 18 + 178 * index, 18, "..... " * 5, caption, numbers=False)
        for step in range(-2, 3):
            board.circle(2 + step * dx, 2 + step * dy, COLORS[2], 0.47)
        board.arrow(2, 2, 2 + 2 * dx, 2 + 2 * dy)
    return diagram


def open_ends() -> Diagram:
    diagram = Diagram(660, 150)
    for index, (row, free, caption) in enumerate(
        [
            (".111..", [0, 4], tr("2 open ends")),
            ("2111..", [4], tr("1 open end")),
            ("1112..", [], tr("0: the edge, and white")),
        ]
    ):
        board = _board(diagram, 20 + 214 * index, 18, f"...... {row} ......", caption, False)
        for x in free:
            board.frame(x, 1, dashed=True)
    return diagram


def scoring() -> Diagram:
    diagram = Diagram(660, 210)
    board = _board(diagram, 40, 32, "...2.. ...1.. .11... ...... ......")
    board.frame(3, 2, fill=WOOD)
    board.text(3, 2, "?", ACCENT, size=0.7)
    table = [
        (tr("direction"), tr("length"), tr("open ends"), tr_in("what a line is worth", "score")),
        (tr_in("a line's direction", "across"), "3", "2", "1000"),
        (tr_in("a line's direction", "down"), "2", "1", "10"),
        (tr_in("a line's direction", "falling"), "1", "2", "2"),
        (tr_in("a line's direction", "rising"), "1", "2", "2"),
        (tr("total"), "", "", "1014"),
    ]
    for index, row in enumerate(table):
        for x, words in zip((350, 430, 540, 620), row):
            diagram.text(x, 40 + 28 * index, words, align="end", bold=index in (0, 5))
    diagram.line(280, 166, 625, 166, GRAY, 1)
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "gomoku_cover.png": cover,
    **{
        f"gomoku_{draw.__name__}.svg": draw
        for draw in (lines, snapping, row_column, counting, ends, directions, open_ends, scoring)
    },
}
