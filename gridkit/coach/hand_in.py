"""The learner's own game, saved in a cell's output for the teacher's report."""

import base64
import io
import time
from typing import Any

from gridkit.coach import cards
from gridkit.core.engine import engine_of
from gridkit.core.errors import brief, plain
from gridkit.paint import frame_picture, markup
from gridkit.share.program import Program

MIME = "application/vnd.gridkit.hand-in+json"
_PICTURE = (480, 480)


def show(lesson: str, game: Any, about: Any) -> None:
    engine = engine_of(game)
    if engine is None:
        raise plain(TypeError(f"Put your game's name first, with no quotes, not {brief(game)}."))
    picture = frame_picture.paint(engine.frame())
    picture.thumbnail(_PICTURE)
    file = io.BytesIO()
    picture.save(file, "PNG")
    title, words = engine.settings.title or "My game", str(about).strip()
    saved = {
        "version": 1,
        "lesson": lesson,
        "title": title,
        "about": words,
        "code": Program(engine).text,
        "picture": base64.b64encode(file.getvalue()).decode(),
        "at": round(time.time(), 4),
    }
    heading = f"Saved for your teacher: {title}"
    onward = "Its picture, its code and your words are in this notebook. Click Download to hand in."
    body = markup.words(onward) + markup.picture(picture, title) + markup.code(words)
    cards.show(
        cards.Card(markup.card("good", heading, body), f"{heading}\n{onward}"), {MIME: saved}
    )
