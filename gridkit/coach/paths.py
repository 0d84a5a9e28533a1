"""Where Python goes in a failing function: what it skips, and why it ends where it does."""

import ast
import contextlib
import re
from types import FrameType
from typing import Any

from gridkit.coach.attempt import comparable
from gridkit.coach.key import Key
from gridkit.coach.watching import follow, nodes, reread
from gridkit.core.slips import Slip

IDEAS = {
    "never_runs": "The lines under this test did not run in any case that the check tried. {}",
    "answers_here": "In the case below, your answer comes from this line. Should Python have got "
    "here, and is this the right value?",
    "stops_here": "In the case below, the loop stops at this line. What about the items that it "
    "has not come to yet?",
    "kept_out": "The right answer to the case below is the one on line {}. This test keeps Python "
    "from getting there. What are its values in that case, and is it the test for that answer?",
    "too_soon": "In the case below, this line answers `{}` before the loop has looked at every "
    "item. Is one item enough to be sure of that?",
    "no_turn": "In the case below, the lines under this loop never run. What does it have to work "
    "with when Python gets here?",
}
_ONE_TURN = "This loop never gets to its second turn."


def cut_short(key: Key, tree: ast.FunctionDef, path: list[int]) -> Slip | None:
    """A loop that is left early, where the answer always goes through all of its own."""
    loops = _loops(key.tree)
    exits = [one for loop in _loops(tree) for one in _exits(loop) if one.lineno in path]
    # An answer that asks `in` or `all` has no loop, and a `return` may do the same job.
    exits = [one.lineno for one in exits if loops or isinstance(one, ast.Break)]
    if exits and not any(isinstance(one, ast.While) or _exits(one) for one in loops):
        return Slip("stops_here", min(exits), IDEAS["stops_here"])
    return None


def left_by(tree: ast.FunctionDef, path: list[int], slip: Slip) -> Slip:
    """Where a loop has a `True` and a `False` to end its first turn, the one that came too soon."""
    for loop in _loops(tree):
        exits = {one.lineno: ast.unparse(one) for one in _exits(loop)}
        is_either = {*exits.values()} == {"return True", "return False"}
        if is_either and path and {slip.line, path[-1]} <= {*exits}:
            words = IDEAS["too_soon"].format(exits[path[-1]].split()[1])
            return Slip(slip.kind, path[-1], f"{_ONE_TURN} {words}")
    return slip


def too_soon(key: Key, tree: ast.FunctionDef, path: list[int]) -> Slip | None:
    """A `True` or `False` from inside a loop, where the answer can give it only after its own."""
    last = ast.unparse(key.tree.body[-1])
    inside = [ast.unparse(one) for loop in _loops(key.tree) for one in _exits(loop)]
    if last not in ("return True", "return False") or not inside or last in inside:
        return None
    for one in (one for loop in _loops(tree) for one in _exits(loop)):
        if path[-1:] == [one.lineno] and ast.unparse(one) == last:
            return Slip("too_soon", one.lineno, IDEAS["too_soon"].format(last.split()[1]))
    return None


def no_turn(tree: ast.FunctionDef, paths: list[list[int]], failing: int) -> Slip | None:
    """`paths` is empty for a case that was not followed."""
    ran = {line for path in paths for line in path}
    for loop in _loops(tree):
        if loop.lineno in paths[failing] and loop.body[0].lineno not in ran:
            is_range = re.fullmatch(
                r"range\([^,]+,[^,]+\)", ast.unparse(getattr(loop, "iter", loop))
            )
            tip = " With two numbers, `range` only counts up." if is_range else ""
            return Slip("no_turn", loop.lineno, IDEAS["no_turn"] + tip)
    return None


def never_taken(tree: ast.FunctionDef, paths: list[list[int]]) -> Slip | None:
    ran = {line for path in paths for line in path}
    tests = sorted(nodes(tree, ast.If), key=lambda node: node.lineno)
    for test in tests if all(paths) else ():
        is_late = _follows(test, tests)
        if test.body[0].lineno not in ran and (test.lineno in ran or is_late):
            ask = (
                "Does a test above it take its cases first?" if is_late else "Can it ever be true?"
            )
            return Slip("never_runs", test.lineno, IDEAS["never_runs"].format(ask))
    return None


def wrong_end(
    key: Key, function: Any, tree: ast.FunctionDef, index: int, path: list[int]
) -> Slip | None:
    """Of several `return` lines, the one that gave the answer, or the test that led to it."""
    returns = {node.lineno: node for node in nodes(tree, ast.Return)}
    taken = returns.get(path[-1]) if path else None
    if not taken or len(returns) < 2 or key.step.watch:
        return None
    right = _giving_the_answer(key, function, index, [*returns.values()])
    if len(right) > 1:
        return None  # any of their tests may be the one
    sound = {ast.unparse(node.test) for node in nodes(key.tree, ast.If)}
    tests = right and (_tests_over(right[0], tree, path) or _tests_over(taken, tree, path))
    if unsound := [test for test in tests if ast.unparse(test.test) not in sound]:
        inner = f" Or is it the test on line {unsound[-1].lineno}?" * (len(unsound) > 1)
        words = IDEAS["kept_out"].format(right[0].lineno) + inner
        return Slip("kept_out", unsound[0].lineno, words)
    # The last line is where Python ends up when a test is missing, or a value is built wrongly.
    if (right or isinstance(taken.value, ast.Name)) and taken is tree.body[-1]:
        return None
    return Slip("answers_here", taken.lineno, IDEAS["answers_here"])


def _giving_the_answer(key: Key, function: Any, index: int, returns: list[Any]) -> list[Any]:
    found = set()

    def look(frame: FrameType, event: str, _args: Any) -> None:
        for node in returns if event == "return" else ():
            with contextlib.suppress(Exception):  # a name may have no value
                if comparable(reread(node.value, frame)) == key.expected[index].key:
                    found.add(node)

    follow(key, function, index, look)
    return [node for node in returns if node in found]


def _tests_over(node: ast.stmt, tree: ast.FunctionDef, path: list[int]) -> list[ast.If]:
    """The tests that it stands under and that Python tried, outermost first."""
    tried = (test for test in nodes(tree, ast.If) if test.lineno in path[:-1])
    return [test for test in tried if node in ast.walk(test)]


def _loops(tree: ast.AST) -> list[Any]:
    return list(nodes(tree, ast.For | ast.While))


def _exits(loop: ast.AST) -> list[Any]:
    return list(nodes(loop, ast.Break | ast.Return))


def _follows(test: ast.If, tests: list[ast.If]) -> bool:
    """Whether another test can take this one's cases first."""
    return any(
        test in other.orelse
        or ((other.end_lineno or 0) < test.lineno and isinstance(other.body[-1], ast.Return))
        for other in tests
    )
