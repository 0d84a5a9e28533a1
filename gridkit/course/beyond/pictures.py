"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.core.screen import Screen
from gridkit.course.beyond.answers import clue
from gridkit.course.diagram import ACCENT, GRAY, INK, Diagram
from gridkit.course.tools import drawn
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image


def cover() -> Image:
    from gridkit.paint import frame_picture

    def draw(screen: Screen) -> None:
        screen.background("#14181f")
        screen.rect(0, 0, 10, 2, "lightskyblue")
        for x in range(10):
            screen.cell(x, 2, "sienna" if x in (4, 7) else "khaki", outline="tan")
            screen.text(x, 2, x, "black", size=0.6)
        screen.image("coin", 7, 1, 1, 1)
        lines = ["> python dig.py"]
        for guess in (4, 7):
            lines += [f"Dig where, from 0 to 9? {guess}", clue(guess, 7)]
        for row, line in enumerate(lines):
            screen.text(0.2, 3.1 + 0.68 * row, line, "palegreen", size=0.5, align="left")

    return frame_picture.paint(drawn(draw, 10, 7, 44))


def loop() -> Diagram:
    diagram = Diagram(620, 170)
    jobs = [(tr("1. Listen"), "on_click", "input"), (tr("2. Change"), "on_tick", "clue")]
    for index, (job, hook, plain) in enumerate([*jobs, (tr("3. Show"), "on_draw", "print")]):
        left = 130 + 165 * index
        diagram.add("rect", x=left, y=50, width=120, height=44, rx=8, fill="#ffe9a3", stroke=INK)
        diagram.text(left + 60, 72, job, bold=True)
        diagram.text(left + 60, 118, hook, code=True)
        diagram.text(left + 60, 146, plain, code=True)
        if index:
            diagram.arrow(left - 41, 72, left - 4, 72)
    diagram.line(520, 48, 520, 22, ACCENT, 3)
    diagram.line(521, 22, 189, 22, ACCENT, 3)
    diagram.arrow(190, 22, 190, 48)
    diagram.text(16, 118, tr("With the kit"), GRAY, align="start")
    diagram.text(16, 146, tr("In text"), GRAY, align="start")
    return diagram


ALL: dict[str, Callable[[], Any]] = {"beyond_cover.png": cover, "beyond_loop.svg": loop}
