"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.course.diagram import ACCENT, GRAY, INK, Diagram
from gridkit.course.snake import pictures as snake
from gridkit.course.your_game import pictures as your_game
from gridkit.games.gomoku import gomoku
from gridkit.games.tetris import tetris
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image


def _gomoku() -> Image:
    game = gomoku(seed=1)
    for x, y in [(7, 7), (8, 7), (8, 6), (6, 8), (7, 5), (7, 6), (9, 5), (6, 5), (8, 5), (9, 8)]:
        game.click(x, y)
    return game.picture()


def _tetris() -> Image:
    game = tetris(seed=1)
    for slide in (-5, -2, 1, 4, -4, 0, 4, -2, 2, -5):
        for key in ["left"] * -slide + ["right"] * slide + ["space"]:
            game.press(key)
    game.step(60)
    return game.picture()


def cover() -> Image:
    from PIL import Image, ImageOps

    side, gap = 240, 8
    sheet = Image.new("RGBA", (2 * side + gap, 2 * side + gap))
    for index, play in enumerate([snake.cover, _gomoku, _tetris, your_game.cover]):
        tile = ImageOps.pad(play().convert("RGBA"), (side, side), Image.Resampling.BOX)
        sheet.paste(tile, (index % 2 * (side + gap), index // 2 * (side + gap)))
    return sheet


def pixels() -> Diagram:
    diagram = Diagram(520, 280)
    left, top = 70, 50
    diagram.add("rect", x=left, y=top, width=400, height=200, fill="#fff", stroke=INK)
    diagram.add("rect", x=left + 50, y=top + 30, width=120, height=80, fill="tomato")
    diagram.arrow(left, 24, left + 400, 24)
    diagram.text(left + 425, 24, "x", ACCENT, bold=True)
    diagram.arrow(36, top, 36, top + 200)
    diagram.text(36, top + 214, "y", ACCENT, bold=True)
    for x, y, dx, dy in [(0, 0, -30, -12), (50, 30, 0, -14), (400, 200, 0, 16)]:
        diagram.add("circle", cx=left + x, cy=top + y, r=4, fill=INK)
        diagram.text(left + x + dx, top + y + dy, f"({x}, {y})", size=14)
    diagram.text(left + 110, top + 124, tr("120 wide"), GRAY, size=14)
    diagram.text(left + 178, top + 70, tr("80 high"), GRAY, size=14, align="start")
    return diagram


def loop() -> Diagram:
    diagram = Diagram(640, 190)
    boxes = [
        (20, 20, "on_start", tr("once, at the beginning")),
        (20, 110, "on_tick, on_key", tr("again and again")),
        (440, 65, "on_draw", tr("after each change")),
    ]
    for x, y, name, when in boxes:
        diagram.add("rect", x=x, y=y, width=180, height=60, rx=8, fill="#fff", stroke=INK)
        diagram.text(x + 90, y + 20, name, code=True, bold=True)
        diagram.text(x + 90, y + 42, when, GRAY, size=14)
    diagram.add("circle", cx=325, cy=95, r=42, fill="#ffd84d", stroke=INK)
    diagram.text(325, 95, "world", code=True, bold=True)
    diagram.arrow(204, 52, 282, 78)
    # Translators: on_start fills the world. There is room for about 9 letters.
    diagram.text(246, 44, tr("fills"), size=14)
    diagram.arrow(204, 138, 282, 112)
    # Translators: on_tick and on_key change the world. There is room for about 10 letters.
    diagram.text(252, 148, tr("change"), size=14)
    diagram.arrow(371, 95, 436, 95)
    # Translators: the world is drawn by on_draw. There is room for about 10 letters.
    diagram.text(402, 76, tr("is drawn"), size=14)
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "welcome_cover.png": cover,
    "welcome_pixels.svg": pixels,
    "welcome_loop.svg": loop,
}
