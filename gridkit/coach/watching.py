"""A failing function as it runs: the lines that it takes, and the kinds of its values."""

import ast
import contextlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType
from typing import Any

import numpy as np

from gridkit.coach.attempt import Attempt, attempt, comparable
from gridkit.coach.key import Key
from gridkit.core.slips import Slip
from gridkit.core.world import World
from gridkit.grid import Grid

IDEAS = {
    "unlike": "`{0}` is {1}, and {2} is {3}. Two such things are never equal.",
    "empty_is_not_none": "`{0}` is a list, and even an empty list is not `None`. How long is it?",
    "joins_pairs": "`+` does not add two pairs. It joins them into one long row of numbers. Add "
    "the x values and the y values on their own.",
    "always_true": "`{0}` is {1}, and alone in a test that always counts as true.",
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
    FunctionType | MethodType | BuiltinFunctionType: "a function",
}
_SINGLE = {"text", "a number"}
_CLOSE_LOOKS = 60  # lines of each case at which values are read
_EQUALITY = ast.Eq, ast.NotEq, ast.Is, ast.IsNot
Look = Callable[[FrameType, str, tuple[Any, ...]], None]


def kind_of(value: Any) -> str:
    if isinstance(value, tuple) and value and (len(value) != 2 or isinstance(value[0], tuple)):
        return "a pair of pairs" if len(value) == 2 else f"a group of {len(value)} values"
    return next((words for kind, words in _KINDS.items() if isinstance(value, kind)), "")


def _are_unlike(one: str, other: str) -> bool:
    return bool(one and other) and one != other


def follow(key: Key, function: Any, index: int, look: Look, seconds: float = 0.03) -> Attempt:
    """Runs one case. `look(frame, event, args)` is called before each line, and at each end."""
    own = function.__code__

    def traced(*args: Any) -> Any:
        def note(frame: FrameType, event: str, _arg: Any) -> Any:
            if frame.f_code is not own and frame.f_code not in own.co_consts:
                return None
            look(frame, event, args)
            return note

        before = sys.gettrace()
        sys.settrace(note)
        try:
            return function(*args)
        finally:
            sys.settrace(before)

    return attempt(key.step, traced, key.cases[index], seconds)


def reread(node: ast.expr, frame: FrameType) -> Any:
    """The value of a part of a line. It must call nothing, so that reading it changes nothing."""
    if any(nodes(node, ast.Call | ast.NamedExpr)):
        raise ValueError("It cannot be read twice.")
    return eval(compile(ast.Expression(node), "<try>", "eval"), frame.f_globals, frame.f_locals)


class Watch:
    """Runs a function on every case, line by line."""

    def __init__(self, key: Key, function: Any, tree: ast.FunctionDef) -> None:
        self._tree = tree
        self._parts: dict[int, list[Any]] = defaultdict(list)  # those to read again, by line
        for node in filter(_operands, nodes(tree, ast.expr | ast.If | ast.While)):
            self._parts[node.lineno].append(node)
        self._sides: dict[Any, set[tuple[str, ...]]] = defaultdict(set)
        self.values: dict[str, set[tuple[int, str]]] = defaultdict(set)  # (case, value), by name
        self.paths: list[list[int]] = [[] for _ in key.cases]
        for index, expected in enumerate(key.expected):
            # Many cases are long, and the first ones show what there is to see.
            if expected.seconds < 0.005 or not index:
                follow(key, function, index, partial(self._look, index))

    def _look(self, index: int, frame: FrameType, event: str, _args: Any) -> None:
        if event == "line":
            self.paths[index].append(frame.f_lineno)
        if event == "call" or len(self.paths[index]) >= _CLOSE_LOOKS:
            return
        for name, value in frame.f_locals.items():
            if kind_of(value) and not isinstance(value, Grid) and not callable(value):
                with contextlib.suppress(Exception):
                    self.values[name].add((index, repr(comparable(value))))
        for part in self._parts[frame.f_lineno] if event == "line" else ():
            with contextlib.suppress(Exception):  # a name may have no value yet
                left, *right = (reread(side, frame) for side in _operands(part))
                if isinstance(part, ast.Compare) and not isinstance(part.ops[0], _EQUALITY):
                    self._sides[part] |= {
                        (kind_of(left), kind_of(one)) for one in list(right[0])[:5]
                    }
                else:
                    self._sides[part].add(tuple(map(kind_of, [left, *right])))

    def misfit(self) -> Slip | None:
        """A value that is, every time, the wrong kind of thing for what is done with it."""
        for part, seen in self._sides.items():
            kinds, first = next(iter(seen), ()), ast.unparse(_operands(part)[0])
            if len(seen) != 1:
                continue
            if isinstance(part, ast.Compare):
                if found := self._unlike(part, kinds):
                    return found
            elif isinstance(part, ast.BinOp):
                if kinds == ("a pair", "a pair"):
                    return Slip("joins_pairs", part.lineno, IDEAS["joins_pairs"])
            elif kinds == ("a function",) or (kinds == ("a pair",) and type(part) is ast.BoolOp):
                return Slip("always_true", part.lineno, IDEAS["always_true"].format(first, *kinds))
        return None

    def _unlike(self, test: ast.Compare, kinds: tuple[str, ...]) -> Slip | None:
        if not _are_unlike(*kinds):
            return None
        if {"an array", "a Grid"} & {*kinds} or ("`None`" in kinds and "a list" not in kinds):
            return None  # an array compares each of its items, and None may be a rare case
        left, right = ast.unparse(test.left), f"`{ast.unparse(test.comparators[0])}`"
        right = right if isinstance(test.ops[0], _EQUALITY) else f"each item of {right}"
        kind = "empty_is_not_none" if kinds == ("a list", "`None`") else "unlike"
        words = IDEAS[kind].format(left, kinds[0], right, kinds[1])
        if any(test in pair.elts for pair in nodes(self._tree, ast.Tuple)):
            words += " A pair in a test needs its round brackets."
        return Slip(kind, test.lineno, words)


def _operands(node: Any) -> list[ast.expr]:
    """The values whose kinds can show that this part of a line is amiss."""
    match node:
        case ast.Compare(ops=[op, *_]) if isinstance(op, (*_EQUALITY, ast.In, ast.NotIn)):
            return [node.left, node.comparators[0]]
        case ast.BinOp(op=ast.Add()):
            return [node.left, node.right]
        case ast.If(test=ast.Attribute()) | ast.While(test=ast.Attribute()):
            return [node.test]
        case ast.BoolOp(op=ast.Or(), values=[ast.Name(), ast.Compare()]):
            return node.values[:1]
    return []


def stored_kind(tree: ast.FunctionDef, got: Attempt, expected: Attempt) -> Slip | None:
    """A value of the world that the function left as the wrong kind of thing."""
    worlds = [(a, b) for a, b in zip(got.args, expected.args) if isinstance(b, World)]
    stores = [node for node in nodes(tree, ast.Attribute) if isinstance(node.ctx, ast.Store)]
    for mine, right in worlds:
        for node in stores:
            is_only_store = [other.attr for other in stores].count(node.attr) == 1
            kinds = [kind_of(vars(world).get(node.attr)) for world in (mine, right)]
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


def nodes(tree: ast.AST, kind: Any) -> Iterator[Any]:
    return (node for node in ast.walk(tree) if isinstance(node, kind))
