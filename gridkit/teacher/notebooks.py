"""One lesson's source becomes the learner's notebook or the solution notebook.

In a code cell, `#! step NAME` stands for the step's starter or answer, and its check. `#! given
NAME...` stands for those definitions from the plan's given code. As a cell's first line, `#! after
NAME...` has it run when those steps are written, and `#! needs NAME...` only holds it back until
then. `#! beside` shows a cell's widget where the game goes, and `#! fails` says that its game stops
with an error on purpose. `#! file NAME` stands for all of a file beside the text.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import jupytext
import nbformat

from gridkit.coach import source
from gridkit.coach.plan import Plan
from gridkit.core.errors import suggest
from gridkit.course import glossary, parts, translated, translated_text
from gridkit.language import ENGLISH, all_of, speaking, tr, tr_count
from gridkit.notebooks import code_lines, hashes, schema
from gridkit.teacher import shorthands
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source

DIRECTIVE = re.compile(r"^#! *(\w+) *(.*)$", re.MULTILINE)
_MARK = re.compile(r"^#! *(beside|fails) *\n", re.MULTILINE)
_HEADING = re.compile(r"^(?=#{1,3} )", re.MULTILINE)


def _cell_id(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        how = "In your editor, choose Save As, and then the encoding UTF-8."
        raise Failure(f"{path.name} is not saved as UTF-8. {how}") from None


def read_cells(path: Path) -> list[tuple[str, str]]:
    """(kind, text) of each cell. Each heading begins a cell."""
    cells = []
    for cell in jupytext.reads(parts.NOTES.sub("", read_text(path)), fmt="md").cells:
        if cell.cell_type == "code":
            cells.append(("code", cell.source))
        elif cell.cell_type == "markdown":
            cells += [("markdown", part.strip()) for part in _sections(cell.source) if part.strip()]
    return cells


def _sections(text: str) -> list[str]:
    sections = [""]
    for part in _HEADING.split(text):
        if sections[-1].count("~~~") % 2:  # a comment in a code sample, not a heading
            sections[-1] += part
        else:
            sections.append(part)
    return sections


def diagrams(lesson: Source, plan: Plan) -> dict[str, tuple[str, str]]:
    """Return the name and text that each diagram with words has in the lesson's language."""
    found = {}
    for name, draw in plan.pictures.items():
        if name.endswith(".svg") and lesson.written_in != ENGLISH:
            with speaking(ENGLISH):
                english = str(draw())
            with speaking(lesson.written_in):
                if (own := str(draw())) != english:
                    found[name] = name.replace(".svg", f".{lesson.language}.svg"), own
    return found


def _in_its_language(lesson: Source, plan: Plan, cells: list[tuple[str, str]]) -> list[str]:
    """Return each cell's text. The first says that it is translated, or that it is not."""
    if lesson.language == ENGLISH:
        return [text for _, text in cells]
    first, *rest = (text for _, text in translated_text.cells(cells, tr))
    title, _, opening = first.partition("\n")
    with speaking(lesson.language):
        if lesson.written_in == ENGLISH:
            first = f"{title}\n\n> {tr('**This lesson is still in English.**')}\n{opening}"
        else:
            # Translators: add who made the translation, and who has read it.
            about = tr("This lesson is translated from English. Its code stays in English.")
            first += f"\n\n*{about}*"
    texts = [first, *rest]
    for name, (own, _) in diagrams(lesson, plan).items():
        texts = [text.replace(f"pictures/{name}", f"pictures/{own}") for text in texts]
    return texts


def _waiting_line(word: str, names: list[str]) -> str:
    count, steps = len(names), all_of(f'"{name}"' for name in names)
    if word == "needs":
        return tr_count(
            "This cell needs step {steps}.", "This cell needs steps {steps}.", count, steps=steps
        )
    return tr_count(
        "This cell runs after step {steps}.",
        "This cell runs after steps {steps}.",
        count,
        steps=steps,
    )


