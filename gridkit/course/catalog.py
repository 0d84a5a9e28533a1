"""Finds a lesson's plan by its name: in a teacher's NAME_checks.py, or in the course."""

import sys
import types
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gridkit import language
from gridkit.coach.plan import Plan, Step
from gridkit.core.errors import brief, friendly, suggest
from gridkit.course import translated
from gridkit.language import tr

SUFFIX = "_checks.py"
# Each lesson of the course, in order, and the name of its notebook.
COURSE = {
    "welcome": "00_welcome",
    "warm_up": "00b_warm_up",
    "snake": "01_snake",
    "first_game": "01b_first_game",
    "word_game": "01c_word_game",
    "stars": "02_stars",
    "gomoku": "03_gomoku",
    "minesweeper": "04_minesweeper",
    "tetris_falling": "05_tetris_falling",
    "tetris_rules": "06_tetris_rules",
    "tetris_arcade": "07_tetris_arcade",
    "side_scroller": "07b_side_scroller",
    "your_game": "08_your_game",
    "beyond": "08b_beyond",
}
BY_STEM = {stem: name for name, stem in COURSE.items()}
# What the notebook of example games has for a lesson's name. `gridkit new` allows no such name.
EXAMPLES = "example-games"
NOTEBOOKS = COURSE | {EXAMPLES: "09_examples"}


def names(folders: Sequence[Path] = ()) -> list[str]:
    return list(dict.fromkeys([*COURSE, *sorted(_files(folders))]))


def find(name: str, folders: Sequence[Path] = ()) -> Plan:
    """Return a lesson's plan. A teacher's file wins, so that no new lesson can displace it."""
    known = names(folders)
    if name not in known:
        tip = suggest(name, known, '"{}"') or " " + tr(
            "The lessons are: {names}. "
            "A teacher's own lesson needs its file {file} beside the notebook.",
            names=", ".join(known),
            file=f"{name}{SUFFIX}",
        )
        raise friendly(ValueError(tr("There is no lesson {name}.", name=brief(name)) + tip))
    if path := _files(folders).get(name):
        return _load(path.resolve(), path.read_bytes())
    return _in_language(name, language.current())


@cache
def _in_language(name: str, code: str) -> Plan:
    def say(message: str) -> str:
        with language.speaking(code):  # a step's cases are made later
            return tr(message)

    plan = _of_the_course(name)
    return plan if code == language.ENGLISH else translated.plan(name, plan, say)


def _of_the_course(name: str) -> Plan:
    """Import and return one lesson's plan, so that a notebook does not wait for the others."""
    match name:
        case "welcome":
            from gridkit.course.welcome.plan import PLAN
        case "warm_up":
            from gridkit.course.warm_up.plan import PLAN
        case "snake":
            from gridkit.course.snake.plan import PLAN
        case "first_game":
            from gridkit.course.first_game.plan import PLAN
        case "word_game":
            from gridkit.course.word_game.plan import PLAN
        case "stars":
            from gridkit.course.stars.plan import PLAN
        case "gomoku":
            from gridkit.course.gomoku.plan import PLAN
        case "minesweeper":
            from gridkit.course.minesweeper.plan import PLAN
        case "tetris_falling":
            from gridkit.course.tetris_falling.plan import PLAN
        case "tetris_rules":
            from gridkit.course.tetris_rules.plan import PLAN
        case "tetris_arcade":
            from gridkit.course.tetris_arcade.plan import PLAN
        case "side_scroller":
            from gridkit.course.side_scroller.plan import PLAN
        case "beyond":
            from gridkit.course.beyond.plan import PLAN
        case _:
            from gridkit.course.your_game.plan import PLAN
    return PLAN


def _files(folders: Sequence[Path]) -> dict[str, Path]:
    paths = (path for folder in reversed(folders) for path in folder.glob(f"*{SUFFIX}"))
    return {path.name.removesuffix(SUFFIX): path for path in paths}


@cache
def _load(path: Path, code: bytes) -> Plan:
    module = sys.modules[f"_lesson_{path.stem}"] = types.ModuleType(f"_lesson_{path.stem}")
    module.__file__ = str(path)
    exec(compile(code, path, "exec", dont_inherit=True), vars(module))
    plan = getattr(module, "PLAN", None)
    if not isinstance(plan, Plan):
        how = f'{path.name} must end with PLAN = Plan("A title", [its steps]).'
        raise friendly(ValueError(how))
    for step in plan.steps:
        if step.like:
            _complete(step, model_of(step))
    return plan


def model_of(step: Step) -> Step:
    """The step of the course that a teacher's step is `like`."""
    lesson, _, name = step.like.partition("/")
    steps = _of_the_course(lesson).by_name if lesson in COURSE else {}
    if name not in steps:
        tip = suggest(name, steps, f'"{lesson}/{{}}"') or ' Write it as in "snake/move".'
        raise friendly(ValueError(f"The course has no step {brief(step.like)}.{tip}"))
    return steps[name]


def _complete(step: Step, model: Step) -> None:
    both = model.cases, step.cases
    step.cases = lambda: [case for some in both for case in (some() if callable(some) else some)]
    if not (step.watch or step.trial):
        step.watch, step.trial = model.watch, model.trial
        step.board = step.board or model.board
