"""Every limit that a game can meet, and the checks that refuse a number outside one."""

import math
import operator
from numbers import Real
from typing import Any

from gridkit.core.errors import brief, friendly

SIDE = 2_000  # columns or rows of a board or a Grid
CELL = 200  # pixels a cell
PICTURE = 4_096  # pixels a side; a larger board is painted smaller
SHAPES = 250_000  # in one frame
COORDINATE = 1e7
TEXT = 1_000  # characters in one text, status line or printed line
SHORTEST_INTERVAL, LONGEST_INTERVAL = 0.001, 3_600
HOOK_SECONDS = 1.5
HOOK_BYTES = 400_000_000  # memory that one call of a hook may add
CELL_LINES = 1_000  # that one cell of a lesson may print
CELL_BYTES = 1_000_000_000  # memory that one cell of a lesson may add
SOUND_BYTES = 5_000_000
SOUNDS_AT_ONCE = 6
NOTES = 2_000  # in one piece of music
POLYGON_POINTS = 10_000
PRINTED_LINES = 12
HISTORY_STEPS = 1_200
HISTORY_BYTES = 32_000_000
PAGE_BYTES = 25_000_000  # of a shared game
SANDBOX_BYTES = 200_000_000  # of one file that a trial or a check reads
GIF_FRAMES = 300
VIEWS = 60  # boards, live or still, in one kernel


def whole(name: str, value: Any, low: int, high: int) -> int:
    """Return `value` as an int, or refuse it in a beginner's words."""
    try:
        result = operator.index(value)
    except TypeError:
        tip = " Divide with // to get one." if isinstance(value, float) else ""
        how = f"{name} must be a whole number, not {brief(value)}.{tip}"
        raise friendly(TypeError(how)) from None
    if not low <= result <= high:
        raise friendly(ValueError(f"{name} must be from {low:,} to {high:,}, not {brief(result)}."))
    return result


def number(name: str, value: Any, low: float = -COORDINATE, high: float = COORDINATE) -> float:
    """Return `value` as a plain number, or refuse it in a beginner's words."""
    kind = type(value)
    if (kind is int or kind is float) and low <= value <= high:
        return value  # type: ignore[no-any-return]
    if not isinstance(value, Real):
        tip = ""
        if value is None:
            tip = " A function gives None when it has no return line."
        elif isinstance(value, str):
            tip = " Quotes make it text."
        elif isinstance(value, tuple | list):
            tip = " Take a pair apart first, like this: x, y = position"
        raise friendly(TypeError(f"{name} must be a number, not {brief(value)}.{tip}"))
    if kind is not int and math.isnan(value):
        raise friendly(ValueError(f"{name} must be a number, not NaN (the result of 0 / 0, say)."))
    if kind is int or not low <= float(value) <= high:
        span = f"from {low:,.10g} to {high:,.10g}"
        raise friendly(ValueError(f"{name} must be {span}, not {brief(value)}."))
    return float(value)


def board_size(columns: Any, rows: Any) -> tuple[int, int]:
    return whole("columns", columns, 1, SIDE), whole("rows", rows, 1, SIDE)


def interval(seconds: Any) -> float:
    return number("interval (seconds between ticks)", seconds, SHORTEST_INTERVAL, LONGEST_INTERVAL)
