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
_STEPS = {"abs", "int", "max", "min", "round", "sorted", "str"}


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
            is_factor = isinstance(
                getattr(place.parent, "op", 0), ast.Mult | ast.Div | ast.FloorDiv
            )
            change = Change("wrong_number" if is_factor else "off_by_one", line, (_text(node),))
            for step in (1, -1):
                yield change, [(node, "value", node.value + step)]


def of_lines(tree: ast.FunctionDef) -> Edits:
    for place in places(tree):
        node = place.node
        if (
            isinstance(node, ast.stmt) and not isinstance(getattr(node, "value", 0), ast.Constant)
        ) or isinstance(node, ast.Assign | ast.AugAssign | ast.Return):
            yield Change("extra_line", node.lineno), [putting(place)]


def of_extras(tree: ast.FunctionDef) -> Edits:
    """Less than the learner wrote: a test, a part of one, or one step of a sum."""
    for place in places(tree):
        match node := place.node:
            case ast.If(orelse=[]):
                yield Change("extra_test", node.lineno), [putting(place, *node.body)]
            case ast.If():
                yield Change("extra_test", node.lineno), [(node, "test", ast.Constant(True))]
            case ast.BoolOp(values=parts):
                for gone in parts:
                    rest = [part for part in parts if part is not gone]
                    kept = ast.BoolOp(node.op, rest) if rest[1:] else rest[0]
                    yield Change("extra_part", gone.lineno, (_text(gone),)), [putting(place, kept)]
            case (
                ast.BinOp(op=ast.Mod()) | ast.BinOp(op=ast.Div() | ast.Mult(), right=ast.Constant())
            ):
                words = (f"{_SIGNS[type(node.op)]} {_text(node.right)}",)
                yield Change("extra_step", node.lineno, words), [putting(place, node.left)]
            case ast.Call(func=ast.Name(id=name)) if name in _STEPS:
                for kept in node.args:
                    yield Change("extra_step", node.lineno, (name,)), [putting(place, kept)]
            case ast.Tuple(elts=[whole, ast.Constant(value=int(part))]):
                if re.search(r"(?<![\w.])\d+$", _text(whole)):
                    joined = expression(f"{_text(whole)}.{part:d}")
                    yield Change("decimal_comma", node.lineno), [putting(place, joined)]


def of_repeats(tree: ast.FunctionDef) -> Edits:
    """One slip, made wherever there was the chance: a line, a bound, or a missing `abs`."""
    everywhere = sorted(places(tree), key=lambda place: place.node.lineno)
    alike: dict[Change, list[tuple[int, list[Edit]]]] = defaultdict(list)
    bounds = []
    for change, edits in of_operators(tree):
        if change.kind == "wrong_bound":
            alike[change._replace(line=0)].append((change.line, edits))
            bounds.append((change, edits))
    if bounds:
        first = min(change for change, _ in bounds)
        yield first, together(*(edits for _, edits in bounds))
    for place in everywhere:
        node = place.node
        if isinstance(node, ast.Expr):
            alike[Change("extra_line", 0, (_text(node),))].append((node.lineno, [putting(place)]))
        elif _is_a_bare_difference(place):
            edits = [putting(place, expression(f"abs({_text(node)})"))]
            alike[Change("needs_abs", 0)].append((node.lineno, edits))
    for change, group in alike.items():
        lines = sorted(line for line, _ in group)
        yield change._replace(line=lines[0], also=tuple(lines)), together(*(e for _, e in group))


def _is_a_bare_difference(place: Place) -> bool:
    match place.node:
        case ast.BinOp(op=ast.Sub(), left=left, right=right):
            has_abs = getattr(getattr(place.parent, "func", None), "id", "") == "abs"
            return bool(names(left) and names(right)) and not has_abs
    return False


def of_statements(tree: ast.FunctionDef, returns: bool, silent: set[str]) -> Edits:
    """What becomes of a line's value. The function should give one if it `returns`.

    The `silent` functions give none.
    """
    given = {arg.arg for arg in tree.args.args}
    own = given | names(tree, ast.Store)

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
            kind = "starts_again" if isinstance(node.value, ast.List) else "forgets_old_value"
            tries = [(kind, target, f"{target} += {value}")]
            tries += [("backwards", "", f"{value} = {target}")] * is_own(node.value)
            if target in given and value.startswith(f"{target} + ["):
                tries = [("new_list", target, value.replace("+", "+=", 1))]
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


def twice(found: Edits) -> Edits:
    """One slip in two places, as for x and then for y."""
    for (one, first), (other, second) in itertools.combinations(list(found), 2):
        is_alike = one.kind == other.kind and (one.words == other.words or one.kind == "extra_term")
        if is_alike:
            lines = sorted([one.line, other.line])
            yield one._replace(line=lines[0], also=(lines[1],)), together(first, second)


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
            if not isinstance(place.parent, ast.Compare) or place.field != "left":
                negative = ast.UnaryOp(ast.USub(), copy.copy(node))
                yield Change("wrong_sign", line), [putting(place, negative)]
        for bare, test in itertools.pairwise(node.values if isinstance(node, ast.BoolOp) else ()):
            if isinstance(bare, ast.Name | ast.Attribute) and isinstance(test, ast.Compare):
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
