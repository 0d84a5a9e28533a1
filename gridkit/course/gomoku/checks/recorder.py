"""A stand-in for an ipycanvas Canvas, which notes the lines that are drawn on it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from gridkit.coach import Wrong
from gridkit.core.errors import brief, no_such
from gridkit.language import tr

WOOD = "#e3cdb0"
Line = tuple[float, float, float, float]
# These draw no straight line: a learner may decorate the board with them.
_IGNORED = (
    "arc", "clear", "clear_rect", "fill", "fill_arc", "fill_circle", "fill_circles", "fill_text",
    "flush", "set_line_dash", "stroke_arc", "stroke_circle", "stroke_circles", "stroke_text",
)  # fmt: skip


class Recorder:
    width = height = 600

    def __init__(self) -> None:
        self.fill_style, self.stroke_style, self.line_width = WOOD, "black", 1
        self._lines: list[Line] = []
        self._path: list[list[tuple[float, float]]] = []
        self._origin = (0.0, 0.0)
        self._saved: list[tuple[float, float]] = []

    def save(self) -> None:
        self._saved.append(self._origin)

    def restore(self) -> None:
        if self._saved:
            self._origin = self._saved.pop()

    def translate(self, x: float, y: float) -> None:
        self._origin = self._origin[0] + x, self._origin[1] + y

    def stroke_line(self, *ends: Any, **named: Any) -> None:
        ends += tuple(named[key] for key in ("x1", "y1", "x2", "y2") if key in named)
        if len(ends) != 4 or not all(isinstance(end, int | float | np.number) for end in ends):
            raise Wrong(
                tr(
                    "`stroke_line` needs four numbers, x1, y1, x2, y2, not `{ends}`.",
                    ends=brief(ends),
                )
            )
        dx, dy = self._origin
        self._lines.append((ends[0] + dx, ends[1] + dy, ends[2] + dx, ends[3] + dy))

    def stroke_lines(self, points: Any) -> None:
        for first, last in pairwise(points):
            self.stroke_line(*first, *last)

    def stroke_polygon(self, points: Any) -> None:
        self.stroke_lines([*points, points[0]])

    def stroke_line_segments(self, points: Any, points_per_line_segment: Any = None) -> None:
        if points_per_line_segment is not None:
            points = np.split(np.reshape(points, (-1, 2)), np.cumsum(points_per_line_segment))
        for segment in points:
            self.stroke_lines(segment)

    def stroke_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self.stroke_polygon(_corners(x, y, width, width if height is None else height))

    def stroke_rects(self, x: Any, y: Any, width: Any, height: Any = None) -> None:
        for rect in np.broadcast(x, y, width, width if height is None else height):
            self.stroke_rect(*rect)

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        """A thin rectangle is a line. A wide one is a background."""
        height = width if height is None else height
        if min(width, height) > 3 or max(width, height) < 20:
            return
        if self.fill_style == WOOD:
            raise Wrong(tr("Your rectangles have the color of the wood. Set `canvas.fill_style`."))
        if width < height:
            self.stroke_line(x + width / 2, y, x + width / 2, y + height)
        else:
            self.stroke_line(x, y + height / 2, x + width, y + height / 2)

    def fill_rects(self, x: Any, y: Any, width: Any, height: Any = None) -> None:
        for rect in np.broadcast(x, y, width, width if height is None else height):
            self.fill_rect(*rect)

    def begin_path(self) -> None:
        self._path = []

    def move_to(self, x: float, y: float) -> None:
        self._path.append([(x, y)])

    def line_to(self, x: float, y: float) -> None:
        self._path = self._path or [[]]
        self._path[-1].append((x, y))

    def close_path(self) -> None:
        if self._path:
            self.line_to(*self._path[-1][0])

    def rect(self, x: float, y: float, width: float, height: float) -> None:
        self._path.append([*_corners(x, y, width, height), (x, y)])

    def stroke(self) -> None:
        for points in self._path:
            self.stroke_lines(points)

    def __getattr__(self, name: str) -> Any:
        if name in _IGNORED:
            return lambda *_args, **_named: None
        tip = tr("Draw a line with canvas.stroke_line.")
        raise no_such("canvas", name, dir(Recorder), f" {tip}")


def _corners(x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def lines_drawn(function: Any) -> list[Line]:
    """What `function` draws, the same in whatever order, direction and pieces it is drawn."""
    canvas = Recorder()
    function(canvas)
    if not canvas._lines:
        raise Wrong(
            tr("No line was drawn. Call `canvas.stroke_line(x1, y1, x2, y2)` for each one.")
        )
    lines: list[Line] = []
    for line in sorted({_tidy(line) for line in canvas._lines}, key=_track):
        if lines and _continues(lines[-1], line):
            lines[-1] = (*lines[-1][:2], *max(lines[-1][2:], line[2:]))
        else:
            lines.append(line)
    return lines


def _tidy(line: Sequence[float]) -> Line:
    """Forgives the pixel or two by which people make lines crisp and corners square."""
    x1, y1, x2, y2 = (20 * round(n / 20) if abs((n + 10) % 20 - 10) <= 3 else n for n in line)
    return min((x1, y1, x2, y2), (x2, y2, x1, y1))


def _track(line: Line) -> tuple[float, ...]:
    x1, y1, x2, y2 = line
    return (0, x1, y1) if x1 == x2 else (1, y1, x1) if y1 == y2 else (2, *line)


def _continues(first: Line, second: Line) -> bool:
    kind, place = _track(first)[:2]
    return kind < 2 and (kind, place) == _track(second)[:2] and second[:2] <= first[2:]
