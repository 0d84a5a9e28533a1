"""A finding is one thing that is known about a failing function, and how it is known."""

import enum
from dataclasses import dataclass, field
from typing import Any

from gridkit.coach.checking.trace import Line


class Proof(enum.IntEnum):
    """How a finding is known. A lower one says more about the cause."""

    SAME_CODE = enum.auto()  # it is one of the lesson's known mistakes, in results and in code
    SEEN_CAUSE = enum.auto()  # the run itself shows the cause
    SMALL_REPAIR = enum.auto()  # a small change mends it, on the cases and on fresh inputs
    SAME_RESULTS = enum.auto()  # it gives a known mistake's results, on those too
    LARGE_REPAIR = enum.auto()  # a piece of a right answer mends it, or two small changes do
    RAISED = enum.auto()  # this line stopped the run
    SEEN = enum.auto()  # the run shows it, though the cause may lie elsewhere


@dataclass(frozen=True)
class Finding:
    kind: str  # a key of WORDS, or the name of one of the lesson's mistakes
    proof: Proof
    line: Line | None = None  # that is to blame
    values: dict[str, Any] = field(default_factory=dict)  # for the gaps in its sentence
    more: tuple["Finding", ...] = ()  # what else is said with it
