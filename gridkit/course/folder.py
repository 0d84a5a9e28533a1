"""Makes a `Plan` from one lesson's folder, where everything about a step goes by the step's name.

lesson.md gives the steps' order, and each one's title by the heading above it. The code is
the function of that name in answers.py, starters.py and others.py, read as text so that a learner
sees it as it is written. A file's second version of a function is called `name__note`.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from gridkit.coach import Plan, Step, source
from gridkit.course.parts import optional_steps

_ANSWERS = re.compile(r"gridkit\.course\.(\w+)\.answers")


class Check:
    """What a `Step` needs besides its title and code: cases, hints, mistakes and so on.

    `above` names a constant that stands in the step's cell, above the function.
    """

    def __init__(self, name: str, *, above: str = "", **details: Any) -> None:
        self.name, self.above, self.details = name, above, details


def plan(lesson: str, parts: Sequence[ModuleType], **about: Any) -> Plan:
    """Build a lesson's Plan from its folder, and from the Checks in the modules `parts`."""
    checks = {c.name: c for part in parts for c in vars(part).values() if isinstance(c, Check)}
    text = path(lesson).read_text("utf-8")
    title, listed = text.partition("\n")[0].removeprefix("# "), dict(_listed(text))
    if odd := sorted(set(listed) ^ set(checks)):
        raise ValueError(f"{odd[0]} needs a “#! step” line in lesson.md and a Check in checks/.")
    steps = [_step(lesson, checks[name], heading) for name, heading in listed.items()]
    made = Plan(title, steps, given=_given(lesson), **about)
    made.optional |= optional_steps(text)
    return made


def path(lesson: str, file: str = "lesson.md") -> Path:
    return Path(__file__).parent / lesson / file


def headings(lesson: str) -> dict[str, str]:
    """Return the heading above each step, by the step's name."""
    return dict(_listed(path(lesson).read_text("utf-8")))


def title_in(heading: str) -> str:
    return heading.split(": ", 1)[-1]


def starter(lesson: str, name: str) -> str:
    return "".join(_versions(lesson, "starters.py", name))


def _answer(lesson: str, name: str) -> str:
    if versions := _versions(lesson, "answers.py", name):
        return versions[-1]
    raise ValueError(f"{lesson}/answers.py does not define {name}.")


def _listed(text: str) -> Iterator[tuple[str, str]]:
    heading = ""
    for mark, words in re.findall(r"^(###?|#! step) (.*)", text, re.M):
        if mark == "#! step":
            yield words.strip(), heading
        else:
            heading = words


def _step(lesson: str, check: Check, heading: str) -> Step:
    names = [check.above, check.name] if check.above else [check.name]
    return Step(
        check.name,
        title_in(heading),
        answer="\n\n\n".join(_answer(lesson, name) for name in names),
        starter="\n\n\n".join(starter(lesson, name) for name in names),
        others=_versions(lesson, "others.py", check.name),
        **check.details,
    )


def _given(lesson: str) -> str:
    """answers.py as one program, with the first version of each function."""
    lines = (ast.unparse(node) for node in _imports(lesson))
    found = _definitions(lesson, "answers.py")
    code = (found[name] for name in found if "__" not in name)
    return "\n\n\n".join([*(line for line in lines if not _ANSWERS.search(line)), *code])


def _versions(lesson: str, file: str, name: str) -> list[str]:
    return [
        code.replace(f"def {key}(", f"def {name}(")
        for key, code in _definitions(lesson, file).items()
        if key.partition("__")[0] == name
    ]


def _imports(lesson: str) -> list[ast.Import | ast.ImportFrom]:
    tree = ast.parse(path(lesson, "answers.py").read_bytes())
    return [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]


@cache
def _definitions(lesson: str, file: str) -> dict[str, str]:
    """Return a file's definitions by name, with the answers that it imports from other lessons."""
    found: dict[str, str] = {}
    for node in _imports(lesson) if file == "answers.py" else ():
        if match := _ANSWERS.search(ast.unparse(node)):
            found |= {alias.name: _definitions(match[1], file)[alias.name] for alias in node.names}
    return found | source.definitions(path(lesson, file).read_text("utf-8"))
