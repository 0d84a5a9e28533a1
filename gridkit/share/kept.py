"""Turns `world.kept` into the text that a browser stores, and back. The text is a Python repr."""

import ast
from typing import Any

from gridkit.language import tr

_SIMPLE = (type(None), bool, int, float, complex, str, bytes)


def dumps(kept: dict[Any, Any]) -> str:
    """Return the text to store. Raise ValueError if a value would not come back from it."""
    try:
        return repr(_plain(dict(kept)))
    except RecursionError:
        raise ValueError(tr("world.kept cannot keep something that holds itself.")) from None


def loads(text: str) -> dict[Any, Any]:
    """Return what was stored. Text that is empty or damaged gives an empty dictionary."""
    try:
        found = ast.literal_eval(_Literals().visit(ast.parse(text, mode="eval")))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return {}
    return found if isinstance(found, dict) else {}


def _plain(value: Any) -> Any:
    """Return a copy in which each of numpy's numbers is one of Python's."""
    if type(value).__module__ == "numpy" and getattr(value, "shape", None) == ():
        value = value.item()
    kind = type(value)
    if kind in _SIMPLE:
        return value
    if kind is dict:
        return {_plain(key): _plain(item) for key, item in value.items()}
    if kind in (list, tuple, set):
        return kind(map(_plain, value))
    raise ValueError(
        tr(
            "world.kept can keep numbers, text, lists, tuples, sets and dictionaries, "
            "but no {kind}.",
            kind=kind.__name__,
        )
    )


class _Literals(ast.NodeTransformer):
    """Rewrites the reprs that are not literals: inf, nan, and np.int64(3) from earlier pages."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.Name("inf" | "nan" as name):
                return ast.Constant(float(name))
            case ast.Name("infj" | "nanj" as name):
                return ast.Constant(complex(name))
            case ast.Attribute(ast.Name("np"), "True_" | "False_" as name):
                return ast.Constant(name == "True_")
            case ast.Call(ast.Attribute(ast.Name("np")), [value]):
                return self.visit(value)
        return self.generic_visit(node)
