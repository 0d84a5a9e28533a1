"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit import games
from gridkit.course.diagram import ACCENT, GRAY, INK, RULE, Diagram
from gridkit.games.presentation.stars import SKY
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

NIGHT, GOLD, PALE = "#141a3c", "#ffd84d", "#dbe9ff"


def _sky(diagram: Diagram, x: float, y: float, width: float, height: float) -> None:
    diagram.add("rect", x=x, y=y, width=width, height=height, fill=NIGHT)


def _star(diagram: Diagram, x: float, y: float, ghost: bool = False) -> None:
    fill, ring = ("none", "#8f98b3") if ghost else ("#fff", None)
    diagram.add("circle", cx=x, cy=y, r=6, fill=fill, stroke=ring, stroke_width=2)


def _row(diagram: Diagram, x: float, y: float, values: list[Any], fill: str = "#fff") -> None:
    for index, value in enumerate(values):
        diagram.add("rect", x=x + 62 * index, y=y, width=62, height=30, fill=fill, stroke=GRAY)
        diagram.text(x + 62 * index + 31, y + 15, str(value), code=True)


def sky() -> Image:
    from PIL.Image import open as open_picture

    return open_picture(SKY)


def cover() -> Image:
    from PIL.Image import Dither

    game = games.stars(seed=3)
    game.click(520, 200)
    game.step(12)
    return game.picture().quantize(200, dither=Dither.NONE)  # a third of the bytes


def star() -> Diagram:
    diagram = Diagram(620, 220)
    _sky(diagram, 50, 34, 300, 170)
    diagram.text(50, 20, "(0, 0)", GRAY, size=13)
    diagram.line(130, 160, 250, 160, "#8f98b3", 1)
    diagram.line(250, 160, 250, 80, "#8f98b3", 1)
    diagram.arrow(137, 155, 243, 85, GOLD)
    _star(diagram, 130, 160)
    _star(diagram, 250, 80, ghost=True)
    for x, y, words in [
        (105, 138, "(40, 90)"),
        (250, 58, "(43, 88)"),
        (190, 178, tr("dx is 3")),
        (296, 122, tr("dy is -2")),
    ]:
        diagram.text(x, y, words, "#fff")
    diagram.text(380, 90, "star = (40, 90, 3, -2)", align="start", code=True)
    words = tr("Each tick takes it 3 pixels right and 2 pixels up.")
    diagram.paragraph(380, 135, words, 30, spacing=22, color=GRAY, align="start")
    return diagram


def bounce() -> Diagram:
    diagram = Diagram(690, 170)
    panels = [
        (tr("1. Heading for the edge"), 112, 1, tr("place 98, speed 3")),
        (tr("2. The move goes past it"), 172, 1, tr("place 101, speed 3")),
        (tr("3. Put back and reversed"), 132, -1, tr("place 99, speed -3")),
    ]
    for index, (caption, x, way, values) in enumerate(panels):
        left = 12 + 224 * index
        diagram.add("rect", x=left, y=34, width=216, height=76, fill="#4a526b")
        _sky(diagram, left, 34, 132, 76)
        diagram.line(left + 132, 30, left + 132, 110, ACCENT)
        diagram.text(left + 132, 18, tr("edge is 99"), ACCENT, size=13)
        diagram.arrow(left + x + 8 * way, 72, left + x + 42 * way, 72, GOLD)
        _star(diagram, left + x, 72)
        diagram.text(left + 108, 128, caption, size=14)
        diagram.text(left + 108, 150, values, GRAY, size=13, code=True)
    return diagram


def near() -> Diagram:
    diagram = Diagram(560, 240)
    _sky(diagram, 12, 12, 536, 216)
    diagram.add(
        "rect", x=120, y=40, width=160, height=160, fill="none", stroke=GOLD, stroke_dasharray="5 4"
    )
    diagram.arrow(192, 120, 120, 120, GOLD)
    diagram.text(160, 105, "reach", GOLD, size=14)
    diagram.text(196, 140, "a", "#fff", bold=True)
    diagram.line(200, 120, 262, 58, "#fff")
    diagram.line(200, 120, 240, 175, "#fff")
    for x, y in [(200, 120), (262, 58), (240, 175), (350, 128)]:
        _star(diagram, x, y)
    diagram.text(292, 58, tr("near: inside the square"), "#fff", align="start", size=14)
    diagram.text(366, 128, tr("far: y is close, but x is not"), "#fff", align="start", size=14)
    return diagram


def pairs() -> Diagram:
    diagram = Diagram(560, 220)
    board = diagram.board(66, 52, 4, 4, cell=38)
    diagram.text(142, 18, "j", ACCENT, bold=True)
    diagram.text(28, 128, "i", ACCENT, bold=True)
    for i in range(4):
        for j in range(4):
            if j > i:
                board.cell(j, i, GOLD, "✓")
            else:
                board.text(j, i, "=" if i == j else "·", GRAY)
    for y, mark, words in [
        (90, "✓", tr("a pair to test")),
        (125, "=", tr("a star with itself")),
        (160, "·", tr("a pair already tested the other way")),
    ]:
        diagram.text(260, y, mark, bold=True)
        diagram.text(282, y, words, align="start")
    return diagram


