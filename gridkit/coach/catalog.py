"""Finding a lesson's plan by its name."""

import importlib
from pathlib import Path

from gridkit.coach.plan import Plan
from gridkit.errors import brief, plain, suggest

_COURSE = Path(__file__).parent.parent / "course"


def built_in() -> list[str]:
    return sorted(path.parent.name for path in _COURSE.glob("*/__init__.py"))


def find(name: str) -> Plan:
    if name not in built_in():
        tip = suggest(name, built_in(), '"{}"') or f" The lessons are: {', '.join(built_in())}."
        raise plain(ValueError(f"There is no lesson {brief(name)}.{tip}"))
    plan: Plan = importlib.import_module(f"gridkit.course.{name}").PLAN
    return plan
