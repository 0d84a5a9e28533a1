"""What a failing function does while it runs: its path, and the kinds of its values."""

import ast
import contextlib
import sys
from collections import defaultdict
from collections.abc import Iterator
from types import FrameType
from typing import Any

import numpy as np

from gridkit.coach.attempt import Attempt, attempt, comparable
from gridkit.coach.key import Key
from gridkit.core.slips import Slip
from gridkit.core.world import World
from gridkit.grid import Grid

IDEAS = {
    "never_runs": "The lines under this test did not run in any case that the check tried. {}",
    "answers_here": "In the case below, your answer comes from this line. Should Python have got "
    "here, and is this the right value?",
    "stops_here": "In the case below, the loop stops at this line. What about the items that it "
    "has not come to yet?",
    "unlike": "`{0}` is {1}, and {2} is {3}. Two such things are never equal.",
    "empty_is_not_none": "`{0}` is a list, and even an empty list is not `None`. How long is it?",
    "wrong_kind": "This line puts {1} in `{0}`, where the game needs {2}.",
}
_KINDS = {
    str: "text",
    int | float | np.number | np.bool_: "a number",
    tuple: "a pair",
    list: "a list",
    np.ndarray: "an array",
    Grid: "a Grid",
    type(None): "`None`",
}
_SINGLE = {"text", "a number"}
_CLOSE_LOOKS = 60  # lines of each case at which values are read
_EQUALITY = ast.Eq, ast.NotEq, ast.Is, ast.IsNot


def _kind(value: Any) -> str:
    if isinstance(value, tuple) and value and (len(value) != 2 or isinstance(value[0], tuple)):
        return "a pair of pairs" if len(value) == 2 else f"a group of {len(value)} values"
    return next((words for kind, words in _KINDS.items() if isinstance(value, kind)), "")


def _are_unlike(one: str, other: str) -> bool:
    return bool(one and other) and one != other


