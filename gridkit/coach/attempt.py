"""Calling a function on one case, safely, and putting the outcome in a form that compares."""

import contextlib
import copy
import io
import re
import time
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from gridkit.coach.plan import Case, Step, Wrong
from gridkit.core.guard import guarded
from gridkit.core.world import World
from gridkit.grid import Grid


def comparable(value: Any) -> Any:
    """The same for a list, a tuple, an array or a Grid that hold the same values."""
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
    return value


class _Sink(io.TextIOBase):
    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


@dataclass
class Attempt:
    args: tuple[Any, ...]  # as the call left them
    outcome: Any = None
    key: Any = None  # the outcome, comparable
    returned: Any = None
    error: BaseException | None = None
    printed: bool = False
    seconds: float = 0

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
    """An error without its numbers, which differ between two tries at one mistake."""
    words = str(error) if isinstance(error, Wrong) else re.sub(r"[-\d.]+|float ", "", str(error))
    return type(error), words


def attempt(step: Step, function: Any, case: Case, seconds: float | None = None) -> Attempt:
    # A deep copy of a world's random numbers would take longer than all the rest.
    ready = {id(a.random): copy.copy(a.random) for a in case.args if isinstance(a, World)}
    result = Attempt(copy.deepcopy(case.args, ready))

    def call() -> None:
        if step.trial:
            result.outcome = step.trial(function, *result.args)
        else:
            result.outcome = result.returned = function(*result.args)
            if step.watch:
                result.outcome = {name: getattr(result.args[0], name) for name in step.watch}
        if isinstance(result.outcome, Iterator):
            result.outcome = list(result.outcome)
        result.key = comparable(result.outcome)

    sink: Any = _Sink()
    began = time.perf_counter()
    try:
        with contextlib.redirect_stdout(sink):
            guarded(call, seconds or step.seconds)
    except (Exception, SystemExit) as error:
        result.error = error
    result.printed, result.seconds = sink.used, time.perf_counter() - began
    return result
