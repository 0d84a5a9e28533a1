"""`screen`: what on_draw draws on. Each call is checked here, at the learner's own line.

numpy is imported only by the calls that need it, so that a shared page can start without it.
"""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from gridkit.core import image_loader, limits, wrapping
from gridkit.core.colors import Color, parse
from gridkit.core.errors import brief, friendly, grouped, no_such, suggest, with_usage_help
from gridkit.core.frame import Batch, Frame
from gridkit.core.limits import number
from gridkit.language import tr

_ALIGNS = ("left", "center", "right")


@with_usage_help
class Screen:
    """Draw here in on_draw. Places and lengths are in cells; colors are like "red" or "#ff0000"."""

    __slots__ = ("_frame", "_items", "_kind", "_shapes", "_sprites", "_style")

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._shapes = 0
        self._sprites: dict[str, image_loader.Sprite] = {}
        self._kind = ""
        self._style: tuple[Any, ...] = ()
        self._items: list[Any] = []

    def background(self, color: str) -> None:
        """Fill the whole screen: screen.background("black")"""
        self.rect(0, 0, self._frame.columns, self._frame.rows, color)

    def status(self, text: Any) -> None:
        """Write the line above the board: screen.status(f"Score: {world.score}")"""
        self._frame.status = str(text)[: limits.TEXT]

    def cell(self, x: float, y: float, color: str, *, outline: str | None = None) -> None:
        """Fill one cell: screen.cell(3, 4, "red", outline="white")"""
        kind = "cells" if type(x) is int and type(y) is int else "rects"
        self._add(kind, _paints(color, outline), (number("x", x), number("y", y), 1, 1))

    def rect(
        self,
        x: float,
        y: float,
        columns: float,
        rows: float,
        color: str,
        *,
        outline: str | None = None,
    ) -> None:
        """Fill a rectangle from the top left corner of a cell: screen.rect(0, 0, 5, 2, "blue")"""
        size = number("columns", columns, 0), number("rows", rows, 0)
        self._add("rects", _paints(color, outline), (number("x", x), number("y", y), *size))

    def circle(
        self, x: float, y: float, radius: float, color: str, *, outline: str | None = None
    ) -> None:
        """Fill a circle around the middle of a cell: screen.circle(3, 4, 0.5, "white")"""
        item = number("x", x), number("y", y), number("radius", radius, 0)
        self._add("circles", _paints(color, outline), item)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: str, *, width: float = 1
    ) -> None:
        """Join the middles of two cells: screen.line(0, 0, 5, 5, "red"). width is in pixels."""
        item = number("x1", x1), number("y1", y1), number("x2", x2), number("y2", y2)
        self._add("lines", (parse(color), number("width", width, 0, 1000)), item)

    def text(
        self,
        x: float,
        y: float,
        text: Any,
        color: str,
        *,
        size: float | None = None,
        align: str = "center",
        columns: float | None = None,
    ) -> None:
        """Write at the middle of a cell: screen.text(3, 4, "Hi", "white")

        size is the height in cells. align is "left", "center" or "right".
        With columns, a line that is wider than that many cells goes on below.
        """
        cell = self._frame.cell
        if size is None:
            size = 0.7 if cell >= 10 else 16 / cell
        if align not in _ALIGNS:
            tip = suggest(align, _ALIGNS, '"{}"')
            raise friendly(ValueError(tr('align is "left", "center" or "right".') + tip))
        style = parse(color), number("size", size, 0, 1000 / cell), align
        x, y = number("x", x), number("y", y)
        lines = str(text)[: limits.TEXT].replace("\t", " ").splitlines()
        if columns is not None:
            room = number("columns", columns, 0) / (size or 1)
            lines = [part for line in lines for part in wrapping.wrap(line, room)]
        for row, words in enumerate(lines):
            self._add("texts", style, (x, y + row * 1.2 * size if row else y, words))

    def polygon(self, points: Any, color: str, *, outline: str | None = None) -> None:
        """Fill a shape with corners: screen.polygon([(1, 1), (5, 1), (3, 4)], "red")"""
        try:
            pairs = [(x, y) for x, y in islice(points, limits.POLYGON_POINTS + 1)]
        except (TypeError, ValueError):
            pairs = []
        if len(pairs) < 3:
            how = tr(
                "points must be a list of three or more (x, y) pairs, not {points}.",
                points=brief(points),
            )
            raise friendly(ValueError(how))
        if len(pairs) > limits.POLYGON_POINTS:
            how = tr("A polygon can have {most} points.", most=grouped(limits.POLYGON_POINTS))
            raise friendly(ValueError(how))
        corners = tuple(number(name, value) for pair in pairs for name, value in zip("xy", pair))
        self._add("polygons", _paints(color, outline), corners)

    def grid(
        self, grid_or_array: Any, colors: Mapping[Any, str], *, at: tuple[float, float] = (0, 0)
    ) -> None:
        """Fill a cell for each value that has a color: screen.grid(board, {1: "red", 2: "blue"})

        Other values are see-through. at is where the grid's top left corner goes.
        """
        import numpy as np

        _check_colors(colors)
        values = _table(grid_or_array)
        left, top = _points("at", [at])[0]
        for value, color in colors.items():
            paints = _paints(color, None)
            wanted = np.empty((), object)
            wanted[()] = value  # so that numpy does not take a tuple for a row of values
            ys, xs = np.nonzero(values == (value if isinstance(value, int | float) else wanted))
            items = np.ones((len(xs), 4))
            items[:, 0], items[:, 1] = xs + left, ys + top
            self._add_many("rects", paints, items)

    def circles(self, centers: Any, radius: float, color: str) -> None:
        """Fill many circles at once, quickly: screen.circles([(1, 1), (4, 2)], 0.5, "white")"""
        import numpy as np

        points = _points("centers", centers)
        items = np.full((len(points), 3), number("radius", radius, 0), float)
        items[:, :2] = points
        self._add_many("circles", _paints(color, None), items)

    def lines(
        self, starts: Any, ends: Any, color: str, *, width: float = 1, opacity: float = 1
    ) -> None:
        """Draw many lines at once, quickly: one from each start to the end that goes with it.

        opacity goes from 0 (invisible) to 1 (solid).
        """
        import numpy as np

        first, last = _points("starts", starts), _points("ends", ends)
        if len(first) != len(last):
            how = tr(
                "Each line needs a start and an end, but there are {starts} starts and {ends} "
                "ends.",
                starts=len(first),
                ends=len(last),
            )
            raise friendly(ValueError(how))
        *rgb, alpha = parse(color)
        faded = (*rgb, round(alpha * number("opacity", opacity, 0, 1)))
        self._add_many("lines", (faded, number("width", width, 0, 1000)), np.hstack([first, last]))

    def image(
        self,
        path_or_image: Any,
        x: float = 0,
        y: float = 0,
        columns: float | None = None,
        rows: float | None = None,
        *,
        angle: float = 0,
        flip: bool = False,
        colors: Mapping[Any, str] | None = None,
        opacity: float = 1,
    ) -> None:
        """Draw a sprite or a picture: screen.image("cat.png", 2, 3, 4, 4)

        With no columns or rows it keeps its size in pixels; with one of them, its shape.
        angle turns it clockwise around its middle, in degrees. flip=True mirrors it left to right.
        opacity goes from 0 (invisible) to 1 (solid). A Grid is a picture too, with a pixel for
        each value that has a color: screen.image(art, 2, 3, 1, 1, colors={1: "red"})
        """
        if colors is not None or hasattr(type(path_or_image), "__array__"):
            sprite = _art(path_or_image, colors)
        elif not isinstance(path_or_image, str):
            sprite = image_loader.load(path_or_image)
        elif not (sprite := self._sprites.get(path_or_image)):  # type: ignore[assignment]
            sprite = self._sprites[path_or_image] = image_loader.load(path_or_image)
        if isinstance(flip, str) or flip not in (True, False):
            how = tr("flip is True or False, not {flip}.", flip=brief(flip))
            if isinstance(flip, int | float):
                how += " " + tr("Ask a question, as in flip=(dx < 0).")
            raise friendly(TypeError(how))
        width, height = sprite.size
        if columns is None:
            high = height / self._frame.cell if rows is None else number("rows", rows, 0)
            columns = high * width / height
        columns = number("columns", columns, 0)
        rows = columns * height / width if rows is None else number("rows", rows, 0)
        box = number("x", x), number("y", y), columns, rows
        style = sprite, number("opacity", opacity, 0, 1)
        self._add("images", style, (*box, number("angle", angle) % 360, int(flip)))

    def _add(self, kind: str, style: tuple[Any, ...], item: tuple[Any, ...]) -> None:
        self._shapes += 1
        if self._shapes > limits.SHAPES:
            raise _too_many()
        if kind != self._kind or style != self._style:
            self._kind, self._style, self._items = kind, style, []
            self._frame.batches.append(Batch(kind, style, self._items))
        self._items.append(item)

    def _add_many(self, kind: str, style: tuple[Any, ...], items: Any) -> None:
        self._shapes += len(items)
        if self._shapes > limits.SHAPES:
            raise _too_many()
        if len(items):
            self._kind = ""
            self._frame.batches.append(Batch(kind, style, items))

    def __getattr__(self, name: str) -> Any:
        names = [name for name in vars(Screen) if not name.startswith("_")]
        tip = tr("screen has {names}.", names=", ".join(names))
        raise no_such("screen", name, names, " " + tip)


