"""The error that says why a game cannot be shared, and at which line."""

from typing import NamedTuple


class CodeLine(NamedTuple):
    """A line of the learner's code."""

    where: str  # such as "Line 3 of cell [5]"
    code: str


class CannotShare(RuntimeError):
    def __init__(self, reason: str, place: CodeLine | None = None, advice: str = "") -> None:
        shown = place and f"{place.where}:\n    {place.code}"
        super().__init__("\n".join(filter(None, [reason, shown, advice])))
