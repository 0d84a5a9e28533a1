"""What came of calling a function on one case, in a form that can be compared."""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from gridkit.coach.plan import Wrong
from gridkit.core.world import World
from gridkit.grid import Grid
from gridkit.language import Later, tr


def comparable(value: Any) -> Any:
    """Return the same for a list, a tuple, an array or a Grid that hold the same values."""
    if isinstance(value, int | str | None):
        return value
    if isinstance(value, float):
        return round(value, 6)
    if isinstance(value, Grid | np.ndarray):
        array = np.asarray(value)
        if array.ndim == 2 and array.dtype.kind in "biu":
            return tuple(map(tuple, array.tolist()))
        return comparable(array.tolist())
    if isinstance(value, np.generic):
        return comparable(value.item())
    if isinstance(value, list | tuple | deque | range):
        # Not map: a list that holds itself would recurse in C, and that ends Pyodide for good.
        return tuple([comparable(item) for item in value])
    if isinstance(value, set | frozenset):
        return frozenset(map(comparable, value))
    if isinstance(value, World):
        return {**comparable(vars(value)), "ended": value.ended, "interval": value.interval}
    if isinstance(value, Mapping):
        return {key: comparable(item) for key, item in value.items()}
    if is_learners_object(value):
        return comparable(attributes(value))
    return value


def translated(value: Any) -> Any:
    """Return a value to show, with each label that a lesson marked with `tr_later` translated."""
    if isinstance(value, Later):
        return tr(value)
    if type(value) in (list, tuple, set, frozenset):
        return type(value)([translated(item) for item in value])
    if type(value) is dict:
        return {translated(key): translated(item) for key, item in value.items()}
    return value


def is_learners_object(value: Any) -> bool:
    """Return whether this is an instance of a class from a notebook, or from a lesson's answers."""
    return type(value).__module__ in ("__main__", "answers") and hasattr(value, "__dict__")


def attributes(value: Any) -> dict[str, Any]:
    return {name: item for name, item in vars(value).items() if not name.startswith("_")}


@dataclass
class Attempt:
    args: tuple[Any, ...]  # as the call left them
    outcome: Any = None
    key: Any = None  # the outcome, comparable
    returned: Any = None
    error: BaseException | None = None
    printed: str = ""  # the end of it
    turns: int = 0  # calls, and turns of loops

    @cached_property
    def args_key(self) -> Any:
        try:
            return comparable(self.args)
        except RecursionError:
            return ()

    @property
    def ran_away(self) -> bool:
        return isinstance(self.error, TimeoutError | MemoryError)

    def agrees_with(self, other: "Attempt") -> bool:
        if self.error or other.error:
            return _gist(self.error) == _gist(other.error)
        return bool(self.key == other.key)


def _gist(error: BaseException | None) -> tuple[type, str]:
    """Return an error without its numbers, which differ between two tries at one mistake."""
    words = str(error) if isinstance(error, Wrong) else re.sub(r"[-\d.]+|float ", "", str(error))
    return type(error), words
