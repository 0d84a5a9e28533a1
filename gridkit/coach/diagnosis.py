"""Why a function fails its check. What is certain comes first, and silence before a guess."""

import ast
import dis
import inspect
import traceback
from collections import defaultdict
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach import difference, edits, omissions, repair, watching
from gridkit.coach.answer_changes import Values, in_their_names
from gridkit.coach.attempt import Attempt, attempt
from gridkit.coach.key import Key
from gridkit.coach.known import known_mistake
from gridkit.coach.plan import Case, Step, Wrong
from gridkit.core import slips
from gridkit.core.errors import is_learners
from gridkit.grid import Grid

# Mistakes that can happen at any step, and are known by what the function does.
_COMMON = {
    "syntax": "Python could not read the cell with `{function}`, so it did not run.",
    "arguments": "The def line has changed. It must be `{def_line}`",
    "prints": "`{function}` prints its answer. `print` only shows it to you; "
    "use `return` to hand it to the game.",
    "no_return": "`{function}` gives back `None` here. Is a `return` line missing, or indented "
    "too far?",
    "returns": "`{function}` returns something, but leaves `world` as it was. "
    "Store the result in `world`.",
    "swaps": "x and y are swapped. A position is `(x, y)`: across first, then down.",
    "changes_argument": "`{function}` changes the `{argument}` that it was given, which the "
    "caller still needs. Leave it as it is, and work on a new one.",
    "unused": "`{function}` never uses `{argument}`, but the right result depends on it.",
    "leftover": "`{function}` uses `{argument}` without giving it a value, so it gets an old one "
    "from another cell.",
}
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


class Finding(NamedTuple):
    mistake: str | None = None
    message: str = ""
    line: int | None = None


def common(name: str, step: Step, argument: str = "") -> Finding:
    words = _COMMON[name].format(
        function=step.function_name, def_line=step.def_line, argument=argument
    )
    return Finding(name, words)


def general_advice(name: str, step: Step) -> str:
    """For the class report, whose records hold only a mistake's name."""
    if name in _COMMON:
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

    @cached_property
    def _behavior(self) -> Finding | None:
        return _by_behavior(self._key, self._tree, self._attempts, self._failures)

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
        if leftover := _leftover(self._function, self._key.namespace):
            line = _first_use(self._tree, leftover)
            return common("leftover", self._key.step, leftover)._replace(line=line)
        return None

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
        if not (behavior := self._behavior):
            return None
        tree = self._tree
        if behavior.mistake == "swaps" and len(self._failures) == 1 and self._change:
            return None  # one swapped pair may be chance
        if behavior.mistake == "no_return" and tree and _says_none(tree):
            return None  # it may have got to that line by mistake
        unread = tree and not self._line and slips.unread(tree)
        if tree and (cause := unread or omissions.after_the_loop(tree)):
            return Finding(cause.kind, f"{cause.message} {behavior.message}", cause.line)
        if behavior.mistake == "unused":
            behavior = behavior._replace(message=self._with_difference(behavior.message))
        return behavior._replace(line=self._line)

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


def _says_none(tree: ast.FunctionDef) -> bool:
    returns = [node for node in ast.walk(tree) if isinstance(node, ast.Return)]
    return (
        len(returns) > 1 and tree.body[-1] in returns and "return None" in map(ast.unparse, returns)
    )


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


def _by_behavior(
    key: Key, tree: ast.FunctionDef | None, attempts: list[Attempt], failures: list[int]
) -> Finding | None:
    step, got = key.step, attempts[failures[0]]
    if got.error:
        return Finding(None, str(got.error)) if isinstance(got.error, Wrong) else None
    only_returns = got.returned is not None and got.args_key == key.given[failures[0]]
    if step.watch and only_returns and key.expected[failures[0]].returned is None:
        return common("returns", step)
    if argument := key.changed_argument(failures[0], got):
        return common("changes_argument", step, argument)
    may_be_none = any(right.outcome is None for right in key.expected)
    if got.outcome is None and not (may_be_none and any(one.outcome for one in attempts)):
        return common("prints" if got.printed else "no_return", step)
    if all(_is_swapped(key, index, attempts[index]) for index in failures):
        return common("swaps", step)
    for ours, theirs in zip(key.tree.args.args, tree.args.args) if tree else ():
        if tree and ours.arg in slips.names(key.tree) and theirs.arg not in slips.names(tree):
            return common("unused", step, theirs.arg)
    return None


def _is_swapped(key: Key, index: int, got: Attempt) -> bool:
    if got.error:
        return False
    if difference.swap_pairs(got.key) == key.expected[index].key:
        return True
    names, args = key.step.parameters, list(key.cases[index].args)
    if key.step.trial or not {"x", "y"} <= set(names[: len(args)]):
        return False
    x, y = names.index("x"), names.index("y")
    args[x], args[y] = args[y], args[x]
    # With a yes or a no, agreeing on the failures alone is no evidence.
    return not isinstance(got.key, int) and got.agrees_with(
        attempt(key.step, key.answer, Case("", *args))
    )


def _leftover(function: Any, wanted: dict[str, Any]) -> str | None:
    """A variable from an earlier example, where a beginner would expect a NameError."""
    if not inspect.isfunction(function):
        return None
    for op in dis.get_instructions(function):
        if op.opname == "LOAD_GLOBAL" and op.argval.islower() and op.argval not in wanted:
            value = function.__globals__.get(op.argval)
            if isinstance(value, int | float | str | tuple | list | Grid | np.ndarray):
                return str(op.argval)
    return None


def _first_use(tree: ast.FunctionDef, name: str) -> int | None:
    return min(
        (n.lineno for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id == name), default=None
    )
