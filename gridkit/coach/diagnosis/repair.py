"""Looks for a change to the learner's code that mends it, on the cases and on fresh inputs too.

The search is bounded by a count of work and not by the clock, so any computer finds the same.
"""

import ast
import contextlib
import itertools
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from gridkit.coach.checking import code
from gridkit.coach.checking.answer_key import AnswerKey
from gridkit.coach.checking.attempt import Attempt, attributes
from gridkit.coach.checking.code import Function
from gridkit.coach.checking.trace import Line, Trace
from gridkit.coach.diagnosis import changes, nearby
from gridkit.coach.diagnosis.changes import Change, Edit, Slot, applied, slots, text
from gridkit.coach.diagnosis.evidence import Evidence, first_line, first_lines, stored
from gridkit.coach.diagnosis.pieces import Pieces
from gridkit.coach.diagnosis.words import HABITS, REPAIRS
from gridkit.coach.plan import Case, Wrong
from gridkit.core.errors import brief
from gridkit.core.world import World

_WORK = 1_500_000  # about as many of Python's smallest steps
_A_TRY = 500  # to compile a function and call it
_SECONDS = 0.25  # for one try, which only something like a huge sum takes
_MOST_FIRST_STEPS = 3
_ADDS = "missing_store", "missing_call", "missing_return", "missing_case"
_PURE = {"abs", "len", "max", "min", "range", "sum"}


class Repair(NamedTuple):
    function: Function
    change: Change
    is_small: bool
    rivals: tuple[Line, ...] = ()  # other lines, a change to which is just as good
    then: Line | None = None  # a second line that has to be changed too
    contrast: tuple[str, str] | None = None  # what the blamed part was, and what was needed

    @property
    def line(self) -> Line:
        return Line(self.function.filename, self.change.node.lineno)


_Try = tuple[Function, Change]


