"""Write tests/public_names.txt: every name that a notebook, a script or a saved record may hold."""

import inspect
from pathlib import Path

import gridkit
from gridkit import cli, coach, games
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course import catalog

PINNED = Path(__file__).parents[1] / "tests" / "public_names.txt"


def _members(prefix, kind):
    for name in sorted(vars(kind)):
        if not name.startswith("_"):
            yield f"{prefix}.{name}", getattr(kind, name)


def for_learners():
    """(name, object) of all that a learner can ask Shift+Tab about."""
    yield from ((name, getattr(gridkit, name)) for name in gridkit.__all__)
    yield from ((f"games.{name}", getattr(games, name)) for name in games.__all__)
    for kind in (gridkit.Game, World, Screen, gridkit.Grid, gridkit.Lesson):
        yield from _members(kind.__name__.lower(), kind)


def for_authors():
    yield from ((f"coach.{name}", getattr(coach, name)) for name in coach.__all__)


def _arguments(thing):
    if not callable(thing) or thing is coach.Wrong:
        return ""
    found = inspect.signature(thing)
    kept = [
        one.replace(annotation=one.empty, default=one.empty if one.default is ... else one.default)
        for one in found.parameters.values()
        if one.name != "self"
    ]
    return str(inspect.Signature(kept))


def lines():
    for name, thing in [*for_learners(), *for_authors()]:
        yield name + _arguments(thing)
    for command, parser in cli._parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions[1:] or [None]:
            words = action and (" ".join(action.option_strings) or action.metavar)
            yield f"gridkit {command} {words or ''}".strip()
    for lesson in catalog.COURSE:
        plan = catalog.find(lesson)
        for step in plan.steps:
            mistakes = " ".join(mistake.name for mistake in step.mistakes)
            yield f"{lesson}/{step.name}: {step.def_line[4:]} {mistakes}"
        yield from (f"{lesson}/pictures/{name}" for name in plan.pictures)


if __name__ == "__main__":
    PINNED.write_text("\n".join(lines()) + "\n", "utf-8")
