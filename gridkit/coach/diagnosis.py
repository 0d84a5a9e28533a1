"""Why a function fails its check. What is certain comes first, and silence before a guess."""

import inspect
import traceback
from collections import defaultdict
from functools import cache, cached_property
from typing import Any

from gridkit.coach import behavior, difference, edits, omissions, repair, watching
from gridkit.coach.answer_changes import Values, in_their_names
from gridkit.coach.attempt import Attempt
from gridkit.coach.behavior import Finding, common
from gridkit.coach.key import Key
from gridkit.coach.known import known_mistake
from gridkit.coach.plan import Step, Wrong
from gridkit.core import slips
from gridkit.core.errors import is_learners

# Repairs that name a habit, and so say more than a lesson's words for the same result.
_TELLING = {
    "not_called",
    "thrown_away",
    "missing_world",
    "indented_too_far",
    "not_indented",
    "else_misplaced",
    "reset_in_loop",
    "backwards",
    "brackets",
    "overwrites",
    "only_once",
    "stores_none",
}
# Repairs that find the place, but say little of the cause.
_ONE_WORD = {"wrong_name", "wrong_number", "off_by_one"}
_BESIDE = {"missing_line", "extra_line", "missing_case"}
_VAGUE = (
    _ONE_WORD
    | _BESIDE
    | {
        "wrong_line",
        "two_lines",
        "extra_test",
        "wrong_test",
        "needs_test",
        "half_the_cases",
        "extra_term",
    }
)


def general_advice(name: str, step: Step) -> str:
    """For the class report, whose records hold only a mistake's name."""
    if name in behavior.IDEAS:
        return common(name, step, "…").message
    idea = (edits.IDEAS | omissions.IDEAS | watching.IDEAS).get(name, "")
    return idea.format(*"…………").replace("This line", "A line").replace("this line", "a line")


