"""Small Gomoku boards for the checks, and how they are tried and shown."""

from itertools import zip_longest
from numbers import Integral
from typing import Any

from gridkit.coach import Case, Wrong, make_world
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.gomoku.answers import draw_board, draw_stones
from gridkit.course.tools import drawn
from gridkit.grid import Grid
from gridkit.language import tr
from gridkit.paint.numbered import numbered

ACROSS, DOWN, FALLING, RISING = (1, 0), (0, 1), (1, 1), (1, -1)
LEFT, UP = (-1, 0), (0, -1)
MARK = "#b0206a"


def board_of(rows: str) -> Grid:
    """A board from its rows, with spaces between them."""
    return Grid.from_text("\n".join(rows.split()))


def world_of(rows: str, **values: Any) -> World:
    """A world that play could reach: black began, so the stones say whose turn it is."""
    board = board_of(rows)
    black, white = ([point for point in board if board[point] == n] for n in (1, 2))
    if len(black) - len(white) not in (0, 1):
        raise ValueError(f"Taking turns cannot give the stones of {rows!r}.")
    moves = [point for pair in zip_longest(black, white) for point in pair if point]
    player = 1 + len(moves) % 2
    return make_world(board.columns, board.rows, board=board, player=player, moves=moves, **values)


def game_of(rows: str, **values: Any) -> World:
    """A world with everything that `start` gives it."""
    return world_of(rows, line=None, winner=None, **values)


def case(story: str, rows: str, *rest: Any) -> Case:
    return Case(story, board_of(rows), *rest)


def picture(board: Grid, marks: Any = (), line: Any = None) -> Frame:
    """Each of `marks` gets a small square."""

    def draw(screen: Screen) -> None:
        draw_board(screen, board)
        draw_stones(screen, board)
        for x, y in marks:
            screen.rect(x + 0.3, y + 0.3, 0.4, 0.4, MARK, outline="white")
        if line:
            (x1, y1), (x2, y2) = line
            screen.line(x1, y1, x2, y2, "#e02020", width=4)

    return numbered(drawn(draw, board.columns, board.rows))


def point_picture(outcome: Any, board: Grid, x: int, y: int, *_rest: Any) -> Frame | None:
    """For a function that only looks: the board is shown once, with (x, y) marked."""
    return picture(board, [(x, y)]) if outcome is None else None


def line_picture(line: Any, board: Grid, x: int, y: int, *_rest: Any) -> Frame:
    return picture(board, [(x, y)], line)


def world_picture(outcome: Any, world: World, *rest: Any) -> Frame:
    clicked = [rest[:2]] if rest and outcome is None else []
    return picture(world.board, clicked, getattr(world, "line", None))


def as_point(point: Any) -> tuple[int, int]:
    try:
        x, y = point
    except (TypeError, ValueError):
        x = y = None
    if not (isinstance(x, Integral) and isinstance(y, Integral)):
        raise Wrong(
            tr(
                "A point is a pair of whole numbers, like `(3, 4)`, not `{point}`.",
                point=brief(point),
            )
        )
    return int(x), int(y)


def move_from(function: Any, world: World) -> tuple[int, int] | None:
    """An opponent's choice. It must be a free point, and leave the playing to its caller."""
    board, player = world.board.copy(), world.player
    point = function(world)
    if world.board != board or world.player != player:
        raise Wrong(
            tr("Your function changes `world`. It should only choose a point, and return it.")
        )
    return None if point is None else as_point(point)
