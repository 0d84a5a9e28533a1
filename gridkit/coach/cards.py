"""What a check, a hint or a borrowed answer looks like, as HTML and as plain text."""

import copy
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image

from gridkit.coach.judge import Verdict
from gridkit.coach.plan import Step, Wrong
from gridkit.core.errors import brief, explain
from gridkit.core.guard import guarded
from gridkit.core.world import World
from gridkit.grid import Grid
from gridkit.paint import grid_picture, markup

LABELS = {
    "passed": "✓ Passed",
    "not_right": "✗ Not right yet",
    "not_tried": "○ Not tried yet",
    "borrowed": "⇄ Borrowed",
}
_TONES = {"passed": "good", "not_right": "bad"}


class Card(NamedTuple):
    html: str
    text: str


def note(title: str, *paragraphs: str, code: str = "", tone: str = "calm") -> Card:
    body = "".join(map(markup.words, paragraphs)) + (markup.code(code) if code else "")
    return Card(markup.card(tone, title, body), "\n".join(filter(None, [title, *paragraphs, code])))


def verdict(step: Step, verdict: Verdict) -> Card:
    title = f"{LABELS[verdict.result]}: {step.title}"
    body, text = markup.words(verdict.message), [title, verdict.message]
    case, expected, got = verdict.case, verdict.expected, verdict.got
    if case and expected and got:
        scene = f"The check tried this: {case.story}"
        body += markup.words(scene)
        text.append(scene)
        if got.error and not isinstance(got.error, Wrong):
            problem = explain(got.error)
            if verdict.mistake:  # the lesson's own words are better than general ones
                problem = replace(problem, advice="")
            elif not problem.places and step.trial:
                after = "Your function ran, but the game could not use what it returned or stored."
                problem = replace(problem, advice=after)
            body += markup.code(problem.headline) + markup.details(problem)
            text.append(str(problem))
        columns = [
            ("Before", _board(step, None, copy.deepcopy(case.args), True), _given(step, case.args)),
            ("Expected", _board(step, expected.outcome, expected.args), _said(expected.outcome)),
        ]
        if not got.error:
            columns.append(("Yours", _board(step, got.outcome, got.args), _said(got.outcome)))
        body += '<div style="display:flex;flex-wrap:wrap;gap:8px 16px">'
        body += "".join(_column(*column) for column in columns if any(column[1:])) + "</div>"
        text += [f"{heading}:\n{words}" for heading, _, words in columns if words]
    if verdict.result == "not_right":
        body += markup.words(f'For a hint, run `lesson.hint("{step.name}")`.')
    html = markup.card(_TONES.get(verdict.result, "calm"), title, body)
    return Card(html, "\n".join(filter(None, text)))


def _column(heading: str, picture: Image | None, words: str) -> str:
    shown = markup.picture(picture, f"{heading}: {words}") if picture else ""
    words = re.sub(r"(\(-?\d+,) ", "\\1\N{NO-BREAK SPACE}", words)  # keep a pair on one line
    return (
        f'<div style="flex:1 1 200px;max-width:320px"><div><strong>{heading}</strong></div>'
        f"{shown}{markup.code(words) if words else ''}</div>"
    )


def _board(step: Step, outcome: Any, args: tuple[Any, ...], before: bool = False) -> Image | None:
    def draw() -> Image | None:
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


def _as_picture(value: Any) -> Image | None:
    if isinstance(value, Image):
        return value
    return grid_picture.of_values(np.asarray(value)) if _is_board(value) else None


def _is_board(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim == 2 and value.size > 0 and value.dtype.kind != "f"
    return isinstance(value, Grid)


def _given(step: Step, args: tuple[Any, ...]) -> str:
    values: dict[str, Any] = {}
    # A trial's arguments have the names in its own def line.
    code = getattr(step.trial, "__code__", None)
    names = code.co_varnames[1 : code.co_argcount] if code else ()
    for name, value in zip(names or step.parameters, args):
        if isinstance(value, World):
            values.update({f"world.{key}": item for key, item in vars(value).items()})
        else:
            values[name] = value
    return _said(values) if values else ""


def _said(value: Any) -> str:
    if isinstance(value, Mapping) and value and all(isinstance(key, str) for key in value):
        return "\n".join(f"{key} = {_value(item)}" for key, item in list(value.items())[:12])
    return _value(value).lstrip("\n")


def _value(value: Any) -> str:
    if isinstance(value, Grid) and value.array.size <= 100:
        return f"\n{value}"
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    return brief(value, 200)
