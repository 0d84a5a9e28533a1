"""Finds the line at fault, by trying small changes to a copy of the learner's function."""

import ast
import itertools
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gridkit.coach import changes, layout_changes, name_changes
from gridkit.coach.answer_changes import Pieces
from gridkit.coach.attempt import attempt
from gridkit.coach.edits import Change, Edit, Edits, likeness, lines_of, returns_a_value, setting
from gridkit.coach.key import Key
from gridkit.core.slips import names, tree_of
from gridkit.core.snapshot import Snapshot
from gridkit.core.world import World

_SECONDS = 0.58  # of the processor, for all tries together and what led up to them
_RIVALS = 0.12  # seconds to look for a better repair, once there is one
# A change inside a line that the worked answer has word for word can work only by luck.
_WITHIN_A_LINE = {
    "wrong_name",
    "wrong_number",
    "wrong_slice",
    "wrong_line",
    "off_by_one",
    "swapped",
}
# These are believed only if they bring the code nearer to the answer's.
_OFTEN_LUCKY = {"forgets_old_value", "needs_int", "wrong_name"}
# If one of these leads away from the answer, the search goes on for a surer change.
_SOMETIMES_LUCKY = {
    "indented_too_far",
    "needless_else",
    "not_indented",
    "keeps_old_value",
    "goes_on",
}
_COUNT = ast.parse("_turn()").body


class _OutOfFuel(Exception):
    pass


class Variants:
    """Runs changed versions of a function. Their loops are counted, since many would never end."""

    def __init__(self, key: Key, tree: ast.FunctionDef, namespace: dict[str, Any]) -> None:
        self._key, self._tree = key, tree
        self._namespace = {**namespace, "_turn": self._turn}
        self._fuel = 0
        self._order = list(range(len(key.cases)))

    def _turn(self) -> None:
        self._fuel -= 1
        if self._fuel < 0:
            raise _OutOfFuel

    def try_first(self, index: int) -> None:
        self._order.sort(key=lambda other: other != index)

    def passes(self, edits: list[Edit]) -> str | None:
        """The changed function's code, if it is right in every case."""
        key = self._key
        for _, _, value in edits:
            for node in value if isinstance(value, list) else [value]:
                if isinstance(node, ast.expr | ast.stmt) and not hasattr(node, "lineno"):
                    ast.fix_missing_locations(node)
        with setting(*edits), warnings.catch_warnings(action="ignore"):
            with setting(*((loop, "body", _COUNT + loop.body) for loop in _loops(self._tree))):
                try:
                    exec(compile(ast.Module([self._tree], []), "<try>", "exec"), self._namespace)
                except Exception:  # such as a `break` that is no longer in a loop
                    return None
            for index in self._order:
                usual = key.expected[index].seconds
                self._fuel = 1_000 + int(usual * 5e6)
                got = attempt(
                    key.step, self._namespace[self._tree.name], key.cases[index], 0.05 + 10 * usual
                )
                if not key.is_right(index, got):
                    self.try_first(index)
                    return None
            return ast.unparse(self._tree)


def _loops(node: ast.AST) -> Iterator[Any]:
    if isinstance(node, ast.For | ast.While):
        yield node
    for inner in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        yield from _loops(inner)


def find(
    key: Key,
    tree: ast.FunctionDef,
    answers: list[ast.FunctionDef],
    namespace: dict[str, Any],
    failing: int,
    began: float,
) -> Change | None:
    """Of the changes that work, the one that leaves it most like the first of `answers`."""
    variants = Variants(key, tree, namespace)
    variants.try_first(failing)
    # A changed function might alter a table that the learner's game also uses.
    used = Snapshot([namespace[name] for name in names(tree) if name in namespace])
    blameless, goal = _blameless(tree, answers[0]), ast.unparse(answers[0])
    at_first, as_typed = likeness(tree, goal), likeness(tree, key.tree)
    deadline = began + _SECONDS
    doubtful = None  # it works, but leads away from the answer
    try:
        for group in _candidates(key, tree, answers, namespace):
            found = []
            for change, edits in group:
                if time.process_time() > deadline:
                    break
                if change.line in blameless.get(change.kind, ()):
                    continue
                if not (code := variants.passes(edits)):
                    continue
                share = likeness(code, goal)
                is_nearer = share > at_first or likeness(code, key.tree) > as_typed
                repair = change._replace(is_nearer=is_nearer)
                if share >= at_first or change.kind not in _OFTEN_LUCKY:
                    # An added line can do the whole job, and leave the fault in place.
                    found.append((share - (change.kind == "missing_line"), repair))
                    if not _is_doubtful(repair):
                        deadline = min(deadline, time.process_time() + _RIVALS)
            if found and not _is_doubtful(best := _choose(found, tree)):
                return _between(doubtful, best)
            doubtful = doubtful or (best if found else None)
        return doubtful
    finally:
        used.restore()


