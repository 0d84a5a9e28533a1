"""Why a function fails its check. What is certain comes first, and silence before a guess."""

import ast
import dis
import inspect
import io
import itertools
import tokenize
from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach import difference, edits, omissions, paths, repair
from gridkit.coach.attempt import Attempt, attempt
from gridkit.coach.key import Key
from gridkit.coach.plan import Case, Mistake, Step, Wrong
from gridkit.core import slips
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
}
_VAGUE = {
    "wrong_line",
    "missing_line",
    "wrong_name",
    "wrong_number",
    "extra_line",
    "extra_test",
    "wrong_test",
    "off_by_one",
}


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
    idea = (edits.IDEAS | omissions.IDEAS | paths.IDEAS).get(name, "")
    return idea.format("…", "…").replace("This line", "A line").replace("this line", "a line")


def diagnose(key: Key, function: Any, attempts: list[Attempt], failures: list[int]) -> Finding:
    """`failures` begins with the case that the card shows."""
    step, got = key.step, attempts[failures[0]]
    tree, namespace = slips.tree_of(function), getattr(function, "__globals__", {})
    known, resemblance = _known(key, tree, attempts)
    if known and resemblance == 1 and not key.wants_lines:
        return Finding(known.name, known.message)
    if tree and resemblance < 1:
        if seen := slips.find(tree, namespace):
            return Finding(seen[0].kind, seen[0].message, seen[0].line)
        if leftover := _leftover(function, key.namespace):
            return common("leftover", step, leftover)._replace(line=_first_use(tree, leftover))
    change = repair.find(key, tree, namespace, failures[0]) if tree else None
    is_vague = not change or change.kind in _VAGUE
    # Where something is missing, the line beside the gap is not itself at fault.
    line = change.line if change and change.kind not in ("missing_line", "extra_line") else None
    if change and change.kind in _TELLING and resemblance < 1:
        return Finding(change.kind, change.message, change.line)
    if (
        known
        and (is_vague or resemblance > 0)
        and not (_gives_nothing(key, attempts) and resemblance < 1)
    ):
        return Finding(known.name, known.message, line)
    behavior = _by_behavior(key, tree, attempts, failures)
    is_one_word = change and change.kind in ("wrong_name", "wrong_number", "off_by_one")
    is_misspelled = isinstance(got.error, NameError | AttributeError)
    if got.error and not behavior.message and is_vague and (is_misspelled or not is_one_word):
        return Finding()  # the error's own line and advice say more
    # A step's own words come first: with random numbers, a change can pass by luck.
    if change and not (behavior.message and (is_vague or got.error)):
        words = change.message
        words += "" if change.kind == "swapped" else f" {_differs(key, got, failures[0])}"
        return Finding(change.kind, words.strip(), change.line)
    if tree and not line and (unread := slips.unread(tree)):
        return Finding(unread.kind, f"{unread.message} {behavior.message}".strip(), unread.line)
    helpers = {name for name, value in key.namespace.items() if inspect.isfunction(value)}
    is_open = tree and not behavior.message and not attempts[-1].ran_away
    gap = tree and is_open and omissions.find(tree, key.tree, helpers)
    if tree and is_open and (gap := gap or paths.find(key, function, tree, failures[0])):
        words = f"{gap.message} {_differs(key, got, failures[0])}"
        return Finding(gap.kind, words.strip(), gap.line or None)
    return behavior._replace(message=behavior.message or _differs(key, got, failures[0]), line=line)


def _gives_nothing(key: Key, attempts: list[Attempt]) -> bool:
    """It returns where it should store, or never returns. Many mistakes look like that."""
    if key.step.watch:
        return (
            all(one.returned is not None for one in attempts) and key.expected[0].returned is None
        )
    return all(one.outcome is None and not one.error for one in attempts)


def _differs(key: Key, got: Attempt, index: int) -> str:
    if got.error:
        return str(got.error) if isinstance(got.error, Wrong) else ""
    return (
        difference.describe(got.outcome, key.expected[index].outcome)
        if got.key != key.expected[index].key
        else ""
    )


def _known(
    key: Key, tree: ast.FunctionDef | None, attempts: list[Attempt]
) -> tuple[Mistake | None, float]:
    """A lesson's mistake that behaves the same, and how far the code looks like it, up to 1.

    Another slip can have the same result. So it does not count if the learner's code already has
    what the mistake lacks.
    """
    right, mine = _phrases(ast.unparse(key.tree)), _phrases(ast.unparse(tree) if tree else "")
    best: tuple[Mistake | None, float] = None, -1
    for mistake in key.step.mistakes:
        if key.behaves_like(mistake, attempts):
            code = ast.unparse(ast.parse(mistake.code(key.step.answer)).body[-1])
            wrong = _phrases(code)
            if mine == wrong:
                return mistake, 1
            has_right, has_wrong = (
                _share(right - wrong, mine - wrong),
                _share(wrong - right, mine - right),
            )
            if not (has_right > max(has_wrong, 0.45)) and has_wrong > best[1]:
                best = mistake, min(has_wrong, 0.99) if has_wrong < 1 or has_right else 1
    return best


def _share(wanted: Counter[Any], had: Counter[Any]) -> float:
    return (wanted & had).total() / (wanted.total() or 1)


def _phrases(code: str) -> Counter[tuple[str, ...]]:
    tokens = tokenize.generate_tokens(io.StringIO(code + "\n").readline)
    words = [token.string.strip() or tokenize.tok_name[token.type] for token in tokens]
    return Counter(itertools.pairwise(words))


def _by_behavior(
    key: Key, tree: ast.FunctionDef | None, attempts: list[Attempt], failures: list[int]
) -> Finding:
    step, got = key.step, attempts[failures[0]]
    if got.error:
        return Finding(None, str(got.error) if isinstance(got.error, Wrong) else "")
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
            unused = common("unused", step, theirs.arg)
            return unused._replace(message=f"{unused.message} {_differs(key, got, failures[0])}")
    return Finding()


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
