"""The functions that a step's function can reach, as trees that can be changed and run.

A tree runs in place of its function's own code. So helpers, methods and recursion all see a change.
Each call and each turn of a loop is counted, so an endless one is stopped alike on any computer.
"""

import ast
import contextlib
import inspect
import linecache
import types
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridkit.program.sandbox import swapped

COUNTER = "_gridkit_turn"  # the global name of the function that counts


class Function(NamedTuple):
    real: types.FunctionType
    tree: ast.FunctionDef  # with its lines numbered as in its cell
    filename: str


class Code:
    def __init__(self, targets: list[Any], namespace: dict[str, Any]) -> None:
        self.functions: list[Function] = []
        self.globals: dict[str, Any] = {}  # all that they can read of the namespace
        waiting, seen = list(targets), set()
        while waiting:
            thing = waiting.pop(0)
            thing = inspect.unwrap(thing) if hasattr(type(thing), "__call__") else thing  # noqa: B004
            if id(thing) in seen:
                continue
            seen.add(id(thing))
            if isinstance(thing, type):
                waiting += (one for kind in thing.__mro__ for one in _methods(kind))
            elif inspect.isfunction(thing) and thing.__globals__ is namespace:
                used = {
                    name: namespace[name] for name in _names(thing.__code__) if name in namespace
                }
                self.globals |= used
                waiting += (one for one in used.values() if callable(one))
                if tree := _tree(thing.__code__):
                    self.functions.append(Function(thing, tree, thing.__code__.co_filename))

    def of_step(self, names: list[str]) -> list[Function]:
        """Return the functions with these names, and the methods of such classes."""
        return [one for one in self.functions if one.real.__qualname__.split(".")[0] in names]

    @contextlib.contextmanager
    def counted(self) -> Iterator[None]:
        """Run every function from its tree, inside this block."""
        with contextlib.ExitStack() as stack:
            for function in self.functions:
                with contextlib.suppress(SyntaxError, ValueError):  # then only the clock limits it
                    stack.enter_context(running(function))
            yield


def running(function: Function) -> contextlib.AbstractContextManager[None]:
    """Return a context in which the function does what its tree now says."""
    tree, free = function.tree, function.real.__code__.co_freevars
    with contextlib.ExitStack() as stack, warnings.catch_warnings(action="ignore"):
        for block in list(_counted_blocks(tree)):
            stack.enter_context(swapped(block, "body", [_count(block.lineno), *block.body]))
        if free:  # It must close over them all, even if a change removes its `super()`.
            keep = placed(ast.Nonlocal(list(free)), tree.lineno)
            stack.enter_context(swapped(tree, "body", [keep, *tree.body]))
        # The function is compiled inside another, which gives it the variables that it closes over.
        outer: Any = ast.parse(f"def outer({', '.join(free)}): pass")
        outer.body[0].body = [ast.Global([tree.name], lineno=1, col_offset=0)] * (
            tree.name not in free
        )
        outer.body[0].body.append(tree)
        module = compile(outer, function.filename, "exec", dont_inherit=True)
    code = _inner(_inner(module, "outer"), tree.name)
    return swapped(function.real, "__code__", code)


def placed(node: Any, line: int) -> Any:
    """Give a new node, and all inside it, that line's number."""
    for part in ast.walk(node):
        if isinstance(part, ast.expr | ast.stmt | ast.arg | ast.keyword):
            vars(part).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node


def _count(line: int) -> ast.stmt:
    at: dict[str, Any] = {"lineno": line, "col_offset": 0}
    return ast.Expr(ast.Call(ast.Name(COUNTER, ast.Load(), **at), [], [], **at), **at)


def _counted_blocks(node: Any) -> Iterator[Any]:
    if isinstance(node, ast.FunctionDef | ast.For | ast.While):
        yield node
    for part in ("body", "orelse", "handlers", "finalbody", "cases"):
        for inner in getattr(node, part, ()):
            yield from _counted_blocks(inner)


def _inner(code: types.CodeType, name: str) -> Any:
    return next(one for one in code.co_consts if getattr(one, "co_name", None) == name)


def _methods(kind: type) -> Iterator[Any]:
    for one in vars(kind).values():
        if inspect.isfunction(one := getattr(one, "fget", None) or getattr(one, "__func__", one)):
            yield one


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from _names(inner)


def _tree(code: types.CodeType) -> ast.FunctionDef | None:
    with contextlib.suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                first = min([node.lineno, *(one.lineno for one in node.decorator_list)])
                if first == code.co_firstlineno:
                    node.decorator_list = []
                    return node
    return None
