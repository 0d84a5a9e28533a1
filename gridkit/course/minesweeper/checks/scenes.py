"""Small Minesweeper boards for the checks, and how they are tried and shown."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gridkit.coach import Wrong, make_world
from gridkit.core import colors
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.minesweeper.answers import (
    COLORS,
    FLAG,
    HIDDEN,
    MARKED,
    MINE,
    NUMBER,
    count_all,
    draw_flags,
    draw_mines,
    draw_numbers,
    draw_tiles,
    find_all,
)
from gridkit.course.tools import drawn
from gridkit.grid import Grid
from gridkit.language import tr, tr_later
from gridkit.paint import grid_picture, raster
from gridkit.paint.numbered import numbered

_BORDER = colors.parse("slategray")[:3]
_PENNANT = colors.parse("crimson")[:3]
_CELL = 36

# Each sign stands for what the player sees, and for whether a mine lies there.
_SIGNS = {
    "#": (HIDDEN, False),
    "*": (HIDDEN, True),
    ".": (NUMBER, False),
    "f": (MARKED, False),
    "F": (MARKED, True),
    "X": (MINE, True),
}


def scene(text: str, *, is_counted: bool = True) -> World:
    """A world from one word a row. Until the lesson counts neighbors, it has no numbers."""
    rows = text.split()
    size = len(rows[0]), len(rows)
    mines, status = Grid(*size, False), Grid(*size)
    for y, row in enumerate(rows):
        status.array[y], mines.array[y] = zip(*(_SIGNS[sign] for sign in row))
    count = len(find_all(mines, True))
    left = count - len(find_all(status, MARKED))
    world = make_world(*size, mines=mines, status=status, mine_count=count, mines_left=left)
    if is_counted:
        world.numbers, world.won = count_all(mines), False
    return world


def picture(world: World, ringed: Iterable[Any] = ()) -> Frame:
    """The board, with a dot on each secret mine and a frame around the tiles in question."""
    if world.columns > 12:
        shades = np.array([colors.parse(COLORS[status])[:3] for status in range(4)], np.uint8)
        pixels = shades[world.status.array.astype(int)].repeat(2, 0).repeat(2, 1)
        framed = np.full((len(pixels) + 2, pixels.shape[1] + 2, 3), _BORDER, np.uint8)
        framed[1:-1, 1:-1] = pixels
        return grid_picture.of_pixels(framed)

    def draw(screen: Screen) -> None:
        draw_tiles(screen, world.status)
        if hasattr(world, "numbers"):
            draw_numbers(screen, world)
        for x, y in find_all(world.mines, True):
            if world.status[x, y] != MINE:
                screen.circle(x + 0.26, y + 0.26, 0.14, "black", outline="white")
        for x, y in ringed:
            for dx, dy, wide, high in [(0, 0, 1, 0), (0, 0, 0, 1), (0, 0.9, 1, 0), (0.9, 0, 0, 1)]:
                screen.rect(x + dx, y + dy, wide or 0.1, high or 0.1, "purple")

    return numbered(drawn(draw, world.columns, world.rows, 28))


def world_picture(_outcome: Any, world: World, *position: int) -> Frame:
    return picture(world, [position] if position else [])


def mines_picture(mines: Grid, ringed: Iterable[Any] = ()) -> Frame:
    status = Grid(mines.columns, mines.rows)
    status.array = np.where(mines.array.astype(bool), MINE, HIDDEN)
    return picture(make_world(mines.columns, mines.rows, mines=mines, status=status), ringed)


def positions(found: Any) -> list[tuple[int, int]] | None:
    """A returned list of positions, in an order that compares."""
    if found is None:
        return None
    try:
        return sorted((int(x), int(y)) for x, y in found)
    except (TypeError, ValueError):
        raise Wrong(
            tr(
                "Return a list of positions, like `[(0, 1), (3, 2)]`, not `{found}`.",
                found=brief(found),
            )
        ) from None


def tiles_drawn(function: Any, status: Grid) -> dict[str, Any]:
    """Return which tiles get each color and picture, and whether they have outlines.

    It draws with the lesson's colors and pictures, so that a learner who has chosen others passes.
    """
    space = getattr(function, "__globals__", {})
    usual = {
        "COLORS": dict(COLORS),
        "FLAG": FLAG,
        "draw_flags": draw_flags,
        "draw_mines": draw_mines,
    }
    own = {name: space[name] for name in usual if name in space}
    space.update({name: usual[name] for name in own})
    try:
        frame = drawn(lambda screen: function(screen, status), status.columns, status.rows, _CELL)
    finally:
        space.update(own)
    pixels = raster.paint(frame)
    found: dict[str, Any] = {}
    for x, y in status:
        tile = pixels[y * _CELL :, x * _CELL :][:_CELL, :_CELL]
        red, green, blue = fill = tile[3, 3].tolist()
        middle = tile[8:-8, 8:-8]
        looks = [tr_later("{color} tiles", color=colors.name((red, green, blue, 255)))]
        if (middle == _PENNANT).all(axis=2).mean() > 0.2:
            looks.append(tr_later("flags"))
        elif (middle != fill).any():
            looks.append(tr_later("mines"))
        for look in looks:
            found.setdefault(look, []).append((x, y))
    # Every case begins with two hidden tiles, so only a line can differ where they meet.
    found[tr_later("outlines")] = bool((pixels[3, _CELL - 1 : _CELL + 1] != pixels[3, 3]).any())
    return found


def mine_fields(function: Any, world: World, count: int) -> dict[str, Any] | None:
    """What 80 calls give. A tile with a chance of 1 in 4 is missed once in 10¹⁰."""
    counts, ever = set(), Grid(world.columns, world.rows)
    for _ in range(80):
        mines = function(world, count)
        if mines is None:
            return None
        if not isinstance(mines, Grid):
            raise Wrong(tr("Return the Grid `mines`, not `{mines}`.", mines=brief(mines)))
        if mines.array.shape != ever.array.shape:
            raise Wrong(tr("The grid must be `world.columns` wide and `world.rows` high."))
        if any(mines[position] not in (True, False) for position in mines):
            raise Wrong(tr("Each tile of `mines` must be `True` or `False`, with no quotes."))
        counts.add(len(find_all(mines, True)))
        ever.array |= mines.array.astype(bool)
    if len(counts) > 1:
        raise Wrong(
            tr(
                "The number of mines changes from one game to the next. Can two mines land on the "
                "same tile? `world.random.sample` never picks an item twice."
            )
        )
    return {tr_later("mines in each game"): counts.pop(), tr_later("tiles that ever had one"): ever}


def fields_picture(outcome: Any, world: World, _count: int) -> Frame:
    empty = Grid(world.columns, world.rows)
    return mines_picture(outcome["tiles that ever had one"] if outcome else empty)
