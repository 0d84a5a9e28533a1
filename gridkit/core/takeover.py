"""Lets a shared page or a trial run a program, and take the game that the program shows."""

import contextlib
from collections.abc import Iterator

from gridkit.core.engine import Engine

_takers: list[list[Engine]] = []


@contextlib.contextmanager
def taking() -> Iterator[list[Engine]]:
    """Inside this, `show`, `play` and `share` only add their game to the list."""
    _takers.append(shown := [])  # type: ignore[var-annotated]
    try:
        yield shown
    finally:
        _takers.pop()


def takes(engine: Engine) -> bool:
    """Hand over a game that is about to be shown. False if nobody is taking games."""
    if _takers:
        _takers[-1].append(engine)
    return bool(_takers)
