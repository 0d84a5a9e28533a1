"""The values that a line had when it failed."""

import ast
import contextlib
import inspect
import linecache
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from gridkit.language import tr

_MOST = 4
_READS = ast.Name, ast.Attribute, ast.Subscript
_HARMLESS = (*_READS, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Slice)


def on_line(frame: FrameType, line: int, show: Callable[[Any, int], str]) -> str:
    """Return a sentence with the values that can be read again without calling anything."""
    with contextlib.suppress(SyntaxError, ValueError):
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        nodes = [one for one in ast.walk(tree) if isinstance(one, _READS) and one.lineno == line]
        found = dict(_values(sorted(nodes, key=lambda one: one.col_offset), frame))
        texts = {code: show(value, 60) for code, value in found.items()}
        shown = [
            tr("`{code}` is `{value}`", code=code, value=text)
            for code, text in texts.items()
            if not text.startswith("<") and "\n" not in text
        ]
        if shown:
            return tr("On that line: {values}.", values="; ".join(shown[:_MOST]))
    return ""


def _values(nodes: list[Any], frame: FrameType) -> Iterator[tuple[str, Any]]:
    for node in nodes:
        parts = [one for one in ast.walk(node) if isinstance(one, ast.expr)]
        if isinstance(node.ctx, ast.Load) and all(isinstance(one, _HARMLESS) for one in parts):
            with contextlib.suppress(Exception):  # this may be the very part that failed
                value = eval(ast.unparse(node), frame.f_globals, frame.f_locals)
                if not (callable(value) or inspect.ismodule(value)):
                    is_numpys = hasattr(value, "tolist") and value.size < 100
                    yield ast.unparse(node), value.tolist() if is_numpys else value
