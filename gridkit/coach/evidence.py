"""What can be found out about a function that fails, each thing once and only if wanted."""

import inspect
import re
import time
import traceback
from collections import defaultdict
from functools import cached_property
from typing import Any

from gridkit.coach import (
    difference,
    edits,
    effects,
    known,
    nearest,
    paths,
    repair,
    spelling,
    watching,
)
from gridkit.coach.attempt import Attempt
from gridkit.coach.behavior import Finding
from gridkit.coach.key import Key
from gridkit.core import slips
from gridkit.core.errors import is_learners

# Repairs that name a habit, and so say more than a lesson's words for the same result.
TELLING = {
    "not_called",
    "thrown_away",
    "missing_world",
    "indented_too_far",
    "not_indented",
    "needless_else",
    "else_misplaced",
    "reset_in_loop",
    "backwards",
    "brackets",
    "overwrites",
    "only_once",
    "stores_none",
    "decimal_comma",
    "new_list",
}
# Repairs that find the place, but say little of the cause.
ONE_WORD = {"wrong_name", "wrong_number", "off_by_one"}
BESIDE = {"missing_line", "extra_line", "missing_case"}
VAGUE = (
    ONE_WORD
    | BESIDE
    | {
        "wrong_line",
        "wrong_entry",
        "two_lines",
        "extra_test",
        "wrong_test",
        "needs_test",
        "half_the_cases",
        "extra_term",
        "extra_part",
        "extra_step",
    }
)
_BARE_TRUTHS = ("return True", "return False")


class Evidence:
    """About one function that fails. `failures` begins with the case that the card shows."""

    def __init__(
        self, key: Key, function: Any, attempts: list[Attempt], failures: list[int]
    ) -> None:
        self._began = time.process_time()
        self.key, self.function, self.attempts = key, function, attempts
        self.failures, self.got = failures, attempts[failures[0]]
        self.tree = slips.tree_of(function)
        self.namespace = getattr(function, "__globals__", {})
        self.helpers = {name for name, value in key.namespace.items() if inspect.isfunction(value)}
        self.known, self.resemblance = known.known_mistake(key, self.tree, attempts)

    @cached_property
    def watch(self) -> watching.Watch | None:
        if not self.tree or self.attempts[-1].ran_away:
            return None
        return watching.Watch(self.key, self.function, self.tree)

    @cached_property
    def change(self) -> edits.Change | None:
        key, tree = self.key, self.tree
        if not tree:
            return None
        theirs = self.watch.values if self.watch else defaultdict(set)
        # An endless loop has used up the second already, and its learner needs the line most.
        began = time.process_time() if self.attempts[-1].ran_away else self._began
        answers = nearest.right_answers(key, tree, theirs)
        return repair.find(key, tree, answers, self.namespace, self.failures[0], began)

    @cached_property
    def plain_slip(self) -> slips.Slip | None:
        if not self.tree:
            return None
        failed = error_lines(self.got.error)
        seen = slips.find(self.tree, self.namespace)
        # A line that fails has no value to throw away.
        seen = [one for one in seen if one.kind != "thrown_away" or one.line not in failed]
        if seen and seen[0].kind == "first_turn" and self.watch:
            return paths.left_by(self.tree, self.watch.paths[self.failures[0]], seen[0])
        if seen or isinstance(self.got.error, AttributeError):
            return next(iter(seen), None)
        return spelling.find(self.key, self.tree)

    @property
    def line(self) -> int | None:
        """For words that are not the repair's own, and so may be about another line than it.

        Where something is missing, the line beside the gap is not itself at fault.
        """
        if not (change := self.change) or change.kind in (*BESIDE, "two_lines", "goes_on"):
            return None
        if self.tree and edits.lines_of(self.tree).get(change.line) in _BARE_TRUTHS:
            return None if change.kind in VAGUE else change.line  # a test can be put in its place
        is_sure = change.is_nearer or change.line in error_lines(self.got.error)
        return (change.line or None) if is_sure else None

    def with_difference(self, words: str) -> str:
        got, expected = self.got, self.key.expected[self.failures[0]]
        if got.error or got.key == expected.key:
            return words
        kinds = {isinstance(one.outcome, dict) for one in (got, expected)}
        if self.key.step.trial and len(kinds) > 1:  # the kind is the trial's, and not theirs
            return words
        return f"{words} {difference.describe(got.outcome, expected.outcome)}".strip()

    def failing_when(self) -> str:
        step = self.key.step
        given = [dict(zip(step.parameters, case.args)) for case in self.key.cases]
        is_plain = not (step.trial or self.got.error)
        return difference.failing_when(given, self.failures) if is_plain else ""

    def effect(self) -> slips.Slip | None:
        if not self.tree:
            return None
        return effects.find(self.key, self.function, self.tree, self.failures[0], self.got)

    def with_its_result(self, seen: slips.Slip | None) -> Finding | None:
        return seen and Finding(seen.kind, self.with_difference(seen.message), seen.line or None)


def finding_of(seen: slips.Slip | edits.Change) -> Finding:
    return Finding(seen.kind, seen.message, seen.line)


def causing(seen: slips.Slip | edits.Change, words: str) -> Finding:
    """With only the first sentence of a lesson's `words`. The rest is advice for another cause."""
    symptom = re.split(r"(?<=[.?!]) (?=[A-Z`])", words)[0]
    return Finding(seen.kind, f"{symptom} {seen.message}", seen.line)


def error_lines(error: BaseException | None) -> set[int]:
    places = traceback.walk_tb(error.__traceback__) if error else ()
    return {line for frame, line in places if is_learners(frame.f_code.co_filename)}
