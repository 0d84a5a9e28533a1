"""A lesson as data: its steps, and each step's cases, hints and known mistakes."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from gridkit.coach import source
from gridkit.core.world import World


class Wrong(Exception):
    """Raise this in a step's `trial` to tell the learner what is wrong in your own words."""


def make_world(columns: int = 8, rows: int = 6, *, seed: int = 0, **values: Any) -> World:
    """A world for a case: make_world(8, 6, snake=[(1, 1)], score=0)"""
    world = World(columns, rows, seed=seed)
    for name, value in values.items():
        setattr(world, name, value)
    return world


class Case:
    """One call of the learner's function: a sentence that sets the scene, then the arguments."""

    def __init__(self, story: str, *args: Any) -> None:
        self.story = story
        self.args = args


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
    """One function for the learner to write. It passes if it does what `answer` does in `cases`.

    answer    the worked answer's code; its last function is the one that is checked
    cases     Case objects, or a function that makes them; put the simplest first
    starter   what the learner's cell begins with; by default the def line and lesson.todo
    others    right answers written another way, which must pass
    watch     compare these names in the world (the first argument), not the returned value
    trial     trial(function, *args) makes the call and returns what to compare, or raises Wrong
    board     board(outcome, *args) returns a Grid, array or Pillow image of the state after a
              call; for the state before, outcome is None
    like      a step of the course, as in "snake/move": its cases are tried before yours, and its
              watch, trial and board are used unless you give your own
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

    def __post_init__(self) -> None:
        self.answer = source.tidy(self.answer)
        functions = [n for n in ast.parse(self.answer).body if isinstance(n, ast.FunctionDef)]
        if not functions:
            raise ValueError(f'The answer of step "{self.name}" must define a function.')
        self.function_name = functions[-1].name
        self.parameters = [arg.arg for arg in functions[-1].args.args]
        self.def_line = f"def {self.function_name}({ast.unparse(functions[-1].args)}):"
        default = f'{self.def_line}\n    lesson.todo("{self.name}")  # Replace this line.'
        self.starter = source.tidy(self.starter) or default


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
        return is_earlier and source.fingerprint_of(function) == source.fingerprint(given)
