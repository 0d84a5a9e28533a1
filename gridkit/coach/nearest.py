"""The right answer that is most like a learner's function, put as far as can be in their terms."""

import ast
import copy
import itertools
from collections import Counter
from functools import lru_cache
from typing import Any

from gridkit.coach import source
from gridkit.coach.edits import expression, is_value, likeness, places, putting
from gridkit.coach.key import Key
from gridkit.coach.watching import Watch
from gridkit.core.slips import names

Values = dict[str, set[Any]]
_HEAD_START = 0.08  # of the worked answer, whose way the step's words and hints describe
_KEPT = 16  # with every step's trees in memory, garbage collection can stall a check


def right_answers(key: Key, tree: ast.FunctionDef, theirs: Values) -> list[ast.FunctionDef]:
    """The nearest one, then the worked answer. `theirs` has what the learner's variables held."""
    best = max(
        right_trees(key),
        key=lambda one: likeness(one, tree) + _HEAD_START * (one is key.tree),
    )
    keep = names(tree, ast.Store) | names(tree)
    return [
        written_out(_in_their_names(one, tree, _values_in(key, one), theirs), keep)
        for one in dict.fromkeys([best, key.tree])
    ]


@lru_cache(maxsize=_KEPT)
def right_trees(key: Key) -> list[ast.FunctionDef]:
    """The worked answer, and the step's other answers that are one function with nothing more."""
    others = (ast.parse(source.tidy(code)).body for code in key.step.others)
    alone = [one[0] for one in others if len(one) == 1]
    return [key.tree, *(one for one in alone if isinstance(one, ast.FunctionDef))]


@lru_cache(maxsize=_KEPT)
def _values_in(key: Key, tree: ast.FunctionDef) -> Values:
    namespace = dict(key.namespace)
    exec(compile(ast.Module([tree], []), "<try>", "exec"), namespace)
    return Watch(key, namespace[tree.name], tree).values


def _in_their_names(
    answer: ast.FunctionDef, tree: ast.FunctionDef, ours: Values, theirs: Values
) -> ast.FunctionDef:
    """The answer, with each variable named as the learner's one that held the same values."""
    named = {old.arg: new.arg for old, new in zip(answer.args.args, tree.args.args)}
    made, had = names(answer, ast.Store), names(tree, ast.Store)
    pairs = itertools.product(sorted(made - had), sorted(had - made))
    shared = {(a, b): len(ours[a] & theirs[b]) / (len(ours[a] | theirs[b]) or 1) for a, b in pairs}
    for (old, new), share in sorted(shared.items(), key=lambda pair: -pair[1]):
        if share and old not in named and new not in named.values():
            named[old] = new
    answer = copy.deepcopy(answer)
    for node in ast.walk(answer):
        if isinstance(node, ast.Name):
            node.id = named.get(node.id, node.id)
    return answer


def written_out(tree: ast.FunctionDef, keep: set[str]) -> ast.FunctionDef:
    """A copy in which a variable that is set only once is replaced by what it stands for."""
    tree = copy.deepcopy(tree)
    while True:
        stores = Counter(
            p.node.id for p in places(tree) if isinstance(p.node, ast.Name) and not is_value(p.node)
        )
        free = {name for name in stores if stores[name] == 1} - keep
        free -= {arg.arg for arg in tree.args.args}
        found = ((p, _meanings(p.node)) for p in places(tree))
        place, meanings = next(((p, m) for p, m in found if m and {*m} <= free), (None, {}))
        if not place:
            return tree
        setattr(*putting(place))
        for use in (p for p in places(tree) if getattr(p.node, "id", None) in meanings):
            setattr(*putting(use, copy.deepcopy(meanings[use.node.id])))


def _meanings(line: Any) -> dict[str, ast.expr]:
    """What each name that the line sets stands for. Nothing if that is a thing to be changed."""
    match line:
        case ast.Assign(value=ast.List(elts=[]) | ast.Call(func=ast.Name(id="Grid" | "list"))):
            return {}
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return {name: value}
        case ast.Assign(targets=[ast.Tuple(elts=parts)], value=ast.Name() | ast.Subscript()):
            text = ast.unparse(line.value)
            return {ast.unparse(one): expression(f"{text}[{n}]") for n, one in enumerate(parts)}
    return {}