class Inquiry:
    """Into one function that fails. `failures` begins with the case that the card shows."""

    def __init__(
        self, key: Key, function: Any, attempts: list[Attempt], failures: list[int]
    ) -> None:
        self._key, self._function, self._attempts = key, function, attempts
        self._failures, self._got = failures, attempts[failures[0]]
        self._tree = slips.tree_of(function)
        self._namespace = getattr(function, "__globals__", {})
        self._helpers = {name for name, value in key.namespace.items() if inspect.isfunction(value)}
        self._known, self._resemblance = known_mistake(key, self._tree, attempts)

    def finding(self, with_line: bool = True) -> Finding:
        """Without `with_line`, a lesson's own mistake is named with no search for its line."""
        if self._known and self._resemblance == 1:
            return Finding(self._known.name, self._known.message, self._line if with_line else None)
        surest_first = (
            self._slip,
            self._habit,
            self._lessons_mistake,
            self._exact_repair,
            self._misused_value,
            self._how_it_behaves,
            self._rough_repair,
            self._gap,
        )
        found = next(filter(None, (look() for look in surest_first)), None)
        return found or Finding(None, self._with_difference(self._failing_when()))

    @cached_property
    def _watch(self) -> watching.Watch | None:
        if not self._tree or self._attempts[-1].ran_away:
            return None
        return watching.Watch(self._key, self._function, self._tree)

    @cached_property
    def _change(self) -> edits.Change | None:
        key, tree = self._key, self._tree
        if not tree:
            return None
        theirs = self._watch.values if self._watch else defaultdict(set)
        answer = in_their_names(key.tree, tree, _values_in_answer(key), theirs)
        return repair.find(key, tree, answer, self._namespace, self._failures[0])

    @property
    def _line(self) -> int | None:
        """For words that are not the repair's own, and so may be about another line than it.

        Where something is missing, the line beside the gap is not itself at fault.
        """
        if not (change := self._change) or change.kind in _BESIDE:
            return None
        is_sure = change.is_nearer or change.line in _lines_of(self._got.error)
        return (change.line or None) if is_sure else None

    def _with_difference(self, words: str) -> str:
        got, expected = self._got, self._key.expected[self._failures[0]]
        if got.error or got.key == expected.key:
            return words
        return f"{words} {difference.describe(got.outcome, expected.outcome)}".strip()

    def _failing_when(self) -> str:
        step = self._key.step
        given = [dict(zip(step.parameters, case.args)) for case in self._key.cases]
        is_plain = not (step.trial or self._got.error)
        return difference.failing_when(given, self._failures) if is_plain else ""

    def _slip(self) -> Finding | None:
        if not self._tree:
            return None
        if seen := slips.find(self._tree, self._namespace):
            # A list that is new at each turn is right, if what uses it belongs in the loop.
            return (seen[0].kind == "reset_in_loop" and self._habit()) or _of(seen[0])
        return behavior.leftover(self._key, self._function, self._tree)

    def _habit(self) -> Finding | None:
        change = self._change
        return _of(change) if change and change.kind in _TELLING else None

    def _lessons_mistake(self) -> Finding | None:
        known, change = self._known, self._change
        if not known or _gives_nothing(self._key, self._attempts):
            return None
        # With no likeness in the code, only the result is the same. Every endless loop has that.
        too_vague = _BESIDE if known.endless else _VAGUE
        if not self._resemblance and change and change.kind not in too_vague:
            return None
        # So has every function that always gives the same answer.
        first, *rest = self._attempts
        if self._line and isinstance(first.outcome, bool) and all(map(first.agrees_with, rest)):
            return None
        return Finding(known.name, known.message, self._line)

    def _exact_repair(self) -> Finding | None:
        change = self._change
        # A step's own words come first: with random numbers, a change can pass by luck.
        if not change or change.kind in _VAGUE or isinstance(self._got.error, Wrong):
            return None
        words = (
            change.message if change.kind == "swapped" else self._with_difference(change.message)
        )
        return Finding(change.kind, words, change.line)

    def _misused_value(self) -> Finding | None:
        if not (self._tree and self._watch) or isinstance(self._got.error, Wrong):
            return None
        expected = self._key.expected[self._failures[0]]
        seen = self._watch.unlike() or watching.stored_kind(self._tree, self._got, expected)
        seen = seen or omissions.dropped_result(self._tree, self._key.tree, self._helpers)
        return _of(seen) if seen else None

    def _how_it_behaves(self) -> Finding | None:
        if not (found := behavior.find(self._key, self._tree, self._attempts, self._failures)):
            return None
        tree = self._tree
        if found.mistake == "swaps" and len(self._failures) == 1 and self._change:
            return None  # one swapped pair may be chance
        if found.mistake == "no_return" and tree and behavior.says_none(tree):
            return None  # it may have got to that line by mistake
        unread = tree and not self._line and slips.unread(tree)
        if tree and (cause := unread or omissions.after_the_loop(tree)):
            return Finding(cause.kind, f"{cause.message} {found.message}", cause.line)
        if found.mistake == "unused":
            found = found._replace(message=self._with_difference(found.message))
        return found._replace(line=self._line)

    def _rough_repair(self) -> Finding | None:
        change, error = self._change, self._got.error
        if not change:
            return None
        # An error's own advice says more, unless the cause is one word or on another line.
        is_sharper = change.kind in _ONE_WORD or change.line not in _lines_of(error)
        if error and (isinstance(error, NameError | AttributeError) or not is_sharper):
            return None
        words = f"{change.message} {self._failing_when() if not change.line else ''}".strip()
        return Finding(change.kind, self._with_difference(words), change.line or None)

    def _gap(self) -> Finding | None:
        key, tree = self._key, self._tree
        error = self._got.error
        if tree and self._got.ran_away:
            seen = omissions.not_stopped(tree, key.tree)
            return _of(seen) if seen else None
        if not (tree and self._watch) or isinstance(error, NameError | AttributeError):
            return None
        if unread := slips.unread(tree):
            return _of(unread)
        gap = omissions.find(tree, key.tree, self._helpers)
        if not (gap := gap or (None if error else self._watch.path(self._failures[0]))):
            return None
        return Finding(gap.kind, self._with_difference(gap.message), gap.line or None)


def _of(seen: slips.Slip | edits.Change) -> Finding:
    return Finding(seen.kind, seen.message, seen.line)


@cache
def _values_in_answer(key: Key) -> Values:
    return watching.Watch(key, key.answer, key.tree).values


def _lines_of(error: BaseException | None) -> set[int]:
    places = traceback.walk_tb(error.__traceback__) if error else ()
    return {line for frame, line in places if is_learners(frame.f_code.co_filename)}


def _gives_nothing(key: Key, attempts: list[Attempt]) -> bool:
    """It returns where it should store, or never returns. Many mistakes look like that."""
    if key.step.watch:
        return (
            all(one.returned is not None for one in attempts) and key.expected[0].returned is None
        )
    return all(one.outcome is None and not one.error for one in attempts)
