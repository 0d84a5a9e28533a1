"""What a check, a hint or a borrowed answer looks like, as HTML and as plain text."""

import sys
from dataclasses import replace
from typing import Any, NamedTuple

from gridkit.coach.judge import Verdict
from gridkit.coach.live import scene
from gridkit.coach.live.step_status import StepStatus
from gridkit.coach.plan import Step
from gridkit.core.errors import Explanation
from gridkit.core.notebook import shell
from gridkit.language import tr, tr_later
from gridkit.paint import markup

LABELS = {
    "passed": tr_later("✓ Passed"),
    "not_right": tr_later("✗ Not right yet"),
    "not_tried": tr_later("○ Not tried yet"),
    "borrowed": tr_later("⇄ Borrowed"),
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
    if step.kind == "bug hunt":
        words = tr_later('This cell waits until you have mended or borrowed the step "{step}".')
    else:
        words = tr_later('This cell waits until you have finished or borrowed the step "{step}".')
    return note(tr(words, step=step.name))


def kept(step: Step) -> Card:
    words = tr(
        "This cell has the lesson's first `{function}`. Your game keeps your own.",
        function=step.function_name,
    )
    return note(tr("Kept: {title}", title=step.title), words)


def hint(step: Step, number: int, words: str) -> str:
    return tr(
        "Hint {number} of {total}: {words}", number=number, total=len(step.hints), words=words
    )


def _hints(step: Step, seen: int) -> list[Card]:
    return [_words(hint(step, n, step.hints[n - 1])) for n in range(1, seen + 1)]


def verdict(step: Step, status: StepStatus) -> Card:
    found = status.verdict
    assert found
    title = f"{tr(LABELS[found.result])}: {step.title}"
    parts = [_words(found.message)]
    if found.line:
        plain = tr("Line {number}: {code}", number=found.line, code=found.code)
        parts[:0] = [Card(markup.line(found.line, found.code), plain)]
    if found.error:
        parts += _error(step, found)
    if found.result == "borrowed":
        words = tr(
            "Your game runs this code for now. To write your own, change your cell and run it."
        )
        parts += [_words(words), _code(step.answer)]
    if status.unreadable:
        if found.result == "borrowed":
            parts.append(_words(tr("Python cannot read your own cell yet.")))
        parts.append(_problem(status.unreadable))
    if status.stray_error:
        parts += [_words(tr("A line outside the function failed.")), _problem(status.stray_error)]
    if status.loan_ended and found.result != "borrowed":
        parts.append(_words(tr("The loan has ended: your game runs your own code again.")))
    if found.result in ("not_right", "not_tried"):
        parts += [
            Card(markup.marked("gk-hint", h.html), h.text) for h in _hints(step, status.hints)
        ]
        if status.answer_shown:
            answer = [_words(tr("One way to write it:")), _code(step.answer)]
            parts += [Card(markup.marked("gk-answer", one.html), one.text) for one in answer]
    if found.case and found.expected and found.got:
        # Translators: {story} is a sentence that begins with a small letter.
        parts.append(_words(tr("The check tried this: {story}", story=found.case.story)))
        parts.append(Card(*scene.of(step, found.case, found.expected, found.got)))
    if found.result == "not_right":  # the workbench puts its buttons in place of this
        line = markup.words(tr('For a hint, run `lesson.hint("{step}")`.', step=step.name))
        if found.case:
            line += markup.words(
                tr('To watch it run, a line at a time: `lesson.watch("{step}")`', step=step.name)
            )
        parts.append(Card(markup.marked("gk-no-buttons", line), ""))
    html = markup.card(_TONES.get(found.result, "calm"), title, "".join(p.html for p in parts))
    return Card(html, "\n".join(filter(None, [title, *(part.text for part in parts)])))


def _error(step: Step, found: Verdict) -> list[Card]:
    """Return the error that the case stopped with, less what the card has said already."""
    error = found.error
    assert error
    if found.mistake in ("stuck", "repeats", "endless"):
        return []
    if found.mistake not in (None, "raised"):  # general advice would only distract
        error = replace(error, advice="")
    if error.places and error.places[0][1] == found.code:
        error = replace(error, places=())
    elif not error.places and step.trial:
        after = tr("Your function ran, but the game could not use what it returned or stored.")
        error = replace(error, advice=after)
    return [_problem(error)]


def _words(text: str) -> Card:
    return Card(markup.words(text), text)


def _code(text: str) -> Card:
    return Card(markup.code(text), text)


def _problem(problem: Explanation) -> Card:
    return Card(markup.code(problem.headline) + markup.details(problem), str(problem))
