"""Changes to the names in a function: `world.` or a call added, and one name for another."""

import ast
import itertools

from gridkit.coach.edits import (
    Change,
    Edit,
    Edits,
    Place,
    expression,
    is_value,
    places,
    putting,
    together,
)
from gridkit.core.slips import names


def of_habits(
    tree: ast.FunctionDef, functions: set[str], in_world: set[str], calls: list[str]
) -> Edits:
    """`functions` can be called, as with the arguments in `calls`. The world holds `in_world`."""
    everywhere = places(tree)
    given = [arg.arg for arg in tree.args.args]
    bare = sorted(names(tree, ast.Store) & in_world - {*given}) if "world" in given else []
    for chosen in [[name] for name in bare] + [bare] * (len(bare) > 1):
        uses = [place for place in everywhere if getattr(place.node, "id", None) in chosen]
        stores = [place for place in uses if isinstance(place.node.ctx, ast.Store)]
        for some in (uses, *([store] for store in stores)):
            first = min((p.node for p in some if p in stores), key=lambda node: node.lineno)
            edits = (
                [putting(p, ast.Attribute(expression("world"), p.node.id, p.node.ctx))]
                for p in some
            )
            yield Change("missing_world", first.lineno, (first.id,)), together(*edits)
    for place in everywhere:
        node, line = place.node, place.node.lineno
        is_a_function = (
            getattr(node, "id", None) in functions or getattr(node, "attr", None) in functions
        )
        if is_a_function and is_value(node) and place.field != "func":
            for args in dict.fromkeys(["", ", ".join(given[:1]), ", ".join(given), *calls]):
                yield (
                    Change("not_called", line, (ast.unparse(node),)),
                    [putting(place, expression(f"{ast.unparse(node)}({args})"))],
                )


def of_names(tree: ast.FunctionDef, in_world: set[str]) -> Edits:
    everywhere = places(tree)
    own = [arg.arg for arg in tree.args.args] + sorted(names(tree, ast.Store))
    values = [
        p
        for p in everywhere
        if is_value(p.node) and p.field != "func" and not isinstance(p.parent, ast.Attribute)
    ]
    loops = [place.node for place in everywhere if isinstance(place.node, ast.For)]
    sums = [place.node for place in values if isinstance(place.node, ast.BinOp)]
    simple = [p for p in values if isinstance(p.node, ast.Name | ast.Attribute)]
    for line, group in itertools.groupby(
        sorted(simple, key=lambda p: p.node.lineno), lambda p: p.node.lineno
    ):
        here = list(group)
        for a, b in itertools.combinations(dict.fromkeys(ast.unparse(p.node) for p in here), 2):
            swap = {a: b, b: a}
            chosen = [p for p in here if ast.unparse(p.node) in swap]
            yield Change("swapped", line, (a, b)), _all(chosen, swap)
            for pair in itertools.combinations(chosen, 2) if len(chosen) > 2 else ():
                if (
                    ast.unparse(pair[0].node) != ast.unparse(pair[1].node)
                    and pair[0].parent is pair[1].parent
                ):
                    yield Change("swapped", line, (a, b)), _all(list(pair), swap)
        for a, b in itertools.product(dict.fromkeys(ast.unparse(p.node) for p in here), own):
            if len(chosen := [p for p in here if ast.unparse(p.node) == a != b]) > 1:
                yield Change("wrong_name", line, (a,)), _all(chosen, {a: b})
        # The wrong x with the wrong y, as when a loop has a position of its own.
        for old, new in itertools.permutations(_positions(tree), 2):
            swap = dict(zip(old, new))
            if len(chosen := [p for p in here if ast.unparse(p.node) in swap]) > 1:
                yield Change("wrong_name", line, (", ".join(old),)), _all(chosen, swap)
    for old, new in itertools.permutations(_positions(tree), 2):
        swap = dict(zip(old, new))
        for first in sorted({p.node.lineno for p in simple if ast.unparse(p.node) in swap})[:-1]:
            chosen = [p for p in simple if ast.unparse(p.node) in swap and p.node.lineno >= first]
            last = max(place.node.lineno for place in chosen)
            yield Change("wrong_name", first, (", ".join(old),), (last,)), _all(chosen, swap)
    for a, b in [("min", "max"), ("any", "all")]:
        if chosen := [p for p in everywhere if getattr(p.node, "id", "") in (a, b)]:
            change = Change("wrong_function", chosen[0].node.lineno, (a, b))
            yield change, _all(chosen, {a: b, b: a})
    for place in values:
        node = place.node
        if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Mult):
            words = ast.unparse(node.left), ast.unparse(node.right)
            yield (
                Change("swapped", node.lineno, words),
                [(node, "left", node.right), (node, "right", node.left)],
            )
    for place in simple:
        text = ast.unparse(place.node)
        others = {
            *own,
            *(ast.unparse(p.node) for p in simple),
            *(f"world.{name}" for name in in_world if text.startswith("world.")),
            *(ast.unparse(one) for one in sums if text in names(one)),
            text.replace("rows", "columns"),
            text.replace("columns", "rows"),
        }
        # A finished loop's variable can be right only by luck.
        ended = [n for n in loops if (n.end_lineno or 0) < place.node.lineno]
        stale = set().union(*(names(loop.target, ast.Store) for loop in ended))
        stale -= {name for n in loops if n not in ended for name in names(n.target, ast.Store)}
        for other in sorted(others - stale - {text, "world", "screen"}):
            yield (
                Change("wrong_name", place.node.lineno, (text,)),
                [putting(place, expression(other))],
            )


