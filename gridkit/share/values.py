"""A constant's value, written as Python."""

import collections
import json
import math
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from gridkit.share.luggage import Luggage

_LINE = 88
_BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "set": ("{", "}"), "dict": ("{", "}")}


class NotPlain(Exception):
    """The value can be made only by running the line that made it."""


class Values:
    def __init__(self, luggage: Luggage, name_of: Callable[[Any, str], str | None]) -> None:
        """`name_of` brings a function, class or module into the program, and gives its name."""
        self._luggage, self._name_of = luggage, name_of

    def write(self, value: Any, name: str, indent: str = "") -> str:
        kind = type(value)
        if kind is str or isinstance(value, PurePath):
            text = str(value)
            if kind is not str:
                raise NotPlain
            return json.dumps(text, ensure_ascii=False) if text.isprintable() else repr(text)
        if kind is float and not math.isfinite(value):
            return f'float("{value}")'
        if kind in (int, float, bool, complex, bytes, range, type(None)):
            return repr(value)
        if kind in (list, tuple, set, dict):
            return self._container(value, name, indent)
        if kind is collections.deque or kind is frozenset:
            maker = self._name_of(kind, "deque") if kind is not frozenset else "frozenset"
            most = f", {value.maxlen}" if getattr(value, "maxlen", None) else ""
            return f"{maker}({self.write(list(value), name, indent)}{most})"
        if hasattr(kind, "getbands"):
            return json.dumps(self._luggage.add_picture(value, name))
        if kind.__module__ == "numpy" and hasattr(kind, "tolist"):
            return self._array(value, name, indent)
        if found := self._name_of(value, getattr(value, "__name__", name)):
            return found
        raise NotPlain

    def _array(self, value: Any, name: str, indent: str) -> str:
        import numpy as np

        plain = self.write(value.tolist(), name, indent)
        if not isinstance(value, np.ndarray):
            return plain
        is_usual = value.dtype in (np.dtype(int), np.dtype(float), np.dtype(bool)) and value.size
        kind = "" if is_usual else f', "{value.dtype}"'
        shape = "" if value.size else f".reshape({value.shape})"
        return f"{self._name_of(np, 'np')}.array({plain}{kind}){shape}"

    def _container(self, value: Any, name: str, indent: str) -> str:
        if len(indent) > 80:  # it holds itself
            raise NotPlain
        inner = indent + "    "
        if isinstance(value, dict):
            items = [
                f"{self.write(k, name, inner)}: {self.write(v, name, inner)}"
                for k, v in value.items()
            ]
        else:
            items = [self.write(item, name, inner) for item in value]
        if isinstance(value, set):
            if not items:
                return "set()"
            items.sort()
        opening, closing = _BRACKETS[type(value).__name__]
        line = ", ".join(items) + "," * (isinstance(value, tuple) and len(items) == 1)
        if len(line) + len(indent) < _LINE and "\n" not in line:
            return opening + line + closing
        return opening + "".join(f"\n{inner}{item}," for item in items) + f"\n{indent}{closing}"
