"""Records a run line by line: each variable's value as each line is about to run."""

import copy
import inspect
from collections import Counter
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach.checking.attempt import Attempt, attributes, is_learners_object
from gridkit.coach.checking.subject import Subject
from gridkit.coach.plan import Case
from gridkit.core.errors import brief
from gridkit.core.world import World
from gridkit.grid import Grid

MOST_MOMENTS = 400
_MOST_CELLS = 600  # of a grid that is drawn
_MOST_COPIES = 40  # of the case's arguments, as they change


class Line(NamedTuple):
    filename: str
    number: int


class Value(NamedTuple):
    text: str
    cells: list[list[Any]] | None = None  # of a grid, row by row


class Moment(NamedTuple):
    event: str  # "line", "return" or "exception"
    line: Line
    calls: tuple[str, ...]  # the names of the functions that are running, the outermost first
    values: dict[str, Value]
    result: str  # what is returned
    args: tuple[Any, ...] | None  # the case's arguments, if they have just changed


class Trace:
    """`moments` are the first ones of the run, and then its last. `skipped` lie between."""

    def __init__(
        self, subject: Subject, case: Case, turns: int = 0, most: int = MOST_MOMENTS
    ) -> None:
        self.moments: list[Moment] = []
        self.skipped, self._most = 0, most
        self.ran: Counter[Line] = Counter()
        self._codes = {function.real.__code__ for function in subject.code.functions}
        self._last: tuple[FrameType, str, Any] | None = None
        self._seen: list[str] = []
        self._is_failing = False
        self.attempt: Attempt = subject.attempt(case, turns, trace=self)
        if self._last and most:
            self._record(*self._last)

    def begin(self, args: tuple[Any, ...]) -> None:
        self._args = args

    def __call__(self, frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_code not in self._codes:
            return None
        if event == "line":
            self.ran[Line(frame.f_code.co_filename, frame.f_lineno)] += 1
            self._is_failing = False
        # An error is seen where it begins, and not again in each function that it leaves.
        if event != "call" and not self._is_failing and frame.f_lineno:
            self._is_failing = event == "exception"
            if len(self.moments) < self._most:
                self._record(frame, event, result)
            else:
                self.skipped += bool(self._last)
                self._last = frame, event, result
        return self

    def _record(self, frame: FrameType, event: str, result: Any) -> None:
        calls = [one.f_code.co_name for one in _stack(frame) if one.f_code in self._codes]
        values = dict(variables(frame.f_locals))
        has_room = len(self._seen) < _MOST_COPIES and self._most == MOST_MOMENTS
        now = repr([list(variables({"": arg})) for arg in self._args if has_room])
        is_new = has_room and now not in self._seen[-1:]
        self._seen += [now] * is_new
        line = Line(frame.f_code.co_filename, frame.f_lineno)
        returned = brief(result, 200) if event == "return" else ""
        args = copy.deepcopy(self._args) if is_new else None
        self.moments.append(Moment(event, line, tuple(calls[::-1]), values, returned, args))


def variables(names: dict[str, Any]) -> Iterator[tuple[str, Value]]:
    """Yield each variable. A world or an object is opened up, as in `world.score`."""
    for name, value in names.items():
        if isinstance(value, World) or is_learners_object(value):
            yield from ((f"{name}.{part}", _value(one)) for part, one in attributes(value).items())
            if isinstance(value, World) and value.ended:
                yield f"{name}.ended", Value("True")
        elif not (inspect.isroutine(value) or type(value).__name__ == "Screen"):
            yield name, _value(value)


def _value(value: Any) -> Value:
    if isinstance(value, Grid | np.ndarray | np.generic):
        array = np.asarray(value)
        if array.ndim == 2 and 0 < array.size <= _MOST_CELLS and array.dtype.kind in "biuU":
            return Value(str(array.tolist()), array.tolist())
        value = array[:20].tolist() if array.ndim else array.item()
    return Value(brief(value, 200))


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def repeating(moments: list[Moment]) -> tuple[int, int] | None:
    """Return where the first round begins and ends that leaves every variable as it found it."""
    seen: dict[str, int] = {}
    for index, one in enumerate(moments):
        state = repr((one.event, one.line, one.calls, one.values))
        if state in seen:
            start = seen[state]
            ahead = zip(moments[start:MOST_MOMENTS], moments[index:MOST_MOMENTS])
            if all(a[:4] == b[:4] for a, b in ahead):
                return start, index
        seen[state] = index
    return None
