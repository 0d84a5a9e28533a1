"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit import games
from gridkit.core.world import World
from gridkit.course.diagram import ACCENT, GRAY, Board, Diagram
from gridkit.course.minesweeper.answers import (
    COLORS,
    FLAG,
    HIDDEN,
    INKS,
    MARKED,
    MINE,
    NUMBER,
    find_all,
)
from gridkit.course.minesweeper.checks.scenes import scene
from gridkit.grid import Grid
from gridkit.language import tr, tr_in

if TYPE_CHECKING:
    from PIL.Image import Image

_NEAR = "#ffe9f3"


def _tile(board: Board, x: int, y: int, kind: int, number: int = 0) -> None:
    board.frame(x, y, color="slategray", fill=COLORS[kind], width=1)
    if kind == NUMBER and number:
        board.text(x, y, str(number), INKS[number - 1], size=0.6)
    elif kind == MARKED:
        for left, top, width, height, color in FLAG:
            board.frame(x + left, y + top, width, height, fill=color, width=0)
    elif kind == MINE:
        board.circle(x, y, "black", 0.25)
        for dx, dy in [(0.38, 0), (0, 0.38), (0.27, 0.27), (0.27, -0.27)]:
            board.diagram.line(*board.at(x - dx, y - dy), *board.at(x + dx, y + dy), "black")


def _tiles(board: Board, world: World) -> None:
    for x, y in world.status:
        _tile(board, x, y, world.status[x, y], world.numbers[x, y])


def cover() -> Image:
    """The left of the board is solved, and the right is still to do."""
    game = games.minesweeper(seed=2)
    for x, y in game.world.mines:
        if x < 5:
            game.click(x, y, "right" if game.world.mines[x, y] else "left")
    return game.picture()


def kinds() -> Diagram:
    diagram = Diagram(690, 140)
    rows = [
        (HIDDEN, [0], "HIDDEN", tr("not opened yet")),
        (NUMBER, [2, 0], "NUMBER", tr("open; a zero is blank")),
        (MARKED, [0], "MARKED", tr("hidden, with a flag")),
        (MINE, [0], "MINE", tr("open, and a mine")),
    ]
    for index, (kind, numbers, name, meaning) in enumerate(rows):
        middle = 90 + 170 * index
        board = diagram.board(
            middle - 26 * len(numbers), 18, len(numbers), 1, cell=52, numbers=False
        )
        for x, number in enumerate(numbers):
            _tile(board, x, 0, kind, number)
        diagram.text(middle, 92, f"{name} = {kind}", code=True, bold=True)
        diagram.text(middle, 116, meaning, GRAY, size=14)
    return diagram


def layers() -> Diagram:
    diagram = Diagram(690, 205)
    world = scene("..F# ...# ...*")
    captions = [
        tr("world.mines: the secret"),
        tr("world.status: the kinds"),
        tr("What the player sees"),
    ]
    secret, status, seen = (
        diagram.board(40 + 222 * index, 34, 4, 3, cell=42, caption=caption)
        for index, caption in enumerate(captions)
    )
    for x, y in world.mines:
        if world.mines[x, y]:
            secret.cell(x, y, _NEAR)
        secret.text(x, y, str(world.mines[x, y]), ACCENT if world.mines[x, y] else GRAY, 0.29)
        status.text(x, y, ["HIDDEN", "NUMBER", "MARKED"][world.status[x, y]], GRAY, 0.2)
    _tiles(seen, world)
    return diagram


def neighbors() -> Diagram:
    diagram = Diagram(690, 205)
    grid = Grid(3, 3)
    places = {
        (1, 1): tr("In the middle: 8"),
        (0, 1): tr("On an edge: 5"),
        (0, 0): tr("In a corner: 3"),
    }
    for index, ((x, y), caption) in enumerate(places.items()):
        board = diagram.board(36 + 236 * index, 50, 3, 3, cell=40, numbers=False, caption=caption)
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if (x + dx, y + dy) in grid:
                    board.cell(x + dx, y + dy, _NEAR if dx or dy else COLORS[HIDDEN])
                    board.text(x + dx, y + dy, f"{dx}, {dy}", "#000", 0.3)
                else:
                    board.frame(x + dx, y + dy, color=GRAY, width=1, dashed=True)
                    board.text(x + dx, y + dy, tr_in("not on the board", "off"), GRAY, 0.3)
        board.frame(x, y)
    return diagram


def flood() -> Diagram:
    diagram = Diagram(690, 185)
    world = scene(".#### ##### ####* ##### #*###")
    captions = [
        tr("1. A zero is opened"),
        tr("2. It opens 3 more"),
        tr("3. So do new zeros"),
        tr("4. Numbers stop it"),
    ]
    for index, caption in enumerate(captions):
        board = diagram.board(22 + 172 * index, 18, 5, 5, cell=26, numbers=False, caption=caption)
        before = world.status.copy()
        for _ in range([0, 1, 1, 9][index]):
            for tile in find_all(world.status, NUMBER):
                if world.numbers[tile] == 0:
                    for neighbor in world.status.neighbors(*tile):
                        world.status[neighbor] = NUMBER
        _tiles(board, world)
        for tile in find_all(world.status, NUMBER):
            if index == 0 or before[tile] == HIDDEN:
                board.frame(*tile, width=2)
    return diagram


def first_click() -> Diagram:
    diagram = Diagram(560, 170)
    stages = {
        tr("The first click hits a mine"): "#### #X## X###",
        tr("It moves, unseen"): "###X #.## X###",
    }
    for index, (caption, text) in enumerate(stages.items()):
        board = diagram.board(70 + 270 * index, 18, 4, 3, cell=38, numbers=False, caption=caption)
        _tiles(board, scene(text))
        board.frame(1, 1)
        if index:
            board.arrow(1.5, 0.75, 2.55, 0.2)
    return diagram


def satisfied() -> Diagram:
    diagram = Diagram(560, 170)
    stages = {
        tr("This 1 has its one flag"): "#F## ..## ..#*",
        tr("A click opens the rest"): ".F.# ...# ...*",
    }
    for index, (caption, text) in enumerate(stages.items()):
        board = diagram.board(70 + 270 * index, 18, 4, 3, cell=38, numbers=False, caption=caption)
        _tiles(board, scene(text))
        board.frame(1, 1)
    diagram.arrow(250, 75, 312, 75)
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "minesweeper_cover.png": cover,
    **{
        f"minesweeper_{draw.__name__}.svg": draw
        for draw in (kinds, layers, neighbors, flood, first_click, satisfied)
    },
}