def _too_many() -> ValueError:
    how = tr("One frame can hold {most} shapes, and this has more.", most=grouped(limits.SHAPES))
    return friendly(ValueError(how))


def _paints(fill: Any, outline: Any) -> tuple[Color, Color | None]:
    return parse(fill), None if outline is None else parse(outline)


def _check_colors(colors: Any) -> None:
    if not isinstance(colors, Mapping):
        how = tr(
            'colors must be a dictionary such as {1: "red"}, not {colors}.', colors=brief(colors)
        )
        raise friendly(TypeError(how))


def _art(grid: Any, colors: Any) -> image_loader.Sprite:
    values = grid.__array__() if hasattr(type(grid), "__array__") else None
    if values is None or values.ndim != 2 or not values.size:
        how = tr(
            "Only a Grid can be drawn with colors, not {grid}. Make one with Grid.from_text.",
            grid=brief(grid),
        )
        raise friendly(TypeError(how))
    if colors is None:
        raise friendly(TypeError(tr('To draw a Grid, give its colors too: colors={1: "red"}')))
    _check_colors(colors)
    inks = tuple((value, parse(color)) for value, color in colors.items())
    try:
        return image_loader.from_grid(tuple(map(tuple, values.tolist())), inks)
    except TypeError:
        how = tr("A Grid that is drawn as a picture must hold numbers or text, not lists.")
        raise friendly(TypeError(how)) from None


