"""A failed bug hunt, held against the code that the hunt began with."""

import ast

from gridkit.coach import source
from gridkit.coach.attempt import Attempt, attempt
from gridkit.coach.edits import lines_of
from gridkit.coach.key import Key
from gridkit.core.slips import Slip

IDEAS = {
    "new_bug": "Before you changed this line, the case below came out right. What did your "
    "change do to it?",
    "same_bug": "Your change makes no difference: in every case, the function does just what it "
    "did before. The cause is somewhere else.",
}


def find(key: Key, tree: ast.FunctionDef, attempts: list[Attempt], failing: int) -> Slip | None:
    step = key.step
    if step.kind != "bug hunt":
        return None
    namespace = dict(key.namespace)
    source.run(step.starter, namespace)
    first = (attempt(step, namespace[step.function_name], case, 0.1) for case in key.cases)
    for index, (got, old) in enumerate(zip(attempts, first)):
        if old.ran_away:
            return None
        if index == failing and key.is_right(index, old):
            starter = ast.parse(source.definitions(step.starter)[step.function_name]).body[0]
            changed = _changed_lines(starter, tree)
            return Slip("new_bug", changed[0], IDEAS["new_bug"]) if len(changed) == 1 else None
        if index >= failing and not got.agrees_with(old):
            return None
    return Slip("same_bug", 0, IDEAS["same_bug"])


def _changed_lines(old: ast.AST, new: ast.AST) -> list[int]:
    before = lines_of(old).values()
    return [line for line, text in lines_of(new).items() if text not in before]
