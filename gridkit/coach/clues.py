"""How a part of the learner's line differs from the answer's, short of giving the answer's."""

import ast
import builtins
import re
from typing import Any

from gridkit.coach.edits import Place, is_value
from gridkit.core.slips import names

WRONG_STORE = " Is that where the value must be stored?"


def find(place: Place, right: Any, tree: ast.FunctionDef) -> str:
    mine = place.node.value if isinstance(place.node, ast.Expr) else place.node
    right = right.value if isinstance(right, ast.Expr) else right
    if place.field == "func":
        return " Is that the function that you need here?"
    if isinstance(getattr(mine, "ctx", None), ast.Store):
        return WRONG_STORE
    if words := _of_its_form(mine, right):
        return words
    is_shown_alone = isinstance(mine, ast.expr) and not is_small(place)
    if is_shown_alone and _reads(right) and not _reads(mine):
        return " That is the same in every case. Should it be?"
    if unused := _reads(right) - _reads(tree) - _calls(tree) - names(right, ast.Store):
        return f" Your function never uses `{min(unused)}`."
    helpers = (_calls(right) & names(right)) - names(tree) - {*dir(builtins)}
    return f" Your function never calls `{min(helpers)}`." if helpers else ""


def _of_its_form(mine: Any, right: Any) -> str:
    given = [sorted(map(ast.unparse, getattr(one, "args", ()))) for one in (mine, right)]
    if given[0] and given[0] == given[1] and shape(mine) == shape(right):
        return " Check the order of the values in the brackets."
    match mine, right:
        case ast.Slice(), ast.Constant() | ast.UnaryOp():
            return " With a `:`, square brackets give a list. Without one, they give one item."
        case ast.Assign(value=ast.Constant()), ast.AugAssign():
            return " That stores the same value in every case. Should it?"
        case ast.Constant() | ast.UnaryOp() | ast.Name(), ast.Slice():
            return " Without a `:`, square brackets give one item. With one, they give a list."
        case ast.Name(id=name), ast.Constant(value=str(text)) if name == text:
            return " With no quotes it is a variable, and in quotes it is the word itself."
        case _, ast.Subscript(value=whole) if ast.unparse(whole) == ast.unparse(mine):
            return " That is the whole collection. Square brackets pick out a part of it."
        case ast.Call(args=[ast.Call() as inner]), ast.Call() if shape(inner) == shape(right):
            first, then = ast.unparse(inner.func), ast.unparse(mine.func)
            return f" Python works from the inside out: `{first}` first, then `{then}`. Should it?"
    return ""


def is_small(place: Place) -> bool:
    is_number = type(getattr(place.node, "value", None)) is int
    return (is_number or isinstance(place.node, ast.Slice)) and isinstance(place.parent, ast.expr)


def _calls(node: Any) -> set[str]:
    return {ast.unparse(one.func) for one in ast.walk(node) if isinstance(one, ast.Call)}


def _reads(node: Any) -> set[str]:
    """The variables that it reads. One that is in `world` counts, and `world` itself does not."""
    called = {one.func for one in ast.walk(node) if isinstance(one, ast.Call)}
    found = {
        ast.unparse(one)
        for one in ast.walk(node)
        if isinstance(one, ast.Name | ast.Attribute) and is_value(one) and one not in called
    }
    return {name for name in found if re.fullmatch(r"(world\.)?\w+", name)} - {"world", "np"}


def shape(node: Any) -> Any:
    return type(node), isinstance(node, ast.Call) and ast.unparse(node.func)
