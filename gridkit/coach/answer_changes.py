"""Changes that take one piece of the worked answer, to find where a function goes wrong."""

import ast
import copy
from collections.abc import Iterable

from gridkit.coach.edits import Change, Edits, places, putting
from gridkit.core.slips import names

_SIMPLE = ast.Assign, ast.AugAssign, ast.Expr, ast.Return


def pieces_of(answer: ast.FunctionDef, tree: ast.FunctionDef) -> Edits:
    answer = copy.deepcopy(answer)
    theirs = {old.arg: new.arg for old, new in zip(answer.args.args, tree.args.args)}
    for node in ast.walk(answer):
        if isinstance(node, ast.Name):
            node.id = theirs.get(node.id, node.id)
    ours, written = places(answer), {ast.unparse(place.node) for place in places(tree)}
    # A piece can work only if the learner's function has the variables that it reads.
    lacking = names(answer, ast.Store) - names(tree, ast.Store) - set(theirs.values())
    fits = [p for p in ours if not (names(p.node) - names(p.node, ast.Store)) & lacking]
    new = [place for place in fits if ast.unparse(place.node) not in written]
    mine = places(tree)
    for place in mine:
        if isinstance(place.node, ast.Constant) and type(place.node.value) in (int, float):
            change = Change("wrong_number", place.node.lineno, (ast.unparse(place.node),))
            for amount in _once(p.node for p in fits if _is_amount(p.node)):
                yield change, [putting(place, amount)]
    for place in mine:
        if isinstance(place.node, ast.Compare):  # `if mines[x, y] == MINE`, where `if` is enough
            yield Change("wrong_test", place.node.lineno), [putting(place, place.node.left)]
        is_whole = isinstance(place.parent, ast.stmt) and place.field in ("test", "iter", "value")
        for other in new if is_whole or isinstance(place.node, _SIMPLE) else ():
            alike = other.field == place.field and isinstance(other.parent, ast.stmt)
            if alike if is_whole else isinstance(other.node, _SIMPLE):
                part = _where_differs(place.node, other.node)
                yield Change("wrong_line", place.node.lineno, (part,)), [putting(place, other.node)]
    statements = [place.node for place in new if isinstance(place.node, ast.stmt)]
    for place in (place for place in mine if isinstance(place.node, ast.stmt)):
        node = place.node
        for extra in statements:
            if len(ast.unparse(extra).splitlines()) <= 2:
                subject = _subject(extra)
                if not place.position:
                    yield (
                        Change("missing_line", node.lineno, ("before this line", subject)),
                        [putting(place, extra, node)],
                    )
                where = (
                    "after this line"
                    if node.lineno == node.end_lineno
                    else "after the block that this line begins"
                )
                yield (
                    Change("missing_line", node.lineno, (where, subject)),
                    [putting(place, node, extra)],
                )
            if isinstance(extra, ast.If) and isinstance(node, _SIMPLE):
                words = "before this line", "a case in which the line should not run"
                yield (
                    Change("missing_line", node.lineno, words),
                    [putting(place, ast.If(extra.test, [node], []))],
                )


def _where_differs(mine: ast.AST, right: ast.AST) -> str:
    """The smallest part of the learner's that holds all the difference."""
    text = ast.unparse(mine)
    parts = [
        [n for n in ast.iter_child_nodes(one) if isinstance(n, ast.expr)] for one in (mine, right)
    ]
    odd = [(a, b) for a, b in zip(*parts) if ast.unparse(a) != ast.unparse(b)]
    if type(mine) is type(right) and len(parts[0]) == len(parts[1]) and len(odd) == 1:
        return _where_differs(*odd[0])
    return f"`{text}`" if len(text) < 50 else "this line"


def _is_amount(node: ast.AST) -> bool:
    is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
    return is_read and isinstance(
        node, ast.Name | ast.Attribute | ast.Constant | ast.Call | ast.BinOp
    )


def _once(nodes: Iterable[ast.AST]) -> Iterable[ast.AST]:
    return {ast.unparse(node): node for node in nodes}.values()


def _subject(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign | ast.AugAssign):
        target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
        return f"`{ast.unparse(target).partition('[')[0].strip('()')}`"
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return f"`{ast.unparse(statement.value.func)}`"
    return (
        "what to return" if isinstance(statement, ast.Return) else "the case that the check tried"
    )
