"""The code that the lesson opens with, and small boards for the checks."""

from typing import Any

from gridkit.coach import make_world
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tetris_arcade.answers import COLORS, PIECES, blocks
from gridkit.course.tools import drawn
from gridkit.grid import Grid
from gridkit.paint.numbered import numbered

SETTINGS: dict[str, Any] = {"silver": True, "scoring": "doubling"}


class Findings(dict[str, Any]):
    """What a check found in a drawing. The findings are compared, and the drawing is shown."""

    def __init__(self, frame: Frame, findings: dict[str, Any]) -> None:
        super().__init__(findings)
        self.frame = frame


def arena(rows: str) -> Grid:
    """A grid from its rows, with spaces between them."""
    return Grid.from_text("\n".join(rows.split()))


def playing(rows: str, **values: Any) -> World:
    """A world with all that the lesson's game keeps in one."""
    grid = arena(rows)
    usual = {"score": 70, "wait": 0, "piece": PIECES["O"].copy(), "x": 0, "y": 0, **SETTINGS}
    usual |= {"arena": grid, "width": grid.columns}
    return make_world(grid.columns, grid.rows, **(usual | values))


def fresh(columns: int, rows: int, **values: Any) -> World:
    """The same, with an empty arena."""
    return playing(" ".join(["." * columns] * rows), **values)


def picture(grid: Grid, marked: Any = (), piece: Any = None, x: int = 0, y: int = 0) -> Frame:
    """Dots show the marked cells, and a white outline shows the piece."""

    def draw(screen: Screen) -> None:
        screen.background("black")
        screen.grid(grid, COLORS)
        for block_x, block_y, value in [] if piece is None else blocks(piece, x, y):
            screen.cell(block_x, block_y, COLORS[value], outline="white")
        for dot_x, dot_y in marked:
            screen.circle(dot_x, dot_y, 0.25, "white", outline="black")

    return numbered(drawn(draw, grid.columns, grid.rows, 22))


def world_picture(_outcome: Any, world: World, *_rest: Any) -> Frame:
    if world.piece is None:
        return picture(world.arena)
    return picture(world.arena, (), world.piece, world.x, world.y)
