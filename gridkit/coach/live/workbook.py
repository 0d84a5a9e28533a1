"""What one notebook has done in one lesson: results, help taken, and borrowed answers."""

import contextlib
import json
import secrets
from collections.abc import Callable
from typing import Any

from gridkit.coach import source
from gridkit.coach.diagnosis.words import WORDS
from gridkit.coach.judge import Verdict, is_untouched, judge
from gridkit.coach.jumble import Jumble
from gridkit.coach.live import cards, progress, record, watch
from gridkit.coach.live.step_status import StepStatus
from gridkit.coach.plan import Plan, Step
from gridkit.core.engine import swap_everywhere
from gridkit.core.errors import explain
from gridkit.core.notebook import shell
from gridkit.language import current, tr
from gridkit.notebooks import schema
from gridkit.program import recorder


class Workbook:
    def __init__(
        self, namespace: dict[str, Any], lesson: str, find_plan: Callable[[], Plan]
    ) -> None:
        self.namespace, self.lesson, self.find_plan = namespace, lesson, find_plan
        self.learner = ""
        self.shown: set[str] = set()  # steps whose card is under the cell that is running
        self.in_hand: set[tuple[str, str]] = set()  # (method, step) that this cell has had already
        self.holds_cell = False  # the cell that is about to run must do nothing
        self._statuses: dict[str, StepStatus] = {}
        self._progress_id: str | None = None

    @property
    def plan(self) -> Plan:
        """The lesson's plan, in the language of the running cell."""
        return self.find_plan()

    def __getitem__(self, step: Step) -> StepStatus:
        return self._statuses.setdefault(step.name, StepStatus())

    def check(self, step: Step) -> Verdict:
        """Judge the step, and show its card under the running cell."""
        self._judge(step)
        self.show(step)
        return self[step].verdict or Verdict("not_tried")

    def show(self, step: Step, *, here: bool = True) -> None:
        """Bring the step's cards up to date, and with `here` see that this cell has one."""
        mine = self[step]
        if mine.verdict:
            if mine.language != current():
                self._judge(step)
            saved = {schema.CHECK_TYPE: record.make(self.lesson, step, mine)}
            is_new = here and step.name not in self.shown
            cards.show(cards.verdict(step, mine), saved, mine.display_id, update=not is_new)
            if here:
                self.shown.add(step.name)
            if self._progress_id:
                cards.show(self._progress(), None, self._progress_id, update=True)

    def show_jumble(self, step: Step) -> None:
        mine, puzzle = self[step], Jumble(self.plan, step)
        mine.jumbled = True
        if not hasattr(shell(), "kernel"):
            lines = "\n".join([puzzle.top, *(f"    {line}" for line in puzzle.lines)])
            cards.show(cards.note(tr("Put these lines in order, and indent them."), code=lines))
            return
        from IPython.display import display

        from gridkit.view.jumble import JumbleWidget  # widgets load only when one is shown

        # It is made once, so that the lines stay where the learner has put them.
        state = {"step": step.name, "top": puzzle.top, "lines": puzzle.lines}
        if current() not in mine.puzzles:
            mine.puzzles[current()] = JumbleWidget(puzzle.judge, **state)
        display(mine.puzzles[current()])

    def watched(self, step: Step) -> dict[str, Any] | str:
        """Return a run of the step's function to watch, or else why there is none."""
        mine = self[step]
        if mine.language != current() or self.namespace.get(step.function_name) is not mine.checked:
            self._judge(step)
        assert mine.verdict
        if not (mine.verdict.case or mine.result in ("passed", "borrowed")):
            return mine.verdict.message
        return watch.run(self.plan, step, self.namespace, mine.verdict)

    def show_watch(self, step: Step) -> None:
        if isinstance(watched := self.watched(step), str):
            cards.show(cards.note(tr("Nothing to watch yet: {title}", title=step.title), watched))
        elif hasattr(shell(), "kernel"):
            from IPython.display import display

            from gridkit.view.watch import WatchWidget  # widgets load only when one is shown

            display(WatchWidget(run=json.dumps(watched)))
        else:
            title = tr("Watch it run: {title}", title=step.title)
            cards.show(cards.note(title, code=watch.as_text(watched)))

    def show_progress(self) -> None:
        self._progress_id = self._progress_id or secrets.token_hex(8)
        cards.show(self._progress(), None, self._progress_id)

    def follow_changes(self) -> None:
        """Judge again each step whose function has changed, and those that were waiting for it."""
        changed = set(self.shown)
        latest = {s.function_name: s for s in self.plan.steps if self[s].verdict}
        for step in latest.values():
            mine = self[step]
            before = mine.verdict
            if before and step.name not in self.shown:
                self._renew_loan(step)
                is_new = self.namespace.get(step.function_name) is not mine.checked
                is_broken = bool(mine.unreadable) and before.mistake != "syntax" and not mine.lent
                if is_new or is_broken or before.waits_for in changed:
                    self._judge(step)
                    self.show(step, here=False)
                    changed.add(step.name)

    def is_reached(self, step: Step) -> bool:
        """Has the learner written or borrowed something that a game can call?"""
        function = self.namespace.get(step.function_name)
        if (verdict := self[step].verdict) and (verdict.result == "not_tried" or verdict.ran_away):
            return False  # a cell has no time limit, so it must not call an endless loop
        return callable(function) and not is_untouched(step, function)

    def works(self, step: Step) -> bool:
        """Does the learner's own code pass?"""
        mine = self[step]
        if mine.unreadable or self.is_borrowed(step):
            return False
        return judge(self.plan, step, self._as_written(step), False).result == "passed"

    def is_borrowed(self, step: Step) -> bool:
        lent = self[step].lent
        return lent is not None and self.namespace.get(step.function_name) is lent

    def lend(self, step: Step) -> None:
        mine, name = self[step], step.function_name
        old = self.namespace.get(name)
        if not self.is_borrowed(step):
            mine.lent_over = source.fingerprint_of(old)
        with recorder.lending(self.namespace, step.answer, is_borrowed=True):
            source.run(step.answer, self.namespace, "borrowed")
            swap_everywhere(old, self.namespace[name])
        mine.lent, mine.starter, mine.loan_ended = self.namespace[name], None, False

    def put(self, step: Step, function: Any) -> None:
        """Make `function` the one that the learner's games call for this step."""
        with recorder.lending(self.namespace, source.of(function)):
            swap_everywhere(self.namespace.get(step.function_name), function)
            self.namespace[step.function_name] = self[step].checked = function

    def swap_hooks(self, old: Any, step: Step) -> None:
        """Give the step's present function to each game that has `old` as a hook."""
        if callable(new := self.namespace.get(step.function_name)):
            with recorder.lending(self.namespace), contextlib.suppress(TypeError):
                swap_everywhere(old, new)  # which refuses one with the wrong arguments

    def settle_loan(self, step: Step) -> None:
        mine = self[step]
        if mine.wants_loan and not self.works(step):
            self.lend(step)
        mine.wants_loan = False
        self._renew_loan(step)

    def _renew_loan(self, step: Step) -> None:
        """Running the step's cell again, unchanged, must not take the borrowed answer away."""
        mine, now = self[step], self.namespace.get(step.function_name)
        if mine.lent is None or now is mine.lent:
            return
        is_same = mine.lent_over and source.fingerprint_of(now) == mine.lent_over
        is_same = is_same and not self.works(step)
        if now is None or is_same or is_untouched(step, now):
            self.lend(step)
        else:
            mine.lent, mine.loan_ended = None, True

    def _as_written(self, step: Step) -> dict[str, Any]:
        mine = self[step]
        if mine.starter and self.namespace.get(step.function_name) is mine.given:
            return {**self.namespace, step.function_name: mine.starter}
        return self.namespace

    def _judge(self, step: Step) -> None:
        mine = self[step]
        try:
            self.settle_loan(step)
            if self.is_borrowed(step):
                mine.verdict = Verdict("borrowed")
            elif other := mine.pasted:
                words = tr(
                    "This is the code for the step “{title}”. Move it to that step's cell. "
                    "This cell is for `{function}`. Earlier versions has what was here.",
                    title=other.title,
                    function=step.function_name,
                )
                mine.verdict = Verdict("not_right", words, "wrong cell")
            elif mine.unreadable:
                words = tr(WORDS["syntax"], function=step.function_name)
                mine.verdict = Verdict("not_right", words, "syntax")
            else:
                mine.verdict = judge(self.plan, step, self._as_written(step))
        except Exception as error:
            words = " ".join([tr("The check could not finish."), str(explain(error))])
            mine.verdict = Verdict("not_right", words)
        mine.language = current()
        if mine.wants_hint and mine.result != "passed":
            mine.hints = min(len(step.hints), mine.hints + 1)
        mine.wants_hint = False
        mine.checked = self.namespace.get(step.function_name)
        mine.code = source.fingerprint_of(self._as_written(step).get(step.function_name))

    def _progress(self) -> cards.Card:
        rows = [(step, self[step]) for step in self.plan.steps]
        return progress.card(self.plan, self.learner, rows)
