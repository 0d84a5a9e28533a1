"""A step's answer as lines to put in order and indent. Any order that passes the check is right."""

import ast
import random
from typing import Any

from gridkit.coach import source
from gridkit.coach.judge import judge_behavior
from gridkit.coach.plan import Plan, Step
from gridkit.core.errors import explain


class Jumble:
    def __init__(self, plan: Plan, step: Step) -> None:
        self._plan, self._step = plan, step
        text, function = step.answer.splitlines(), ast.parse(step.answer).body[-1]
        assert isinstance(function, ast.FunctionDef)
        self.top = "\n".join(text[: function.body[0].lineno - 1]).rstrip()
        self._in_order = _lines(text[function.body[0].lineno - 1 :])
        self.lines = list(self._in_order)
        dice = random.Random(step.name)
        while len(set(self.lines)) > 1 and self.lines == self._in_order:
            dice.shuffle(self.lines)

    def code(self, placed: list[list[int]]) -> str:
        """`placed` is each line's number and indent, from the top."""
        if sorted(number for number, _ in placed) != list(range(len(self.lines))):
            raise ValueError("Each line must be used once.")
        return "\n".join([self.top, *("    " * level + self.lines[n] for n, level in placed)])

    def judge(self, placed: list[list[int]]) -> dict[str, Any]:
        """It runs among the worked answers, so nothing of the learner's is touched or blamed."""
        code, namespace = self.code(placed), self._plan.namespace(self._step)
        above = self.top.count("\n") + 1
        try:
            source.run(code, namespace, "jumble")
        except SyntaxError as error:
            words = "Python cannot read it yet. Lines under a `:` go one level further in."
            return {"right": False, "words": words, "row": (error.lineno or 0) - above - 1}
        verdict = judge_behavior(self._plan, self._step, namespace)
        if verdict.result == "passed":
            return {"right": True, "words": "That works!", "code": code}
        words, line = verdict.message, verdict.line
        if verdict.got and isinstance(verdict.got.error, NameError):
            places = explain(verdict.got.error).places
            words = "This line uses a name before the line that gives it a value."
            line = int(places[0][0].split()[1].rstrip(",")) if places else line
        words = f"Not yet. {words or 'It stops with an error.'}"
        return {"right": False, "words": words, "row": line and line - above - 1}


def _lines(text: list[str]) -> list[str]:
    """One for each statement, however many lines it was written on, and none for a comment."""
    found, unfinished = [], ""
    for line in (line.strip() for line in text if line.strip()):
        if not line.startswith("#"):
            gap = " " if unfinished and unfinished[-1] not in "([{" and line[0] not in ")]}" else ""
            unfinished += gap + line
            if sum(map(unfinished.count, "([{")) <= sum(map(unfinished.count, ")]}")):
                found.append(unfinished)
                unfinished = ""
    return found + [unfinished] * bool(unfinished)
