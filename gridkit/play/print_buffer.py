"""Keeps the latest lines that a running game printed."""

import io
from collections import deque

from gridkit.core import limits


class PrintBuffer(io.TextIOBase):
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=limits.PRINTED_LINES)
        self._open_line = ""

    def write(self, text: str) -> int:
        *whole, rest = (self._open_line + text).rsplit("\n", limits.PRINTED_LINES + 1)
        self._lines.extend(line[-limits.TEXT :] for line in whole)
        self._open_line = rest[-limits.TEXT :]
        return len(text)

    def clear(self) -> None:
        self._lines.clear()
        self._open_line = ""

    def __str__(self) -> str:
        return "\n".join([*self._lines, self._open_line]).rstrip("\n")
