"""Writes out steps of the course as a teacher's checks file, with public names only.

Cases, and how they are tried and drawn, lean on gridkit's insides. A step gets those by `like`.
"""

import ast
import json
import re
import textwrap
from collections.abc import Iterator

from gridkit.coach import source
from gridkit.coach.plan import Mistake, Plan, Step

_TOP = '''"""The checks for "{title}". Learners need this file beside their notebook.

Change any answer, starter, hint or mistake, and build again. A step is tried on the cases of the
course's step that it is `like`, and then on yours. Delete its `like` line to use yours alone.
"""

from gridkit.coach import Case, Mistake, Plan, Step, make_world  # noqa: F401

# Code that the answers need, and that “#! given” takes from.
GIVEN = {given}

'''
_STORIES = 4


def write(name: str, model: str, plan: Plan, steps: list[Step], shown: list[str]) -> str:
    """Return a checks file's text. `shown` names the given code that the lesson's cells show."""
    title = f"{plan.title} ({name})"
    lines = [_TOP.format(title=title, given=_code(_given(plan, steps, shown))) + "STEPS = ["]
    for step in steps:
        lines += (textwrap.indent(line, "    ") for line in _step(step, model))
    return "\n".join([*lines, "]", "", f"PLAN = Plan({_text(title)}, STEPS, given=GIVEN)", ""])


def _step(step: Step, model: str) -> Iterator[str]:
    stories = [case.story for case in (step.cases() if callable(step.cases) else step.cases)]
    stories[_STORIES:] = [f"and {len(stories) - _STORIES} more."] if stories[_STORIES:] else []
    lines = [
        f"{_text(step.name)},",
        f"{_text(step.title)},",
        *([f"kind={_text(step.kind)},"] if step.kind != "step" else []),
        f"answer={_code(step.answer)},",
        f"starter={_code(step.starter)},",
        "# The course tries:",
        *(f"#   {' '.join(story.split())}" for story in stories),
        f'like="{model}/{step.name}",',
        "cases=[],",
        *_list("hints", map(_text, step.hints)),
        *_list("mistakes", map(_mistake, step.mistakes)),
        *_list("others", map(_code, step.others)),
        *([f"seconds={step.seconds},"] if step.seconds != Step.seconds else []),
    ]
    yield from ["Step(", *(textwrap.indent(line, "    ") for line in lines), "),"]


def _list(name: str, items: Iterator[str]) -> list[str]:
    lines = [textwrap.indent(f"{item},", "    ") for item in items]
    return [f"{name}=[", *lines, "],"] if lines else []


def _mistake(mistake: Mistake) -> str:
    wrong = mistake.wrong
    code = _code(wrong) if isinstance(wrong, str) else f"({', '.join(map(_text, wrong))})"
    parts = [_text(mistake.name), code, _text(mistake.message), *["endless=True"] * mistake.endless]
    return "\n".join(["Mistake(", *(textwrap.indent(f"{part},", "    ") for part in parts), ")"])


def _text(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)


def _code(code: str) -> str:
    quotes = "'''" if '"""' in code else '"""'
    if quotes in code:
        return _text(code)
    body = textwrap.indent(source.tidy(code), "    ")
    return "r" * ("\\" in code) + f"{quotes}\n{body}\n{quotes}"


def left_out(plan: Plan, steps: list[Step]) -> dict[str, str]:
    """Return the definitions in the answers that precede the last of `steps` and are skipped."""
    before = plan.steps[: plan.steps.index(steps[-1])] if steps else ()
    answers = (step.answer for step in before if step not in steps)
    return {name: code for answer in answers for name, code in source.definitions(answer).items()}


def _given(plan: Plan, steps: list[Step], shown: list[str]) -> str:
    """What these steps and the text use of the lesson's given code, and of steps left out."""
    found = dict(source.definitions(plan.given))
    own = [step.answer for step in steps]
    found |= left_out(plan, steps)
    wrong = [mistake.code(step.answer) for step in steps for mistake in step.mistakes]
    waiting = [*shown, *own, *wrong, *(code for s in steps for code in [s.starter, *s.others])]
    used: set[str] = set()
    while waiting:
        new = {*re.findall(r"\w+", waiting.pop())} & found.keys() - used
        used |= new
        waiting += (found[name] for name in new)
    repeated = {code for answer in own for code in source.definitions(answer).values()}
    code = [c for name, c in found.items() if name in shown or (name in used and c not in repeated)]
    imports = [n for n in ast.parse(plan.given).body if isinstance(n, ast.Import | ast.ImportFrom)]
    top = "\n".join(re.sub(r"^from gridkit\.\S+", "from gridkit", ast.unparse(n)) for n in imports)
    return "\n\n\n".join([top, *code])
