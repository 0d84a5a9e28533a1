"""Holds back a cell that belongs to a step which the learner has not reached.

Its first line says which. So Run All on a half-done notebook leaves the game as it was.
"""

import ast
import re
from typing import Any

from gridkit.coach import cards
from gridkit.coach.plan import Step
from gridkit.coach.workbook import Workbook

# The workbench reads the same line, and runs a cell that says "runs after" by itself.
WORDS = {"after": "runs after", "needs": "needs"}
_LINE = re.compile(r"# This cell (runs after|needs) (.*)")
_MADE = re.compile(r"^(?:def (\w+)|(\w+) =)", re.MULTILINE)
_GAME = re.compile(r"\b(\w+)\.on_\w+")


def first_line(directive: str, steps: list[str]) -> str:
    names = " and ".join(f'"{name}"' for name in steps)
    return f"# This cell {WORDS[directive]} step{'s' * (len(steps) > 1)} {names}."


class WaitingCells(ast.NodeTransformer):
    def __init__(self, book: Workbook, ipython: Any) -> None:
        self._book = book
        self._holding = False
        self._games: dict[Step, set[str]] = {}  # that lack a held cell's hooks
        self._unmade: dict[Step, set[str]] = {}  # names that a held cell would have made
        ipython.events.register("pre_run_cell", self._before)
        ipython.ast_transformers.append(self)

    def visit(self, node: ast.AST) -> ast.AST:
        holding, self._holding = self._holding, False
        return ast.Module([], []) if holding else node

    def _before(self, info: Any) -> None:
        self._holding = False
        book, text = self._book, info.raw_cell or ""
        if not (line := _LINE.match(text)):
            return
        named = [s for s in book.plan.steps if f'"{s.name}"' in line[2]]
        if line[1] == WORDS["after"]:  # a hunt's game is there to show the bug
            needed = [step for step in named if step.kind != "bug hunt"]
        else:
            needed = named
        games = set(_GAME.findall(text))
        # Later hooks build on earlier ones, so a game cannot skip a step.
        earlier = book.plan.steps[: book.plan.steps.index(named[-1])] if named else []
        skipped = [step for step in earlier if games & self._games.get(step, set())]
        made = {a or b for a, b in _MADE.findall(text)}
        lacking = set(re.findall(r"\w+", text[line.end() :])) - made - book.namespace.keys()
        skipped += [step for step in earlier if lacking & self._unmade.get(step, set())]
        if missing := next((s for s in [*needed, *skipped] if not book.is_reached(s)), None):
            self._holding = True
            self._unmade.setdefault(missing, set()).update(made)
            if missing in needed and missing.kind == "step":
                self._games.setdefault(missing, set()).update(games)
            cards.show(cards.waiting(missing))
