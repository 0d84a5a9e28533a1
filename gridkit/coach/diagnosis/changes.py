"""Small changes to a function: repairs to try on a learner's, and faults to try on an answer."""

import ast
import contextlib
import copy
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridkit.coach.checking.code import placed
from gridkit.program.sandbox import swapped

Edit = tuple[Any, str, Any]  # a node, one of its fields, and that field's new value
_BOUNDS: dict[Any, Any] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_TESTS: list[list[Any]] = [
    [ast.Lt, ast.Gt, ast.LtE, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn, ast.Eq, ast.NotEq],
    [ast.Is, ast.IsNot, ast.Eq, ast.NotEq],
]
_SIGNS: list[list[Any]] = [
    [ast.Add, ast.Sub, ast.Mult],
    [ast.Div, ast.FloorDiv, ast.Mod, ast.Mult],
    [ast.BitXor, ast.Pow],
    [ast.BitAnd, ast.BitOr],
]
_ALIKE = [{"min", "max"}, {"any", "all"}, {"append", "extend"}, {"remove", "pop"}, {"int", "round"}]
IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "shuffle", "clear"}
text = ast.unparse


class Change(NamedTuple):
    kind: str  # a key of WORDS
    node: Any  # what is blamed
    edits: list[Edit]
    values: dict[str, str] = {}  # noqa: RUF012
    slot: "Slot | None" = None  # with `new`, if one value takes the place of another
    new: Any = None


class Slot(NamedTuple):
    """Where a node hangs in its tree."""

    node: Any
    parent: Any
    field: str
    position: int | None
    statement: Any  # that it is part of

    def edit(self, *new: Any) -> Edit:
        """Return the edit that puts these nodes in its place."""
        if self.position is None:
            return self.parent, self.field, new[0]
        block = getattr(self.parent, self.field)
        block = [*block[: self.position], *new, *block[self.position + 1 :]]
        return self.parent, self.field, block or [placed(ast.Pass(), self.node.lineno)]

    def change(self, kind: str, *new: Any, **values: str) -> Change:
        """Return a change to new nodes, each of which may be given as code."""
        mode = "exec" if isinstance(self.node, ast.stmt) else "eval"
        nodes = [
            _parsed(one, mode, self.node.lineno) if isinstance(one, str) else one for one in new
        ]
        values = {"part": text(self.node).partition("\n")[0]} | values
        is_value = mode == "eval"
        return Change(kind, self.node, [self.edit(*nodes)], values, self, is_value and nodes[0])

    def variant(self, kind: str, **fields: Any) -> Change:
        """Return a change to a copy of the node that has other fields."""
        other = copy.copy(self.node)
        vars(other).update(fields)
        return self.change(kind, other)


def _parsed(code: str, mode: str, line: int) -> Any:
    tree: Any = ast.parse(code, mode=mode)
    return placed(tree.body if mode == "eval" else tree.body[0], line)


@contextlib.contextmanager
def applied(edits: Iterable[Edit]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for edit in edits:
            stack.enter_context(swapped(*edit))
        yield


def slots(parent: Any, statement: Any = None) -> Iterator[Slot]:
    """Yield the place of each statement and each value in a function's body, from the top down."""
    fields = [("body", parent.body)] if statement is None else ast.iter_fields(parent)
    for field, held in fields:
        for position, node in enumerate(held) if isinstance(held, list) else [(None, held)]:
            if isinstance(node, ast.AST):
                home = node if isinstance(node, ast.stmt) else statement
                if isinstance(node, ast.stmt | ast.expr):
                    yield Slot(node, parent, field, position, home)
                yield from slots(node, home)


def is_value(node: Any) -> bool:
    return isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def of_signs(slot: Slot) -> Iterator[Change]:
    """Another operator, comparison, truth or number."""
    match node := slot.node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op):
            for other in _others(type(op), _SIGNS):
                yield slot.variant("wrong_operator", op=other())
        case ast.Compare(ops=ops):
            for n, sign in enumerate(map(type, ops)):
                for other in _others(sign, _TESTS):
                    kind = "wrong_bound" if _BOUNDS.get(sign) is other else "wrong_test"
                    yield slot.variant(kind, ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.BoolOp(op):
            yield slot.variant("and_or", op=ast.Or() if isinstance(op, ast.And) else ast.And())
        case ast.UnaryOp(op, operand):
            yield slot.change("wrong_test" if isinstance(op, ast.Not) else "wrong_sign", operand)
        case ast.Constant(bool(truth)):
            yield slot.variant("wrong_truth", value=not truth)
        case ast.Constant(int(number)):
            yield from (slot.variant("wrong_number", value=number + step) for step in (1, -1))
    if slot.field == "test" and not isinstance(node, ast.UnaryOp | ast.Constant):
        yield slot.change("reversed_test", f"not ({text(node)})")


def _others(kind: Any, groups: list[list[Any]]) -> list[Any]:
    return list(
        dict.fromkeys(one for some in groups if kind in some for one in some if one is not kind)
    )


def of_habits(slot: Slot) -> Iterator[Change]:
    """What beginners write in place of what they mean."""
    match node := slot.node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])) if _can_store(left):
            yield slot.change("compares", f"{text(left)} = {text(right)}")
        case ast.Attribute() if is_value(node) and slot.field != "func":
            yield slot.change("not_called", f"{text(node)}()")
        case ast.Assign([target], ast.Call(ast.Attribute(owner, name)) as call) if name in IN_PLACE:
            yield slot.change(
                "gives_none", text(call), f"{text(target)} = {text(owner)}", name=name
            )
        case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in IN_PLACE:
            yield slot.change("gives_none", text(call), f"return {text(owner)}", name=name)
        case ast.Assign([target], ast.UnaryOp(ast.UAdd() | ast.USub()) as value) if _can_store(
            target
        ):
            yield slot.change("equals_sign", f"{text(target)} += {text(value)}")
        case ast.BoolOp(op, [ast.Compare(left, ops) as first, *rest]):
            whole = [
                o if isinstance(o, ast.Compare) else ast.Compare(left, ops[:1], [o]) for o in rest
            ]
            yield slot.change("half_a_test", text(ast.BoolOp(op, [first, *whole])))
        case ast.BoolOp(op, [bare, ast.Compare(_, ops, others) as last]):
            yield slot.change(
                "half_a_test", text(ast.BoolOp(op, [ast.Compare(bare, ops, others), last]))
            )
        case ast.Constant(str(words)) if not isinstance(slot.parent, ast.JoinedStr):
            if words.replace(".", "").isidentifier() or words.isdigit():
                yield slot.change("quoted", words)
            elif "{" in words:
                yield slot.change("missing_f", f"f{words!r}")
    if isinstance(node, ast.Expr):
        yield slot.change("not_returned", f"return {text(node)}")
        inside = (one for one in ast.walk(node.value) if _can_store(one))
        for place in dict.fromkeys(map(text, inside)):
            yield slot.change("thrown_away", f"{place} = {text(node)}")


