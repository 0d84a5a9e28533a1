"""Why a game cannot travel."""

from typing import NamedTuple


class Place(NamedTuple):
    """A line of the learner's code."""

    where: str  # such as "Line 3, in tick"
    code: str


class CannotShare(RuntimeError):
    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason + (f"\n{place.where}:\n    {place.code}" if place else ""))
