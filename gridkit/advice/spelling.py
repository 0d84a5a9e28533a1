"""Compares spellings. difflib is imported only when needed, so that a shared page starts sooner."""

from collections.abc import Iterable


def nearest(word: str, names: Iterable[str], cutoff: float) -> list[str]:
    """Return the name that is most like `word`, in a list that is empty if none is near enough."""
    import difflib

    return difflib.get_close_matches(word.lower(), names, 1, cutoff)


def likeness(one: str, other: str) -> float:
    import difflib

    return difflib.SequenceMatcher(None, one.lower(), other.lower()).ratio()
