"""What one notebook has done in one lesson: results, hints seen, and borrowed answers."""

import re
from typing import Any

from gridkit.coach import source
from gridkit.coach.judge import is_untouched
from gridkit.coach.plan import Step
from gridkit.core.engine import swap_everywhere
from gridkit.core.errors import shell


class Workbook:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.results: dict[Step, str] = {}
        self.hints_seen: dict[Step, int] = {}
        self._loans: dict[str, tuple[Step, Any, str | None]] = {}  # by function name
        self.unreadable: set[str] = set()  # functions whose cell last ended in a SyntaxError
        if ipython := shell():
            ipython.events.register("post_run_cell", self._note_syntax_errors)
            ipython.events.register("post_run_cell", self._renew_loans)

    @classmethod
    def of(cls, namespace: dict[str, Any], lesson: str) -> "Workbook":
        """It lives in the notebook's globals, so running `Lesson(...)` again forgets nothing."""
        key = f"_gridkit_{lesson}"
        if key not in namespace:
            namespace[key] = cls(namespace)
        book: Workbook = namespace[key]
        return book

    def lend(self, step: Step) -> None:
        name = step.function_name
        old = self.namespace.get(name)
        replaced = self._loans[name][2] if self.is_borrowed(step) else source.fingerprint_of(old)
        source.run(step.answer, self.namespace, "borrowed")
        self.unreadable.discard(name)
        self._loans[name] = step, self.namespace[name], replaced
        swap_everywhere(old, self.namespace[name])

    def is_borrowed(self, step: Step) -> bool:
        loan = self._loans.get(step.function_name)
        return loan is not None and self.namespace.get(step.function_name) is loan[1]

    def _note_syntax_errors(self, result: Any) -> None:
        if result is not None:
            names = set(re.findall(r"\bdef\s+(\w+)", result.info.raw_cell or ""))
            self.unreadable -= names
            if isinstance(result.error_before_exec, SyntaxError):
                self.unreadable |= names

    def _renew_loans(self, _result: Any) -> None:
        """Running the step's cell again, unchanged, must not take the borrowed answer away."""
        for name, (step, lent, replaced) in list(self._loans.items()):
            now = self.namespace.get(name)
            if now is None or now is lent:
                continue
            if is_untouched(step, now) or (replaced and source.fingerprint_of(now) == replaced):
                self.lend(step)
