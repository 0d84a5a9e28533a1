"""Draws the lessons' diagrams as SVG, on a light card that suits both themes."""

import math
import textwrap
from collections.abc import Mapping
from html import escape
from typing import Any

import numpy as np

INK, GRAY, RULE, ACCENT = "#1b1f27", "#59616e", "#c9ced6", "#b0206a"


class Diagram:
    """An SVG picture, measured in pixels. `board` adds a part that is measured in cells."""

    def __init__(self, width: int, height: int) -> None:
        self._size = width, height
        self._parts: list[str] = []
        self.add("rect", width=width, height=height, rx=8, fill="#f7f8fa")

    def add(self, tag: str, text: str = "", **attributes: Any) -> None:
        pairs = "".join(
            f' {name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
            for name, value in attributes.items()
            if value is not None
        )
        self._parts.append(f"<{tag}{pairs}>{escape(text)}</{tag}>")

    def text(
        self,
        x: float,
        y: float,
        text: str,
        color: str = INK,
        *,
        size: float = 15,
        align: str = "middle",
        bold: bool = False,
        code: bool = False,
    ) -> None:
        """Write a line whose middle is at `y`. `align` is "start", "middle" or "end"."""
        self.add(
            "text",
            text,
            x=x,
            y=y + size * 0.35,
            fill=color,
            font_size=size,
            text_anchor=align,
            font_weight="bold" if bold else None,
            font_family="Menlo, Consolas, monospace" if code else None,
        )

    def paragraph(
        self, x: float, y: float, text: str, letters: int, *, spacing: float = 20, **style: Any
    ) -> None:
        """Write a sentence in lines of at most so many letters, with their middle at `y`."""
        lines = textwrap.wrap(text, letters)
        top = y - spacing * (len(lines) - 1) / 2
        for index, line in enumerate(lines):
            self.text(x, top + spacing * index, line, **style)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: str = INK, width: float = 2
    ) -> None:
        self.add("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=color, stroke_width=width)

    def arrow(self, x1: float, y1: float, x2: float, y2: float, color: str = ACCENT) -> None:
        length = math.hypot(x2 - x1, y2 - y1)
        dx, dy = (x2 - x1) / length, (y2 - y1) / length
        x, y = x2 - 10 * dx, y2 - 10 * dy
        self.line(x1, y1, x, y, color, 3)
        corners = [(x2, y2), (x + 6 * dy, y - 6 * dx), (x - 6 * dy, y + 6 * dx)]
        self.add("polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners), fill=color)

    def board(
        self,
        left: float,
        top: float,
        columns: int,
        rows: int,
        *,
        cell: float = 32,
        numbers: bool = True,
        caption: str = "",
    ) -> "Board":
        """Add an empty board. Numbers need 24 pixels above and left; a caption, 30 below."""
        board = Board(self, left, top, cell)
        self.add("rect", x=left, y=top, width=columns * cell, height=rows * cell, fill="#fff")
        for x in range(columns + 1):
            self.line(left + x * cell, top, left + x * cell, top + rows * cell, RULE, 1)
        for y in range(rows + 1):
            self.line(left, top + y * cell, left + columns * cell, top + y * cell, RULE, 1)
        if numbers:
            for x in range(columns):
                self.text(board.at(x, 0)[0], top - 11, str(x), GRAY, size=12)
            for y in range(rows):
                self.text(left - 11, board.at(0, y)[1], str(y), GRAY, size=12)
        if caption:
            self.text(left + columns * cell / 2, top + rows * cell + 18, caption, size=14)
        return board

    def __str__(self) -> str:
        width, height = self._size
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
                *self._parts,
                "</svg>\n",
            ]
        )


class Board:
    def __init__(self, diagram: Diagram, left: float, top: float, cell: float) -> None:
        self.diagram, self._left, self._top, self._cell = diagram, left, top, cell

    def at(self, x: float, y: float) -> tuple[float, float]:
        """The middle of a cell, in pixels."""
        return self._left + (x + 0.5) * self._cell, self._top + (y + 0.5) * self._cell

    def cell(self, x: float, y: float, color: str, text: str = "", ink: str = INK) -> None:
        self.frame(x, y, color=INK, fill=color, width=1)
        if text:
            self.text(x, y, text, ink)

    def frame(
        self,
        x: float,
        y: float,
        columns: float = 1,
        rows: float = 1,
        *,
        color: str = ACCENT,
        fill: str = "none",
        width: float = 3,
        dashed: bool = False,
    ) -> None:
        left, top = self.at(x - 0.5, y - 0.5)
        self.diagram.add(
            "rect",
            x=left,
            y=top,
            width=columns * self._cell,
            height=rows * self._cell,
            fill=fill,
            stroke=color,
            stroke_width=width,
            stroke_dasharray="5 4" if dashed else None,
        )

    def circle(self, x: float, y: float, color: str, radius: float = 0.42) -> None:
        x, y = self.at(x, y)
        self.diagram.add("circle", cx=x, cy=y, r=radius * self._cell, fill=color, stroke=INK)

    def text(self, x: float, y: float, text: str, color: str = INK, size: float = 0.45) -> None:
        self.diagram.text(*self.at(x, y), text, color, size=size * self._cell, bold=True)

    def arrow(self, x1: float, y1: float, x2: float, y2: float, color: str = ACCENT) -> None:
        self.diagram.arrow(*self.at(x1, y1), *self.at(x2, y2), color)

    def matrix(
        self,
        values: Any,
        colors: Mapping[Any, str],
        at: tuple[int, int] = (0, 0),
        labels: bool = False,
    ) -> None:
        """Fill cells as `screen.grid` does. With `labels`, each cell shows its value."""
        for (y, x), value in np.ndenumerate(np.asarray(values)):
            if value in colors:
                self.cell(x + at[0], y + at[1], colors[value])
            if labels:
                self.text(x + at[0], y + at[1], str(value), INK if value in colors else GRAY)
