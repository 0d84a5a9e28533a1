"""Small arenas for the checks, and how they are tried and shown."""

from collections.abc import Callable
from typing import Any

from gridkit.coach import make_world
from gridkit.core import colors
from gridkit.core.frame import EMPTY, Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tetris_falling.answers import COLORS, PIECES, blocks
from gridkit.course.tools import Piece, drawn
from gridkit.grid import Grid
from gridkit.language import tr_later
from gridkit.paint import raster
from gridkit.paint.numbered import numbered

T, SQUARE, L, LONG = (PIECES[name] for name in "TOLI")
COLUMNS, ROWS, CELL = 6, 8, 20
BARE = Grid(COLUMNS, ROWS)
PILE = Grid.from_text("......\n" * 5 + "3.....\n3...22\n33..22")
_DEALS_A_T = 31  # a seed: a notebook's random spawn then acts like the one in answers.py


def playing(x: int, y: int, arena: Grid = BARE, piece: Piece = T, wait: float = 0.6) -> World:
    values = {"arena": arena.copy(), "piece": piece, "x": x, "y": y, "wait": wait}
    return make_world(arena.columns, arena.rows, seed=_DEALS_A_T, **values)


def picture(arena: Grid, falling: Any = ()) -> Frame:
    """Falling blocks are smaller and go on top, so they show over the pile and past the edges."""
    frame = drawn(lambda screen: screen.grid(arena, COLORS), arena.columns, arena.rows, CELL)
    board = numbered(frame, spare=1)
    screen = Screen(board)
    for x, y, value in falling:
        screen.rect(x + 1.1, y + 1.1, 0.85, 0.85, "white")
        screen.rect(x + 1.2, y + 1.2, 0.65, 0.65, COLORS.get(value, "gray"))
    return board


def world_picture(_outcome: Any, world: World, *_rest: Any) -> Frame:
    arena = getattr(world, "arena", Grid(world.columns, world.rows))
    return picture(arena, blocks(world.piece, world.x, world.y))


def _color_name(color: colors.Color) -> str:
    return colors.name(color).replace("fuchsia", "magenta")  # the lesson's name for that color


def cells_drawn(function: Callable[..., Any], *args: Any) -> dict[str, list[tuple[int, int]]]:
    """The cells that a drawing function fills, by their look.

    It draws with the lesson's COLORS, so that a learner who has chosen others still passes.
    """
    space = getattr(function, "__globals__", {})
    own = {"COLORS": space["COLORS"]} if "COLORS" in space else {}
    space.update({key: dict(COLORS) for key in own})
    try:
        cells = raster.cell_colors(
            drawn(lambda screen: function(screen, *args), COLUMNS, ROWS, CELL)
        )
    finally:
        space.update(own)
    found: dict[str, list[tuple[int, int]]] = {}
    for x, y in BARE:
        middle, edge = cells[x, y]
        if middle != EMPTY:
            fill, outline = _color_name(middle), _color_name(edge)
            look = tr_later("{fill}, {outline} outline", fill=fill, outline=outline)
            if edge == middle:
                look = tr_later("{fill}, no outline", fill=fill)
            found.setdefault(look, []).append((x, y))
    return found


def cells_picture(found: dict[str, list[tuple[int, int]]] | None, *_args: Any) -> Frame | None:
    if found is None:
        return None

    def draw(screen: Screen) -> None:
        for look, cells in found.items():
            fill, outline, _ = look.replace(",", "").split()  # a label equals its English text
            for x, y in cells:
                screen.cell(x, y, fill, outline=None if outline == "no" else outline)

    return numbered(drawn(draw, COLUMNS, ROWS, CELL))
