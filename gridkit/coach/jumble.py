"""A step's answer as lines to put in order and indent. Any order that passes the check is right."""

import ast
import io
import random
import tokenize
from typing import Any

from gridkit.coach import source
from gridkit.coach.judge import judge_behavior
from gridkit.coach.plan import Plan, Step
from gridkit.language import tr


class Jumble:
    def __init__(self, plan: Plan, step: Step) -> None:
        self._plan, self._step = plan, step
        text, function = step.answer.splitlines(), ast.parse(step.answer).body[-1]
        assert isinstance(function, ast.FunctionDef | ast.ClassDef)
        self.top = "\n".join(text[: function.body[0].lineno - 1]).rstrip()
        in_order = _lines(text[function.body[0].lineno - 1 :])
        order, dice = list(range(len(in_order))), random.Random(step.name)
        while len(order) > 1 and order == sorted(order):
            dice.shuffle(order)
        self.lines = [in_order[number][0] for number in order]
        self.solution = [[order.index(n), level] for n, (_, level) in enumerate(in_order)]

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
            words = tr("Python cannot read it yet. Lines under a `:` go one level further in.")
            return {"right": False, "words": words, "row": (error.lineno or 0) - above - 1}
        verdict = judge_behavior(self._plan, self._step, namespace)
        if verdict.result == "passed":
            return {"right": True, "words": tr("That works!"), "code": code}
        words, line = verdict.message, verdict.line
        if verdict.got and isinstance(verdict.got.error, NameError):
            words = tr("This line uses a name before the line that gives it a value.")
        words = " ".join([tr("Not yet."), words or tr("It stops with an error.")])
        return {"right": False, "words": words, "row": line and line - above - 1}


def _lines(text: list[str]) -> list[tuple[str, int]]:
    """Each statement as one line, with its indent. Comments would give the order away."""
    found, words, level, end = [], "", 0, (0, 0)
    for token in tokenize.generate_tokens(io.StringIO("\n".join(text) + "\n").readline):
        if token.type == tokenize.NEWLINE:
            found.append((words, level))
            words = ""
        elif token.type in (tokenize.INDENT, tokenize.DEDENT):
            level += 1 if token.type == tokenize.INDENT else -1
        elif token.type not in (tokenize.NL, tokenize.COMMENT, tokenize.ENDMARKER):
            is_apart = words and token.start != end and words[-1] not in "([{"
            (row, first), (last, after) = token.start, token.end
            # Newer Pythons split an f-string, and undo its doubled brackets.
            written = text[row - 1][first:after] if row == last else token.string
            words += " " * bool(is_apart and token.string not in (")", "]")) + written
            end = token.end
    return found
