"""What the workbench asks of Python, by running `answer` in the notebook's kernel."""

import contextlib
import json
import subprocess
from pathlib import Path
from typing import Any

from IPython.display import display

from gridkit import language
from gridkit.core.engine import engine_of
from gridkit.core.notebook import shell
from gridkit.language import tr
from gridkit.notebooks import editions, hand_out, reader
from gridkit.program import cells, extract, pieces, recorder
from gridkit.program.errors import CannotShare

ANSWER_TYPE = "application/vnd.gridkit.answer+json"


class Refusal(Exception):
    """Says why a question has no answer."""


def answer(question: str) -> None:
    """Display the answer to a question, which is a function's name and its arguments, in JSON."""
    name, *arguments = json.loads(question)
    try:
        reply = {"value": QUESTIONS[name](*arguments)}
    except (reader.Unfit, CannotShare, Refusal) as why:
        reply = {"refusal": str(why)}
    # As text, because a static site would drop each key whose value is None.
    display({ANSWER_TYPE: {"text": json.dumps(reply)}}, raw=True)


def _upgrade(saved: Any) -> dict[str, Any]:
    """Return the metadata that a notebook and each of its cells have in today's format."""
    notebook = _parse(saved)
    return {"about": notebook.about, "marks": {c["id"]: reader.marks(c) for c in notebook.cells}}


def _carry(saved: Any, newer: Any, twin: Any = None) -> Any:
    """Return the newer lesson, with the work of the saved copy in it.

    If `newer` is in another language than the copy, `twin` is that lesson in the copy's language.
    """
    from gridkit.teacher.copies import built, origin
    from gridkit.teacher.copies.carry import Carried

    copy, current, own = _parse(saved), _parse(newer), _parse(twin or newer)
    if not origin.is_traceable(copy):
        raise reader.Unfit(tr("Nothing records how it was handed out. It still works."))
    known = built.handed_out_to(Path()).editions[copy.key_in(copy.language)]
    edition = origin.edition_of(copy, known) or origin.from_marks(copy, editions.of(own.cells))
    return json.loads(Carried(copy, edition, current, own, Path()).content)


def _lesson_in(lesson: str, code: str) -> Any:
    """Return the installed lesson in this language, or None. Add the diagrams that it needs."""
    from gridkit.course import catalog
    from gridkit.teacher import handouts, start
    from gridkit.teacher.copies import disk

    stem = catalog.NOTEBOOKS.get(lesson)
    if not stem or code not in language.available():
        return None
    files = handouts.files_in(start.bundled_lessons(), code)
    text = files[Path(f"{stem}.ipynb")].read_text("utf-8")
    for name, path in files.items():
        if name.parts[0] == "pictures" and name.as_posix() in text:
            with contextlib.suppress(OSError):  # the lesson is worth having without it
                disk.create(name, path.read_bytes())
    return json.loads(text)


def _hand_out(saved: Any) -> Any:
    return json.loads(hand_out.clean(_parse(saved)))


def _fetched(name: str) -> Any:
    """Return the notebook of this name as git last fetched it, if this folder is a hub's clone."""
    if not any((folder / ".git").exists() for folder in (Path.cwd(), Path.cwd().parent)):
        return None
    done = subprocess.run(["git", "show", f"@{{upstream}}:./{name}"], capture_output=True)
    return None if done.returncode else json.loads(done.stdout)


def _sets() -> dict[str, list[str]]:
    return cells.sets(watcher) if (watcher := recorder.watch()) else {}


def _show(name: str) -> None:
    """Begin the game of this name anew, and make it the live one."""
    from gridkit.view.game_loop import the_game_loop

    the_game_loop().begin(engine_of(shell().user_ns.get(name)))


def _program() -> list[dict[str, Any]]:
    """Return the parts of the live game's program, each with the cell that it comes from."""
    from gridkit.view.game_loop import the_game_loop

    if not the_game_loop().active.slot:
        raise Refusal(tr("No game is playing yet. Run a cell that shows one."))
    parts = extract.extract(the_game_loop().active.run.engine).pieces
    return [
        {
            "text": text,
            "name": statement and getattr(statement.node, "name", None),
            "cell": statement and statement.source.cell,
            "borrowed": statement and statement.source.is_borrowed,
        }
        for text, statement in zip(pieces.texts(parts), (part.statement for part in parts))
    ]


def _watch(lesson: str, step: str) -> Any:
    """Return a run of the learner's function for a step, on the case that fails."""
    book = shell().user_ns[f"_gridkit_{lesson}"]
    if isinstance(watched := book.watched(book.plan.by_name[step]), str):
        raise Refusal(watched)
    return watched


def _parse(saved: Any) -> reader.Notebook:
    return reader.parse(json.dumps(saved).encode())


QUESTIONS: dict[str, Any] = {
    question.__name__[1:]: question
    for question in (
        _upgrade,
        _carry,
        _lesson_in,
        _hand_out,
        _fetched,
        _sets,
        _show,
        _program,
        _watch,
    )
}
