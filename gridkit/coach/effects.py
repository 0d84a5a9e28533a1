"""Which line of a failing function gave a wrong value to what the check compares."""

import ast
import contextlib
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach import difference
from gridkit.coach.attempt import Attempt, comparable
from gridkit.coach.edits import lines_of
from gridkit.coach.key import Key, case_names
from gridkit.coach.plan import Wrong
from gridkit.coach.watching import follow
from gridkit.core.errors import brief
from gridkit.core.slips import Slip
from gridkit.core.world import World

IDEAS = {
    "should_stay": "In the case below, this line changes {}, which should stay as it was.",
    "should_change": "In the case below, {} should change, and no line of your function changes "
    "it.",
    "stray_item": "In the case below, this line puts `{1}` into {0}, where it does not belong.",
    "comes_from_here": "This line puts `{1}` into `{0}`, which the function returns.",
    "last_set_here": "In the case below, {} gets its last value on this line. Work out by hand "
    "what that value is.",
}
PLAIN = {"should_stay", "stray_item"}  # these show a line at fault, and the others only a place
_LOOKS = 2_000  # lines of the case that are followed


class _Spot(NamedTuple):
    """One thing that ends up wrong."""

    name: str
    read: Callable[[FrameType, tuple[Any, ...]], Any]
    before: Any
    right: Any
    is_cell: bool = False


def find(key: Key, function: Any, tree: ast.FunctionDef, index: int, got: Attempt) -> Slip | None:
    if key.step.trial and "random" in key.step.answer:
        return None  # a right function need not leave things as the answer does
    if not (spot := _in_arguments(key, index, got) or _in_result(key, tree, index)):
        return None
    changes = _changes(key, function, index, spot)
    if changes is None or (not changes and (spot.is_cell or spot.before is None)):
        return None
    if not changes and (stores := _lines_that_store(tree, spot)):
        changes = [(stores[-1], spot.before, spot.before)]  # perhaps the value that it had
    if not changes:
        return Slip("should_change", 0, IDEAS["should_change"].format(spot.name))
    if spot.before == spot.right:
        return Slip("should_stay", changes[0][0], IDEAS["should_stay"].format(spot.name))
    sound = {n for n, text in lines_of(tree).items() if text in lines_of(key.tree).values()}
    for line, old, new in changes:
        if all(isinstance(one, tuple) for one in (old, new, spot.right)) and len(new) > len(old):
            strays = [item for item in new if item not in old and item not in spot.right]
            if strays and line not in sound:
                words = IDEAS["stray_item"].format(spot.name, brief(strays[0], 40))
                return Slip("stray_item", line, words)
    if spot.before is None or changes[-1][0] in sound:
        return None
    return Slip("last_set_here", changes[-1][0], IDEAS["last_set_here"].format(spot.name))


def origin(key: Key, function: Any, tree: ast.FunctionDef, index: int, words: str) -> Slip | None:
    """Where the value came from that a trial's `words` quote."""
    match tree.body[-1]:
        case ast.Return(value=ast.Name(id=name)):
            spot = _Spot(name, lambda frame, _: _quotable(frame.f_locals.get(name)), None, None)
        case _:
            return None
    for line, _, texts in reversed(_changes(key, function, index, spot) or []):
        if quoted := [text for text in texts if f"`{text}`" in words]:
            return Slip("comes_from_here", line, IDEAS["comes_from_here"].format(name, quoted[0]))
    return None


def _quotable(value: Any) -> list[str]:
    return [brief(one) for one in [value, *(value[-1:] if isinstance(value, list) else ())]]


def _lines_that_store(tree: ast.FunctionDef, spot: _Spot) -> list[int]:
    """Those that always run."""
    lines = (node for node in tree.body if isinstance(node, ast.Assign))
    return [
        node.lineno
        for node in lines
        if ast.unparse(node.targets[0]).split("[")[0] == spot.name.strip("`")
    ]


def _in_arguments(key: Key, index: int, got: Attempt) -> _Spot | None:
    step = key.step
    trios = zip(key.cases[index].args, key.expected[index].args, got.args)
    for n, (name, trio) in enumerate(zip(step.parameters, trios)):
        if isinstance(trio[1], World):
            parts = step.watch or list(vars(trio[1]))
        else:
            parts = [""] * (name in case_names(step)[n : n + 1])
        for part in parts:
            before, right, mine = (vars(one).get(part) if part else one for one in trio)
            if comparable(mine) != comparable(right) and not callable(right):
                shown = f"{name}.{part}" if part and part not in step.parameters else part or name
                return _spot(f"`{shown}`", n, part, before, right, mine)
    return None


def _spot(name: str, n: int, part: str, before: Any, right: Any, mine: Any) -> _Spot:
    """The argument at place `n`, or its `part`. Of a board that changed, the first wrong cell."""

    def whole(_frame: FrameType, args: tuple[Any, ...]) -> Any:
        return comparable(vars(args[n]).get(part) if part else args[n])

    wrong = difference.cells(mine, right)
    if not (wrong and difference.cells(mine, before)):
        return _Spot(name, whole, comparable(before), comparable(right))
    x, y = wrong[0]
    old, new = (np.asarray(board).item(y, x) for board in (before, right))
    return _Spot(f"cell `({x}, {y})` of {name}", lambda *at: whole(*at)[y][x], old, new, True)


def _in_result(key: Key, tree: ast.FunctionDef, index: int) -> _Spot | None:
    match tree.body[-1]:
        case ast.Return(value=ast.Name(id=name)) if not (key.step.trial or key.step.watch):
            right = key.expected[index].key
            return _Spot(
                f"`{name}`", lambda frame, _: comparable(frame.f_locals[name]), None, right
            )
    return None


def _changes(key: Key, function: Any, index: int, spot: _Spot) -> list[tuple[int, Any, Any]] | None:
    """Each line that changed it, with the old and the new value. None if the case is too long."""
    changes: list[tuple[int, Any, Any]] = []
    seen: list[tuple[int, Any]] = []
    looks = depth = 0

    def look(frame: FrameType, event: str, args: tuple[Any, ...]) -> None:
        nonlocal looks, depth
        looks += 1
        if event == "call" and not depth:
            seen.clear()  # what a trial does between two calls is not the function's doing
        depth += (event == "call") - (event == "return")
        with contextlib.suppress(Exception):  # it may have no value yet
            value = spot.read(frame, args) if looks <= _LOOKS else seen[-1][1]
            if seen and seen[-1][1] != value:
                changes.append((seen[-1][0], seen[-1][1], value))
            seen.append((frame.f_lineno, value))

    is_whole = isinstance(follow(key, function, index, look, 0.1).error, Wrong | None)
    return changes if is_whole and looks <= _LOOKS else None