class Search:
    def __init__(self, facts: Evidence) -> None:
        self._facts, self._key = facts, facts.key
        self._work = _WORK
        self._order = sorted(facts.key.cases, key=lambda case: case is not facts.case)
        self._order[:0] = [facts.case] * (facts.case not in self._order)
        self._sound = {line for tree in facts.answers for line in first_lines(tree)}
        self._steps: list[tuple[float, _Try]] = []  # that get nearer, without mending it

    def find(self) -> Repair | None:
        facts = self._facts
        with applied(edit for one in facts.own for edit in _without_leftovers(one.tree)):
            self._read = {name for one in facts.own for name in _read_in(one.tree)}
            if self._mends(None):  # the fault is in a line that only prints
                return None
            nearness = _nearness(facts.got, facts.expected)
            found = self._best(self._small(), nearness, True) or self._best(
                self._large(), nearness, False
            )
            return found or self._two_changes()

    def _small(self, only_run: bool = True) -> Iterator[_Try]:
        kinds: list[Any] = [changes.of_habits, changes.of_signs, changes.of_statements]
        for make in [
            *kinds,
            changes.of_layout,
            changes.of_extras,
            "constants",
            changes.of_values,
            "names",
        ]:
            for function in self._facts.own:
                if make == "names":
                    names = self._names(function.tree)
                    made = self._at_each(
                        function, lambda slot, n=names: changes.of_names(slot, n), only_run
                    )
                elif make == "constants":
                    made = self._at_each(
                        function, Pieces(self._facts.answers, function.tree).constants, only_run
                    )
                else:
                    made = self._at_each(function, make, only_run and make is not changes.of_layout)
                yield from made

    def _large(self, with_missing: bool = True) -> Iterator[_Try]:
        for function in self._facts.own:
            pieces = Pieces(
                [t for t in self._facts.answers if t.name == function.tree.name], function.tree
            )
            yield from self._at_each(function, pieces.values)
            yield from self._at_each(function, self._special_result)
            if with_missing:
                yield from self._at_each(function, pieces.missing, only_run=False)

    def _special_result(self, slot: Slot) -> Iterator[Change]:
        """A `return` for a special case may only need the plain result that this case has."""
        wanted = self._facts.expected.outcome
        if isinstance(slot.parent, ast.Return) and repr(wanted) in ("[]", "0", "''", "None"):
            yield slot.change("wrong_value", repr(wanted))

    def _at_each(self, function: Function, make: Any, only_run: bool = True) -> Iterator[_Try]:
        ran = self._facts.trace.ran
        for slot in list(slots(function.tree)):
            if self._work > 0 and (
                not only_run or Line(function.filename, slot.statement.lineno) in ran
            ):
                with contextlib.suppress(SyntaxError):  # such as a name in quotes that is a keyword
                    yield from ((function, change) for change in make(slot))

    def _names(self, tree: ast.FunctionDef) -> list[str]:
        """Return the variables that the function has, and what a world that it is given holds."""
        given = [arg.arg for arg in tree.args.args]
        read = _read_in(tree)
        names = [*given, *sorted(stored(tree), key=lambda name: name not in read)]
        worlds = [arg for arg in self._facts.expected.args if isinstance(arg, World)]
        for world in worlds[:1] if given else ():
            owner = "world" if "world" in given else given[0]
            names += [f"{owner}.{name}" for name in (*attributes(world), "columns", "rows")]
        return names + [f"self.{name}" for name in self._facts.step.attributes if "self" in given]

    def _best(self, tries: Iterable[_Try], nearness: float | None, is_small: bool) -> Repair | None:
        """Return the likeliest of the changes that mend it."""
        found: list[tuple[Any, Repair]] = []
        for function, change in tries:
            if self._work <= 0:
                break
            if not self._is_sound(change) and self._mends((function, change), nearness):
                found.append((self._doubt(function, change), Repair(function, change, is_small)))
        if not found:
            return None
        # If a line can simply go, any other change to it only hides that.
        spare = {one.line for _, one in found if one.change.kind == "extra_line"}
        found = [(d, r) for d, r in found if r.line not in spare or r.change.kind == "extra_line"]
        least, best = min(found, key=lambda pair: pair[0])
        # A wrong value can be made up for on another line, and nothing tells which is at fault.
        equals = [r for d, r in found if d[0] == least[0] and r.change.new and best.change.new]
        equals = [one for one in equals if _growth(one.change) <= max(0, _growth(best.change))]
        raised = [line for _, line in self._facts.error_frames[:1]]
        if len({one.line for one in equals}) > 1:
            if not (at_error := [one for one in equals if one.line in raised]):
                return best._replace(rivals=tuple({one.line for one in equals} - {best.line}))
            best = at_error[0]
        return best._replace(contrast=self._contrast(best))

    def _two_changes(self) -> Repair | None:
        steps = sorted(self._steps, key=lambda one: (-one[0], self._doubt(*one[1])))
        # With two changes nearly anything can be mended, so the first must be plainly right.
        raised = [line.number for _, line in self._facts.error_frames[:1]]
        plain = [
            one
            for _, one in steps
            if (self._doubt(*one)[0] < 0 or one[1].node.lineno in raised or one[1].kind in HABITS)
            and not one[1].kind.startswith("extra_")
            and one[1].kind not in _ADDS
        ]
        for function, change in plain[:_MOST_FIRST_STEPS]:
            with applied(change.edits), code.running(function):
                tries = itertools.chain(
                    self._small(only_run=False), self._large(with_missing=False)
                )
                second = next(
                    (
                        one
                        for one in tries
                        if self._work > 0 and not self._is_sound(one[1]) and self._mends(one)
                    ),
                    None,
                )
            # The second change must not do the job alone, or merely undo the first.
            if second and second[1].node is not change.new:
                return Repair(function, change, False, then=Repair(*second, False).line)
        return None

    def _is_sound(self, change: Change) -> bool:
        """A change inside a line that a right answer has word for word can work only by luck."""
        statement = change.slot and change.slot.statement
        is_plain = not any(
            isinstance(n, ast.expr) and not isinstance(n, ast.Name | ast.Constant)
            for n in ast.walk(statement or ast.Pass())
        )
        is_inside = change.kind not in ("extra_line", "needs_test", "if_or_while")
        return is_inside and not is_plain and first_line(statement) in self._sound  # type: ignore[arg-type]

    def _doubt(self, function: Function, change: Change) -> tuple[int, int]:
        """Return less for a change that gives a right answer's line, and then for a common kind."""
        before = set(first_lines(function.tree))
        with applied(change.edits):
            after = set(first_lines(function.tree))
        gain = len((after - before) & self._sound) - len((before - after) & self._sound)
        return -max(-1, min(gain, 1)), list(REPAIRS).index(change.kind)

    def _mends(self, tried: _Try | None, nearness: float | None = None) -> bool:
        """Return whether it passes with this change. Note one that only beats `nearness`."""
        self._work -= _A_TRY
        with contextlib.ExitStack() as stack:
            try:
                stack.enter_context(applied(tried[1].edits if tried else ()))
                for function in [tried[0]] if tried else self._facts.own:
                    stack.enter_context(code.running(function))
            except (SyntaxError, ValueError, TypeError):  # such as a `break` that is in no loop
                return False
            for number, case in enumerate(itertools.chain(self._order, _fresh(self._key))):
                got = self._attempt(case)
                if not self._key.is_right(case, got):
                    was_right = case in self._facts.attempts and self._key.is_right(
                        case, self._facts.attempts[case]
                    )
                    reached = (
                        _nearness(got, self._facts.expected) if not number else 4 + number / 100
                    )
                    if (
                        tried
                        and nearness is not None
                        and reached > nearness
                        and not was_right
                        and number < len(self._order)
                    ):
                        self._steps.append((reached, tried))
                    return False
            return not tried or self._uses_their_work(*tried)

    def _uses_their_work(self, function: Function, change: Change) -> bool:
        """A change that goes round some of the learner's code may leave the fault there, unused."""
        if change.kind.startswith("extra_"):
            return True
        ran: set[Line] = set()
        with self._facts.subject.code.counted():
            for case in self._order:
                ran |= Trace(self._facts.subject, case, self._facts.turns, 0).ran.keys()
        kept = {n.lineno for n in ast.walk(function.tree) if isinstance(n, ast.stmt)}
        lost = {line for line in self._facts.trace.ran if line not in ran}
        is_skipped = any(
            one.filename != function.filename
            or one.number in kept
            or not function.tree.lineno <= one.number <= (function.tree.end_lineno or 0)
            for one in lost
        )
        unread = (self._read & set(stored(function.tree))) - _read_in(function.tree)
        return not (is_skipped or unread or (change.kind in _ADDS and self._has_spare(function)))

    def _has_spare(self, function: Function) -> bool:
        """Return whether the function would pass without one of its lines that does something."""
        for slot in list(slots(function.tree)):
            if isinstance(slot.node, ast.Assign | ast.AugAssign | ast.Expr | ast.Return):
                with applied([slot.edit()]), code.running(function):
                    if all(self._key.is_right(one, self._attempt(one)) for one in self._order):
                        return True
        return False

    def _attempt(self, case: Case) -> Attempt:
        got = self._facts.subject.attempt(case, self._facts.turns, _SECONDS)
        self._work -= _cost(self._key) + 3 * got.turns
        if got.ran_away and got.turns <= self._facts.turns:  # the clock had to stop it
            self._work -= _WORK // 3
        return got

    def _contrast(self, repair: Repair) -> tuple[str, str] | None:
        """Return the first values in the failing case at which the old and the new part differ."""
        slot, new = repair.change.slot, repair.change.new
        if not isinstance(repair.change.node, ast.Compare | ast.BinOp):
            return None
        calls = (text(n.func) for n in ast.walk(repair.change.node) if isinstance(n, ast.Call))
        if (
            not (slot and new)
            or set(calls) - _PURE
            or isinstance(slot.node, ast.Constant | ast.Slice | ast.FormattedValue)
        ):
            return None
        seen: list[tuple[str, str]] = []

        def compare(old: Any, needed: Any) -> Any:
            seen.append((brief(old, 60), brief(needed, 60)))
            return needed

        names = self._facts.subject.namespace
        names["_gridkit_compare"] = compare
        probe = slot.change("", f"_gridkit_compare({text(slot.node)}, {text(new)})")
        with applied(probe.edits), code.running(repair.function):
            self._attempt(self._facts.case)
        return next(
            (pair for pair in seen if pair[0] != pair[1] and "<" not in pair[0] + pair[1]), None
        )


