"""Every limit that a game can meet, and the checks that refuse a number outside one."""

import math
import operator
from numbers import Real
from typing import Any

from gridkit.core.errors import brief, friendly, grouped
from gridkit.language import tr, tr_later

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
# Translators: This is the {name} in a sentence such as "{name} must be a number".
_INTERVAL = tr_later("interval (seconds between ticks)")


def whole(name: str, value: Any, low: int, high: int) -> int:
    """Return `value` as an int, or refuse it in a beginner's words."""
    try:
        result = operator.index(value)
    except TypeError:
        tip = " " + tr("Divide with // to get one.") if isinstance(value, float) else ""
        how = tr("{name} must be a whole number, not {value}.", name=name, value=brief(value))
        raise friendly(TypeError(how + tip)) from None
    if not low <= result <= high:
        raise _outside(name, result, low, high)
    return result


def number(name: str, value: Any, low: float = -COORDINATE, high: float = COORDINATE) -> float:
    """Return `value` as a plain number, or refuse it in a beginner's words."""
    kind = type(value)
    if (kind is int or kind is float) and low <= value <= high:
        return value  # type: ignore[no-any-return]
    if not isinstance(value, Real):
        tip = ""
        if value is None:
            tip = " " + tr("A function gives None when it has no return line.")
        elif isinstance(value, str):
            tip = " " + tr("Quotes make it text.")
        elif isinstance(value, tuple | list):
            tip = " " + tr("Take a pair apart first, like this: x, y = position")
        how = tr("{name} must be a number, not {value}.", name=name, value=brief(value))
        raise friendly(TypeError(how + tip))
    if kind is not int and math.isnan(value):
        how = tr("{name} must be a number, not NaN (the result of 0 / 0, say).", name=name)
        raise friendly(ValueError(how))
    if kind is int or not low <= float(value) <= high:
        raise _outside(name, value, low, high)
    return float(value)


def _outside(name: str, value: Any, low: float, high: float) -> ValueError:
    how = tr(
        "{name} must be from {low} to {high}, not {value}.",
        name=name,
        low=grouped(low),
        high=grouped(high),
        value=brief(value),
    )
    return friendly(ValueError(how))


def board_size(columns: Any, rows: Any) -> tuple[int, int]:
    return whole("columns", columns, 1, SIDE), whole("rows", rows, 1, SIDE)


def interval(seconds: Any) -> float:
    return number(_INTERVAL, seconds, SHORTEST_INTERVAL, LONGEST_INTERVAL)
