"""The kernel's end of bridge.js, which hears keys, pointers and the page's comings and goings."""

import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gridkit.core.hooks import KEYS

_HERE = Path(__file__).parent


class Bridge(anywidget.AnyWidget):
    # anywidget loads one module, so the parts are joined; bridge.js comes last and uses the rest.
    _esm = "\n".join(
        (_HERE / name).read_text("utf-8")
        for name in ("keyboard.js", "pointer.js", "frames.js", "tidy.js", "bridge.js")
    )
    _css = (_HERE / "style.css").read_text("utf-8")
    state = traitlets.Dict().tag(sync=True)


def keys_named_in(functions: list[Any]) -> list[str]:
    """The keys to put on a touch screen: those that the key hooks' code mentions."""
    seen: set[int] = set()
    words = {word for function in functions for word in _words(function, {}, seen, 6)}
    return [key for key in KEYS if key in words] or list(KEYS[:6])


def _words(value: Any, names: dict[str, Any], seen: set[int], depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    if not depth or id(value) in seen:
        return
    seen.add(id(value))
    inside: Any = ()
    if isinstance(value, types.FunctionType):
        inside, names = [value.__code__], value.__globals__
    elif isinstance(value, types.CodeType):
        inside = [*value.co_consts, *(names.get(name) for name in value.co_names)]
    elif isinstance(value, dict | list | tuple | set | frozenset) and len(value) < 50:
        inside = value
    for part in inside:
        yield from _words(part, names, seen, depth - 1)
