"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.course.diagram import Diagram
from gridkit.games.twenty48 import twenty48
from gridkit.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

_TILES = {2: "#fff3c4", 4: "#ffd84d", 8: "#ffb066"}


def cover() -> Image:
    game = twenty48(seed=1)
    for key in ["left", "down", "right", "down"] * 30 + ["left"]:
        game.press(key)
    return game.picture()


def merging() -> Diagram:
    diagram = Diagram(620, 200)
    moves = [
        ([2, 0, 0, 2], [4, 0, 0, 0], tr("across a gap")),
        ([2, 2, 2, 0], [4, 2, 0, 0], tr("nearest the wall first")),
        ([2, 2, 4, 0], [4, 4, 0, 0], tr("each tile only once")),
    ]
    for index, (before, after, rule) in enumerate(moves):
        top = 20 + 60 * index
        for left, row in [(20, before), (260, after)]:
            board = diagram.board(left, top, 4, 1, cell=40, numbers=False)
            for x, value in enumerate(row):
                if value:
                    board.cell(x, 0, _TILES[value], str(value))
        diagram.arrow(196, top + 20, 244, top + 20)
        diagram.text(440, top + 20, rule, align="start")
    return diagram


def lanes() -> Diagram:
    diagram = Diagram(690, 200)
    first_lanes = {
        "left": [(0, 0), (1, 0), (2, 0), (3, 0)],
        "right": [(3, 0), (2, 0), (1, 0), (0, 0)],
        "up": [(0, 0), (0, 1), (0, 2), (0, 3)],
        "down": [(0, 3), (0, 2), (0, 1), (0, 0)],
    }
    for index, (key, lane) in enumerate(first_lanes.items()):
        board = diagram.board(34 + 168 * index, 32, 4, 4, caption=f'lanes("{key}")[0]')
        for place, (x, y) in enumerate(lane):
            board.cell(x, y, _TILES[2 if place else 8], str(place))
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "your_game_cover.png": cover,
    "your_game_merging.svg": merging,
    "your_game_lanes.svg": lanes,
}
