"""The learner's own game, saved in a cell's output for the teacher's report."""

import base64
import time
from collections.abc import Iterable
from typing import Any

from PIL.Image import Image

from gridkit.coach import cards, game_code, record
from gridkit.coach.workbook import Workbook
from gridkit.core.engine import Engine, engine_of
from gridkit.core.errors import brief, explain, plain
from gridkit.core.guard import is_watching
from gridkit.paint import frame_picture, markup
from gridkit.share.program import Program

_PICTURE = (480, 480)
_TO_DO = {
    "unchanged": "This is still a starting game. Change its rules or its look, to make it yours.",
    "broken": "Your game stops with an error, so there is no picture of it.",
    "wordless": 'Say what your game is and how to play it, between the quotes of `about=""`.',
}


def show(book: Workbook, game: Any, about: Any, starting_games: Iterable[str]) -> None:
    engine = _engine(game, about)
    picture, problem = _picture(engine)
    pieces = game_code.pieces(engine)
    code, is_whole = _code(engine, pieces)
    words = about.strip()
    saved = {
        "version": record.GAME_VERSION,
        "lesson": book.lesson,
        "title": str(engine.settings.title or "My game")[: record.MOST_TITLE],
        "about": words[: record.MOST_WORDS],
        "code": code[: record.MOST_CODE],
        "whole": is_whole and len(code) <= record.MOST_CODE,
        "changed": _is_changed(book, pieces, starting_games),
        "runs": picture is not None,
        "picture": base64.b64encode(markup.encode(picture)[1]).decode() if picture else "",
        "at": round(time.time(), 4),
    }
    to_do = [_TO_DO[name] + (problem if name == "broken" else "") for name in record.lacks(saved)]
    if to_do:
        heading, notes = f"Saved, but not finished: {saved['title']}", to_do
        notes.append("Then run this cell again.")
    else:
        heading = f"Ready to hand in: {saved['title']}"
        notes = [
            "Click Download, and give that file to your teacher. "
            "If you change your game, run this cell again first."
        ]
    if len(words) > record.MOST_WORDS:
        notes.append(f"Your teacher's page shows the first {record.MOST_WORDS:,} letters.")
    if not saved["whole"]:
        notes.append("Some of the code may be missing from your teacher's page, but not from here.")
    body = "".join(map(markup.words, notes))
    body += markup.picture(picture, saved["title"], "max-height:200px") if picture else ""
    body += markup.code(saved["about"]) if words else ""
    html = markup.card("bad" if to_do else "good", heading, body)
    cards.show(cards.Card(html, "\n".join([heading, *notes])), {record.GAME_MIME: saved})


def _engine(game: Any, about: Any) -> Engine:
    example = 'lesson.hand_in(game, about="How to play it.")'
    if is_watching():
        raise plain(RuntimeError("Put lesson.hand_in in a cell of its own, outside any function."))
    engine: Engine | None = engine_of(game)
    if engine is None:
        what = "its name alone, with no .show()" if game is None else f"not {brief(game)}"
        raise plain(TypeError(f"Your game comes first, {what}. Use no quotes, as in: {example}"))
    if not isinstance(about, str):
        raise plain(TypeError(f"about is words in quotes, not {brief(about)}, as in: {example}"))
    return engine


def _picture(engine: Engine) -> tuple[Image | None, str]:
    try:
        picture = frame_picture.paint(engine.frame())
    except Exception as error:  # the learner's hooks ran
        return None, f" {explain(error).headline}"
    picture.thumbnail(_PICTURE)
    return picture, ""


def _code(engine: Engine, pieces: list[game_code.Piece]) -> tuple[str, bool]:
    """As one program, or else as the pieces that can be found."""
    try:
        with engine.lock:
            return Program(engine).text, True
    except Exception:  # a game that cannot be shared can still be read
        return "\n\n\n".join(piece.text for piece in pieces), False


def _is_changed(book: Workbook, pieces: list[game_code.Piece], starting: Iterable[str]) -> bool:
    """A step that passes is the lesson's answer, however it is written, unless it adds to that."""
    steps = book.plan.steps
    own = [book.plan.given, *(code for step in steps for code in (step.starter, step.answer))]
    shapes = game_code.shapes([*starting, *own, *book.handed_out])
    answers = {step.function_name: step.answer for step in steps if book[step].result == "passed"}
    own_pieces = (piece for piece in pieces if not piece.is_among(shapes))
    return any(one.name not in answers or one.adds_to(answers[one.name]) for one in own_pieces)