class Watch:
    """Runs a function on every case, line by line."""

    def __init__(self, key: Key, function: Any, tree: ast.FunctionDef) -> None:
        self._key, self._function, self._tree = key, function, tree
        self._tests = [node for node in _nodes(tree, ast.Compare) if _can_be_reread(node)]
        self._sides: dict[Any, set[tuple[str, str]]] = defaultdict(set)
        self.values: dict[str, set[tuple[int, str]]] = defaultdict(set)  # (case, value), by name
        self._paths = [self._run(index) for index in range(len(key.cases))]

    def _run(self, index: int) -> list[int]:
        lines: list[int] = []
        own = self._function.__code__

        def note(frame: FrameType, event: str, _arg: Any) -> Any:
            if frame.f_code is not own and frame.f_code not in own.co_consts:
                return None
            if event == "line":
                lines.append(frame.f_lineno)
            if event != "call" and len(lines) < _CLOSE_LOOKS:
                self._look(frame, index)
            return note

        def traced(*args: Any) -> Any:
            before = sys.gettrace()
            sys.settrace(note)
            try:
                return self._function(*args)
            finally:
                sys.settrace(before)

        # Many cases are long, and the first ones show what there is to see.
        is_quick = self._key.expected[index].seconds < 0.005
        if is_quick or not index:
            attempt(self._key.step, traced, self._key.cases[index], 0.03)
        return lines

    def _look(self, frame: FrameType, index: int) -> None:
        scope = frame.f_locals
        for name, value in scope.items():
            if _kind(value) and not isinstance(value, Grid):
                with contextlib.suppress(Exception):
                    self.values[name].add((index, repr(comparable(value))))
        for test in (test for test in self._tests if test.lineno == frame.f_lineno):
            with contextlib.suppress(Exception):  # a name may have no value yet
                left, right = (
                    eval(compile(ast.Expression(side), "<try>", "eval"), frame.f_globals, scope)
                    for side in (test.left, test.comparators[0])
                )
                others = [right] if isinstance(test.ops[0], _EQUALITY) else list(right)[:5]
                self._sides[test] |= {(_kind(left), _kind(other)) for other in others}

    def unlike(self) -> Slip | None:
        """A test that compares two kinds of thing, such as text with a number, every time."""
        for test, seen in self._sides.items():
            if len(seen) != 1 or not _are_unlike(*(kinds := next(iter(seen)))):
                continue
            if {"an array", "a Grid"} & {*kinds} or ("`None`" in kinds and "a list" not in kinds):
                continue  # an array compares each of its items, and None may be a rare case
            left, right = ast.unparse(test.left), f"`{ast.unparse(test.comparators[0])}`"
            right = right if isinstance(test.ops[0], _EQUALITY) else f"each item of {right}"
            kind = "empty_is_not_none" if kinds == ("a list", "`None`") else "unlike"
            return Slip(kind, test.lineno, IDEAS[kind].format(left, kinds[0], right, kinds[1]))
        return None

    def path(self, failing: int) -> Slip | None:
        """A branch that is never taken, a loop cut short, or the `return` of the wrong result."""
        ran = {line for path in self._paths for line in path}
        tests = sorted(_nodes(self._tree, ast.If), key=lambda node: node.lineno)
        for test in tests if all(self._paths) else ():
            if test.body[0].lineno not in ran and (test.lineno in ran or _follows(test, tests)):
                ask = "Can the test ever be true?"
                if _follows(test, tests):
                    ask = "Does a test above it take its cases first?"
                return Slip("never_runs", test.lineno, IDEAS["never_runs"].format(ask))
        breaks = {node.lineno for node in _nodes(self._tree, ast.Break)} & {*self._paths[failing]}
        if breaks and not any(map(_can_be_left, _nodes(self._key.tree, ast.For | ast.While))):
            return Slip("stops_here", min(breaks), IDEAS["stops_here"])
        returns = {node.lineno for node in _nodes(self._tree, ast.Return)}
        last = self._paths[failing][-1] if self._paths[failing] else 0
        if len(returns) > 1 and last in returns and not self._key.step.watch:
            return Slip("answers_here", last, IDEAS["answers_here"])
        return None


def stored_kind(tree: ast.FunctionDef, got: Attempt, expected: Attempt) -> Slip | None:
    """A value of the world that the function left as the wrong kind of thing."""
    worlds = [(a, b) for a, b in zip(got.args, expected.args) if isinstance(b, World)]
    stores = [node for node in _nodes(tree, ast.Attribute) if isinstance(node.ctx, ast.Store)]
    for mine, right in worlds:
        for node in stores:
            is_only_store = [other.attr for other in stores].count(node.attr) == 1
            kinds = [_kind(vars(world).get(node.attr)) for world in (mine, right)]
            # One kind of collection may serve for another.
            if (
                is_only_store
                and _are_unlike(*kinds)
                and _SINGLE & {*kinds}
                and "`None`" not in kinds
            ):
                words = IDEAS["wrong_kind"].format(ast.unparse(node), *kinds)
                return Slip("wrong_kind", node.lineno, words)
    return None


def _nodes(tree: ast.AST, kind: Any) -> Iterator[Any]:
    return (node for node in ast.walk(tree) if isinstance(node, kind))


def _can_be_left(loop: ast.For | ast.While) -> bool:
    return isinstance(loop, ast.While) or any(_nodes(loop, ast.Break | ast.Return))


def _follows(test: ast.If, tests: list[ast.If]) -> bool:
    """Whether another test can take this one's cases first."""
    return any(
        test in other.orelse
        or ((other.end_lineno or 0) < test.lineno and isinstance(other.body[-1], ast.Return))
        for other in tests
    )


def _can_be_reread(node: ast.Compare) -> bool:
    """A test of equality or of `in` that calls nothing, so that reading it changes nothing."""
    is_test = isinstance(node.ops[0], (*_EQUALITY, ast.In, ast.NotIn))
    return is_test and not any(_nodes(node, ast.Call)) and not any(_nodes(node, ast.NamedExpr))
