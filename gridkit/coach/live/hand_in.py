"""The learner's own game, saved in a cell's output for the teacher's report."""

import base64
import contextlib
import time
from collections.abc import Iterable
from typing import Any

from gridkit.coach.live import cards, game_code
from gridkit.coach.live.workbook import Workbook
from gridkit.core.engine import Engine, engine_of
from gridkit.core.errors import Explanation, brief, explain, friendly
from gridkit.core.frame import Frame
from gridkit.core.guard import is_guarding
from gridkit.core.notebook import request
from gridkit.language import tr, tr_count, tr_later
from gridkit.notebooks import hand_ins, schema
from gridkit.paint import markup, svg
from gridkit.program import extract
from gridkit.program.errors import CannotShare
from gridkit.program.extract import Program
from gridkit.share import package, writer
from gridkit.share.package import Package

_PICTURE = 480  # pixels a side
_TO_DO = {
    "unchanged": tr_later(
        "This is still a starting game. Change its rules or its look, to make it yours."
    ),
    "broken": tr_later("Your game stops with an error."),
    "wordless": tr_later(
        'Say what your game is and how to play it, between the quotes of `about=""`.'
    ),
}


def show(book: Workbook, game: Any, about: Any, starting_games: Iterable[str]) -> None:
    engine = _engine(game, about)
    program, crash, refusal, tried = _tried(engine)
    page, inside = _page(tried, refusal)
    picture, problem = _picture(engine)
    problem, code = problem or crash, program.text if program else ""
    words = about.strip()
    saved = {
        "version": schema.HAND_IN_VERSION,
        "lesson": book.lesson,
        "title": str(engine.settings.title or tr("My game")),
        "about": words,
        "code": code,
        "whole": not refusal and len(code) <= schema.longest("hand-in", "code"),
        "changed": not program or _is_changed(book, program, starting_games),
        "runs": not problem,
        "picture": base64.b64encode(svg.of(picture, _PICTURE).encode()).decode() if picture else "",
        **page,
        "at": round(time.time(), 4),
    }
    saved = schema.fitting("hand-in", saved)
    to_do = [
        tr(_TO_DO[name]) + f"\n{problem}" * (name == "broken") for name in hand_ins.lacks(saved)
    ]
    if program and (edited := extract.edited_place(program)):
        to_do.append("\n".join([tr(extract.EDITED), f"    {edited.code}", tr("Run that cell.")]))
    if program and _lacks_a_cell(program):
        to_do.append(
            tr(
                "Some of your work is not in this game right now. If you see Continue, "
                "Put it back in or Back to my latest game, click that."
            )
        )
    if to_do:
        heading, notes = tr("Saved, but not finished: {title}", title=saved["title"]), to_do
        notes.append(tr("Then run this cell again."))
    else:
        heading = tr("Ready to hand in: {title}", title=saved["title"])
        notes = [
            tr(
                "Click Download my notebook, and give that file to your teacher. "
                "If you change your game, run this cell again first."
            )
        ]
    if len(words) > len(saved["about"]):
        notes.append(
            tr_count(
                "Your teacher's page shows the first {count} letter.",
                "Your teacher's page shows the first {count} letters.",
                len(saved["about"]),
            )
        )
    if not saved["whole"]:
        notes.append(
            tr("Some of the code may be missing from your teacher's page, but not from here.")
        )
        notes += [refusal] * bool(refusal)
    if inside:
        notes.append(
            tr("These files go to your teacher with the game: {files}", files=", ".join(inside))
        )
    if "no_page" in page and not (refusal or problem):
        notes.append(" ".join([tr("This game cannot go into a class arcade."), page["no_page"]]))
    body = "".join(map(markup.lines, notes))
    body += markup.picture(picture, saved["title"], "max-height:200px") if picture else ""
    body += markup.code(saved["about"]) if words else ""
    html = markup.card("bad" if to_do else "good", heading, body)
    cards.show(cards.Card(html, "\n".join([heading, *notes])), {schema.HAND_IN_TYPE: saved})


def _engine(game: Any, about: Any) -> Engine:
    # Translators: only the words between the quotes change.
    example = tr('lesson.hand_in(game, about="How to play it.")')
    if is_guarding():
        how = tr("Put lesson.hand_in in a cell of its own, outside any function.")
        raise friendly(RuntimeError(how))
    engine: Engine | None = engine_of(game)
    if engine is None:
        how = tr_later("Your game comes first, not {value}. Use no quotes, as in: {example}")
        if game is None:
            how = tr_later(
                "Your game comes first, its name alone, with no .show(). "
                "Use no quotes, as in: {example}"
            )
        raise friendly(TypeError(tr(how, value=brief(game), example=example)))
    if not isinstance(about, str):
        how = tr_later("about is words in quotes, not {value}, as in: {example}")
        raise friendly(TypeError(tr(how, value=brief(about), example=example)))
    return engine


def _picture(engine: Engine) -> tuple[Frame | None, Explanation | None]:
    try:
        return engine.frame(), None
    except Exception as error:  # the learner's hooks ran
        return None, explain(error)


def _tried(engine: Engine) -> tuple[Program | None, Explanation | None, str, Package | None]:
    """Return the game's program, an error in its trial, why it is not whole, and its package."""
    try:
        game = package.verify(engine)
    except CannotShare as refusal:
        with contextlib.suppress(CannotShare):  # a game that cannot be shared can still be read
            return extract.extract(engine), None, str(refusal), None
        return None, None, str(refusal), None
    return game.program, game.trial.crash, "", game


def _page(game: Package | None, refusal: str) -> tuple[dict[str, str], list[str]]:
    """Return the record's keys for a class arcade, and the learner's files that they hold."""
    if not game or game.trial.crash:
        return {"no_page": refusal or "It stops with an error."}, []
    try:
        page, inside = writer.for_an_arcade(game, schema.longest("hand-in", "page"))
    except CannotShare as why:
        return {"no_page": str(why)}, []
    return {"page": page}, inside


def _lacks_a_cell(program: Program) -> bool:
    """Only the page knows the latest game, since some of its cells may not have run today."""
    undone = schema.fitting("cell", request().marks).get("undone", [])
    return any(name.partition(".")[0] in (program.name, *program.needed) for name in undone)


def _is_changed(book: Workbook, program: Program, starting: Iterable[str]) -> bool:
    """A step that passes is the lesson's answer, however it is written, unless it adds to that."""
    steps = book.plan.steps
    own = [book.plan.given, *(code for step in steps for code in (step.starter, step.answer))]
    answers = {step.function_name: step.answer for step in steps if book[step].result == "passed"}
    sources = (one.source for entry in program.log.entries for one in entry.statements)
    given = {source.text for source in sources if source.is_as_handed_out}
    for part in game_code.new_parts(program, [*starting, *own, *given]):
        answer = answers.get(getattr(part, "name", ""))
        if answer is None or game_code.adds_to(part, answer):
            return True
    return False
