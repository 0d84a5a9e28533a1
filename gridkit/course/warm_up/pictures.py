"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.core.screen import Screen
from gridkit.course.diagram import ACCENT, GRAY, Diagram
from gridkit.course.tools import drawn
from gridkit.course.warm_up import answers
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

YELLOW = "#ffd84d"


def cover() -> Image:
    def draw(screen: Screen) -> None:
        x, flowers = 8, [4, 6, 9]
        screen.background("midnightblue")
        answers.draw_moon(screen)
        screen.cell(5, 2, "white")
        answers.draw_tower(screen, 4)
        answers.draw_lamp(screen, 10)
        answers.draw_grass(screen, 12)
        answers.draw_flowers(screen, flowers)
        answers.draw_firefly(screen, flowers)
        answers.draw_tree(screen, 2)
        answers.draw_hero(screen, x, 7)
        screen.image("ghost", answers.opposite(x), 3, 1, 1)
        for column in answers.behind(x):
            screen.image("bird", column, 7, 1, 1)

    from gridkit.paint import frame_picture

    return frame_picture.paint(drawn(draw, 12, 9, 32))


def places() -> Diagram:
    diagram = Diagram(460, 180)
    board = diagram.board(56, 50, 12, 4, cell=30)
    diagram.arrow(56, 18, 130, 18)
    diagram.text(142, 18, "x", ACCENT, bold=True)
    diagram.arrow(22, 50, 22, 124)
    diagram.text(22, 136, "y", ACCENT, bold=True)
    board.cell(3, 2, "#fff", "★")
    board.text(3, 3, tr("star (3, 2)"))
    board.cell(8, 1, YELLOW)
    board.text(8, 2, tr("moon"))
    return diagram


def around() -> Diagram:
    diagram = Diagram(340, 170)
    board = diagram.board(60, 13, 3, 3, cell=48, numbers=False)
    board.cell(1, 0, "tan", "?")
    board.cell(1, 1, "#ff9c8a")
    board.text(1, 1, "x, y", size=0.32)
    board.arrow(1.5, 1, 2.2, 1)
    board.arrow(1, 1.5, 1, 2)
    diagram.text(*board.at(2.7, 1), "x + 1, y", align="start", code=True)
    diagram.text(*board.at(1, 2.22), "x, y + 1", code=True)
    return diagram


def loop() -> Diagram:
    diagram = Diagram(460, 150)
    board = diagram.board(32, 28, 7, 4, cell=28)
    turns = [tr("first time: y is 0"), tr("second time: y is 1"), tr("third time: y is 2")]
    for y, turn in enumerate(turns):
        board.cell(5, y, YELLOW)
        diagram.text(*board.at(7, y), turn, align="start")
    diagram.text(*board.at(7, 3), tr("range(3) stops before 3"), GRAY, align="start")
    return diagram


def indexes() -> Diagram:
    diagram = Diagram(460, 100)
    board = diagram.board(100, 14, 3, 1, cell=48, numbers=False)
    diagram.text(88, 38, "flowers", align="end", code=True)
    diagram.text(88, 80, tr("index"), ACCENT, align="end")
    for index, item in enumerate([2, 5, 9]):
        board.cell(index, 0, "#ffc2e0", str(item))
        diagram.text(board.at(index, 0)[0], 80, str(index), ACCENT, bold=True)
    diagram.text(275, 38, tr("flowers[1] is 5"), align="start", code=True)
    return diagram


def call() -> Diagram:
    diagram = Diagram(460, 120)
    for y, label, name, last in [
        (24, tr("The call"), "draw_tree(", "3)"),
        (96, tr("The function"), "def draw_tree(", "x):"),
    ]:
        diagram.text(16, y, label, GRAY, align="start")
        diagram.text(256, y, name, align="end", code=True)
        diagram.text(257, y, "screen,", align="start", code=True)
        diagram.text(330, y, last, align="start", code=True)
    diagram.arrow(284, 38, 284, 82)
    diagram.arrow(334, 38, 334, 82)
    diagram.text(348, 60, tr("x becomes 3"), ACCENT, align="start")
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "warm_up_cover.png": cover,
    **{f"warm_up_{draw.__name__}.svg": draw for draw in (places, around, loop, indexes, call)},
}
