"""Watches a notebook's cells run, so that a step's cell checks itself whatever happens in it."""

import re
from dataclasses import dataclass
from typing import Any

from gridkit.coach import source
from gridkit.coach.judge import is_untouched
from gridkit.coach.live import cards, failed_cells, tries
from gridkit.coach.live.workbook import Workbook
from gridkit.coach.plan import Step
from gridkit.core.errors import explain, explain_syntax
from gridkit.core.notebook import request
from gridkit.notebooks import code_lines, effort, upgrade

# It finds `deff move(` too.
_DEF = re.compile(r"^\s*(?:[dD]\w{1,4}|class)\s+(\w+)\s*[(:（]|^(\w+)\s*=\s*lambda", re.M)


@dataclass
class _Visit:
    """One run of a cell that holds a step's function."""

    step: Step
    before: Any  # the function as it was
    shows_card: bool  # it is the step's own cell, or one that asks about the step


class StepCells:
    def __init__(self, book: Workbook, ipython: Any) -> None:
        self._book = book
        self._visits: list[_Visit] = []
        self._made: dict[tuple[str, str | None], Any] = {}  # by step and cell
        ipython.events.register("pre_run_cell", self._before)
        ipython.events.register("post_run_cell", self._after)

    def _before(self, info: Any) -> None:
        book, text, asked = self._book, info.raw_cell or "", request()
        marks = upgrade.running_cell(asked.cell or "", text, asked.marks)
        calls = set(code_lines.CALL.findall(text))
        defined = {a or b for a, b in _DEF.findall(text)}
        book.shown.clear()
        book.in_hand.clear()
        self._visits = []
        home = book.plan.by_name.get(marks.get("step", ""))
        pasted = _pasted_step(book, home, defined) if home else None
        book.holds_cell = bool(pasted)
        if home:
            book[home].pasted = pasted
        if pasted:  # the cell does not run, so the game keeps both functions as they were
            calls, defined = set(), set()
        for step in book.plan.steps:
            verbs = {verb for verb, name in calls if name in (step.name, step.function_name)}
            is_home = marks.get("step") == step.name
            if not (is_home or step.function_name in defined):
                continue
            before = book.namespace.get(step.function_name)
            self._visits.append(_Visit(step, before, is_home or bool(verbs)))
            mine = book[step]
            mine.unreadable, mine.stray_error, mine.loan_ended = None, None, False
            if is_home or verbs or _is_own_version(book, step, marks, text):
                saved = marks.get("tried", []) if is_home else []
                mine.tried = effort.tries([*saved, *mine.tried, *tries.version(step, text)])
            if is_home:
                self._take_marks(step, marks, text)
                # A function that has been deleted or renamed must not pass on its old merits.
                was_here = before is self._made.get((step.name, asked.cell), object())
                if was_here and step.function_name not in defined and not pasted:
                    del book.namespace[step.function_name]
            # Done here and once, so that the line works wherever in the cell it stands.
            mine.wants_hint = "hint" in verbs
            mine.answer_shown |= "solution" in verbs
            mine.wants_jumble |= "jumble" in verbs
            mine.jumbled |= mine.wants_jumble
            mine.wants_loan |= "borrow" in verbs
            book.in_hand |= {(verb, step.name) for verb in verbs - {"check"}}

    def _take_marks(self, step: Step, marks: dict[str, Any], text: str) -> None:
        """The card's buttons write to the cell's metadata, which comes with each run."""
        mine = self._book[step]
        mine.is_optional = marks.get("optional") is True
        mine.hints = max(mine.hints, marks.get("hints", 0))
        mine.answer_shown |= marks.get("answer") is True
        mine.jumbled |= bool(marks.get("jumble"))
        mine.wants_jumble = marks.get("jumble") == "open"
        if (lent_over := marks.get("borrowed")) is not None:
            is_same = source.is_same(lent_over, text)
            is_unwritten = "lesson.todo(" in code_lines.without_comments(text)
            mine.wants_loan = is_same or is_unwritten or not source.parses(text)
            mine.loan_ended = not mine.wants_loan

    def _after(self, result: Any) -> None:
        self._book.holds_cell = False
        if result is None:
            return
        book, visits, self._visits = self._book, self._visits, []
        error = result.error_before_exec or result.error_in_exec
        if any(visit.shows_card for visit in visits):
            failed_cells.leave_out(result)
        for visit in visits:
            step, mine = visit.step, book[visit.step]
            if isinstance(result.error_before_exec, SyntaxError):
                mine.unreadable = explain_syntax(error, result.info.raw_cell or "")
            elif error and visit.shows_card:
                mine.stray_error = explain(error)
            if visit.shows_card and (error or step.name not in book.shown):
                book.check(step)
            book.settle_loan(step)
            if mine.wants_jumble and mine.result != "passed":
                book.show_jumble(step)
            mine.wants_jumble = False
            if book.namespace.get(step.function_name) is not visit.before:
                self._keep_the_better_version(visit)
                book.swap_hooks(visit.before, step)
        book.follow_changes()
        book.shown.clear()
        book.in_hand.clear()

    def _keep_the_better_version(self, visit: _Visit) -> None:
        """Some lessons give a function first, and have the learner write a better one later."""
        book, step = self._book, visit.step
        mine, now = book[step], book.namespace.get(step.function_name)
        if not callable(now):
            return
        if visit.shows_card:
            self._made[step.name, request().cell] = now
            if mine.given and is_untouched(step, now):
                mine.starter = now
                book.put(step, mine.given)  # an unwritten step must not stop the game
        elif book.plan.gives(step, now):
            mine.given = now
            if mine.starter and mine.result == "not_tried":
                mine.checked = now
            elif visit.before is mine.checked and mine.result not in (None, "not_tried"):
                book.put(step, visit.before)
                cards.show(cards.kept(step))


def _pasted_step(book: Workbook, home: Step, defined: set[str]) -> Step | None:
    """Return the other step whose function stands in this step's cell, in place of its own."""
    if home.function_name in defined or defined & source.definitions(home.starter).keys():
        return None
    return next((step for step in book.plan.steps if step.function_name in defined), None)


def _is_own_version(book: Workbook, step: Step, marks: dict[str, Any], text: str) -> bool:
    """Has the learner written the function of a step that they are at in a cell of their own?"""
    given = source.definitions(book.plan.given).get(step.function_name, step.answer)
    written = source.definitions(text).get(step.function_name, "") if source.parses(text) else text
    is_given = given not in step.answer and source.is_same(written, given)
    return bool(book[step].verdict) and "role" not in marks and not is_given
