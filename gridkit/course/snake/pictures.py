"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.course.diagram import ACCENT, GRAY, Board, Diagram
from gridkit.course.snake.answers import ARROWS, crashed, move
from gridkit.games.snake import snake
from gridkit.language import tr, tr_in

if TYPE_CHECKING:
    from PIL.Image import Image

RED, YELLOW, BLUE = "#d92d20", "#ffd84d", "#1e90ff"


def _snake(board: Board, cells: list[tuple[int, int]], numbers: bool = False) -> None:
    for index, (x, y) in reversed(list(enumerate(cells))):
        label = (
            str(index)
            if numbers
            else ""
            if index
            else tr_in("the first letter of a snake's head", "H")
        )
        board.cell(x, y, *((YELLOW, label) if index else (RED, label, "#fff")))


def cover() -> Image:
    """A snake that takes the safe move nearest to its food, some meals into a game."""
    game = snake(seed=2)
    world = game.world
    for _ in range(255):
        food_x, food_y = world.food
        distances = {}
        for key, direction in ARROWS.items():
            moved = move(world.snake, direction)
            if not crashed(moved, world.columns, world.rows):
                distances[key] = abs(moved[0][0] - food_x) + abs(moved[0][1] - food_y)
        game.press(min(distances, key=distances.__getitem__))
        game.step()
    return game.picture()


def positions() -> Diagram:
    diagram = Diagram(640, 260)
    board = diagram.board(56, 56, 8, 6)
    diagram.arrow(56, 22, 130, 22)
    diagram.text(142, 22, "x", ACCENT, bold=True)
    diagram.arrow(22, 56, 22, 130)
    diagram.text(22, 142, "y", ACCENT, bold=True)
    cells = [(4, 3), (3, 3), (2, 3), (1, 3)]
    _snake(board, cells, numbers=True)
    for index, cell in enumerate(cells):
        y = 106 + 30 * index
        diagram.text(
            345, y, tr("snake[{index}] is {cell}", index=index, cell=cell), align="start", code=True
        )
        diagram.text(
            530, y, {0: tr("the head"), 3: tr("the tail")}.get(index, ""), GRAY, align="start"
        )
    return diagram


def moving() -> Diagram:
    diagram = Diagram(690, 190)
    old = [(3, 1), (2, 1), (2, 2), (1, 2)]
    captions = [tr("1. Heading right"), tr("2. A new head in front"), tr("3. The tail is dropped")]
    for index, cells in enumerate([old, [(4, 1), *old], [(4, 1), *old[:-1]]]):
        board = diagram.board(32 + 222 * index, 30, 6, 4, cell=30, caption=captions[index])
        _snake(board, cells)
        if index == 0:
            board.arrow(3.5, 1, 4.5, 1)
        if index == 2:
            board.frame(1, 2, dashed=True, width=2)
    return diagram


def directions() -> Diagram:
    diagram = Diagram(420, 220)
    board = diagram.board(150, 50, 3, 3, cell=40, numbers=False)
    _snake(board, [(1, 1)])
    for name, (dx, dy) in {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}.items():
        board.arrow(1 + dx * 0.5, 1 + dy * 0.5, 1 + dx * 1.35, 1 + dy * 1.35)
        diagram.text(210 + dx * 132, 110 + dy * 82, f"{name} {(dx, dy)}", code=True)
    return diagram


def eating() -> Diagram:
    diagram = Diagram(690, 160)
    old = [(3, 1), (2, 1), (1, 1), (0, 1)]
    captions = [tr("1. Food ahead"), tr("2. move drops the tail"), tr("3. To grow, put it back")]
    for index, cells in enumerate([old, [(4, 1), *old[:-1]], [(4, 1), *old]]):
        board = diagram.board(32 + 222 * index, 30, 6, 3, cell=30, caption=captions[index])
        _snake(board, cells)
        if index == 1:
            board.frame(0, 1, dashed=True, width=2)
        else:
            board.circle(*((5, 0) if index else (4, 1)), BLUE)
    return diagram


def crashes() -> Diagram:
    diagram = Diagram(640, 240)
    board = diagram.board(60, 34, 6, 5, caption=tr("With 6 columns, x = 6 is off the board"))
    _snake(board, [(6, 2), (5, 2), (4, 2), (3, 2)])
    board.frame(0, 0, 6, 5)
    board = diagram.board(390, 34, 6, 5, caption=tr("The head shares (3, 1) with the body"))
    _snake(board, [(3, 1), (3, 2), (4, 2), (4, 1), (3, 1), (2, 1), (1, 1)])
    board.arrow(3, 2.2, 3, 1.4)
    return diagram


def queue() -> Diagram:
    diagram = Diagram(640, 130)
    board = diagram.board(230, 40, 2, 1, cell=60, numbers=False)
    for index, label in enumerate(["(0, -1)", "(-1, 0)"]):
        board.cell(index, 0, YELLOW)
        board.text(index, 0, label, size=0.25)
    diagram.text(290, 22, "world.turns", code=True)
    diagram.arrow(222, 70, 170, 70)
    diagram.paragraph(160, 70, tr("each tick takes the first one"), 17, align="end")
    diagram.arrow(410, 70, 358, 70)
    diagram.paragraph(420, 70, tr("each key press adds one at the end"), 22, align="start")
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "snake_cover.png": cover,
    **{
        f"snake_{draw.__name__}.svg": draw
        for draw in (positions, moving, directions, eating, crashes, queue)
    },
}
