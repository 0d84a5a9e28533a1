"""Says how a result differs from the expected one. That is certain, whatever the cause."""

from typing import Any

import numpy as np

from gridkit.coach.checking.attempt import comparable, translated
from gridkit.core.errors import brief
from gridkit.grid import Grid
from gridkit.language import tr, tr_later

WORDS = {
    "in": tr_later("The difference is in “{name}”."),
    # Translators: {name} is a statement, such as "the snake keeps its length".
    "untrue": tr_later("This should be true of your code, and is not: {name}."),
    "lacks key": tr_later("Yours has nothing for “{name}”."),
    "extra key": tr_later("Yours should have nothing for “{name}”."),
    "plain": tr_later("Yours is `{got}`, and it should be `{wanted}`."),
    "text": tr_later("Yours is text, and it should not be."),
    "cell": tr_later("At `({x}, {y})` yours has `{got}`, and it should have `{wanted}`."),
    "swapped": tr_later("Yours has x and y swapped."),
    "reversed": tr_later("Yours is in reverse order."),
    "order": tr_later("Yours has the right items, in the wrong order."),
    "lacks": tr_later("Yours is missing `{item}`."),
    "extra": tr_later("Yours should not have `{item}`."),
    "count": tr_later("Yours has `{item}` the wrong number of times."),
    "item": tr_later(
        "At place {place}, counting from 0, yours has `{got}`, and it should have `{wanted}`."
    ),
}


def describe(got: Any, expected: Any) -> str:
    """Return the first difference, in whole sentences."""
    mine, right = comparable(got), comparable(expected)
    if mine == right:
        return ""
    if isinstance(mine, dict) and isinstance(right, dict):
        if odd := [*(n for n in right if n not in mine), *(n for n in mine if n not in right)]:
            return _say("lacks key" if odd[0] in right else "extra key", name=odd[0])
        name = next(name for name in right if mine[name] != right[name])
        if right[name] is True and " " in str(name):  # a trial's own sentence
            return _say("untrue", name=name)
        inner = (one if isinstance(one, dict) else comparable(one) for one in (got, expected))
        return f"{_say('in', name=name)} {describe(*(one[name] for one in inner))}"
    if wrong := _cells(got, expected):
        x, y = wrong[0]
        return _say("cell", x=x, y=y, got=brief(mine[y][x]), wanted=brief(right[y][x]))
    if isinstance(mine, tuple) and isinstance(right, tuple) and (words := _lists(mine, right)):
        return words
    is_quoted = isinstance(mine, str) and mine == str(right)
    return _say("text") if is_quoted else _say("plain", got=_shown(got), wanted=_shown(expected))


def _say(kind: str, **values: Any) -> str:
    return tr(WORDS[kind], **values)


def _shown(value: Any, size: int = 60) -> str:
    is_numpys = isinstance(value, np.ndarray | np.generic)
    return brief(value.tolist() if is_numpys else translated(value), size)


def _cells(got: Any, expected: Any) -> list[tuple[int, int]]:
    """Return each (x, y) at which two boards of one size differ."""
    if not all(isinstance(one, Grid | np.ndarray) for one in (got, expected)):
        return []
    mine, right = np.asarray(got), np.asarray(expected)
    is_board = right.ndim == 2 and mine.shape == right.shape and right.dtype.kind != "f"
    return [(x, y) for y, x in np.argwhere(mine != right).tolist()] if is_board else []


def _lists(mine: tuple[Any, ...], right: tuple[Any, ...]) -> str:
    if len(right) == 2 and not isinstance(right[0], tuple):  # a pair is short enough to show whole
        return ""
    if mine and tuple(one[::-1] if isinstance(one, tuple) else one for one in mine) == right:
        return _say("swapped")
    if mine[::-1] == right:
        return _say("reversed")
    if odd := [one for one in (*right, *mine) if mine.count(one) != right.count(one)]:
        if len(mine) != len(right):
            kind = "lacks" if odd[0] not in mine else "extra" if odd[0] not in right else "count"
            return _say(kind, item=_shown(odd[0], 40))
        place = next(n for n, (a, b) in enumerate(zip(mine, right)) if a != b)
        return _say(
            "item", place=place, got=_shown(mine[place], 40), wanted=_shown(right[place], 40)
        )
    return _say("order")