def notebook(lesson: Source, plan: Plan, solved: bool) -> str:
    about: dict[str, Any] = {"format": schema.FORMAT, "lesson": lesson.lesson, "solution": solved}
    about |= {"language": lesson.language} if lesson.is_of_the_course else {}
    if lesson.written_in != lesson.language or not lesson.is_of_the_course:
        about["untranslated"] = True
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
        "gridkit": about,
    }
    with speaking(lesson.written_in):
        cells = _cells(lesson, plan, solved)
    return str(nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=metadata))) + "\n"


def _cells(lesson: Source, plan: Plan, solved: bool) -> list[Any]:
    """Return the same cells in every language, with the same ids."""
    cells: list[Any] = []
    steps: list[str] = []
    section, counts = "top", Counter[str]()
    marks: dict[str, Any] = {}  # of the code cell that is being made
    optional = parts.optional_steps(read_text(lesson.text))
    linker = glossary.Linker()

    def fill(match: re.Match[str]) -> str:
        if match[1] == "given":
            return translated.comments(source.pick(plan.given, *match[2].split()), tr)
        if match[1] == "file":
            return translated.comments(read_text(lesson.text.parent / match[2]).rstrip(), tr)
        names = match[2].split() or [""]
        wrong = next((name for name in names if name not in plan.by_name), None)
        if match[1] not in ("step", "after", "needs") or wrong is not None:
            tip = suggest(wrong, plan.by_name)
            raise Failure(f"{lesson.label}: “{match[0]}” names no step of this lesson.{tip}")
        if match[1] != "step":
            if match.start():
                raise Failure(f"{lesson.label}: “{match[0]}” must be its cell's first line.")
            marks[match[1]] = names
            return f"# {_waiting_line(match[1], names)}"
        steps.append(names[0])
        return plan.by_name[names[0]].answer if solved else plan.by_name[names[0]].starter

    def add(new: Any, text: str, name: str | None = None, **marks: Any) -> None:
        # Counted within a section, so that an edit leaves the other sections' ids alone.
        counts[section] += name is None
        if solved:
            text = re.sub(r"""(["(])pictures/""", r"\1../pictures/", text)
        cell = new(text, id=_cell_id(name or f"{section}-{counts[section]}"))
        cell.metadata["gridkit"] = {"original": hashes.of_text(text), **marks}
        if cell.cell_type == "code":
            cell.metadata["tags"] = ["raises-exception"]  # Run All goes on past a broken cell
        cells.append(cell)

    written = read_cells(lesson.text)
    for (kind, english), text in zip(written, _in_its_language(lesson, plan, written)):
        if kind == "markdown":
            if english.startswith("#"):
                section = "-".join(re.findall("[a-z0-9]+", english.splitlines()[0].lower()))[:50]
            add(nbformat.v4.new_markdown_cell, linker.link(shorthands.expand(text)), role="text")
            continue
        before = len(steps)
        marks = dict.fromkeys(_MARK.findall(text), True)
        text = DIRECTIVE.sub(fill, _MARK.sub("", text))
        here = [plan.by_name[name] for name in steps[before:]]
        marks["role"] = "step" if here else "start" if code_lines.LESSON.search(text) else "given"
        marks |= {"language": lesson.language} if lesson.is_of_the_course else {}
        if here:
            text += "\n" + "".join(f'\nlesson.check("{step.name}")' for step in here)
            marks |= {"step": here[0].name, "title": here[0].title, "kind": here[0].kind}
            marks |= {"optional": True} if here[0].name in optional else {}
        add(nbformat.v4.new_code_cell, text, f"step-{here[0].name}" if here else None, **marks)
    if terms := linker.section():
        add(nbformat.v4.new_markdown_cell, terms, "glossary", role="text")
    if steps != list(plan.by_name):
        wanted = ", ".join(plan.by_name)
        raise Failure(f"{lesson.label} must have one “#! step” line each, in order, for: {wanted}.")
    return cells