def order() -> Diagram:
    diagram = Diagram(690, 190)
    captions = [tr("1. A moves"), tr("2. A is linked to B"), tr("3. B moves, too late")]
    for index, caption in enumerate(captions):
        left = 12 + 224 * index
        _sky(diagram, left, 12, 216, 140)
        if index == 0:
            _star(diagram, left + 30, 125, ghost=True)
            diagram.arrow(left + 34, 117, left + 56, 78, GOLD)
        else:
            diagram.line(left + 60, 70, left + 150, 50, "#fff")
        b = (left + 175, 110) if index == 2 else (left + 150, 50)
        if index == 2:
            diagram.arrow(left + 154, 60, left + 171, 101, GOLD)
            diagram.text(left + 150, 32, tr("loose end"), "#fff", size=13)
        for name, (x, y) in {"A": (left + 60, 70), "B": b}.items():
            _star(diagram, x, y)
            diagram.text(x + (20 if name == "B" else -20), y, name, "#fff", bold=True)
        diagram.text(left + 108, 171, caption, size=14)
    return diagram


def choosing() -> Diagram:
    diagram = Diagram(620, 160)
    rows: dict[str, list[Any]] = {
        "scores": [40, 130, 95, 101],
        "scores > 100": [False, True, False, True],
        "np.where(scores > 100, 100, scores)": [40, 100, 95, 100],
    }
    for index, (name, values) in enumerate(rows.items()):
        y = 12 + 52 * index
        diagram.text(340, y + 15, name, align="end", code=True)
        for place, value in enumerate(values):
            _row(diagram, 354 + 62 * place, y, [value], GOLD if place % 2 else "#fff")
            if index:
                diagram.arrow(385 + 62 * place, y - 20, 385 + 62 * place, y - 2)
    return diagram


def arrays() -> Diagram:
    diagram = Diagram(620, 170)
    tables = {
        "positions": [(40, 90), (200, 15), (610, 300)],
        "velocities": [(3, -2), (-1, 1), (0, 2)],
        "moved": [(43, 88), (199, 16), (610, 302)],
    }
    for index, (name, rows) in enumerate(tables.items()):
        left = 90 + 185 * index
        diagram.text(left + 62, 20, name, code=True, bold=True)
        for column, label in enumerate(("dx", "dy") if index == 1 else "xy"):
            diagram.text(left + 31 + 62 * column, 46, label, GRAY, size=13)
        for number, row in enumerate(rows):
            _row(diagram, left, 60 + 30 * number, list(row))
            if index == 0:
                diagram.text(
                    50, 75 + 30 * number, tr("star {number}", number=number), GRAY, size=14
                )
        if index < 2:
            diagram.text(left + 154, 105, "+="[index], ACCENT, size=26, bold=True)
    return diagram


def gap() -> Diagram:
    diagram = Diagram(620, 190)
    xs, difference = [20, 50, 170, 60, 90], tr("difference")
    rows = {
        "xs": xs,
        "xs[:-2]": xs[:-2],
        "xs[2:]": xs[2:],
        difference: [abs(a - b) for a, b in zip(xs, xs[2:])],
    }
    notes = [
        "",
        tr("stars 0, 1 and 2"),
        tr("their partners: stars 2, 3 and 4"),
        tr("three pairs at once"),
    ]
    for (name, values), y, note in zip(rows.items(), (14, 68, 98, 144), notes):
        diagram.text(118, y + 15, name, align="end", code=True)
        _row(diagram, 132, y, values, PALE if name == difference else "#fff")
        diagram.text(335, y + 15, note, GRAY, align="start", size=14)
    return diagram


def sweep() -> Diagram:
    diagram = Diagram(660, 250)
    xs = [10, 40, 70, 130, 190]
    _sky(diagram, 80, 12, 420, 56)
    for x in xs:
        _star(diagram, 90 + 2 * x, 30)
        diagram.text(90 + 2 * x, 54, f"x = {x}", "#fff", size=12)
        diagram.line(90 + 2 * x, 68, 90 + 2 * x, 238, RULE, 1)
    for step, top, verdict in [
        (1, 104, tr("two under 50: go on")),
        (2, 160, tr("none under 50: stop")),
    ]:
        middle = top + 30 * (step - 1)
        diagram.text(42, middle, tr("gap {step}", step=step), bold=True)
        diagram.text(510, middle, verdict, align="start", size=14)
        for index, (a, b) in enumerate(zip(xs, xs[step:])):
            y = top + 30 * index * (step - 1)
            close = b - a < 50
            diagram.line(93 + 2 * a, y, 87 + 2 * b, y, ACCENT if close else GRAY, 5 if close else 2)
            diagram.text(90 + a + b + 14 * (step - 1), y - 12, str(b - a), INK, size=13, bold=close)
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "stars_cover.png": cover,
    "stars_sky.png": sky,
    **{
        f"stars_{draw.__name__}.svg": draw
        for draw in (star, bounce, near, pairs, order, choosing, arrays, gap, sweep)
    },
}
