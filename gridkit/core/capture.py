"""Captures the games that a program shows, for a shared page or a trial that runs the program."""

import contextlib
from collections.abc import Iterator

from gridkit.core.engine import Engine

_lists: list[list[Engine]] = []


@contextlib.contextmanager
def shown_games() -> Iterator[list[Engine]]:
    """Yield a list. In this block, `show`, `play` and `share` only add their game to it."""
    _lists.append(shown := [])  # type: ignore[var-annotated]
    try:
        yield shown
    finally:
        _lists.pop()


def intercepts(engine: Engine) -> bool:
    """Capture a game that is about to be shown, if `shown_games` is active. Return whether so."""
    if _lists:
        _lists[-1].append(engine)
    return bool(_lists)
