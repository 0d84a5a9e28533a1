"""Why a function fails its check. What is certain comes first, and silence before a guess."""

import inspect
import re
import traceback
from collections import defaultdict
from functools import cached_property
from typing import Any

from gridkit.coach import (
    behavior,
    difference,
    edits,
    effects,
    hunts,
    known,
    nearest,
    omissions,
    paths,
    repair,
    spelling,
    values,
    watching,
)
from gridkit.coach.attempt import Attempt
from gridkit.coach.behavior import Finding, common
from gridkit.coach.clues import WRONG_STORE
from gridkit.coach.key import Key
from gridkit.coach.plan import Mistake, Step, Wrong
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
    "decimal_comma",
    "new_list",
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
        "extra_part",
        "extra_step",
    }
)
_BARE_TRUTHS = ("return True", "return False")
_IDEAS: dict[str, str] = {
    kind: idea
    for finder in (edits, effects, hunts, omissions, paths, spelling, values, watching)
    for kind, idea in finder.IDEAS.items()
}


def general_advice(name: str, step: Step) -> str:
    """For the class report, whose records hold only a mistake's name."""
    if name in behavior.IDEAS:
        return common(name, step, "…").message
    idea = _IDEAS.get(name, "")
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
        self._known, self._resemblance = known.known_mistake(key, self._tree, attempts)

    def finding(self, with_line: bool = True) -> Finding:
        """Without `with_line`, a lesson's own mistake is named with no search for its line."""
        if self._known and self._resemblance == 1:
            if not with_line:
                return Finding(self._known.name, self._known.message)
            return self._in_the_lessons_words(self._known)
        surest_first = (
            self._slip,
            self._habit,
            self._lessons_mistake,
            self._exact_repair,
            self._misused_value,
            self._how_it_behaves,
            self._rough_repair,
            self._gap,
            self._as_it_runs,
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
        answers = nearest.right_answers(key, tree, theirs)
        return repair.find(key, tree, answers, self._namespace, self._failures[0])

    @cached_property
    def _plain_slip(self) -> slips.Slip | None:
        if not self._tree:
            return None
        failed = _lines_of(self._got.error)
        seen = slips.find(self._tree, self._namespace)
        # A line that fails has no value to throw away.
        seen = [one for one in seen if one.kind != "thrown_away" or one.line not in failed]
        if seen and seen[0].kind == "first_turn" and self._watch:
            return paths.left_by(self._tree, self._watch.paths[self._failures[0]], seen[0])
        if seen or isinstance(self._got.error, AttributeError):
            return next(iter(seen), None)
        return spelling.find(self._key, self._tree)

    @property
    def _line(self) -> int | None:
        """For words that are not the repair's own, and so may be about another line than it.

        Where something is missing, the line beside the gap is not itself at fault.
        """
        if not (change := self._change) or change.kind in (*_BESIDE, "two_lines", "goes_on"):
            return None
        if self._tree and edits.lines_of(self._tree).get(change.line) in _BARE_TRUTHS:
            return None if change.kind in _VAGUE else change.line  # a test can be put in its place
        is_sure = change.is_nearer or change.line in _lines_of(self._got.error)
        return (change.line or None) if is_sure else None

    def _in_the_lessons_words(self, mistake: Mistake) -> Finding:
        """They tell what goes wrong. A cause that is plain to see in this code comes first."""
        key, tree, line = self._key, self._tree, self._line
        if not tree:
            return Finding(mistake.name, mistake.message)
        if seen := self._plain_slip:
            if not known.has_too(key, mistake, seen.kind):
                return _of(seen)
            return Finding(mistake.name, mistake.message, line or seen.line)
        if (change := self._change) and line:
            is_other_cause = change.kind in _ONE_WORD and (
                mistake.endless or known.is_about_a_number(key, mistake, tree)
            )
            if is_other_cause or change.kind == "needs_len":
                return _of(change)
        if change and self._resemblance < 1:
            is_exact = mistake.endless and change.kind not in _VAGUE
            if is_exact or change.kind == "extra_line":
                return _causing(change, mistake.message)
        if stale := omissions.never_updated(tree, key.tree):
            return _causing(stale, mistake.message)._replace(mistake=mistake.name)
        if self._watch and (misfit := self._watch.misfit()):
            return Finding(mistake.name, f"{misfit.message} {mistake.message}", misfit.line)
        if line and known.is_elsewhere(key, mistake, tree, line):
            line = None
        return Finding(mistake.name, mistake.message, line)

    def _with_difference(self, words: str) -> str:
        got, expected = self._got, self._key.expected[self._failures[0]]
        if got.error or got.key == expected.key:
            return words
        kinds = {isinstance(one.outcome, dict) for one in (got, expected)}
        if self._key.step.trial and len(kinds) > 1:  # the kind is the trial's, and not theirs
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
        if seen := self._plain_slip:
            # What is new at each turn is right, if what uses it belongs in the loop.
            return (seen.kind in ("reset_in_loop", "last_turn_only") and self._habit()) or _of(seen)
        return behavior.leftover(self._key, self._function, self._tree)

    def _habit(self) -> Finding | None:
        change = self._change
        return _of(change) if change and change.kind in _TELLING else None

    def _lessons_mistake(self) -> Finding | None:
        mistake, change = self._known, self._change
        if not mistake or _gives_nothing(self._key, self._attempts, self._failures):
            return None
        # With no likeness in the code, only the result is the same. Every endless loop has that.
        too_vague = _BESIDE if mistake.endless else _VAGUE
        if not self._resemblance and change and change.kind not in too_vague:
            return None
        # So has every function that always gives the same answer.
        first, *rest = self._attempts
        is_fixed = isinstance(first.outcome, bool) and all(map(first.agrees_with, rest))
        if is_fixed and self._line and len(self._tree.body if self._tree else ()) > 1:
            return None
        return self._in_the_lessons_words(mistake)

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
        if not (self._tree and self._watch):
            return None
        seen = self._watch.misfit() or omissions.asked_twice(self._tree, self._key.tree)
        if isinstance(error := self._got.error, Wrong):
            if seen:
                return Finding(seen.kind, f"{seen.message} {error}", seen.line)
            seen = omissions.dropped_result(self._tree, self._key.tree, self._helpers)
            seen = seen or omissions.overwritten(self._tree, nearest.right_trees(self._key))
            return _causing(seen, str(error)) if seen and not self._line else None
        expected = self._key.expected[self._failures[0]]
        seen = seen or omissions.never_updated(self._tree, self._key.tree)
        seen = seen or watching.stored_kind(self._tree, self._got, expected)
        seen = seen or omissions.dropped_result(self._tree, self._key.tree, self._helpers)
        seen = seen or values.wrong_argument(
            self._key, self._function, self._failures[0], self._got
        )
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
        cause = tree and (unread or omissions.after_the_loop(tree))
        if tree and self._watch and isinstance(self._got.error, Wrong) and not self._line:
            cause = cause or paths.no_turn(tree, self._watch.paths, self._failures[0])
            cause = cause or effects.origin(
                self._key, self._function, tree, self._failures[0], found.message
            )
        if cause:
            return Finding(cause.kind, f"{cause.message} {found.message}", cause.line)
        if found.mistake == "unused":
            found = found._replace(message=self._with_difference(found.message))
        line = found.line or self._line
        if found.mistake == "changes_argument" and (effect := self._effect()):
            line = line or effect.line
        return found._replace(line=line or None)

    def _rough_repair(self) -> Finding | None:
        change, error = self._change, self._got.error
        if not change:
            return None
        # An error's own advice says more, unless the cause is one word or on another line.
        helper = _helper_of(error)
        is_sharper = change.kind in _ONE_WORD or change.line not in _lines_of(error) or helper
        if error and (isinstance(error, NameError | AttributeError) or not is_sharper):
            return None
        # Another line can do a variable's job. Then the trouble is that the variable is idle.
        if self._tree and (change.kind == "missing_line" or change.clue == WRONG_STORE):
            idle = slips.unread(self._tree) or omissions.never_used(self._tree, self._key.tree)
            if idle:
                return self._with_its_result(idle)
        if self._tree and change.words == ("this line",):
            unstored = omissions.never_stores(self._tree, nearest.right_trees(self._key))
            if unstored:
                return self._with_its_result(unstored)
        words = f"{change.message} {self._failing_when() if not change.line else ''}".strip()
        if self._tree and change.parts:
            words += values.contrast(
                self._key, self._tree, self._namespace, self._failures[0], change
            )
        words += f" The error came inside `{helper}`." * bool(helper)
        return Finding(change.kind, self._with_difference(words), change.line or None)

    def _gap(self) -> Finding | None:
        key, tree = self._key, self._tree
        error = self._got.error
        if tree and self._got.ran_away:
            seen = omissions.not_stopped(tree, key.tree)
            return _of(seen) if seen else None
        # Most errors lie in the line where they happen, and that has to be mended first.
        if not tree or (error and not isinstance(error, LookupError | RecursionError)):
            return None
        if unread := slips.unread(tree):
            return _of(unread)
        # An error leaves nothing to watch, so the worked answer's own way is the best guide.
        answers = [key.tree] if error else nearest.right_trees(key)
        return self._with_its_result(omissions.find(tree, answers, self._helpers))

    def _as_it_runs(self) -> Finding | None:
        key, tree, failing = self._key, self._tree, self._failures[0]
        if not (tree and self._watch) or self._got.error:
            return None
        path, effect = self._watch.paths[failing], self._effect()
        return self._with_its_result(
            paths.too_soon(key, tree, path)
            or paths.cut_short(key, tree, path)
            or paths.no_turn(tree, self._watch.paths, failing)
            or paths.never_taken(tree, self._watch.paths)
            or paths.wrong_end(key, self._function, tree, failing, path)
            or hunts.find(key, tree, self._attempts, failing)
            or (effect if effect and effect.kind in effects.PLAIN else None)
            or omissions.left_out(tree, [key.tree], self._helpers)
            or effect
        )

    def _effect(self) -> slips.Slip | None:
        if not self._tree:
            return None
        return effects.find(self._key, self._function, self._tree, self._failures[0], self._got)

    def _with_its_result(self, seen: slips.Slip | None) -> Finding | None:
        return seen and Finding(seen.kind, self._with_difference(seen.message), seen.line or None)


def _of(seen: slips.Slip | edits.Change) -> Finding:
    return Finding(seen.kind, seen.message, seen.line)


def _causing(seen: slips.Slip | edits.Change, words: str) -> Finding:
    """With only the first sentence of a lesson's `words`. The rest is advice for another cause."""
    symptom = re.split(r"(?<=[.?!]) (?=[A-Z`])", words)[0]
    return Finding(seen.kind, f"{symptom} {seen.message}", seen.line)


def _lines_of(error: BaseException | None) -> set[int]:
    places = traceback.walk_tb(error.__traceback__) if error else ()
    return {line for frame, line in places if is_learners(frame.f_code.co_filename)}


def _helper_of(error: BaseException | None) -> str:
    """The function that the learner's own had called, if the error came in there."""
    places = traceback.walk_tb(error.__traceback__) if error else ()
    own = [f.f_code.co_name for f, _ in places if is_learners(f.f_code.co_filename)]
    return next((name for name in own if name != own[0] and not name.startswith("<")), "")


def _gives_nothing(key: Key, attempts: list[Attempt], failures: list[int]) -> bool:
    """It returns where it should store, or fails to return. Many mistakes look like that."""
    if key.step.watch:
        return (
            all(one.returned is not None for one in attempts) and key.expected[0].returned is None
        )
    is_yes_or_no = all(isinstance(one.outcome, bool) for one in key.expected)
    tried = [attempts[index] for index in failures] if is_yes_or_no else attempts
    return all(one.outcome is None and not one.error for one in tried)
