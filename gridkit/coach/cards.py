"""What a check, a hint or a borrowed answer looks like, as HTML and as plain text."""

import copy
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image

from gridkit.coach.attempt import Attempt
from gridkit.coach.key import case_names
from gridkit.coach.plan import Case, Step, Wrong
from gridkit.coach.standing import Standing
from gridkit.core.errors import Explanation, brief, explain
from gridkit.core.guard import guarded
from gridkit.core.notebook import shell
from gridkit.core.world import World
from gridkit.grid import Grid
from gridkit.paint import differences, grid_picture, markup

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


def show(
    card: Card, more: dict[str, Any] | None = None, name: str | None = None, update: bool = False
) -> None:
    """Show a card. With `update`, only redraw the cards that were shown under this `name`."""
    if shell():
        from IPython.display import display

        bundle = {"text/html": card.html, "text/plain": card.text, **(more or {})}
        display(bundle, raw=True, display_id=name, **({"update": True} if update else {}))
    elif not update:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"  # a Windows pipe has no ✓
        print(card.text.encode(encoding, "replace").decode(encoding))


def waiting(step: Step) -> Card:
    verb = "mended" if step.kind == "bug hunt" else "finished"
    return note(f'This cell waits until you have {verb} or borrowed the step "{step.name}".')


def kept(step: Step) -> Card:
    words = f"This cell has the lesson's first `{step.function_name}`. Your game keeps your own."
    return note(f"Kept: {step.title}", words)


def _hints(step: Step, seen: int) -> list[Card]:
    return [
        _words(f"Hint {n} of {len(step.hints)}: {step.hints[n - 1]}") for n in range(1, seen + 1)
    ]


def verdict(step: Step, standing: Standing) -> Card:
    found = standing.verdict
    assert found
    title = f"{LABELS[found.result]}: {step.title}"
    parts = [_words(found.message)]
    if found.line:
        parts[:0] = [Card(markup.line(found.line, found.code), f"Line {found.line}: {found.code}")]
    if found.result == "borrowed":
        words = "Your game runs this code for now. To write your own, change your cell and run it."
        parts += [_words(words), _code(step.answer)]
    if standing.unreadable:
        if found.result == "borrowed":
            parts.append(_words("Python cannot read your own cell yet."))
        parts.append(_problem(standing.unreadable))
    if standing.stray_error:
        parts += [_words("A line outside the function failed."), _problem(standing.stray_error)]
    if standing.loan_ended and found.result != "borrowed":
        parts.append(_words("The loan has ended: your game runs your own code again."))
    if found.result in ("not_right", "not_tried"):
        parts += [
            Card(markup.marked("gk-hint", h.html), h.text) for h in _hints(step, standing.hints)
        ]
        if standing.answer_shown:
            answer = [_words("One way to write it:"), _code(step.answer)]
            parts += [Card(markup.marked("gk-answer", one.html), one.text) for one in answer]
    if found.case and found.expected and found.got:
        parts += _scene(step, found.case, found.expected, found.got, found.mistake is not None)
    if found.result == "not_right":  # the workbench puts its buttons in place of this
        line = markup.words(f'For a hint, run `lesson.hint("{step.name}")`.')
        parts.append(Card(markup.marked("gk-no-buttons", line), ""))
    html = markup.card(_TONES.get(found.result, "calm"), title, "".join(p.html for p in parts))
    return Card(html, "\n".join(filter(None, [title, *(part.text for part in parts)])))


def _words(text: str) -> Card:
    return Card(markup.words(text), text)


def _code(text: str) -> Card:
    return Card(markup.code(text), text)


def _problem(problem: Explanation) -> Card:
    return Card(markup.code(problem.headline) + markup.details(problem), str(problem))


def _scene(step: Step, case: Case, expected: Attempt, got: Attempt, is_known: bool) -> list[Card]:
    """The case that failed, with the boards side by side."""
    parts = [_words(f"The check tried this: {case.story}")]
    if got.error and not isinstance(got.error, Wrong):
        problem = explain(got.error, only_in=step.function_name)
        if is_known:  # the lesson's own words are better than general ones
            headline = problem.headline.partition(" Test first, with:")[0]
            problem = replace(problem, headline=headline, advice="")
        elif not problem.places and step.trial:
            after = "Your function ran, but the game could not use what it returned or stored."
            problem = replace(problem, advice=after)
        parts.append(_problem(problem))
    columns = [
        ("Before", _board(step, None, copy.deepcopy(case.args), True), _given(step, case.args)),
        ("Expected", _board(step, expected.outcome, expected.args), _said(expected.outcome)),
    ]
    if not got.error:
        yours = _marked(_board(step, got.outcome, got.args), columns[1][1])
        columns.append(("Yours", yours, _said(got.outcome)))
    boards = "".join(_column(*column) for column in columns if any(column[1:]))
    text = "\n".join(f"{heading}:\n{words}" for heading, _, words in columns if words)
    return [
        *parts,
        Card(f'<div style="display:flex;flex-wrap:wrap;gap:8px 16px">{boards}</div>', text),
    ]


def _marked(yours: Image | None, expected: Image | None) -> Image | None:
    both = yours and expected and yours.size == expected.size
    return differences.mark(yours, expected) if both else yours  # type: ignore[arg-type]


def _column(heading: str, picture: Image | None, words: str) -> str:
    shown = markup.picture(picture, f"{heading}: {words}") if picture else ""
    words = re.sub(r"(\(-?\d+,) ", "\\1\N{NO-BREAK SPACE}", words)  # keep a pair on one line
    return (
        f'<div style="flex:1 1 180px;max-width:320px"><div><strong>{heading}</strong></div>'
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
    for name, value in zip(case_names(step), args):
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
