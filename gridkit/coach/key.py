"""What a step's worked answer does in each case, for comparing a learner's function with."""

import ast
from functools import cache, cached_property
from typing import Any

from gridkit.coach import source
from gridkit.coach.attempt import Attempt, attempt, comparable
from gridkit.coach.plan import Mistake, Plan, Step
from gridkit.core.world import World


class Key:
    """The worked answer's results for one step, worked out once."""

    def __init__(self, plan: Plan, step: Step) -> None:
        self.step = step
        self.namespace = plan.namespace(step)
        self.answer = self.namespace[step.function_name]
        self.tree: Any = [n for n in ast.parse(step.answer).body if isinstance(n, ast.FunctionDef)][
            -1
        ]
        self.cases = list(step.cases() if callable(step.cases) else step.cases)
        self.given = [comparable(case.args) for case in self.cases]
        self.expected = [attempt(step, self.answer, case) for case in self.cases]
        for case, expected in zip(self.cases, self.expected):
            if expected.error:
                raise RuntimeError(f'The worked answer fails at "{case.story}"') from expected.error

    def changed_argument(self, index: int, got: Attempt) -> str | None:
        """The name of an argument that `got` changed although the answer leaves it alone."""
        if self.step.trial:  # its arguments need not be the function's
            return None
        wanted = self.expected[index].args_key
        for name, before, right, after, value in zip(
            self.step.parameters, self.given[index], wanted, got.args_key, got.args
        ):
            if isinstance(value, World):  # a world may gain values of the learner's own
                if self.step.watch:
                    continue
                after = {key: after.get(key) for key in before}
            if before == right != after:
                return name
        return None

    def is_right(self, index: int, got: Attempt) -> bool:
        agrees = got.agrees_with(self.expected[index])
        agrees = agrees or (self.is_silent_no(index, got) and self._takes_none)
        return agrees and not self.changed_argument(index, got)

    def is_silent_no(self, index: int, got: Attempt) -> bool:
        return got.key is None and not got.error and self.expected[index].key is False

    @cached_property
    def _takes_none(self) -> bool:
        """None may stand for False only if it does in one of the step's own right answers."""
        for code in self.step.others:
            namespace = dict(self.namespace)
            source.run(source.tidy(code), namespace)
            tries = (attempt(self.step, namespace[self.step.function_name], c) for c in self.cases)
            if any(self.is_silent_no(index, got) for index, got in enumerate(tries)):
                return True
        return False

    def behaves_like(self, mistake: Mistake, attempts: list[Attempt]) -> bool:
        if mistake.endless != attempts[-1].ran_away:
            return False
        namespace = dict(self.namespace)
        source.run(mistake.code(self.step.answer), namespace)
        for index, (case, got) in enumerate(zip(self.cases, attempts)):
            seconds = 0.1 if got.ran_away else None  # the learner has waited long enough
            wrong = attempt(self.step, namespace[self.step.function_name], case, seconds)
            if got.ran_away or wrong.ran_away:
                return got.ran_away and wrong.ran_away
            if not got.agrees_with(wrong) or self.is_right(index, got) != self.is_right(
                index, wrong
            ):
                return False
        return True


def case_names(step: Step) -> list[str]:
    """Of a case's arguments. A trial's have the names in its own def line."""
    code = getattr(step.trial, "__code__", None)
    return list(code.co_varnames[1 : code.co_argcount] if code else ()) or step.parameters


key_of = cache(Key)