def _table(values: Any) -> Any:
    import numpy as np

    table = np.asarray(values, object if isinstance(values, list | tuple) else None)
    if table.ndim != 2:
        how = tr(
            "screen.grid needs a Grid, or rows of equal length, not {values}.", values=brief(values)
        )
        raise friendly(TypeError(how))
    return table


def _points(name: str, values: Any) -> Any:
    import numpy as np

    try:
        points = np.asarray(values if isinstance(values, np.ndarray) else list(values))
    except (TypeError, ValueError):
        points = np.array([None])
    if points.size == 0:
        return np.empty((0, 2))
    if points.ndim != 2 or points.shape[1] != 2 or points.dtype.kind not in "iuf":
        how = tr(
            "{name} must hold (x, y) pairs of numbers, not {values}.",
            name=name,
            values=brief(values),
        )
        raise friendly(TypeError(how))
    largest = float(np.abs(points).max())
    if np.isnan(largest):
        how = tr(
            "Each number in {name} must be a number, not NaN (the result of 0 / 0, say).", name=name
        )
        raise friendly(ValueError(how))
    if largest > limits.COORDINATE:
        how = tr(
            "Each number in {name} must be from -{most} to {most}, not {largest}.",
            name=name,
            most=grouped(limits.COORDINATE),
            largest=largest,
        )
        raise friendly(ValueError(how))
    return points
