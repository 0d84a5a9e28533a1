"""The code that a game's hooks reach, whether or not it could be shared, and whose it is."""

import ast
import contextlib
import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from gridkit.core.engine import Engine, engine_of
from gridkit.share import libraries, snippets
from gridkit.share.snippets import Snippet


class Piece(NamedTuple):
    """A function, a class, or a constant."""

    name: str
    value: Any
    snippet: Snippet | None  # None if its text cannot be found

    @property
    def text(self) -> str:
        if not self.snippet:
            return f"# The code of {self.name} cannot be found."
        is_block = isinstance(self.snippet.node, ast.stmt)
        return ("" if is_block else f"{self.name} = ") + self.snippet.text()

    def is_among(self, shapes: set[str]) -> bool:
        if inspect.isfunction(self.value) and str(self.value.__module__).startswith("gridkit."):
            return True
        return self.snippet is not None and _shape(self.name, self.snippet.node) in shapes


def pieces(engine: Engine) -> list[Piece]:
    found: list[Piece] = []
    seen: set[Any] = set()
    waiting: list[tuple[str, Any, dict[str, Any]]] = [
        (getattr(hook.function, "__name__", name), hook.function, {})
        for name, hook in engine.hooks.items()
    ]
    while waiting:
        name, value, space = waiting.pop(0)
        key = id(value) if callable(value) else (id(space), name)
        if key in seen or engine_of(value) or inspect.ismodule(value) or name == "lesson":
            continue
        seen.add(key)
        function = value.func if isinstance(value, partial) else value
        if inspect.ismethod(function) or hasattr(type(function), "cache_info"):
            function = getattr(function, "__func__", None) or inspect.unwrap(function)
        if inspect.isfunction(function) and libraries.is_written_here(function.__module__):
            value, space, snippet = function, function.__globals__, snippets.of_function(function)
        elif not (snippet := snippets.of_name(name, space)) and space:
            continue  # something imported
        found.append(Piece(name, value, snippet))
        used = sorted(snippet.global_names() & space.keys()) if snippet else []
        waiting += [(other, space[other], space) for other in used]
    return found


def shapes(texts: Iterable[str]) -> set[str]:
    """Of each function, class and constant in these cells or files."""
    return {shape for text in texts for shape in _shapes(text)}


@cache
def _shapes(text: str) -> list[str]:
    with contextlib.suppress(SyntaxError, ValueError):
        # In a lesson's source, a hook's @ line may stand above a line that is yet to be filled in.
        return list(_defined(ast.parse(re.sub(r"(?m)^@.*\.on_\w+$", "", text))))
    return []


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.Assign):
            yield _shape(ast.unparse(node.targets[0]), node.value)
    for inner in ast.walk(tree):
        if isinstance(inner, ast.FunctionDef | ast.ClassDef | ast.Lambda):
            yield _shape("", inner)


def _shape(name: str, node: Any) -> str:
    """The same whatever the comments and the layout, and whatever a function is called."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return ast.unparse(ast.Module(node.body[bool(ast.get_docstring(node)) :], []))
    return ast.unparse(node) if isinstance(node, ast.Lambda) else f"{name} = {ast.unparse(node)}"
