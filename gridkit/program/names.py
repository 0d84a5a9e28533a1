"""Finds, from a statement's text alone, the names that it reads, sets and may change."""

import ast
import dis
import sys
import types
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_CAN_CALL = (ast.Call, ast.Attribute, ast.Subscript, ast.BinOp, ast.Compare, ast.For, ast.AugAssign)


class Names(NamedTuple):
    reads: set[str]  # whose earlier value it may use
    sets: set[str]  # that it may give a value
    always_sets: set[str]


def of(node: ast.stmt) -> Names:
    """The names that a statement uses as it runs. A function's body runs later, and is left out."""
    reads: set[str] = set()
    sets: set[str] = set()
    always = _follow([node], set(), reads, sets)
    return Names(reads, sets, always)


def _follow(nodes: list[Any], known: set[str], reads: set[str], sets: set[str]) -> set[str]:
    """Go through a block. `known` has the names that are surely set; give those after it."""
    for node in nodes:
        if isinstance(node, ast.For):
            _follow([node.iter], known, reads, sets)
            _follow([node.target, *node.body], known, reads, sets)
            _follow(node.orelse, known, reads, sets)
        elif isinstance(node, ast.If | ast.While):
            known = _follow([node.test], known, reads, sets)
            one, other = (_follow(part, known, reads, sets) for part in (node.body, node.orelse))
            known = one & other if isinstance(node, ast.If) else known
        elif isinstance(node, ast.With):
            known = _follow([*node.items, *node.body], known, reads, sets)
        else:
            used, given = _simple(node)
            reads |= used - known
            sets |= given
            known = known if isinstance(node, ast.Try | ast.Match) else known | given
    return known


def _simple(node: ast.AST) -> tuple[set[str], set[str]]:
    reads, sets = set(), set()
    if isinstance(node, ast.Name):
        return ({node.id}, set()) if isinstance(node.ctx, ast.Load) else (set(), {node.id})
    if isinstance(node, ast.Import | ast.ImportFrom):
        return set(), {name for alias in node.names for name in imported(node, alias)}
    if isinstance(node, ast.AnnAssign) and not node.value:
        return set(), set()
    for child in _children(node):
        used, given = _simple(child)
        reads |= used
        sets |= given
    if isinstance(node, _COMPREHENSIONS):
        inner = {name for one in node.generators for name in _simple(one.target)[1]}
        return reads - inner | _simple(node.generators[0].iter)[0], sets - inner
    if isinstance(node, DEFINITIONS):
        return reads, {node.name}
    return reads | (sets if isinstance(node, ast.AugAssign | ast.Delete) else set()), sets


def imported(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> list[str]:
    """The names that one part of an import sets."""
    if alias.name != "*":
        return [alias.asname or alias.name.partition(".")[0]]
    module = sys.modules.get(getattr(node, "module", ""))
    return list(getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"]))


def _children(node: ast.AST) -> Iterator[ast.AST]:
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for field, value in ast.iter_fields(node):
        if not (is_function and field == "body"):
            parts = value if isinstance(value, list) else [value]
            yield from (part for part in parts if isinstance(part, ast.AST))


def running(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but it stays out of functions' bodies."""
    yield node
    for child in _children(node):
        yield from running(child)


def may_call(node: ast.stmt) -> bool:
    """Return whether this could run a learner's function. Giving a game a hook does not."""
    parts = [part for part in running(node) if isinstance(part, _CAN_CALL)]
    parts += getattr(node, "decorator_list", [])
    called = (part.func if isinstance(part, ast.Call) else part for part in parts)
    return not all(getattr(one, "attr", "").startswith("on_") for one in called)


def changed_in_place(node: ast.stmt) -> tuple[set[str], set[str]]:
    """The names that begin its lines like `boss.hp = 5`, and its lines like `bats.clear()`."""
    stored, called = set(), set()
    for part in running(node):
        if isinstance(part, ast.Attribute | ast.Subscript) and not isinstance(part.ctx, ast.Load):
            stored.add(root(part))
        elif isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            called.add(root(part.value) if isinstance(part.value.func, ast.Attribute) else "")
    return stored - {""}, called - {""}


def root(node: Any) -> str:
    """The name that an expression such as `a.b[0].c()` begins with, or an empty text."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def in_functions(node: ast.stmt) -> frozenset[str]:
    """The global names that are used by the functions written inside a statement."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    try:
        code = compile(ast.Module([node], []), "<names>", "exec", flags, dont_inherit=True)
    except SyntaxError:
        return frozenset()
    inner = (one for one in code.co_consts if isinstance(one, types.CodeType))
    return frozenset().union(*map(in_code, inner))


@lru_cache(maxsize=4096)
def in_code(code: types.CodeType) -> frozenset[str]:
    """The global names that a function reads or sets."""
    steps = dis.get_instructions(code)
    found = {op.argval for op in steps if op.opname.endswith(("_GLOBAL", "LOAD_NAME"))}
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            found |= in_code(constant)
    return frozenset(found)
