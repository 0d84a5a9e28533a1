"""Holds back a cell that belongs to a step which the learner has not reached.

Its marks say which. So Run All on a half-done notebook leaves the game as it was.
"""

import ast
import re
from typing import Any

from gridkit.coach.live import cards
from gridkit.coach.live.workbook import Workbook
from gridkit.core.notebook import request
from gridkit.notebooks import code_lines, upgrade

_MADE = re.compile(r"^(?:def (\w+)|(\w+) =)", re.MULTILINE)
_GAME = re.compile(r"\b(\w+)\.on_\w+")


class WaitingCells(ast.NodeTransformer):
    def __init__(self, book: Workbook, ipython: Any) -> None:
        self._book = book
        self._games: dict[str, set[str]] = {}  # by step, those that lack a held cell's hooks
        self._unmade: dict[str, set[str]] = {}  # names that a held cell would have made
        ipython.events.register("pre_run_cell", self._before)
        ipython.ast_transformers.append(self)

    def visit(self, node: ast.AST) -> ast.AST:
        holding, self._book.holds_cell = self._book.holds_cell, False
        return ast.Module([], []) if holding else node

    def _before(self, info: Any) -> None:
        book, text = self._book, info.raw_cell or ""
        marks = upgrade.running_cell(request().cell or "", text, request().marks)
        named = [s for s in book.plan.steps if s.name in marks.get("after", marks.get("needs", ()))]
        if not named:
            return
        # The game after a hunt is there to show the bug.
        needed = [step for step in named if "needs" in marks or step.kind != "bug hunt"]
        games = set(_GAME.findall(text))
        # Later hooks build on earlier ones, so a game cannot skip a step.
        earlier = book.plan.steps[: book.plan.steps.index(named[-1])]
        skipped = [step for step in earlier if games & self._games.get(step.name, set())]
        made = {a or b for a, b in _MADE.findall(text)}
        lacking = (
            set(re.findall(r"\w+", code_lines.without_comments(text)))
            - made
            - book.namespace.keys()
        )
        skipped += [step for step in earlier if lacking & self._unmade.get(step.name, set())]
        if missing := next((s for s in [*needed, *skipped] if not book.is_reached(s)), None):
            book.holds_cell = True
            self._unmade.setdefault(missing.name, set()).update(made)
            if missing in needed and missing.kind == "step":
                self._games.setdefault(missing.name, set()).update(games)
            cards.show(cards.waiting(missing))
