"""The case that failed, as boards and values side by side."""

import copy
import re
from collections.abc import Mapping
from html import escape
from typing import Any

import numpy as np

from gridkit.coach.checking.attempt import Attempt, attributes, is_learners_object, translated
from gridkit.coach.plan import Case, Step
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.guard import guarded
from gridkit.core.world import World
from gridkit.grid import Grid
from gridkit.language import tr
from gridkit.paint import grid_picture, markup
from gridkit.paint.numbered import Numbered, differences, ringed

Picture = Any  # a Frame, or a Pillow image from a teacher's own `board`
_DIFFERENT = "#ff2d95"


def of(step: Step, case: Case, expected: Attempt, got: Attempt) -> tuple[str, str]:
    """Return HTML and plain text for what was given, what was expected, and what came."""
    columns = [
        (tr("Given"), _board(step, None, copy.deepcopy(case.args), True), _given(step, case)),
        (tr("Expected"), _board(step, expected.outcome, expected.args), as_text(expected.outcome)),
    ]
    if not got.error:
        yours = _marked(_board(step, got.outcome, got.args), columns[1][1])
        columns.append((tr("Yours"), yours, as_text(got.outcome)))
    boards = "".join(_column(*column) for column in columns if any(column[1:]))
    text = "\n".join(f"{heading}:\n{words}" for heading, _, words in columns if words)
    return f'<div style="display:flex;flex-wrap:wrap;gap:8px 16px">{boards}</div>', text


def board_html(step: Step, args: tuple[Any, ...]) -> str:
    """Return the board that a case's arguments make, or nothing if they make none."""
    picture = _board(step, None, args, True)
    return markup.picture(picture, tr("The board now")) if picture else ""


def _marked(yours: Picture, expected: Picture) -> Picture:
    are_boards = isinstance(yours, Numbered) and isinstance(expected, Numbered)
    if are_boards and (yours.size, yours.cell) == (expected.size, expected.cell):
        return ringed(yours, differences(yours, expected), _DIFFERENT)
    return yours


def _column(heading: str, picture: Picture, words: str) -> str:
    shown = markup.picture(picture, f"{heading}: {words}") if picture else ""
    words = re.sub(r"(\(-?\d+,) ", "\\1\N{NO-BREAK SPACE}", words)  # keep a pair on one line
    return (
        f'<div style="flex:1 1 180px;max-width:320px"><div><strong>{escape(heading)}</strong></div>'
        f"{shown}{markup.code(words) if words else ''}</div>"
    )


def _board(step: Step, outcome: Any, args: tuple[Any, ...], before: bool = False) -> Picture:
    def draw() -> Picture:
        if step.board:
            return _as_picture(step.board(outcome, *args))
        values = args if before else [outcome]
        if step.watch and not before:
            values = list(outcome.values())
        elif before and args and isinstance(args[0], World):
            values = [*vars(args[0]).values(), *args[1:]]
        return next(filter(None, map(_as_picture, values)), None)

    try:
        return guarded(draw, 1)
    except Exception:  # a wrong answer can be anything; the words under the board still show it
        return None


def _as_picture(value: Any) -> Picture:
    if isinstance(value, Frame) or hasattr(type(value), "getbands"):
        return value
    return grid_picture.of_values(np.asarray(value)) if _is_board(value) else None


def _is_board(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim == 2 and value.size > 0 and value.dtype.kind != "f"
    return isinstance(value, Grid)


def _given(step: Step, case: Case) -> str:
    values: dict[str, Any] = {}
    for name, value in zip(step.names_in(case), case.args):
        if isinstance(value, World):
            values.update({f"world.{key}": item for key, item in vars(value).items()})
        else:
            values[name] = value
    return as_text(values) if values else ""


def as_text(value: Any) -> str:
    if isinstance(value, Mapping) and value and all(isinstance(key, str) for key in value):
        return "\n".join(
            f"{translated(key)} = {_value(item)}" for key, item in list(value.items())[:12]
        )
    return _value(value).lstrip("\n")


def _value(value: Any) -> str:
    if is_learners_object(value):
        value = attributes(value)
    if isinstance(value, Grid) and value.array.size <= 100:
        return f"\n{value}"
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    return brief(translated(value), 200)