def across_lines(tree: ast.FunctionDef) -> Edits:
    """Two names, or two values that are stored in one place, each on the other's line."""
    everywhere = sorted(places(tree), key=lambda place: place.node.lineno)
    reads = [p for p in everywhere if isinstance(p.node, ast.Name | ast.Attribute)]
    reads = [p for p in reads if is_value(p.node) and p.field != "func"]
    reads = [p for p in reads if not isinstance(p.parent, ast.Attribute)]
    once = [p for p in reads if [ast.unparse(o.node) for o in reads].count(ast.unparse(p.node)) < 3]
    stored = [p for p in everywhere if isinstance(p.parent, ast.Assign) and p.field == "value"]
    pairs = [
        *itertools.combinations(once, 2),
        *(
            (one, two)
            for one, two in itertools.combinations(stored, 2)
            if ast.unparse(one.parent.targets[0]) == ast.unparse(two.parent.targets[0])
        ),
    ]
    for one, two in pairs:
        words = ast.unparse(one.node), ast.unparse(two.node), str(two.node.lineno)
        if one.node.lineno < two.node.lineno and words[0] != words[1]:
            change = Change("swapped_lines", one.node.lineno, words)
            yield change, together([putting(one, two.node)], [putting(two, one.node)])


def of_arguments(tree: ast.FunctionDef) -> Edits:
    """A new name for an argument that a line overwrites, from there up to each later line."""
    everywhere, given = places(tree), {arg.arg for arg in tree.args.args}
    for node in (p.node for p in everywhere if isinstance(p.node, ast.Assign | ast.For)):
        old, new = (node.iter, node.target) if isinstance(node, ast.For) else (node.value, node)
        lost = (names(new, ast.Store) & given) - names(old)
        uses = [p for p in everywhere if getattr(p.node, "id", None) in lost]
        uses = [p for p in uses if p.node.lineno >= node.lineno]
        for last in sorted({p.node.lineno for p in uses})[:-1]:
            edits = (
                [putting(p, ast.Name(f"_{p.node.id}", p.node.ctx))]
                for p in uses
                if p.node.lineno <= last
            )
            yield Change("overwrites", node.lineno, (min(lost),)), together(*edits)


def _positions(tree: ast.FunctionDef) -> list[tuple[str, ...]]:
    given = [arg.arg for arg in tree.args.args]
    made = (
        tuple(map(ast.unparse, node.elts[:2]))
        for node in ast.walk(tree)
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store)
    )
    return list(dict.fromkeys([*[("x", "y")] * ({"x", "y"} <= {*given}), *made]))


def _all(chosen: list[Place], swap: dict[str, str]) -> list[Edit]:
    return together(*([putting(p, expression(swap[ast.unparse(p.node)]))] for p in chosen))
