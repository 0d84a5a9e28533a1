import copy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridkit import Grid

sides = st.integers(1, 6)
values = st.one_of(
    st.integers(), st.floats(allow_nan=False), st.text(), st.booleans(), st.none(), st.tuples(sides)
)


@given(values, st.lists(values, min_size=6, max_size=6))
def test_every_write_reads_back(fill, written):
    grid = Grid(3, 2, fill)
    for position, value in zip(grid, written):
        grid[position] = value
    assert [grid[position] for position in grid] == written


@given(sides, sides, st.integers(-8, 8), st.integers(-8, 8))
def test_off_the_board_is_an_error_and_never_wraps(columns, rows, x, y):
    grid = Grid(columns, rows)
    assert ((x, y) in grid) == (x in range(columns) and y in range(rows))
    if (x, y) in grid:
        grid[x, y] = 1
        assert grid.array[y, x] == grid.array.sum() == 1
        touching = [(a, b) for a, b in grid if max(abs(a - x), abs(b - y)) == 1]
        assert grid.neighbors(x, y) == touching
    else:
        with pytest.raises(IndexError, match="off the grid"):
            grid[x, y]


@given(sides, sides, st.randoms())
def test_text_round_trip(columns, rows, random):
    grid = Grid(columns, rows)
    for position in grid:
        grid[position] = random.randrange(10)
    assert Grid.from_text(str(grid)) == grid


@pytest.mark.parametrize("text", ["", "12\n1", "1x1", None])
def test_bad_text_is_refused(text):
    with pytest.raises((ValueError, TypeError), match=r"row|digit|text|Rows"):
        Grid.from_text(text)


def test_copies_and_mutable_fills_share_nothing():
    grid = Grid(2, 1, [])
    for other in (grid.copy(), copy.deepcopy(grid)):
        other[0, 0].append(1)
        assert other != grid
        assert other[1, 0] == []


def test_the_array_is_live_and_values_are_plain():
    grid = Grid(3, 2)
    grid.array[1, 2] = 7
    assert type(grid[np.int64(2), 1]) is int
    assert str(grid) == "...\n..7"
    assert str(Grid(2, 1, True)) == "11"
    assert "7 at (2, 1)" in grid._repr_html_()
