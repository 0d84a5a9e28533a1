"""Mistakes that can happen at any step, and are known by what the function does."""

import ast
import dis
import inspect
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach import difference
from gridkit.coach.attempt import Attempt, attempt
from gridkit.coach.edits import returns_a_value
from gridkit.coach.key import Key
from gridkit.coach.plan import Case, Step, Wrong
from gridkit.core import slips
from gridkit.grid import Grid

IDEAS = {
    "syntax": "Python could not read the cell with `{function}`, so it did not run.",
    "arguments": "The def line has changed. It must be `{def_line}`",
    "prints": "`{function}` prints its answer. `print` only shows it to you; "
    "use `return` to hand it to the game.",
    "no_return": "`{function}` gives back `None` here. Is a `return` line missing, or indented "
    "too far?",
    "stores_result": "`{function}` stores its result in `{argument}`. This step must hand it back "
    "with `return`.",
    "returns": "`{function}` returns something, but leaves `world` as it was. "
    "Store the result in `world`.",
    "swaps": "x and y are swapped. A position is `(x, y)`: across first, then down.",
    "changes_argument": "`{function}` changes the `{argument}` that it was given, which the "
    "caller still needs. Leave it as it is, and work on a new one.",
    "unused": "`{function}` never uses `{argument}`, but the right result depends on it.",
    "leftover": "`{function}` uses `{argument}` without giving it a value, so it gets an old one "
    "from another cell.",
}
_NOT_REACHED = (
    "In the case below, Python gets to none of your `return` lines, so `{}` gives back `None`. "
    "What should it return there?"
)


class Finding(NamedTuple):
    mistake: str | None = None
    message: str = ""
    line: int | None = None


def common(name: str, step: Step, argument: str = "") -> Finding:
    words = IDEAS[name].format(
        function=step.function_name, def_line=step.def_line, argument=argument
    )
    return Finding(name, words)


def find(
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
        return common("prints", step) if got.printed else _no_result(key, tree)
    if all(_is_swapped(key, index, attempts[index]) for index in failures):
        return common("swaps", step)
    for ours, theirs in zip(key.tree.args.args, tree.args.args) if tree else ():
        if tree and ours.arg in slips.names(key.tree) and theirs.arg not in slips.names(tree):
            return common("unused", step, theirs.arg)
    return None


def _no_result(key: Key, tree: ast.FunctionDef | None) -> Finding:
    stores = [_stores_in_world(one) for one in (tree, key.tree) if one]
    if len(stores) == 2 and stores[0] and not stores[1]:
        found = common("stores_result", key.step, ast.unparse(stores[0][0]))
        return found._replace(line=stores[0][0].lineno)
    found = common("no_return", key.step)
    if tree and returns_a_value(tree) and not isinstance(tree.body[-1], ast.Return):
        return found._replace(message=_NOT_REACHED.format(key.step.function_name))
    return found


def _stores_in_world(tree: ast.AST) -> list[ast.Attribute]:
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return [n for n in found if isinstance(n.ctx, ast.Store) and ast.unparse(n.value) == "world"]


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


def leftover(key: Key, function: Any, tree: ast.FunctionDef) -> Finding | None:
    """A variable from an earlier example, where a beginner would expect a NameError."""
    if not inspect.isfunction(function):
        return None
    for op in dis.get_instructions(function):
        if op.opname == "LOAD_GLOBAL" and op.argval.islower() and op.argval not in key.namespace:
            value = function.__globals__.get(op.argval)
            if isinstance(value, int | float | str | tuple | list | Grid | np.ndarray):
                return common("leftover", key.step, op.argval)._replace(
                    line=_first_use(tree, op.argval)
                )
    return None


def _first_use(tree: ast.FunctionDef, name: str) -> int | None:
    return min(
        (n.lineno for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id == name), default=None
    )


def says_none(tree: ast.FunctionDef) -> bool:
    returns = [node for node in ast.walk(tree) if isinstance(node, ast.Return)]
    return (
        len(returns) > 1 and tree.body[-1] in returns and "return None" in map(ast.unparse, returns)
    )
