"""Puts a lesson's plan, and the comments in its code, into another language.

Each function takes `say`, which translates one sentence. Giving it a `say` that only takes notes
lists the sentences, so the catalogs hold just what is looked up in them.
"""

import copy
import re
from collections.abc import Callable
from dataclasses import replace

from gridkit.coach.plan import Case, Plan, Step
from gridkit.course import folder
from gridkit.notebooks.code_lines import COMMENT

Say = Callable[[str], str]
# Comment lines that follow one another are one message.
_COMMENTS = re.compile(rf"^(?P<indent> *)# .*(?:\n(?P=indent)# .*)*|{COMMENT.pattern}", re.M)


def comments(code: str, say: Say) -> str:
    """Return the code with its comments translated. No translation can change what it does."""

    def translate(match: re.Match[str]) -> str:
        indent = match["indent"]
        if indent is None and not (match["comment"] or "").startswith("# "):
            return match[0]  # a string, or a line for the builder
        english = re.sub(r"(?m)^ *# ", "", match[0])
        said = say(english) if re.search("[A-Za-z]{2}", english) else english
        if indent is None:
            return f"# {' '.join(said.splitlines())}"
        return "\n".join(f"{indent}# {line}" for line in said.splitlines())

    return _COMMENTS.sub(translate, code)


def plan(lesson: str, english: Plan, say: Say) -> Plan:
    """Return a copy of the plan of one of the course's lessons, with all its words translated."""
    headings = folder.headings(lesson)
    made = replace(
        english,
        title=say(english.title),
        teaches=english.teaches and say(english.teaches),
        steps=[_step(step, say(headings[step.name]), say) for step in english.steps],
    )
    made.optional = english.optional
    return made


def _step(english: Step, heading: str, say: Say) -> Step:
    def cases() -> list[Case]:
        given = english.cases() if callable(english.cases) else english.cases
        return [_case(one, say) for one in given]

    return replace(
        english,
        title=folder.title_in(heading),
        starter=comments(english.starter, say),
        answer=comments(english.answer, say),
        hints=[say(hint) for hint in english.hints],
        mistakes=[
            replace(one, wrong=one.code(english.answer), message=say(one.message))
            for one in english.mistakes
        ],
        cases=cases,
    )


def _case(english: Case, say: Say) -> Case:
    case = copy.copy(english)
    case.story = say(english.story)
    return case
