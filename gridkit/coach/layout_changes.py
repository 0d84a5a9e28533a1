"""Changes to where a function's lines stand: indents, order, and the words that begin blocks."""

import ast
from typing import Any

from gridkit.coach.edits import Change, Edits, Place, places, putting

_BLOCKS = ast.If | ast.For | ast.While


def of_layout(tree: ast.FunctionDef) -> Edits:
    for place in (place for place in places(tree) if isinstance(place.node, ast.stmt)):
        if isinstance(place.node, _BLOCKS):
            yield from _indents(place)
        if isinstance(place.node, ast.For | ast.While):
            yield from _loop(place)
        if isinstance(place.node, ast.If | ast.While):
            node, other = place.node, ast.While if isinstance(place.node, ast.If) else ast.If
            turned = other(node.test, node.body, node.orelse)
            yield Change("if_or_while", node.lineno), [putting(place, turned)]
        if isinstance(place.node, ast.If):
            yield from _branches(place)
        yield from _order(place)


def _block(place: Place) -> tuple[list[Any], int]:
    return getattr(place.parent, place.field), place.position or 0


def _elif(node: Any) -> ast.If | None:
    then = node.orelse[0] if isinstance(node, ast.If) and len(node.orelse) == 1 else None
    return then if isinstance(then, ast.If) and then.col_offset == node.col_offset else None


def _indents(place: Place) -> Edits:
    (block, n), node = _block(place), place.node
    last, word = node, type(node).__name__.lower()
    while then := _elif(last):
        last, word = then, "elif"
    field = "orelse" if last.orelse else "body"
    inner, word = getattr(last, field), "else" if last.orelse else word
    yield from _outward(place, last, field, word)
    for deeper in (one.node for one in places(node) if isinstance(one.node, _BLOCKS)):
        if isinstance(node, ast.For | ast.While):
            yield from _outward(place, deeper, "body", type(node).__name__.lower())
    for end in range(n + 2, len(block) + 1):
        rest = place.parent, place.field, block[: n + 1] + block[end:]
        change = Change("not_indented", block[n + 1].lineno, (word,))
        yield change, [(last, field, inner + block[n + 1 : end]), rest]
    below = node.body[-1]
    has_one_else = bool(getattr(below, "orelse", ())) != bool(node.orelse)
    if isinstance(below, ast.If | ast.For) and has_one_else and not _elif(below):
        change = Change("else_misplaced", (below.orelse or node.orelse)[0].lineno - 1)
        yield change, [(node, "orelse", below.orelse), (below, "orelse", node.orelse)]


def _outward(place: Place, holder: Any, field: str, word: str) -> Edits:
    """The last lines of a block of `holder`, moved out to follow the whole of `place`."""
    inner = getattr(holder, field)
    for cut in range(len(inner) - 1, -(field == "orelse"), -1):
        change = Change("indented_too_far" if cut else "needless_else", inner[cut].lineno, (word,))
        yield change, [(holder, field, inner[:cut]), putting(place, place.node, *inner[cut:])]


def _loop(place: Place) -> Edits:
    (block, n), loop = _block(place), place.node
    first = loop.body[0]
    if len(loop.body) > 1 and isinstance(first, ast.Assign):
        change = Change("reset_in_loop", first.lineno, (ast.unparse(first.targets[0]),))
        yield change, [(loop, "body", loop.body[1:]), putting(place, first, loop)]
    made = [
        one for one in block[:n] if isinstance(one, ast.Assign) and isinstance(one.value, ast.Call)
    ]
    for moved in [[one] for one in made] + [made] * (len(made) > 1):
        rest = place.parent, place.field, [one for one in block if one not in moved]
        yield Change("only_once", moved[0].lineno), [(loop, "body", moved + loop.body), rest]
    for inner in places(loop):
        leaves = isinstance(inner.node, ast.Break | ast.Return)
        if leaves and not getattr(inner.node, "value", None):
            yield Change("leaves_early", inner.node.lineno), [putting(inner, ast.Continue())]


def _branches(place: Place) -> Edits:
    (block, n), node = _block(place), place.node
    if then := _elif(node):
        swaps = [
            (a, part, getattr(b, part))
            for a, b in ((node, then), (then, node))
            for part in ("test", "body")
        ]
        yield Change("test_order", node.lineno), swaps
        yield Change("elif_for_if", then.lineno), [(node, "orelse", []), putting(place, node, then)]
    above = block[n - 1] if n else None
    if isinstance(above, ast.If) and not above.orelse:
        yield Change("if_for_elif", node.lineno), [(above, "orelse", [node]), putting(place)]


def _order(place: Place) -> Edits:
    (block, n), node = _block(place), place.node
    kind = "test_order" if isinstance(node, ast.If) else "wrong_order"
    for later in range(n + 1, min(n + 4, len(block))):
        moved = [*block[:n], *block[n + 1 : later + 1], node, *block[later + 1 :]]
        yield Change(kind, node.lineno), [(place.parent, place.field, moved)]
