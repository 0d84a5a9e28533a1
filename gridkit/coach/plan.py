"""A lesson as data: its steps, and each step's cases, hints and known mistakes."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from gridkit.coach import source
from gridkit.core.world import World

_DEFINITIONS = ast.FunctionDef, ast.ClassDef


class Wrong(Exception):
    """Raise this in a step's `trial` to tell the learner what is wrong in your own words."""


def make_world(columns: int = 8, rows: int = 6, *, seed: int = 0, **values: Any) -> World:
    """A world for a case: make_world(8, 6, snake=[(1, 1)], score=0)"""
    world = World(columns, rows, seed=seed)
    for name, value in values.items():
        setattr(world, name, value)
    return world


NOT_GIVEN: Any = NotImplemented


class Case:
    """One call of the learner's function: a sentence that sets the scene, then the arguments.

    `expect` states the right result outright. In a step of several functions, `function` names the
    one to call, if that is not the last.
    """

    seed = 0  # for the random numbers that it is tried with

    def __init__(self, story: str, *args: Any, expect: Any = NOT_GIVEN, function: str = "") -> None:
        self.story, self.args, self.expect, self.function = story, args, expect, function


@dataclass(frozen=True)
class Mistake:
    """A wrong answer, and what to say to a learner whose function behaves the same in every case.

    `wrong` is code, or an (old, new) pair to replace in the worked answer. Set `endless` if it
    never finishes in some case.
    """

    name: str
    wrong: str | tuple[str, str]
    message: str
    endless: bool = False

    def code(self, answer: str) -> str:
        if isinstance(self.wrong, str):
            return source.tidy(self.wrong)
        if self.wrong[0] not in answer:
            raise ValueError(f'Mistake "{self.name}": the answer has no {self.wrong[0]!r}.')
        return answer.replace(*self.wrong)


@dataclass(eq=False)
class Step:
    """What the learner writes in one cell. It passes if it does what `answer` does in `cases`.

    answer    the worked answer's code: functions, or a class. The last is the one that is called.
    cases     Case objects, or a function that makes them; put the simplest first
    starter   what the learner's cell begins with; by default the def line and lesson.todo
    others    right answers written another way, which must pass
    watch     compare these names in the world (the first argument), not the returned value
    trial     trial(function, *args) makes the call and returns what to compare, or raises Wrong
    board     board(outcome, *args) returns a Grid, array or Pillow image of the state after a
              call; for the state before, outcome is None
    like      a step of the course, as in "snake/move": its cases are tried before yours, and its
              watch, trial and board are used unless you give your own
    changes_arguments  whether it may change what it is given; by default, if the answer ever does
    forbid    names that it may not use, such as ["sorted", "sort"]
    """

    name: str
    title: str
    _: KW_ONLY
    answer: str
    cases: Sequence[Case] | Callable[[], Iterable[Case]]
    hints: Sequence[str]
    mistakes: Sequence[Mistake] = ()
    others: Sequence[str] = ()
    starter: str = ""
    watch: Sequence[str] = ()
    trial: Callable[..., Any] | None = None
    board: Callable[..., Any] | None = None
    kind: Literal["step", "bug hunt", "further"] = "step"
    seconds: float = 1.5
    like: str = ""
    changes_arguments: bool | None = None
    forbid: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.answer = source.tidy(self.answer)
        self.forbid = [self.forbid] if isinstance(self.forbid, str) else self.forbid
        self._parts = {
            n.name: n for n in ast.parse(self.answer).body if isinstance(n, _DEFINITIONS)
        }
        if not self._parts:
            raise ValueError(f'The answer of step "{self.name}" must define a function or a class.')
        *helpers, self.function_name = self._parts
        last = self._parts[self.function_name]
        self.is_class = isinstance(last, ast.ClassDef)
        self.inherits_init = _called(last) is None  # so its parameters are not in the answer
        self.def_lines = {name: _first_line(part) for name, part in self._parts.items()}
        self.def_line = self.def_lines[self.function_name]
        self.call_line = _first_line(_called(last) or last)
        self.parameters = self._parameters(self.function_name)
        made = (n for n in ast.walk(_called(last) or last) if isinstance(n, ast.Attribute))
        stored = (n.attr for n in made if isinstance(n.ctx, ast.Store) and self.is_class)
        self.attributes = list(dict.fromkeys(stored))  # that a new object of the class has
        blank = "\n\n\n".join(_blank(part, self.name) for part in self._parts.values())
        self.starter = source.tidy(self.starter) or blank
        # A helper that the starter lacks is the worked answer's own affair.
        asked = [name for name in helpers if re.search(rf"(?m)^\w+ {name}\b", self.starter)]
        self.names = [*asked, self.function_name]  # of all that the learner writes

    def names_in(self, case: Case) -> list[str]:
        """Return the names of a case's arguments. A trial's have those in its own def line."""
        code = getattr(self.trial, "__code__", None)
        own = list(code.co_varnames[1 : code.co_argcount] if code else ())
        return own or self._parameters(case.function or self.function_name)

    def _parameters(self, name: str) -> list[str]:
        called = _called(part := self._parts[name])
        return [arg.arg for arg in called.args.args][called is not part :] if called else []


def _called(part: Any) -> Any:
    """Return the function that a call runs: this one, or a class's `__init__`."""
    if isinstance(part, ast.FunctionDef):
        return part
    return next((one for one in part.body if getattr(one, "name", "") == "__init__"), None)


def _first_line(part: Any) -> str:
    return ast.unparse(part).splitlines()[len(part.decorator_list)]


def _blank(part: Any, step: str) -> str:
    """Return a function, or a class's methods, with nothing written yet."""
    methods = [one for one in part.body if isinstance(one, ast.FunctionDef)]
    body = f'lesson.todo("{step}")  # Replace this line.'
    if isinstance(part, ast.ClassDef) and methods:
        body = "\n\n".join(_blank(one, step) for one in methods)
    return f"{_first_line(part)}\n{textwrap.indent(body, '    ')}"


@dataclass(eq=False)
class Plan:
    """A lesson's steps, in order.

    given     code that the answers need: imports, constants and helper functions
    teaches   a phrase for tables of lessons
    pictures  file name -> a function that returns SVG text or a Pillow image
    """

    title: str
    steps: Sequence[Step]
    _: KW_ONLY
    given: str = ""
    teaches: str = ""
    pictures: Mapping[str, Callable[[], Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.given = source.tidy(self.given)
        self.by_name = {step.name: step for step in self.steps}
        self.optional = {step.name for step in self.steps if step.kind == "further"}
        if len(self.by_name) != len(self.steps):
            raise ValueError(f'Two steps of "{self.title}" have the same name.')

    def namespace(self, step: Step) -> dict[str, Any]:
        """The globals of a notebook that has the worked answers up to `step`."""
        space: dict[str, Any] = {"__name__": "answers"}
        source.run(self.given, space)
        for earlier in self.steps[: self.steps.index(step) + 1]:
            source.run(earlier.answer, space)
        return space

    def gives(self, step: Step, function: Any) -> bool:
        """Is this the version of the step's function that the lesson hands out before the step?"""
        given = source.definitions(self.given).get(step.function_name, step.answer)
        is_earlier = given not in step.answer
        return is_earlier and source.is_same(source.of(function), given)
