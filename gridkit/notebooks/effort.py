"""The tries and the help of one step. A check's record and a cell's marks both hold them."""

from collections.abc import Iterable
from typing import Any

MOST_TRIES = 99


def joined(*sources: dict[str, Any]) -> dict[str, Any]:
    """Return the most that any of these records and marks say."""
    return {
        "hints": max([0, *(one.get("hints", 0) for one in sources)]),
        "tried": tries(name for one in sources for name in one.get("tried", ())),
        "jumble": any(one.get("jumble") for one in sources),
        "answer": any(one.get("answer") for one in sources),
    }


def tries(names: Iterable[str]) -> list[str]:
    """Return each version's name once."""
    return list(dict.fromkeys(names))[:MOST_TRIES]


def help_taken(hints: int, jumbled: bool, saw_answer: bool, of: int = 0) -> list[str]:
    counted = f"{hints} of {of} hints" if of else f"{hints} hint{'s' * (hints > 1)}"
    names = {counted: hints, "jumble": jumbled, "saw the answer": saw_answer}
    return [name for name, is_taken in names.items() if is_taken]
