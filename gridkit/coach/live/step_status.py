"""Where a learner stands with one step."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from gridkit.coach.judge import Verdict
from gridkit.coach.plan import Step
from gridkit.core.errors import Explanation


@dataclass
class StepStatus:
    verdict: Verdict | None = None  # of the latest check
    language: str = ""  # that its words are in
    checked: Any = None  # the function that the game had after that check
    code: str | None = None  # the fingerprint of the function that was judged
    tried: list[str] = field(default_factory=list)  # each version of the code that has been run
    hints: int = 0
    wants_hint: bool = False  # asked for in the cell that is running, and of no use if it passes
    jumbled: bool = False
    wants_jumble: bool = False
    puzzles: dict[str, Any] = field(default_factory=dict)  # the jumble's widget, by language
    answer_shown: bool = False
    is_optional: bool = False  # by its cell: the parts of a teacher's lesson are not in its plan

    unreadable: Explanation | None = None  # why the step's cell did not parse
    pasted: Step | None = None  # another step, whose code stands in this one's cell
    stray_error: Explanation | None = None  # of a line in that cell, outside the function
    given: Any = None  # the lesson's earlier version of the function, if it has one
    starter: Any = None  # the untouched function, while `given` stands in for it

    lent: Any = None  # the worked answer, while it is on loan
    lent_over: str | None = None  # the fingerprint of the learner's code that it replaced
    wants_loan: bool = False  # asked for in the cell that is running
    loan_ended: bool = False

    # Every card of the step has this id, so that all of them show the latest verdict.
    display_id: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def result(self) -> str | None:
        return self.verdict.result if self.verdict else None
