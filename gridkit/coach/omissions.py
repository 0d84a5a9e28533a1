"""What a failing function leaves out. These are facts, though they may not be the cause."""

import ast
import itertools
import re
from collections.abc import Callable

from gridkit.coach import edits
from gridkit.core.slips import Slip, names

IDEAS = {
    "never_used": "`{0}` gets a value on this line, but no line uses it. Where should it be used?",
    "loop_hides": "This loop gives `{0}` new values, so the `{0}` that the function was given is "
    "lost. Do you need this loop, or another name?",
    "never_filled": "`{0}` is returned just as this line made it: no line puts anything into it.",
    "after_the_loop": "The loop is over here, so `{0}` only holds what was left in it by the last "
    "turn. Is that the one you mean?",
    "not_stopped": "This test is there to stop the function, but it lets the case below through, "
    "and then the loop never ends. Work the test out by hand for that case.",
    "never_reset": "Once this line has made `{0}` true, nothing in the loop makes it false again. "
    "Should it hold for all the turns that are left?",
    "never_updated": "This test compares with `{0}`, but nothing in the loop changes `{0}`: it "
    "keeps the value that line {1} gave it.",
    "fixed_range": "This loop always runs {0} times. Is that right for every case?",
    "asks_twice": "Line {1} has called `{0}` already, and each call gives another item. Call it "
    "once, and take that one item apart.",
    "never_stores": "Your function never changes `{0}`, which this step has to do.",
    "never_looks": "Your function never looks at `{0}`. Can it be right without that?",
    "never_calls": "Your function never calls `{0}`. Read the step again: what is it for?",
}
_ORDERS = ast.Lt, ast.LtE, ast.Gt, ast.GtE


def find(tree: ast.FunctionDef, answers: list[ast.FunctionDef], helpers: set[str]) -> Slip | None:
    """Of the right `answers`, the worked one comes first. A slip's line is 0 if it has none."""
    found = _unfilled(tree) or _loop_hides(tree) or never_used(tree, answers[0])
    found = found or left_out(tree, answers, helpers) or after_the_loop(tree)
    return found or _never_reset(tree) or _fixed_range(tree, answers[0])


def asked_twice(tree: ast.FunctionDef, answer: ast.FunctionDef) -> Slip | None:
    """`pop` or `choice` once for x and again for y, where the answer takes one item apart."""
    mine, right = (
        sorted(
            (node.lineno, ast.unparse(node), node.func.attr)
            for node in ast.walk(one)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
            if node.func.attr in ("pop", "choice")
            if not any(
                isinstance(arg, ast.List) or "range(" in ast.unparse(arg) for arg in node.args
            )
        )
        for one in (tree, answer)
    )
    for (first, call, name), (second, again, _) in itertools.pairwise(mine):
        if len(right) == 1 and call == again and second - first <= 1:
            return Slip("asks_twice", second, IDEAS["asks_twice"].format(name, first))
    return None


def never_updated(tree: ast.FunctionDef, answer: ast.FunctionDef) -> Slip | None:
    """The best value so far, left as it began, where the answer keeps its own up to date."""
    mine, right = _bounds(tree), _bounds(answer)
    is_kept_up = any(line is None for _, _, line in right)
    for test, name, line in mine if is_kept_up and all(line for _, _, line in mine) else ():
        return Slip("never_updated", test.lineno, IDEAS["never_updated"].format(name, line))
    return None


def _bounds(tree: ast.FunctionDef) -> list[tuple[ast.Compare, str, int | None]]:
    """Each variable from above a loop that is compared in it, and its line unless it changes."""
    return [
        (test, side.id, None if side.id in names(loop, ast.Store) else line.lineno)
        for line, loop in itertools.combinations(tree.body, 2)
        if _is_a_start(line) and isinstance(loop, ast.For)
        for test in ast.walk(loop)
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], _ORDERS)
        for side in (test.left, *test.comparators)
        if isinstance(side, ast.Name) and side.id in names(line, ast.Store)
    ]


def _is_a_start(line: ast.stmt) -> bool:
    """A best so far begins as a constant or from a first item. Any other bound may rightly stay."""
    return isinstance(line, ast.Assign) and (not names(line) or "[0]" in ast.unparse(line))


def overwritten(tree: ast.FunctionDef, answers: list[ast.FunctionDef]) -> Slip | None:
    """An argument that gets a value which owes nothing to it, as it does in no right answer."""
    given = {arg.arg for arg in tree.args.args}
    given -= set().union(*(names(one, ast.Store) for one in answers))
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Assign)):
        if lost := (names(node, ast.Store) & given) - names(node):
            return Slip("overwrites", node.lineno, edits.IDEAS["overwrites"].format(min(lost)))
    return None


def never_stores(tree: ast.FunctionDef, answers: list[ast.FunctionDef]) -> Slip | None:
    """A value of `world` that every answer replaces, and that this function only works with."""
    sums = [n for n in ast.walk(tree) if isinstance(n, ast.BinOp | ast.Compare)]
    operands = {side for node in sums for side in ast.iter_child_nodes(node)}
    others = {ast.unparse(node) for node in ast.walk(tree) if node not in operands}
    missing = set.intersection(*(_of_world(one, ast.Store) for one in answers)) - others
    if missing and not _hands_on(tree):
        return Slip("never_stores", 0, IDEAS["never_stores"].format(min(missing)))
    return None


