"""Which lines of a failing function ran. A last resort, when no repair has been found."""

import ast
import sys
from types import FrameType
from typing import Any

from gridkit.coach.attempt import attempt
from gridkit.coach.key import Key
from gridkit.core.slips import Slip

IDEAS = {
    "never_runs": "This line did not run in any case that the check tried. Look at the test above "
    "it, and at the tests before that one.",
    "answers_here": "In the case below, your answer comes from this line. Should Python have got "
    "here, and is this the right value?",
}


def find(key: Key, function: Any, tree: ast.FunctionDef, failing: int) -> Slip | None:
    paths = [_lines(key, function, index) for index in range(len(key.cases))]
    ran = {line for path in paths for line in path}
    branches = (n.body[0] for n in ast.walk(tree) if isinstance(n, ast.If))
    if idle := [first.lineno for first in branches if first.lineno not in ran]:
        return Slip("never_runs", min(idle), IDEAS["never_runs"])
    returns = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.Return)}
    last = paths[failing][-1] if paths[failing] else 0
    if len(returns) > 1 and last in returns and not key.step.watch:
        return Slip("answers_here", last, IDEAS["answers_here"])
    return None


def _lines(key: Key, function: Any, index: int) -> list[int]:
    lines: list[int] = []

    def note(frame: FrameType, event: str, _arg: Any) -> Any:
        if event == "line":
            lines.append(frame.f_lineno)
        return note if frame.f_code is function.__code__ else None

    def traced(*args: Any) -> Any:
        before = sys.gettrace()
        sys.settrace(note)
        try:
            return function(*args)
        finally:
            sys.settrace(before)

    attempt(key.step, traced, key.cases[index], 0.1)
    return lines
