"""The text of a function, a class or an assignment, from a cell or a file, ready to be edited."""

import ast
import contextlib
import linecache
import symtable
import sys
import types
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from gridkit.core.notebook import shell
from gridkit.share.refusal import Place


class Snippet:
    """One node of a source text. Edits are kept by position, so comments and layout stay."""

    def __init__(self, source: str, node: Any, title: str) -> None:
        self.node, self._title = node, title
        self._lines = [line.encode() for line in source.split("\n")]  # as ast counts columns
        self._edits: dict[tuple[int, int], tuple[tuple[int, int], str]] = {}

    def place(self, node: Any) -> Place:
        line = self._lines[node.lineno - 1].decode().strip()
        return Place(f"Line {node.lineno}{self._title}", line[:200])

    def replace(self, node: Any, text: str) -> None:
        self.replace_span(_start(node), _end(node), text)

    def replace_span(self, start: tuple[int, int], end: tuple[int, int], text: str) -> None:
        self._edits[start] = end, text

    def rename(self, name: str) -> None:
        """Give the def or class another name."""
        row = self.node.lineno
        line, old = self._lines[row - 1], self.node.name.encode()
        column = line.index(old, line.index(b" ", self.node.col_offset))
        self.replace_span((row, column), (row, column + len(old)), name)

    def drop_annotations(self) -> None:
        for node in ast.walk(self.node):
            if isinstance(node, ast.arg) and node.annotation:
                self.replace(node, node.arg)
                node.annotation = None
            elif isinstance(node, ast.FunctionDef) and node.returns:
                row, column = _start(node.returns)
                arrow = self._lines[row - 1].rindex(b" ->", 0, column)
                self.replace_span((row, arrow), _end(node.returns), "")
                node.returns = None

    def global_names(self) -> set[str]:
        """The names that it takes from outside itself."""
        text = ast.unparse(self.node).replace("nonlocal ", "global ")
        top = symtable.symtable(text, "<snippet>", "exec")
        found = {one.get_name() for one in top.get_symbols() if one.is_referenced()}
        waiting = top.get_children()
        while waiting:
            table = waiting.pop()
            waiting += table.get_children()
            found |= {one.get_name() for one in table.get_symbols() if one.is_global()}
        return found

    def text(self) -> str:
        decorators = getattr(self.node, "decorator_list", [])
        first = min([self.node.lineno, *(one.lineno for one in decorators)])
        indent = self.node.col_offset
        is_statement = isinstance(self.node, ast.stmt)
        lines = self._lines[: self.node.end_lineno]
        if not isinstance(self.node, ast.FunctionDef | ast.ClassDef):
            lines[-1] = lines[-1][: self.node.end_col_offset]
        for (row, column), ((last, end), text) in sorted(self._edits.items(), reverse=True):
            lines[row - 1 : last] = [
                lines[row - 1][:column] + text.encode() + lines[last - 1][end:]
            ]
        head, *rest = lines[first - 1 :]
        margin = b" " * indent if is_statement else b""
        return b"\n".join([head[indent:], *(line.removeprefix(margin) for line in rest)]).decode()


def _start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _end(node: Any) -> tuple[int, int]:
    return node.end_lineno, node.end_col_offset


@lru_cache(maxsize=64)
def _parses(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True


def of_function(function: types.FunctionType) -> Snippet | None:
    code = function.__code__
    source = "".join(linecache.getlines(code.co_filename, function.__globals__))
    spans = {(row, column) for row, _, column, _ in code.co_positions()}
    found = []
    for node in ast.walk(ast.parse(source)) if _parses(source) else ():
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if code.co_firstlineno in (node.lineno, *(d.lineno for d in node.decorator_list)):
                return Snippet(source, node, f", in {node.name}")
        elif isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno:
            found.append(node)
    # Of several lambdas on one line, ours is the one whose body the code came from.
    best = max(found, key=lambda node: _start(node.body) in spans, default=None)
    return Snippet(source, best, "") if best and code.co_name == "<lambda>" else None


def _sources(namespace: dict[str, Any]) -> Iterator[str]:
    """What has been run in a namespace, the latest first."""
    if shell() and namespace is shell().user_ns:
        yield from reversed(shell().history_manager.input_hist_parsed)
    elif file := namespace.get("__file__"):
        yield "".join(linecache.getlines(file))


def of_name(name: str, namespace: dict[str, Any]) -> Snippet | None:
    """The latest `name = …` or `class name` at the top level."""
    for source in _sources(namespace):
        for node in reversed(ast.parse(source).body) if name in source and _parses(source) else ():
            if isinstance(node, ast.ClassDef) and node.name == name:
                return Snippet(source, node, f", in {name}")
            if isinstance(node, ast.Assign) and [*map(ast.unparse, node.targets)] == [name]:
                return Snippet(source, node.value, "")
    return None


def namespace_of(kind: type, otherwise: dict[str, Any]) -> dict[str, Any]:
    """Where a class was written."""
    if kind.__module__ != otherwise.get("__name__"):
        with contextlib.suppress(KeyError):
            return vars(sys.modules[kind.__module__])
    return otherwise
