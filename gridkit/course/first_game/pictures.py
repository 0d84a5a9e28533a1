"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.core.screen import Screen
from gridkit.course.diagram import INK, Diagram
from gridkit.course.tools import drawn
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

THEMES = [
    ("cat", "fish", "lightskyblue", "grass"),
    ("ship", "star", "midnightblue", "rock"),
    ("hero", "apple", "peachpuff", "brick"),
]


def cover() -> Image:
    def draw(screen: Screen) -> None:
        for index, (player, prize, sky, ground) in enumerate(THEMES):
            left = 4 * index
            screen.rect(left, 0, 4, 7, sky)
            for x in range(4):
                screen.image(ground, left + x, 6, 1, 1)
            screen.image(player, left + 1 + index / 2, 5, 1, 1)
            screen.image(prize, left + 2 - index / 2, (2, 0.7, 3.2)[index], 1, 1)

    from gridkit.paint import frame_picture

    return frame_picture.paint(drawn(draw, 12, 7, 40))


def gaps() -> Diagram:
    diagram = Diagram(540, 190)
    for index, (across, down) in enumerate([(0.5, 0.5), (1, 0), (0, 1.5)]):
        left = 30 + 180 * index
        caption = tr("{across} across, {down} down", across=across, down=down)
        board = diagram.board(left, 14, 3, 3, cell=40, numbers=False, caption=caption)
        board.frame(1 + across, down, color=INK, fill="#ff9c8a", width=1)
        board.frame(1, 0, color=INK, fill="#ffd84dcc", width=1)
        verdict = tr("touching") if across < 1 and down < 1 else tr("not touching")
        diagram.text(left + 60, 173, verdict, bold=True)
    return diagram


ALL: dict[str, Callable[[], Any]] = {"first_game_cover.png": cover, "first_game_gaps.svg": gaps}
