"""Puts small faults into a worked answer, to find those that the step's cases let through."""

import ast
import contextlib
from collections.abc import Iterator
from typing import Any

from gridkit.coach.checking import code
from gridkit.coach.checking.answer_key import AnswerKey
from gridkit.coach.diagnosis import changes
from gridkit.coach.diagnosis.changes import Change, Slot
from gridkit.coach.diagnosis.evidence import first_line

# The signs that a beginner is likely to write in place of each.
_SLIPS = {
    "Add": "Sub Mult",
    "Sub": "Add",
    "Mult": "Add Div",
    "Div": "FloorDiv Mod Mult",
    "FloorDiv": "Div Mod",
    "Mod": "FloorDiv",
    "BitAnd": "BitOr",
    "BitOr": "BitAnd",
    **dict.fromkeys(["Lt", "LtE", "Gt", "GtE"], "Lt LtE Gt GtE"),
    "Eq": "NotEq GtE LtE In",
    "NotEq": "Eq NotIn",
    "In": "NotIn Eq",
    "NotIn": "In",
    "Is": "IsNot Eq",
    "IsNot": "Is NotEq",
}


def survivors(key: AnswerKey) -> Iterator[tuple[int, str]]:
    """Yield the line's number and new text for each fault that no case catches."""
    with key.answer.isolated() as answer:
        for function in answer.code.of_step(key.step.names):
            for slot in list(changes.slots(function.tree)):
                for change in _faults(slot):
                    with (
                        changes.applied(change.edits),
                        contextlib.suppress(SyntaxError),
                        code.running(function),
                    ):
                        tries = (
                            (c, answer.attempt(c, 200 + 4 * key.turns, 0.25)) for c in key.cases
                        )
                        if all(key.is_right(*one) for one in tries):
                            yield slot.node.lineno, _shown(slot, change)


def _faults(slot: Slot) -> Iterator[Change]:
    for change in changes.of_signs(slot):
        signs = zip(_signs(slot.node), _signs(_new(slot, change)))
        is_likely = all(a == b or b in _SLIPS.get(a, b).split() for a, b in signs)
        if change.kind != "reversed_test" and (is_likely or isinstance(slot.node, ast.UnaryOp)):
            yield change
    is_docstring = isinstance(slot.node, ast.Expr) and isinstance(slot.node.value, ast.Constant)
    if isinstance(slot.node, ast.stmt) and not is_docstring:
        yield slot.change("extra_line")


def _signs(node: Any) -> list[str]:
    return [type(one).__name__ for one in getattr(node, "ops", [getattr(node, "op", None)])]


def _new(slot: Slot, change: Change) -> Any:
    value = change.edits[0][2]
    return value if slot.position is None else value[slot.position]


def _shown(slot: Slot, change: Change) -> str:
    if change.kind == "extra_line":
        return f"without {first_line(slot.node)}"
    return first_line(_new(slot, change) if slot.node is slot.statement else slot.statement)
