"""Small changes to a function: repairs to try on a learner's, and faults to try on an answer."""

import ast
import copy
import itertools
import re
from collections import defaultdict
from typing import Any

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

_SIGNS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}
_OPERATORS: dict[Any, list[Any]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Pow, ast.Div],
    ast.Div: [ast.FloorDiv, ast.Mod, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
_BOUNDS: dict[Any, Any] = {
    ast.Lt: (ast.LtE, "<"),
    ast.LtE: (ast.Lt, "<="),
    ast.Gt: (ast.GtE, ">"),
    ast.GtE: (ast.Gt, ">="),
}
_TESTS: dict[Any, list[Any]] = {
    ast.Lt: [ast.Gt, ast.GtE],
    ast.LtE: [ast.GtE, ast.Gt],
    ast.Gt: [ast.Lt, ast.LtE],
    ast.GtE: [ast.LtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE, ast.In],
    ast.NotEq: [ast.Eq, ast.NotIn],
    ast.In: [ast.NotIn, ast.Eq],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot, ast.Eq],
    ast.IsNot: [ast.Is, ast.NotEq],
}


def _text(node: Any) -> str:
    return ast.unparse(node)


def of_operators(tree: ast.FunctionDef) -> Edits:
    for place in places(tree):
        node, line = place.node, place.node.lineno
        if isinstance(node, ast.BinOp | ast.AugAssign):
            for other in _OPERATORS.get(type(node.op), ()):
                is_sign = {other, type(node.op)} == {ast.Add, ast.Sub}
                kind = "wrong_sign" if is_sign else "wrong_operator"
                yield Change(kind, line, (_SIGNS[type(node.op)],)), [(node, "op", other())]
        elif isinstance(node, ast.Compare):
            for n, op in enumerate(node.ops):
                near = [_BOUNDS[type(op)][0]] if type(op) in _BOUNDS else []
                for other in near + _TESTS.get(type(op), []):
                    change = Change("wrong_test", line)
                    if other in near:
                        change = Change("wrong_bound", line, (_BOUNDS[type(op)][1],))
                    yield change, [(node, "ops", [*node.ops[:n], other(), *node.ops[n + 1 :]])]
        elif isinstance(node, ast.BoolOp):
            word, other = ("and", ast.Or) if isinstance(node.op, ast.And) else ("or", ast.And)
            yield Change("and_or", line, (word,)), [(node, "op", other())]
        elif isinstance(node, ast.UnaryOp):
            kind = "wrong_sign" if isinstance(node.op, ast.USub) else "wrong_test"
            kind = "wrong_slice" if isinstance(place.parent, ast.Slice) else kind
            yield Change(kind, line), [putting(place, node.operand)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield Change("wrong_truth", line, (_text(node),)), [(node, "value", not node.value)]
        elif isinstance(node, ast.Constant) and type(node.value) is int:
            for step in (1, -1):
                yield Change("off_by_one", line), [(node, "value", node.value + step)]


def of_lines(tree: ast.FunctionDef) -> Edits:
    for place in places(tree):
        node = place.node
        if (
            isinstance(node, ast.stmt) and not isinstance(getattr(node, "value", 0), ast.Constant)
        ) or isinstance(node, ast.Assign | ast.AugAssign | ast.Return):
            yield Change("extra_line", node.lineno), [putting(place)]


def of_repeats(tree: ast.FunctionDef) -> Edits:
    """One slip, made wherever there was the chance: a line, a bound, or a missing `abs`."""
    everywhere = sorted(places(tree), key=lambda place: place.node.lineno)
    alike: dict[Change, list[tuple[int, list[Edit]]]] = defaultdict(list)
    for change, edits in of_operators(tree):
        if change.kind == "wrong_bound":
            alike[change._replace(line=0)].append((change.line, edits))
    for place in everywhere:
        node = place.node
        if isinstance(node, ast.Expr):
            alike[Change("extra_line", 0, (_text(node),))].append((node.lineno, [putting(place)]))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            edits = [putting(place, expression(f"abs({_text(node)})"))]
            alike[Change("needs_abs", 0)].append((node.lineno, edits))
    for change, group in alike.items():
        lines = sorted(line for line, _ in group)
        yield change._replace(line=lines[0], also=lines[-1]), together(*(e for _, e in group))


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
                    Change("not_called", line, (_text(node),)),
                    [putting(place, expression(f"{_text(node)}({args})"))],
                )