def _is_doubtful(change: Change) -> bool:
    return change.kind in _SOMETIMES_LUCKY and not change.is_nearer


def _between(doubtful: Change | None, later: Change) -> Change:
    """An earlier change says more of the cause, so only a sure one elsewhere replaces it."""
    if doubtful and (doubtful.line == later.line or not later.is_nearer):
        return doubtful._replace(is_nearer=later.is_nearer)
    return later


def _choose(found: list[tuple[float, Change]], tree: ast.FunctionDef) -> Change:
    best = max(found, key=lambda pair: pair[0])[1]
    tests = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.If)}
    mended = {change.line for _, change in found if change.kind in ("wrong_line", "half_the_cases")}
    # If the answer's test works in place of any of theirs, none of those is at fault.
    if best.line in tests and len(mended & tests) > 1:
        return Change("missing_case", 0, is_nearer=best.is_nearer)
    return best


def _blameless(tree: ast.FunctionDef, answer: ast.FunctionDef) -> dict[str, set[int]]:
    """By kind of change, the lines that are so like the answer's that it could only be luck."""
    mine, right = lines_of(tree), list(lines_of(answer).values())
    more = Counter(mine.values()) - Counter(right)
    shared = {n for n, text in mine.items() if not more[text]}
    pairs = zip(mine.items(), right)
    top = {n for (n, _), _ in itertools.takewhile(lambda pair: pair[0][1] == pair[1], pairs)}
    sound = {n for n in shared if {*"([{"} & {*mine[n]}}  # one with no brackets may be chance
    return dict.fromkeys(_WITHIN_A_LINE, sound) | {"wrong_bound": shared, "wrong_order": top}


def _candidates(
    key: Key, tree: ast.FunctionDef, answers: list[ast.FunctionDef], namespace: dict[str, Any]
) -> Iterator[Edits]:
    functions = {name for name, value in namespace.items() if callable(value)} | {
        "copy",
        "pop",
        "any",
        "all",
        "min",
        "max",
        "tolist",
        "sum",
    }
    worlds = [arg for got in key.expected for arg in got.args if isinstance(arg, World)]
    made = [node for node in ast.walk(key.tree) if isinstance(node, ast.Call)]
    functions |= {call.func.attr for call in made if isinstance(call.func, ast.Attribute)}
    calls = [", ".join(map(ast.unparse, call.args)) for call in made]
    in_world = {name for world in worlds for name in vars(world)}
    helpers = (tree_of(namespace[name]) for name in names(tree) & functions & namespace.keys())
    returns = returns_a_value(key.tree)
    silent = {one.name for one in helpers if one and not returns_a_value(one)}
    yield itertools.chain(
        name_changes.of_habits(tree, functions, in_world, calls),
        changes.of_statements(tree, returns, silent),
        name_changes.of_arguments(tree),
        changes.of_truths(tree),
        changes.of_extras(tree),
        layout_changes.of_layout(tree),
        changes.of_operators(tree),
        changes.of_lines(tree),
    )
    yield itertools.chain(
        changes.of_amounts(tree), changes.of_terms(tree), name_changes.of_names(tree, in_world)
    )
    yield changes.of_repeats(tree)
    boxes = [Pieces(answer, tree) for answer in answers]
    for pieces in boxes:
        yield itertools.chain(pieces.numbers(), pieces.lines(), pieces.missing(1))
    yield itertools.chain(boxes[0].halves(), name_changes.across_lines(tree))
    yield changes.twice(changes.of_terms(tree))
    yield changes.twice(changes.of_statements(tree, returns, silent))
    yield changes.twice(changes.of_operators(tree))
    for pieces in boxes:
        yield pieces.two_lines()
        yield pieces.missing(2)


def survivors(key: Key) -> Iterator[tuple[int, str]]:
    """Faults put into the worked answer that no case catches: the line's number, and the line."""
    tree = key.tree
    variants, right = Variants(key, tree, key.namespace), ast.unparse(tree).splitlines()
    for change, edits in itertools.chain(changes.of_operators(tree), changes.of_lines(tree)):
        if code := variants.passes(edits):
            lines = code.splitlines()
            changed = next((new for new, old in zip(lines, right) if new != old), "")
            gone = next(old for new, old in itertools.zip_longest(lines, right) if new != old)
            yield (
                change.line,
                f"without {gone.strip()}" if change.kind == "extra_line" else changed.strip(),
            )
