"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.coach import make_world
from gridkit.course.diagram import ACCENT, GRAY, INK, Diagram
from gridkit.course.side_scroller import answers
from gridkit.course.tools import drawn
from gridkit.language import tr, tr_in

if TYPE_CHECKING:
    from PIL.Image import Image


def cover() -> Image:
    from gridkit.paint import frame_picture

    world = make_world(14, 8, y=3.9, score=0)
    answers.load_level(world, ".......s.c.c.b....")
    world.x = 7
    return frame_picture.paint(drawn(lambda s: answers.draw_level(world, s, 2), 14, 8, 40))


def letters() -> Diagram:
    diagram = Diagram(540, 270)
    typed = diagram.board(40, 34, 8, 8, cell=24, caption=tr("What you type"))
    for x, y in answers.STAND:
        typed.text(x, y, answers.STAND[x, y], size=0.6)
    diagram.arrow(250, 130, 300, 130)
    shown = diagram.board(318, 34, 8, 8, cell=24, numbers=False, caption=tr("What you see"))
    shown.matrix(answers.STAND, answers.COLORS)
    return diagram


def jump() -> Diagram:
    diagram = Diagram(560, 220)
    world = make_world(y=answers.GROUND, dy=-0.55)
    for tick in range(22):
        diagram.add("circle", cx=130 + 14 * tick, cy=180 + 48 * (world.y - 6), r=5, fill=ACCENT)
        answers.fall(world)
    diagram.line(20, 187, 540, 187)
    diagram.text(280, 203, tr("One dot for each tick"), GRAY, size=13)
    diagram.text(85, 100, tr("Going up:"))
    diagram.text(85, 120, tr("dy is below 0"))
    diagram.text(277, 24, tr("At the top: dy is 0"))
    diagram.text(475, 100, tr("Coming down:"))
    diagram.text(475, 120, tr("dy is above 0"))
    return diagram


def objects() -> Diagram:
    diagram = Diagram(560, 200)

    def card(left: int, top: int, fill: str, title: str, *lines: str) -> None:
        height = 36 + 22 * len(lines)
        diagram.add("rect", x=left, y=top, width=200, height=height, rx=8, fill=fill, stroke=INK)
        diagram.text(left + 100, top + 18, title, bold=True)
        for index, line in enumerate(lines):
            diagram.text(left + 14, top + 42 + 22 * index, line, align="start", code=True)

    card(20, 60, "#ffe9a3", tr("The class Pet"), "__init__", "feed")
    for top, name, meals in [(12, "Rex", 2), (108, "Tom", 0)]:
        card(
            340,
            top,
            "#fff",
            tr("The object {name}", name=name.lower()),
            f'name: "{name}"',
            f"meals: {meals}",
        )
        diagram.arrow(228, 100, 332, top + 40)
    diagram.text(305, 100, tr_in("a class makes objects", "makes"), GRAY, size=13)
    return diagram


def camera() -> Diagram:
    diagram = Diagram(660, 160)
    level = diagram.board(30, 56, 30, 2, cell=20, numbers=False)
    level.frame(8, 0, 14, 2, fill="#87cefa66")
    level.cell(15, 1, "crimson")
    for x in (0, 8, 15, 29):
        diagram.text(level.at(x, 0)[0], 108, str(x), GRAY, size=13)
    diagram.arrow(30, 42, 190, 42)
    diagram.text(110, 24, tr("camera is 8"), ACCENT, bold=True)
    diagram.text(330, 40, tr("The board shows these 14 columns"))
    diagram.text(330, 138, tr("The hero is at 15 in the level, and is drawn at 15 - 8 = 7."))
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "side_scroller_cover.png": cover,
    "side_scroller_letters.svg": letters,
    "side_scroller_jump.svg": jump,
    "side_scroller_objects.svg": objects,
    "side_scroller_camera.svg": camera,
}
