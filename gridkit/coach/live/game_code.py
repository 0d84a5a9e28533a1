"""Tells the code that a learner has written for a game from the code that they were given."""

import ast
import contextlib
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from gridkit.program.extract import Program

_DEFINITIONS = ast.FunctionDef, ast.ClassDef, ast.Lambda


def new_parts(program: Program, given: Iterable[str]) -> Iterator[ast.AST]:
    """Yield each function, class and other statement of the program that no given text has.

    The lines that only make the game and hand it its hooks are left out.
    """
    known = {shape for text in given for shape in _shapes(text)}
    entries = {piece.statement: piece.entry for piece in program.written}
    for statement in dict.fromkeys(statement for statement, _ in program.in_use()):
        node, entry = statement.node, entries[statement]
        parts: list[Any] = [node]
        is_wiring = entry and any("." in name for name in entry.writes)
        if isinstance(node, ast.Import | ast.ImportFrom) or (
            is_wiring and not isinstance(node, _DEFINITIONS)
        ):
            parts = [part for part in ast.walk(node) if isinstance(part, _DEFINITIONS)]
        yield from (part for part in parts if _shape(part) not in known)


def adds_to(node: ast.AST, code: str) -> bool:
    """Return whether `node` has a color, sprite, sound or effect on the world that `code` lacks."""
    return bool(_effects(node) - _effects(ast.parse(code)))


def _effects(tree: Any) -> set[str]:
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            found.add(node.attr)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith(
            ("world.", "screen.")
        ):
            texts = (arg.value for arg in node.args if isinstance(arg, ast.Constant))
            found |= {text for text in texts if isinstance(text, str)}
    return found


@cache
def _shapes(text: str) -> list[str]:
    with contextlib.suppress(SyntaxError, ValueError):
        # In a lesson's source, a hook's @ line may stand above a line that is yet to be filled in.
        tree = ast.parse(re.sub(r"(?m)^@.*\.on_\w+$", "", text))
        inner = (node for node in ast.walk(tree) if isinstance(node, _DEFINITIONS))
        return [_shape(node) for node in (*tree.body, *inner)]
    return []


def _shape(node: Any) -> str:
    """Return the same text whatever the comments and the layout, and whatever a function's name."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return ast.unparse(ast.Module(node.body[bool(ast.get_docstring(node)) :], []))
    return ast.unparse(node)