def _hands_on(tree: ast.FunctionDef) -> bool:
    """A function that hands the world on may do anything to it."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any("world" in map(ast.unparse, call.args) for call in calls)


def _never_reset(tree: ast.FunctionDef) -> Slip | None:
    for loop in (node for node in tree.body if isinstance(node, ast.For)):
        stores = [node for node in ast.walk(loop) if isinstance(node, ast.Assign)]
        for node in stores:
            name = ast.unparse(node.targets[0])
            is_only = [ast.unparse(one.targets[0]) for one in stores].count(name) == 1
            if is_only and ast.unparse(node.value) == "True" and name in names(loop):
                return Slip("never_reset", node.lineno, IDEAS["never_reset"].format(name))
    return None


def _fixed_range(tree: ast.FunctionDef, answer: ast.FunctionDef) -> Slip | None:
    fixed = re.compile(r"range\((\d+)\)")
    for node in ast.walk(tree) if not fixed.search(ast.unparse(answer)) else ():
        if isinstance(node, ast.For) and (size := fixed.fullmatch(ast.unparse(node.iter))):
            return Slip("fixed_range", node.lineno, IDEAS["fixed_range"].format(size[1]))
    return None


def dropped_result(
    tree: ast.FunctionDef, answer: ast.FunctionDef, helpers: set[str]
) -> Slip | None:
    """A helper called on a line of its own, where the answer always uses what it gives back."""
    wanted = (names(answer) & helpers) - {name for name, _ in _lone_calls(answer)}
    lines = [line for name, line in _lone_calls(tree) if name in wanted]
    return Slip("thrown_away", min(lines), edits.IDEAS["thrown_away"]) if lines else None


def not_stopped(tree: ast.FunctionDef, answer: ast.FunctionDef) -> Slip | None:
    """For an endless loop, where the answer refuses such a case before its own loop."""
    mine, right = (
        [n for n in ast.walk(one) if isinstance(n, ast.If) and isinstance(n.body[-1], ast.Raise)]
        for one in (tree, answer)
    )
    loops = [node.end_lineno or 0 for node in tree.body if isinstance(node, ast.While)]
    if right and loops and len(mine) == 1 and mine[0].lineno <= loops[0]:
        return Slip("not_stopped", mine[0].lineno, IDEAS["not_stopped"])
    return None


def _lone_calls(tree: ast.FunctionDef) -> list[tuple[str, int]]:
    lone = (node.value for node in ast.walk(tree) if isinstance(node, ast.Expr))
    return [(ast.unparse(one.func), one.lineno) for one in lone if isinstance(one, ast.Call)]


def _unfilled(tree: ast.FunctionDef) -> Slip | None:
    last, uses = tree.body[-1], [n for n in ast.walk(tree) if isinstance(n, ast.Name)]
    name = getattr(last.value, "id", "") if isinstance(last, ast.Return) else ""
    for node in tree.body if [use.id for use in uses].count(name) == 2 else ():
        is_made = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
        if is_made and re.fullmatch(r".* = (\[\]|Grid\(.*)", ast.unparse(node)):
            return Slip("never_filled", node.lineno, IDEAS["never_filled"].format(name))
    return None


def after_the_loop(tree: ast.FunctionDef) -> Slip | None:
    for n, loop in enumerate(tree.body):
        if isinstance(loop, ast.For) and not any(type(one) is ast.Break for one in ast.walk(loop)):
            stale = names(loop.target, ast.Store)
            for later in tree.body[n + 1 :]:
                stale -= names(later, ast.Store)
                if used := stale & names(later):
                    words = IDEAS["after_the_loop"].format(min(used))
                    return Slip("after_the_loop", later.lineno, words)
    return None


def _loop_hides(tree: ast.FunctionDef) -> Slip | None:
    given = {arg.arg for arg in tree.args.args}
    for node in ast.walk(tree):
        if isinstance(node, ast.For) and (hidden := names(node.target, ast.Store) & given):
            return Slip("loop_hides", node.lineno, IDEAS["loop_hides"].format(min(hidden)))
    return None


def never_used(tree: ast.FunctionDef, answer: ast.FunctionDef) -> Slip | None:
    unused = names(tree, ast.Store) - names(tree) - (names(answer, ast.Store) - names(answer))
    counters = {getattr(n.target, "id", "") for n in ast.walk(tree) if isinstance(n, ast.For)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple) and names(node, ast.Store) - unused:
            unused -= names(node, ast.Store)  # a pair is often taken apart for one of its parts
        if isinstance(node, ast.Name) and node.id in unused - counters - {"_"}:
            is_worlds = f"world.{node.id}" in _of_world(answer, ast.Store)
            kind = "missing_world" if is_worlds else "never_used"
            return Slip(kind, node.lineno, (edits.IDEAS | IDEAS)[kind].format(node.id))
    return None


def left_out(
    tree: ast.FunctionDef, answers: list[ast.FunctionDef], helpers: set[str]
) -> Slip | None:
    """Something that every one of `answers` uses."""
    touched = names(tree) | _of_world(tree, ast.Store) | _of_world(tree, ast.Load)
    if found := never_stores(tree, answers):
        return found
    needs: dict[str, Callable[[ast.FunctionDef], set[str]]] = {
        "never_calls": lambda one: names(one) & helpers,
        "never_looks": lambda one: {*filter(str.isupper, names(one)), *_of_world(one, ast.Load)},
    }
    for kind, of in needs.items():
        missing = set.intersection(*map(of, answers)) - touched
        if missing and (kind == "never_calls" or not _hands_on(tree)):
            return Slip(kind, 0, IDEAS[kind].format(min(missing)))
    return None


def _of_world(tree: ast.AST, how: type) -> set[str]:
    found = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, how))
    return {ast.unparse(n) for n in found if ast.unparse(n.value) in ("world", "game.world")}