def _is_simple(node: Any) -> bool:
    return isinstance(node, ast.Assign | ast.AugAssign | ast.Expr)


def _can_store(node: Any) -> bool:
    """Any other attribute could be a library's, and nothing would put that back."""
    is_own = isinstance(node, ast.Attribute) and text(node.value) in ("world", "self")
    return is_own or isinstance(node, ast.Name | ast.Subscript)


def of_statements(slot: Slot) -> Iterator[Change]:
    """Another way to store, to leave or to choose."""
    match node := slot.node:
        case ast.Assign([target], value) if _can_store(target):
            for sign in "+-":
                yield slot.change(
                    "forgets_old_value", f"{text(target)} {sign}= {text(value)}", name=text(target)
                )
            if isinstance(target, ast.Name):
                yield slot.change(
                    "new_list", f"{text(target)}[:] = {text(value)}", name=text(target)
                )
            if _can_store(value):
                yield slot.change("backwards", f"{text(value)} = {text(target)}")
        case ast.AugAssign(target, _, value):
            yield slot.change(
                "keeps_old_value", f"{text(target)} = {text(value)}", name=text(target)
            )
            yield slot.change("one_item", f"{text(target)} += [{text(value)}]", part=text(value))
        case ast.Break() | ast.Continue() | ast.Return():
            yield from (slot.change("wrong_exit", other) for other in ("break", "continue"))
        case ast.If(test, body, []):
            yield slot.change("if_or_while", ast.copy_location(ast.While(test, body, []), node))
            for other in getattr(slot.parent, slot.field)[(slot.position or 0) + 1 :][:1]:
                if isinstance(other, ast.If):
                    rest = [one for one in getattr(slot.parent, slot.field) if one is not other]
                    yield Change(
                        "if_for_elif",
                        other,
                        [(node, "orelse", [other]), (slot.parent, slot.field, rest)],
                    )
        case ast.If(_, _, [ast.If() as other]) if other.col_offset == node.col_offset:
            yield Change("elif_for_if", other, [(node, "orelse", []), slot.edit(node, other)])
            both = [
                (a, f, getattr(b, f))
                for a, b in [(node, other), (other, node)]
                for f in ("test", "body")
            ]
            yield Change("test_order", node, both)
        case ast.While(test, body, []):
            yield slot.change("if_or_while", ast.copy_location(ast.If(test, body, []), node))


def of_extras(slot: Slot) -> Iterator[Change]:
    """Less than was written: a line, a test, or a part of a value."""
    match node := slot.node:
        case ast.If(_, body, []):
            yield slot.change("extra_test", *body)
        case ast.BoolOp(op, parts):
            for gone in parts:
                rest = [part for part in parts if part is not gone]
                yield slot.change("extra_part", text(ast.BoolOp(op, rest)), extra=text(gone))
        case ast.BinOp(left, _, right):
            yield slot.change("extra_part", left, extra=text(right))
            yield slot.change("extra_part", right, extra=text(left))
        case ast.Call(ast.Name(name), [inner]) if name != "range":
            yield slot.change("extra_part", inner, extra=name)
    if isinstance(node, ast.stmt) and text(node).count("\n") < 2:
        yield slot.change("extra_line")


