"""Small changes to a function: repairs to try on a learner's, and faults to try on an answer."""

import ast
import copy
import itertools
from typing import Any

from gridkit.coach.edits import Change, Edits, Place, expression, places, putting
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


def _is_value(node: Any) -> bool:
    return isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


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


def of_layout(tree: ast.FunctionDef) -> Edits:
    """Indents, the order of lines, and `if` for `while`."""
    for place in (place for place in places(tree) if isinstance(place.node, ast.stmt)):
        node, n = place.node, place.position or 0
        block = getattr(place.parent, place.field)
        if isinstance(node, ast.If | ast.For | ast.While):
            word = type(node).__name__.lower()
            field = "orelse" if node.orelse else "body"
            inner, word = getattr(node, field), "else" if node.orelse else word
            for cut in range(len(inner) - 1, 0, -1):
                change = Change("indented_too_far", inner[cut].lineno, (word,))
                yield change, [(node, field, inner[:cut]), putting(place, node, *inner[cut:])]
            if len(node.body) > 1 and word != "if":
                change = Change(
                    "reset_in_loop", node.body[0].lineno, (_text(node.body[0]).split()[0],)
                )
                if isinstance(node.body[0], ast.Assign):
                    yield (
                        change,
                        [(node, "body", node.body[1:]), putting(place, node.body[0], node)],
                    )
            for end in range(n + 2, len(block) + 1):
                change = Change("not_indented", block[n + 1].lineno, (word,))
                rest = place.parent, place.field, block[: n + 1] + block[end:]
                yield change, [(node, field, inner + block[n + 1 : end]), rest]
            last = node.body[-1]
            is_elif = isinstance(last, ast.If) and last.orelse and type(last.orelse[0]) is ast.If
            has_one_else = bool(getattr(last, "orelse", ())) != bool(node.orelse)
            if isinstance(last, ast.If | ast.For) and has_one_else and not is_elif:
                change = Change("else_misplaced", (last.orelse or node.orelse)[0].lineno - 1)
                yield change, [(node, "orelse", last.orelse), (last, "orelse", node.orelse)]
            if isinstance(node, ast.If | ast.While):
                other = ast.While if isinstance(node, ast.If) else ast.If
                yield (
                    Change("if_or_while", node.lineno),
                    [putting(place, other(node.test, node.body, node.orelse))],
                )
        if isinstance(node, ast.If) and node.orelse and isinstance(then := node.orelse[0], ast.If):
            edits = [
                (a, part, getattr(b, part))
                for a, b in ((node, then), (then, node))
                for part in ("test", "body")
            ]
            yield Change("test_order", node.lineno), edits
        above = block[n - 1] if n else None
        if isinstance(node, ast.If) and isinstance(above, ast.If) and not above.orelse:
            yield Change("if_for_elif", node.lineno), [(above, "orelse", [node]), putting(place)]
        for later in range(n + 1, min(n + 4, len(block))):
            moved = [*block[:n], *block[n + 1 : later + 1], node, *block[later + 1 :]]
            yield (
                Change("test_order" if isinstance(node, ast.If) else "wrong_order", node.lineno),
                [(place.parent, place.field, moved)],
            )


def of_habits(
    tree: ast.FunctionDef, functions: set[str], in_world: set[str], calls: list[str]
) -> Edits:
    """`functions` can be called, as with the arguments in `calls`. The world holds `in_world`."""
    everywhere = places(tree)
    given = [arg.arg for arg in tree.args.args]
    for name in sorted(names(tree, ast.Store) & in_world - {*given}) if "world" in given else ():
        uses = [place for place in everywhere if getattr(place.node, "id", None) == name]
        stores = [place for place in uses if isinstance(place.node.ctx, ast.Store)]
        for some in (uses, *([store] for store in stores)):
            edits = [putting(p, ast.Attribute(expression("world"), name, p.node.ctx)) for p in some]
            line = min(place.node.lineno for place in some if place in stores)
            yield Change("missing_world", line, (name,)), edits
    for place in everywhere:
        node, line = place.node, place.node.lineno
        is_a_function = (
            getattr(node, "id", None) in functions or getattr(node, "attr", None) in functions
        )
        if is_a_function and _is_value(node) and place.field != "func":
            for args in dict.fromkeys(["", ", ".join(given[:1]), ", ".join(given), *calls]):
                yield (
                    Change("not_called", line, (_text(node),)),
                    [putting(place, expression(f"{_text(node)}({args})"))],
                )


def of_statements(tree: ast.FunctionDef, returns: bool) -> Edits:
    """What becomes of a line's value. `returns` is whether the function should give one."""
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
            if returns:
                tries.append(("thrown_away", "", f"return {_text(node)}"))
            else:
                yield Change("goes_on", line), [putting(place, node, ast.Return())]
        elif isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Tuple):
            target, value = _text(node.targets[0]), _text(node.value)
            tries = [("forgets_old_value", target, f"{target} += {value}")]
            tries += [("backwards", "", f"{value} = {target}")] * is_own(node.value)
        elif isinstance(node, ast.AugAssign):
            target, sign = _text(node.target), "-" * isinstance(node.op, ast.Sub)
            tries = [("keeps_old_value", target, f"{target} = {sign}({_text(node.value)})")]
        for kind, word, code in tries:
            yield Change(kind, line, (word,)), [putting(place, ast.parse(code).body[0])]


def of_names(tree: ast.FunctionDef, in_world: set[str]) -> Edits:
    everywhere = places(tree)
    own = [arg.arg for arg in tree.args.args] + sorted(names(tree, ast.Store))
    values = [
        p
        for p in everywhere
        if _is_value(p.node) and p.field != "func" and not isinstance(p.parent, ast.Attribute)
    ]
    loops = [place.node for place in everywhere if isinstance(place.node, ast.For)]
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
        # The wrong x with the wrong y, as when a loop has a position of its own.
        for old, new in itertools.permutations(_positions(tree), 2):
            swap = dict(zip(old, new))
            if len(chosen := [p for p in here if _text(p.node) in swap]) > 1:
                yield Change("wrong_name", line, (", ".join(old),)), _all(chosen, swap)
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
        is_alike = (one.kind, one.words) == (other.kind, other.words)
        if is_alike and first[0][0] is not second[0][0]:
            lines = sorted([one.line, other.line])
            yield one._replace(line=lines[0], also=lines[1]), first + second


def _all(chosen: list[Place], swap: dict[str, str]) -> list[tuple[Any, str, Any]]:
    """One edit for each list, since two places may be in the same one."""
    edits: dict[tuple[int, str], tuple[Any, str, Any]] = {}
    for place in chosen:
        new, key = expression(swap[_text(place.node)]), (id(place.parent), place.field)
        if place.position is not None:
            block = list(edits[key][2] if key in edits else getattr(place.parent, place.field))
            block[place.position], new = new, block
        edits[key] = place.parent, place.field, new
    return list(edits.values())


def of_amounts(tree: ast.FunctionDef) -> Edits:
    """One more or less, a sign, a slice, brackets, and a test that is not needed."""
    for place in places(tree):
        node, line = place.node, place.node.lineno
        in_range = isinstance(place.parent, ast.Call) and place.field == "args"
        is_amount = in_range or isinstance(
            place.parent, ast.Compare | ast.Return | ast.Tuple | ast.Slice | ast.Assign
        )
        if (
            _is_value(node)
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
