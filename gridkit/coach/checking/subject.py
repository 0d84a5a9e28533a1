"""Tries a step's function on cases, with no effect on any real file, game or variable."""

import contextlib
import copy
import dataclasses
import io
import random
import sys
import types
from collections.abc import Iterator
from typing import Any

from gridkit.coach.checking.attempt import Attempt, comparable
from gridkit.coach.checking.code import COUNTER, Code
from gridkit.coach.plan import Case, Step
from gridkit.core.engine import Engine, engine_of
from gridkit.core.guard import guarded
from gridkit.core.snapshot import Snapshot
from gridkit.core.world import World, built_ins
from gridkit.language import tr_count
from gridkit.program import sandbox

TURNS_A_SECOND = 100_000  # what a step's `seconds` allow


class _OutOfTurns(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow it."""


class _Printed(io.TextIOBase):
    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-1000:]
        return len(text)


class Subject:
    """A step's function, in the namespace where it was made."""

    def __init__(self, step: Step, namespace: dict[str, Any]) -> None:
        self.step, self.namespace = step, namespace
        self.code = Code([namespace.get(name) for name in reversed(step.names)], namespace)
        self.most_turns = int(step.seconds * TURNS_A_SECOND)
        self._left = 0

    @contextlib.contextmanager
    def isolated(self) -> Iterator["Subject"]:
        """Attempts are made inside this block. After it, everything is as it was."""
        names, used = dict(self.namespace), self.code.globals
        self._games = {name: engine_of(one) for name, one in used.items() if engine_of(one)}
        values = [vars(one) if isinstance(one, World) else one for one in used.values()]
        values += [built_ins(one) for one in used.values() if isinstance(one, World)]
        self._classes = {one: _data(one) for one in used.values() if _is_own_class(one)}
        self._values = Snapshot(
            [*values, *(v for one in self._classes.values() for v in one.values())]
        )
        self.namespace[COUNTER] = self._turn
        with sandbox.current_or_new() as self._box, self.code.counted():
            try:
                yield self
            finally:
                self._put_back()
                for name in self.namespace.keys() - names.keys():
                    del self.namespace[name]
                self.namespace.update(names)

    def attempt(self, case: Case, turns: int = 0, seconds: float = 0, trace: Any = None) -> Attempt:
        """Call the function on a copy of the case. `trace` is for `sys.settrace`."""
        step, turns = self.step, turns or self.most_turns
        result = Attempt(_copy(case))
        function = self.namespace[case.function or step.function_name]
        self._put_back()
        for name, engine in self._games.items():
            self.namespace[name] = _stand_in(self.code.globals[name], engine)
        sandbox.seed_random(case.seed)

        def call() -> None:
            if trace:
                trace.begin(result.args)
                sys.settrace(trace)
            if step.trial:
                result.outcome = step.trial(function, *result.args)
            else:
                result.outcome = result.returned = function(*result.args)
                if names := step.watch or step.attributes:
                    owner = result.returned if step.is_class else result.args[0]
                    result.outcome = {name: getattr(owner, name) for name in names}
            if isinstance(result.outcome, Iterator):
                result.outcome = list(result.outcome)
            result.key = comparable(result.outcome)

        printed: Any = _Printed()
        self._left = turns
        try:
            with contextlib.redirect_stdout(printed):
                guarded(call, seconds or 2 * step.seconds)  # which also ends the tracing
        except _OutOfTurns as stop:
            result.error = TimeoutError(_no_end(turns)).with_traceback(stop.__traceback__)
        except Exception as error:
            result.error = error
        result.printed, result.turns = printed.text, turns - self._left
        return result

    def _turn(self) -> None:
        self._left -= 1
        if self._left < 0:
            raise _OutOfTurns

    def _put_back(self) -> None:
        self._box.reset()
        self._values.restore()
        self.namespace.update(self.code.globals)
        for kind, data in self._classes.items():
            for name, value in data.items():
                setattr(kind, name, value)


def _no_end(turns: int) -> str:
    return tr_count(
        "This was still running after {count} turn, so it was stopped. "
        "Is there a loop that never ends?",
        "This was still running after {count} turns, so it was stopped. "
        "Is there a loop that never ends?",
        turns,
    )


def _copy(case: Case) -> tuple[Any, ...]:
    # A deep copy of a world's random numbers would take longer than all the rest.
    worlds = [arg for arg in case.args if isinstance(arg, World)]
    ready = {
        id(w.random): random.Random(case.seed) if case.seed else copy.copy(w.random) for w in worlds
    }
    return copy.deepcopy(case.args, ready)


def _stand_in(game: Any, engine: Engine) -> Any:
    """Return another game with the same rules, which nobody sees."""
    other = copy.copy(game)
    spare = Engine(dataclasses.replace(engine.settings), other)
    spare.hooks, spare.controls = dict(engine.hooks), dict(engine.controls)
    spare.kept.update(copy.deepcopy(dict(engine.kept)))
    vars(other).update(_engine=spare, _view=None)
    return other


def _is_own_class(value: Any) -> bool:
    return type(value) is type and value.__module__ in ("__main__", "answers")


def _data(kind: type) -> dict[str, Any]:
    """Return a class's own variables."""
    return {
        name: value
        for name, value in vars(kind).items()
        if not name.startswith("__") and not isinstance(value, types.FunctionType)
    }