def of_values(slot: Slot) -> Iterator[Change]:
    """Two things in each other's place, a value that is one off, or one of the wrong shape."""
    node = slot.node
    for field in ("args", "elts"):
        items: Any = getattr(node, field, None)
        for a, b in itertools.combinations(items[:4] if isinstance(items, list) else (), 2):
            turned = [b if one is a else a if one is b else one for one in items]
            yield slot.variant("swapped", **{field: turned})._replace(
                values={"one": text(a), "other": text(b)}
            )
    match node:
        case ast.BinOp(left, op, right):
            yield slot.variant("swapped", left=right, right=left)._replace(
                values={"one": text(left), "other": text(right)}
            )
            if isinstance(left, ast.BinOp):
                yield slot.change(
                    "brackets",
                    text(ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right))),
                )
            if isinstance(right, ast.BinOp):
                yield slot.change(
                    "brackets",
                    text(ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right)),
                )
        case ast.Subscript(whole, ast.Slice()) if is_value(node):
            yield from (
                slot.change("wrong_value", f"({text(whole)})[{part}]")
                for part in ("1:", ":-1", ":")
            )
        case ast.Name(name) | ast.Attribute(_, name) if slot.field == "func":
            for other in (one for some in _ALIKE if name in some for one in some - {name}):
                yield slot.variant("wrong_function", id=other, attr=other)._replace(new=None)
    if (
        is_value(node)
        and slot.field != "func"
        and isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.BinOp | ast.Subscript)
    ):
        code = f"({text(node)})"
        forms = {"off_by_one": [f"{code} + 1", f"{code} - 1"], "wrong_sign": [f"-{code}"]}
        forms |= {
            "needs_len": [f"len{code}"],
            "one_item": [f"[{code}]"],
            "needs_abs": [f"abs{code}"],
        }
        if slot.field == "iter":
            forms = {
                "needs_range": [f"range{code}", f"range(len{code})"],
                "changes_while_looping": [f"list{code}"],
            }
        elif isinstance(slot.parent, ast.Assign):
            forms["same_list"] = [f"{code}.copy()"]
        if not isinstance(slot.parent, ast.Attribute | ast.Expr):
            yield from (slot.change(kind, one) for kind, codes in forms.items() for one in codes)


def of_names(slot: Slot, names: list[str]) -> Iterator[Change]:
    """Another variable in place of this one. `names` has those of a world as "world.score"."""
    node = slot.node
    if isinstance(node, ast.Name | ast.Attribute) and slot.field not in ("func", "test"):
        old = text(node)
        for name in (name for name in names if name != old):
            is_worlds = name.rpartition(".")[2] == old
            if is_worlds or (is_value(node) and not isinstance(slot.parent, ast.Attribute)):
                change = slot.change("missing_world" if is_worlds else "wrong_name", name)
                change.new.ctx = node.ctx
                yield change if is_value(node) else change._replace(new=None)


def of_layout(slot: Slot) -> Iterator[Change]:
    """The same lines, indented or ordered in another way."""
    node = slot.node
    if not isinstance(node, ast.stmt) or slot.position is None:
        return
    block = getattr(slot.parent, slot.field)
    above, below = block[: slot.position], block[slot.position + 1 :]
    if isinstance(node, ast.If | ast.For | ast.While):
        word = {"word": type(node).__name__.lower()}
        for field in ("body", "orelse"):
            inner = getattr(node, field)
            is_elif = bool(inner) and inner[0].col_offset == node.col_offset
            for start in () if is_elif else reversed(range(field == "body", len(inner))):
                yield Change(
                    "indented_too_far",
                    inner[start],
                    [(node, field, inner[:start]), slot.edit(node, *inner[start:])],
                    word,
                )
            for count in range(1, len(below) + 1) if inner else ():
                edits = [
                    (node, field, inner + below[:count]),
                    (slot.parent, slot.field, [*above, node, *below[count:]]),
                ]
                yield Change("not_indented", below[0], edits, word)
        last = node.body[-1]
        if not isinstance(node, ast.If):
            if isinstance(last, ast.If) and last.orelse:
                yield Change(
                    "too_soon",
                    last.orelse[0],
                    [(last, "orelse", []), slot.edit(node, *last.orelse)],
                )
            for one in filter(_is_simple, node.body[:-1]):
                yield Change(
                    "every_turn",
                    one,
                    [(node, "body", [n for n in node.body if n is not one]), slot.edit(one, node)],
                )
            for one in filter(_is_simple, above):
                edits = [
                    (node, "body", [one, *node.body]),
                    (slot.parent, slot.field, [n for n in block if n is not one]),
                ]
                yield Change("only_once", one, edits)
        elif below and not node.orelse:
            yield Change(
                "goes_on",
                below[0],
                [(node, "orelse", below), (slot.parent, slot.field, [*above, node])],
            )
    for count in range(1, len(below) + 1):
        yield Change(
            "wrong_order",
            node,
            [(slot.parent, slot.field, [*above, *below[:count], node, *below[count:]])],
        )
