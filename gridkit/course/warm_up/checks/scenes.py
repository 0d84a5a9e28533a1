"""The night scene for the checks: which cells a function fills, and how they are shown."""

from collections.abc import Callable, Iterable
from typing import Any

from gridkit.coach import Wrong, make_world
from gridkit.core.colors import Color
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.tools import drawn
from gridkit.language import tr, tr_count
from gridkit.paint.numbered import numbered

COLUMNS, ROWS = 12, 9
Place = tuple[float, float]


def night(**changes: Any) -> World:
    values: dict[str, Any] = {"x": 5, "y": 7, "cloud": 1, "flowers": [2, 5, 9]}
    return make_world(COLUMNS, ROWS, **values | changes)


def painted(function: Any, *args: Any) -> dict[Place, Color | None]:
    """Each cell's last color, also off the board. A circle or a sprite counts as its cell."""
    found: dict[Place, Color | None] = {}
    for kind, style, items in drawn(lambda screen: function(screen, *args), COLUMNS, ROWS).batches:
        if kind not in ("cells", "rects", "circles", "images"):
            raise Wrong(tr("This step is about filling cells. Draw with `screen.cell`."))
        for x, y, *size in items:
            columns, rows = size if kind == "rects" else (1, 1)
            for across in range(round(columns)):
                for down in range(round(rows)):
                    found[x + across, y + down] = None if kind == "images" else style[0]
    return {(_plain(x), _plain(y)): color for (x, y), color in found.items()}


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def filled(function: Any, *args: Any) -> list[Place]:
    """The colors are the learner's own choice."""
    if cells := sorted(painted(function, *args)):
        return cells
    raise Wrong(tr("Nothing was drawn. Is there a line that draws, and does it get to run?"))


def one_cell(function: Any, *args: Any) -> dict[str, float]:
    """As x and y, so that a card can say which of the two is wrong."""
    cells = filled(function, *args)
    if len(cells) > 1:
        raise Wrong(
            tr_count("That fills {count} cell.", "That fills {count} cells.", len(cells))
            + " "
            + tr("This step needs only one, so `screen.cell` should run just once, with no loop.")
        )
    return dict(zip("xy", cells[0]))


def picture(cells: Iterable[Place], color: str) -> Frame:
    def draw(screen: Screen) -> None:
        for x, y in cells:
            screen.cell(x, y, color)

    return numbered(drawn(draw, COLUMNS, ROWS, 16))


def shown_in(color: str) -> Callable[..., Frame | None]:
    """A `board` for what `filled` or `one_cell` gives."""

    def board(cells: Any, *_: Any) -> Frame | None:
        if isinstance(cells, dict):
            cells = [(cells["x"], cells["y"])]
        return picture(cells, color) if cells else None

    return board