def of_statements(tree: ast.FunctionDef, returns: bool, silent: set[str]) -> Edits:
    """What becomes of a line's value. The function should give one if it `returns`.

    The `silent` functions give none.
    """
    own = {arg.arg for arg in tree.args.args} | names(tree, ast.Store)

    def is_own(node: Any) -> bool:
        """A try must never store into a module, such as numpy."""
        while isinstance(node, ast.Attribute | ast.Subscript):
            node = node.value
        return isinstance(node, ast.Name) and node.id in own

    for place in places(tree):
        node, line, tries = place.node, place.node.lineno, []
        if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            called = [n.func for n in ast.walk(node) if isinstance(n, ast.Call)]
            targets = {_text(n) for n in ast.walk(node) if is_own(n) and n not in called}
            tries = [("thrown_away", "", f"{one} = {_text(node)}") for one in sorted(targets)]
            if join := re.fullmatch(r"(.+)\.(append|extend)\((.+)\)", _text(node)):
                other = "extend" if join[2] == "append" else "append"
                tries.append((f"needs_{other}", join[3], f"{join[1]}.{other}({join[3]})"))
            if returns:
                tries.append(("thrown_away", "", f"return {_text(node)}"))
            else:
                yield Change("goes_on", line), [putting(place, node, ast.Return())]
        elif isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Tuple):
            target, value = _text(node.targets[0]), _text(node.value)
            tries = [("forgets_old_value", target, f"{target} += {value}")]
            tries += [("backwards", "", f"{value} = {target}")] * is_own(node.value)
            if isinstance(node.value, ast.Call) and _text(node.value.func) in silent:
                tries.append(("stores_none", _text(node.value.func), value))
            elif isinstance(node.value, ast.Tuple) and all(map(is_own, node.value.elts)):
                tries.append(("backwards", "", f"{value} = {target}"))
        elif isinstance(node, ast.AugAssign):
            target, sign = _text(node.target), "-" * isinstance(node.op, ast.Sub)
            tries = [("keeps_old_value", target, f"{target} = {sign}({_text(node.value)})")]
            if is_own(node.target):
                added = _text(node.value)
                tries.append(("needs_append", added, f"{target}.append({added})"))
        for kind, word, code in tries:
            yield Change(kind, line, (word,)), [putting(place, ast.parse(code).body[0])]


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
        for a, b in itertools.combinations(dict.fromkeys(_text(p.node) for p in here), 2):
            swap = {a: b, b: a}
            chosen = [p for p in here if _text(p.node) in swap]
            yield Change("swapped", line, (a, b)), _all(chosen, swap)
            for pair in itertools.combinations(chosen, 2) if len(chosen) > 2 else ():
                if _text(pair[0].node) != _text(pair[1].node) and pair[0].parent is pair[1].parent:
                    yield Change("swapped", line, (a, b)), _all(list(pair), swap)
        for a, b in itertools.product(dict.fromkeys(_text(p.node) for p in here), own):
            if len(chosen := [p for p in here if _text(p.node) == a != b]) > 1:
                yield Change("wrong_name", line, (a,)), _all(chosen, {a: b})
        # The wrong x with the wrong y, as when a loop has a position of its own.
        for old, new in itertools.permutations(_positions(tree), 2):
            swap = dict(zip(old, new))
            if len(chosen := [p for p in here if _text(p.node) in swap]) > 1:
                yield Change("wrong_name", line, (", ".join(old),)), _all(chosen, swap)
    for old, new in itertools.permutations(_positions(tree), 2):
        swap = dict(zip(old, new))
        for first in sorted({p.node.lineno for p in simple if _text(p.node) in swap})[:-1]:
            chosen = [p for p in simple if _text(p.node) in swap and p.node.lineno >= first]
            last = max(place.node.lineno for place in chosen)
            yield Change("wrong_name", first, (", ".join(old),), last), _all(chosen, swap)
    for a, b in [("min", "max"), ("any", "all")]:
        if chosen := [p for p in everywhere if getattr(p.node, "id", "") in (a, b)]:
            change = Change("wrong_function", chosen[0].node.lineno, (a, b))
            yield change, _all(chosen, {a: b, b: a})
    for place in values:
        node = place.node
        if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Mult):
            words = _text(node.left), _text(node.right)
            yield (
                Change("swapped", node.lineno, words),
                [(node, "left", node.right), (node, "right", node.left)],
            )
    for place in simple:
        text = _text(place.node)
        others = {
            *own,
            *(_text(p.node) for p in simple),
            *(f"world.{name}" for name in in_world if text.startswith("world.")),
            *(_text(one) for one in sums if text in names(one)),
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


def of_truths(tree: ast.FunctionDef) -> Edits:
    """Every `True` for `False` and back, alone or with the test in a loop turned round."""
    truths = [p for p in places(tree) if isinstance(getattr(p.node, "value", None), bool)]
    flipped: list[Edit] = [(p.node, "value", not p.node.value) for p in truths]
    if len({place.node.value for place in truths}) == 2:
        yield Change("truths_swapped", min(place.node.lineno for place in truths)), flipped
        for place in places(tree):
            if isinstance(node := place.node, ast.If) and isinstance(place.parent, ast.For):
                turned = node, "test", ast.UnaryOp(ast.Not(), node.test)
                yield Change("one_or_all", node.body[-1].lineno), [*flipped, turned]


def of_terms(tree: ast.FunctionDef) -> Edits:
    for place in places(tree):
        if isinstance(node := place.node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            for kept, gone in ((node.left, node.right), (node.right, node.left)):
                if not isinstance(gone, ast.Constant):
                    yield Change("extra_term", node.lineno, (_text(gone),)), [putting(place, kept)]


def _positions(tree: ast.FunctionDef) -> list[tuple[str, ...]]:
    given = [arg.arg for arg in tree.args.args]
    made = (
        tuple(map(_text, node.elts[:2]))
        for node in ast.walk(tree)
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store)
    )
    return list(dict.fromkeys([*[("x", "y")] * ({"x", "y"} <= {*given}), *made]))


def twice(found: Edits) -> Edits:
    """One slip in two places, as for x and then for y."""
    for (one, first), (other, second) in itertools.combinations(list(found), 2):
        is_alike = one.kind == other.kind and (one.words == other.words or one.kind == "extra_term")
        if is_alike:
            lines = sorted([one.line, other.line])
            yield one._replace(line=lines[0], also=lines[1]), together(first, second)


def _all(chosen: list[Place], swap: dict[str, str]) -> list[Edit]:
    return together(*([putting(p, expression(swap[_text(p.node)]))] for p in chosen))


def of_amounts(tree: ast.FunctionDef) -> Edits:
    """One more or less, a sign, a slice, brackets, and a test that is not needed."""
    for place in places(tree):
        node, line = place.node, place.node.lineno
        in_range = isinstance(place.parent, ast.Call) and place.field == "args"
        is_amount = in_range or isinstance(
            place.parent, ast.Compare | ast.Return | ast.Tuple | ast.Slice | ast.Assign
        )
        if (
            is_value(node)
            and is_amount
            and isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.BinOp)
        ):
            for sign in "+-":
                yield (
                    Change("off_by_one", line),
                    [putting(place, expression(f"({_text(node)}) {sign} 1"))],
                )
            for name in ("len", "int"):
                whole = expression(f"{name}({_text(node)})")
                yield Change(f"needs_{name}", line, (_text(node),)), [putting(place, whole)]
            yield (
                Change("wrong_sign", line),
                [putting(place, ast.UnaryOp(ast.USub(), copy.copy(node)))],
            )
        if isinstance(node, ast.BoolOp) and isinstance(test := node.values[-1], ast.Compare):
            for bare in (one for one in node.values if isinstance(one, ast.Name | ast.Attribute)):
                words = type(node.op).__name__.lower(), _text(bare)
                whole = ast.Compare(bare, test.ops, test.comparators)
                values = [whole if one is bare else one for one in node.values]
                yield Change("half_a_test", line, words), [(node, "values", values)]
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in _BOUNDS:
            for op in (ast.Eq(), ast.NotEq()):
                yield Change("wrong_test", line), [(node, "ops", [op])]
        if isinstance(node, ast.Slice):
            for other in ("1:", ":-1", "::-1", ":"):
                yield Change("wrong_slice", line), [putting(place, expression(f"a[{other}]").slice)]
        if isinstance(node, ast.BinOp) and isinstance(node.right, ast.BinOp):
            left = ast.BinOp(node.left, node.op, node.right.left)
            yield (
                Change("brackets", line),
                [putting(place, ast.BinOp(left, node.right.op, node.right.right))],
            )
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp):
            right = ast.BinOp(node.left.right, node.op, node.right)
            yield (
                Change("brackets", line),
                [putting(place, ast.BinOp(node.left.left, node.left.op, right))],
            )
        if isinstance(node, ast.If):
            yield Change("wrong_test", line), [(node, "test", ast.UnaryOp(ast.Not(), node.test))]
            yield Change("extra_test", line), [(node, "test", ast.Constant(True))]
