"""`Grid`: a table of values, indexed by (x, y), whose errors a beginner can read."""

import copy
import operator
import textwrap
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridkit.core import limits
from gridkit.core.errors import brief, friendly, no_such, with_usage_help
from gridkit.language import tr, tr_count

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


@with_usage_help
class Grid:
    """A board with one value in each cell.

    board = Grid(4, 3)            # 4 columns and 3 rows, all 0
    board[1, 2] = 5               # x first, then y
    (9, 9) in board               # False: that is off the board
    for x, y in board: ...        # every position, row by row
    """

    __slots__ = ("_array",)
    __array_ufunc__ = None  # so that `array == grid` has one answer too

    def __init__(self, columns: int, rows: int, fill: Any = 0) -> None:
        columns, rows = limits.board_size(columns, rows)
        self._array: NDArray[Any]
        if isinstance(fill, int | float | np.number | np.bool_):
            self._array = np.full((rows, columns), fill)
        else:
            self._array = np.empty((rows, columns), object)
            for position in np.ndindex(rows, columns):
                self._array[position] = copy.deepcopy(fill)

    @classmethod
    def from_text(cls, text: str, letters: bool = False) -> "Grid":
        """Make a grid from one line a row and one character a cell: . for 0, or a digit.

        Grid.from_text('''
            .1.
            111
        ''')

        With letters=True, each cell holds its character as it is, for a level's map.
        """
        if not isinstance(text, str):
            how = tr("Grid.from_text needs text in quotes, not {text}.", text=brief(text))
            raise friendly(TypeError(how))
        lines = [line.strip() for line in text.strip().splitlines()]
        if letters:
            lines = _map_rows(text)
        if not lines:
            raise friendly(ValueError(tr("Grid.from_text needs at least one row.")))
        grid = cls(len(lines[0]), len(lines), "" if letters else 0)
        for y, line in enumerate(lines):
            if len(line) != grid.columns:
                how = tr_count(
                    "Rows must be equally long: {row} has {count} cell, but the first has {first}.",
                    "Rows must be equally long: {row} has {count} cells, but the first has "
                    "{first}.",
                    len(line),
                    row=brief(line),
                    first=grid.columns,
                )
                raise friendly(ValueError(how))
            if letters:
                grid._array[y] = list(line)
                continue
            if stray := line.strip(".0123456789"):
                how = tr(
                    "A cell is a . or a digit, not {character}. To keep each character as it is, "
                    "add letters=True.",
                    character=repr(stray[0]),
                )
                raise friendly(ValueError(how))
            grid._array[y] = [int(digit) for digit in line.replace(".", "0")]
        return grid

    @property
    def columns(self) -> int:
        """How many cells wide the grid is."""
        return int(self._array.shape[1])

    @property
    def rows(self) -> int:
        """How many cells high the grid is."""
        return int(self._array.shape[0])

    @property
    def array(self) -> NDArray[Any]:
        """The values as a numpy array, which goes [row, column]. Changing it changes the grid."""
        return self._array

    @array.setter
    def array(self, values: Any) -> None:
        values = np.array(values)
        if values.shape != self._array.shape:
            how = tr(
                "This grid's array has the shape {shape}, not {given}.",
                shape=self._array.shape,
                given=values.shape,
            )
            raise friendly(ValueError(how))
        self._array = values.astype(object) if values.dtype.kind in "US" else values

    def neighbors(self, x: int, y: int) -> list[tuple[int, int]]:
        """The positions that touch (x, y): eight, or fewer at an edge."""
        y, x = self._index((x, y))
        rows, columns = self._array.shape
        if 0 < x < columns - 1 and 0 < y < rows - 1:
            return [(x + dx, y + dy) for dx, dy in _AROUND]
        return [
            (x + dx, y + dy) for dx, dy in _AROUND if 0 <= x + dx < columns and 0 <= y + dy < rows
        ]

    def copy(self) -> "Grid":
        """A new grid with the same values. Changing one leaves the other alone."""
        other = Grid(1, 1)
        other._array = copy.deepcopy(self._array)
        return other

    def _index(self, position: Any) -> tuple[int, int]:
        if isinstance(position, list) and position and isinstance(position[0], tuple):
            how = tr("That is a list of positions. Take one at a time: for x, y in positions:")
            raise friendly(IndexError(how))
        try:
            x, y = position
        except (TypeError, ValueError):
            how = tr(
                "A cell is grid[x, y], not grid[x][y] or grid[y]. A whole row is grid.array[y]."
            )
            raise friendly(IndexError(how)) from None
        if type(x) is not int or type(y) is not int:
            try:
                x, y = operator.index(x), operator.index(y)
            except TypeError:
                tip = tr("Divide with //, or use round().")
                if isinstance(x, slice) or isinstance(y, slice):
                    tip = tr("For a slice, use grid.array[rows, columns].")
                how = tr(
                    "grid[x, y] needs two whole numbers, not {position}.", position=brief((x, y))
                )
                raise friendly(IndexError(f"{how} {tip}")) from None
        rows, columns = self._array.shape
        if 0 <= x < columns and 0 <= y < rows:
            return y, x
        how = tr(
            "({x}, {y}) is off the grid: x goes from 0 to {last_x}, and y from 0 to {last_y}. "
            "Test first, with: if (x, y) in grid:",
            x=x,
            y=y,
            last_x=columns - 1,
            last_y=rows - 1,
        )
        raise friendly(IndexError(how))

    def __getitem__(self, position: tuple[int, int]) -> Any:
        try:  # the usual case first: a flood fill reads a grid a million times
            x, y = position
            if x >= 0 and y >= 0:
                return self._array.item(y, x)
        except (TypeError, ValueError, IndexError, OverflowError):
            pass
        return self._array.item(self._index(position))

    def __setitem__(self, position: tuple[int, int], value: Any) -> None:
        index = self._index(position)
        if isinstance(value, np.generic):
            value = value.item()
        if not self._holds(value):
            self._array = self._array.astype(object)
        self._array[index] = value

    def _holds(self, value: Any) -> bool:
        """Return whether the array can store `value` exactly. numpy would store 0.5 as 0."""
        if self._array.dtype.kind == "O":
            return True
        try:
            if type(value) is int and self._array.dtype == np.int64:  # the usual case
                return -(2**63) <= value < 2**63
            return isinstance(value, int | float) and self._array.dtype.type(value).item() == value
        except (OverflowError, ValueError):
            return False

    def __contains__(self, position: Any) -> bool:
        try:
            x, y = position
            rows, columns = self._array.shape
            return bool(0 <= x < columns and 0 <= y < rows and x == int(x) and y == int(y))
        except (TypeError, ValueError):
            how = tr(
                "Ask a grid about a position, as in (x, y) in grid, not about {position}.",
                position=brief(position),
            )
            raise friendly(TypeError(how)) from None

    def __iter__(self) -> Iterator[tuple[int, int]]:
        rows, columns = self._array.shape
        return ((x, y) for y in range(rows) for x in range(columns))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self._array, dtype) if copy else np.asarray(self._array, dtype)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._array.tolist() == other._array.tolist()

    def __getattr__(self, name: str) -> Any:
        tip = ""
        if name in ("append", "set"):
            tip = " " + tr("To store a value in a cell, write grid[x, y] = value.")
        raise no_such("grid", name, dir(Grid), tip)

    def __str__(self) -> str:
        return "\n".join("".join(map(_character, row)) for row in self._array.tolist())

    def __repr__(self) -> str:
        return tr(
            "<Grid of {columns} columns and {rows} rows>", columns=self.columns, rows=self.rows
        )

    def _repr_html_(self) -> str:
        from gridkit.paint import grid_picture, markup

        return markup.picture(
            grid_picture.of_values(self._array), grid_picture.in_words(self._array)
        )


def _map_rows(text: str) -> list[str]:
    """Return the rows of a level's map, without their common indent. Other spaces are cells."""
    first, _, rest = text.replace("\r\n", "\n").partition("\n")
    rows = textwrap.dedent(rest if not first.strip() else f"{first}\n{rest}").split("\n")
    while rows and not rows[-1].strip():
        rows.pop()
    if any("\t" in row for row in rows):
        how = tr("The map has a tab in it, whose width is unclear. Use spaces.")
        raise friendly(ValueError(how))
    # Editors drop spaces at the end of a line, and nobody can see those that they keep.
    rows = [row.rstrip() for row in rows]
    if any(" " in row or not row for row in rows):
        return [row.ljust(max(map(len, rows))) for row in rows]
    return rows


def _character(value: Any) -> str:
    if isinstance(value, str) and len(value) == 1:
        return value
    if isinstance(value, int | float) and value in range(10):
        return ".123456789"[int(value)]
    return "#" if value else "."