def _growth(change: Change) -> int:
    """Return how much code it adds. Added code often only makes up for a fault elsewhere."""
    return len(list(ast.walk(change.new))) - len(list(ast.walk(change.node)))


def _read_in(tree: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and changes.is_value(n)}


def _fresh(key: AnswerKey) -> Iterator[Case]:
    yield from nearby.cases(key)  # which are made only once a change has passed all the cases


def _without_leftovers(tree: ast.FunctionDef) -> Iterator[Edit]:
    """Yield edits that take out the lines which cannot matter, so that they sway nothing."""

    def is_idle(node: ast.stmt) -> bool:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.Expr(ast.Call(ast.Name("print"))):
                return True
        return False

    for owner in list(ast.walk(tree)):
        for field in ("body", "orelse"):
            if isinstance(block := getattr(owner, field, None), list) and block:
                kept = [node for node in block if not is_idle(node)]
                # Nor can a last line that returns nothing, if the function ends there anyway.
                while kept[1:] and text(kept[-1]) in ("return", "return None"):
                    if owner is not tree and not isinstance(kept[-2], ast.Return):
                        break
                    kept.pop()
                yield (
                    owner,
                    field,
                    kept or [code.placed(ast.Pass(), block[0].lineno)] * (field == "body"),
                )


def _nearness(got: Attempt, expected: Attempt) -> float:
    """Return 0 for an error, 1 for the wrong kind of result, and 2 to 3 for the right kind."""
    mine, right = got.key, expected.key
    if got.error or type(mine) is not type(right):
        return 0 if got.error and not isinstance(got.error, Wrong) else 1
    if isinstance(right, dict):
        return 2 + sum(mine.get(name) == value for name, value in right.items()) / (len(right) or 1)
    if isinstance(right, tuple):
        return 2 + sum(a == b for a, b in zip(mine, right)) / max(len(mine), len(right), 1)
    return 2


@cache
def _cost(key: AnswerKey) -> int:
    """Return the work of one attempt, roughly enough to be the same in any version of Python."""
    events = itertools.count()
    with key.answer.isolated():
        sys.setprofile(lambda *_: next(events))
        try:
            for case in key.cases[:3]:
                key.answer.attempt(case)
        finally:
            sys.setprofile(None)
    return 1 << (next(events) // len(key.cases[:3])).bit_length()
