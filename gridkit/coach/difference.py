"""How a result differs from the expected one, in words."""

import math
from typing import Any

import numpy as np

from gridkit.coach.attempt import comparable
from gridkit.core.errors import brief
from gridkit.grid import Grid

_KINDS: dict[Any, str] = {
    bool: "`True` or `False`",
    int: "a number",
    float: "a number",
    str: "text",
    tuple: "a list or a pair",
    dict: "a dictionary",
    frozenset: "a set",
}
_SUBJECTS = {"returned": "What you return", "result": "Your result"}


def describe(got: Any, expected: Any, subject: str = "Your result") -> str:
    mine, right = comparable(got), comparable(expected)
    if isinstance(mine, dict) and isinstance(right, dict):
        name = next((name for name in right if mine.get(name, right[name]) != right[name]), None)
        if name is None:
            odd = [f"lacks `{key}`" for key in right if key not in mine]
            odd += [f"should not have `{key}`" for key in mine if key not in right]
            return f"{subject} {', and '.join(odd[:2])}." if odd else ""
        got, expected = (
            one if isinstance(one, dict) else comparable(one) for one in (got, expected)
        )
        if right[name] is True and str(name).count(" ") > 2:  # a trial's own sentence
            return f"This should be true of your code, and is not: {name}."
        subject = _SUBJECTS.get(name, f"With your code, `{name}`")
        return describe(got[name], expected[name], subject)
    if isinstance(mine, str) and str(right).startswith("it "):  # a trial's own words
        return f"With your code, {mine}."
    if cells(got, expected) is not None:
        return f"{subject} {_boards(np.asarray(got), np.asarray(expected))}."
    return f"{subject} {_values(mine, right)}."


def failing_when(given: list[dict[str, Any]], failures: list[int]) -> str:
    """The one argument, if there is one, whose size tells the failing cases from the others."""
    found = []
    for name in given[0] if len(given) - len(failures) > 1 else ():
        if all(type(case.get(name)) in (int, float) for case in given):
            bad = [case[name] for n, case in enumerate(given) if n in failures]
            good = [case[name] for n, case in enumerate(given) if n not in failures]
            found += [f"`{name}` is {min(bad)} or more"] * (min(bad) > max(good))
            found += [f"`{name}` is {max(bad)} or less"] * (max(bad) < min(good))
    return f"Of the check's cases, it fails only those where {found[0]}." if len(found) == 1 else ""


def cells(got: Any, expected: Any) -> list[tuple[int, int]] | None:
    """The (x, y) where two boards of one size differ, or None if they are not such boards."""
    if not all(
        isinstance(one, Grid | np.ndarray) and np.ndim(np.asarray(one)) == 2
        for one in (got, expected)
    ):
        return None
    mine, right = np.asarray(got), np.asarray(expected)
    if mine.shape != right.shape or right.dtype.kind == "f":
        return None
    return [(x, y) for y, x in np.argwhere(mine != right).tolist()]


def _boards(mine: Any, right: Any) -> str:
    wrong = cells(mine, right) or []
    xs, ys = {x for x, _ in wrong}, {y for _, y in wrong}
    rows, columns = right.shape
    ways = {
        "has x and y swapped": mine.T,
        "is upside down": mine[::-1],
        "is mirrored left to right": mine[:, ::-1],
    }
    if len(wrong) > 1:
        for words, turned in ways.items():
            if np.array_equal(turned, right):
                return words
        for places, size, noun in ((ys, rows, "row"), (xs, columns, "column")):
            if len(places) == 1:
                which = {0: f"the first {noun}", size - 1: f"the last {noun}"}
                return f"is right but for {which.get(min(places), f'{noun} {min(places)}')}"
    x, y = wrong[0] if wrong else (0, 0)
    first = f"`({x}, {y})` is `{mine.item(y, x)!r}`, and should be `{right.item(y, x)!r}`"
    return f"differs in {len(wrong)} cell{'s' * (len(wrong) > 1)}: {first}"


def _values(mine: Any, right: Any) -> str:
    plain = f"is `{_shown(mine)}`, and should be `{_shown(right)}`"
    kinds = [_KINDS.get(type(one)) for one in (mine, right)]
    if all(kinds) and kinds[0] != kinds[1]:
        return f"is {kinds[0]}, and should be {kinds[1]}"
    if kinds[0] == kinds[1] == "a number":
        if mine == -right:
            return f"has the wrong sign: it {plain}"
        if abs(mine - right) == 1:
            return f"is one too {'large' if mine > right else 'small'}: it {plain}"
        small, large = sorted([mine, right], key=abs)
        for times in (n for n in (10, 100, 1000) if math.isclose(small * n, large)):
            return f"is {times} times too {'large' if mine == large else 'small'}: it {plain}"
    if kinds[0] == kinds[1] == "text" and len(mine) == len(right):
        odd = [pair for pair in zip(mine, right) if pair[0] != pair[1]]
        if len(odd) == 1 and not odd[0][0].isdigit():
            return f"{plain}: it has `{odd[0][0]}` in place of `{odd[0][1]}`"
    if isinstance(mine, tuple) and isinstance(right, tuple):
        return _lists(mine, right) or plain
    return plain


def _shown(value: Any) -> str:
    """Lists were made tuples, to compare them. All but a pair is shown as a list again."""
    is_pair = isinstance(value, tuple) and len(value) == 2 and not isinstance(value[0], tuple)
    return brief(list(value) if isinstance(value, tuple) and not is_pair else value, 60)


def _lists(mine: tuple[Any, ...], right: tuple[Any, ...]) -> str:
    if mine and swap_pairs(mine) == right:
        return "has x and y swapped"
    if mine[::-1] == right:
        return "is in reverse order"
    extra = [item for item in mine if item not in right]
    missing = [item for item in right if item not in mine]
    if not mine and len(right) == 2 and not isinstance(right[0], tuple):
        return ""  # a pair is not a list that has grown too short
    if len(mine) != len(right):
        gap = abs(len(mine) - len(right))
        words = (
            f"is {'one' if gap == 1 else gap} too {'long' if len(mine) > len(right) else 'short'}"
        )
        if missing:
            return f"{words}, and lacks `{brief(missing[0], 40)}`"
        if extra:
            return f"{words}, and should not hold `{brief(extra[0], 40)}`"
        odd = next(item for item in mine if mine.count(item) != right.count(item))
        often = "too often" if mine.count(odd) > right.count(odd) else "too seldom"
        return f"{words}: it holds `{brief(odd, 40)}` {often}"
    if sorted(map(repr, mine)) == sorted(map(repr, right)):
        return "has the right items in the wrong order"
    wrong = [n for n, (a, b) in enumerate(zip(mine, right)) if a != b]
    if len(wrong) == 1 and len(right) > 2:
        which = {0: "its first item", len(right) - 1: "its last item"}.get(
            wrong[0], f"item {wrong[0]}"
        )
        return f"is right but for {which}, which {_values(mine[wrong[0]], right[wrong[0]])}"
    if _shown(mine) == _shown(right):  # they are too long to show where they differ
        return f"differs first in item {wrong[0]}, which {_values(mine[wrong[0]], right[wrong[0]])}"
    return ""


def swap_pairs(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: swap_pairs(item) for key, item in value.items()}
    if not isinstance(value, tuple):
        return value
    if len(value) == 2 and all(isinstance(item, int | float) for item in value):
        return value[::-1]
    return tuple(map(swap_pairs, value))
