"""Lists every English sentence that can be translated, as a template for each catalog."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import extract

from gridkit.coach import source as python
from gridkit.core.files import KIT
from gridkit.course import glossary, translated
from gridkit.language import Later
from gridkit.teacher import notebooks, sources
from gridkit.teacher.translating import text

KIT_CATALOG = "kit"
_NOTE = "Translators:"
# Which of each function's arguments are the message, its plural and its context, as Babel has it.
_IN_SCRIPTS = {"tr": (1,), "trLater": (1,), "trCount": (1, 2), "trIn": ((1, "c"), 2)}
_IN_PYTHON = {"tr": 1, "tr_later": 1, "tr_count": 2, "tr_in": 2}  # how many arguments are texts
_IN_HTML = re.compile(r"""\btr\(\s*("(?:\\.|[^"\\])*")""")


class Use(NamedTuple):
    """One place where a message is used."""

    path: Path
    message: str | tuple[str, ...]  # with its plural, if it has one
    context: str | None = None
    note: str = ""


def every() -> Iterator[tuple[str, Use]]:
    """Yield each use with the name of its part: first the kit, and then each lesson in order."""
    lessons = sources.course(Path())
    folders = [lesson.text.parent for lesson in lessons]
    for path in _files(KIT):
        if not any(folder in path.parents for folder in folders):
            yield from ((KIT_CATALOG, use) for use in _in_file(path))
    for term in glossary.TERMS:
        note = "A term of the glossary, and then each other form of it that should be a link."
        yield KIT_CATALOG, Use(Path(glossary.__file__), glossary.forms(term), note=note)
        yield KIT_CATALOG, Use(Path(glossary.__file__), glossary.TERMS[term])
    for lesson, folder in zip(lessons, folders):
        yield from ((folder.name, Use(lesson.text, one)) for one in _in_lesson(lesson))
        yield from ((folder.name, use) for path in _files(folder) for use in _in_file(path))


def _files(folder: Path) -> list[Path]:
    kinds = (".py", ".js", ".html", ".jinja")
    return sorted((one for one in folder.rglob("*") if one.suffix in kinds), key=Path.as_posix)


def _in_lesson(lesson: sources.Source) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        if not isinstance(message, Later):  # that is found where it is written
            found.append(message)
        return message

    cells, plan = notebooks.read_cells(lesson.text), lesson.plan()
    for kind, cell in text.cells(cells, str):
        text.cells([(kind, cell)], note)
        for word, names in notebooks.DIRECTIVE.findall(cell):
            if word == "given":
                translated.comments(python.pick(plan.given, *names.split()), note)
            elif word == "file":
                translated.comments(notebooks.read_text(lesson.text.parent / names), note)
    for step in translated.plan(lesson.text.parent.name, plan, note).steps:
        assert callable(step.cases)
        step.cases()
    return found


def _in_file(path: Path) -> Iterator[Use]:
    if path.suffix == ".py":
        yield from _in_python(path)
    elif path.suffix == ".js":
        options = {"parse_template_string": True, "jsx": False}
        found = extract.extract_from_file("javascript", path, _IN_SCRIPTS, [_NOTE], options, True)
        yield from (Use(path, one, context, " ".join(notes)) for _, one, notes, context in found)
    else:
        found_in_html = _IN_HTML.findall(path.read_text("utf-8"))
        yield from (Use(path, ast.literal_eval(one)) for one in found_in_html)


def _in_python(path: Path) -> Iterator[Use]:
    """Babel's own reader of Python misses a call inside an f-string, before Python 3.12."""
    code = path.read_text("utf-8")
    if "gridkit.language" not in code and path.name != "language.py":
        return
    lines = ["", "", *code.splitlines()]
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        texts = [getattr(one, "value", None) for one in call.args[: _IN_PYTHON.get(name, 0)]]
        if not texts or not all(isinstance(one, str) for one in texts):
            continue
        *first, last = map(str, texts)
        note = lines[call.lineno].partition(f"# {_NOTE}")[2].strip()
        if name == "tr_count":
            yield Use(path, (*first, last), note=note)
        else:
            yield Use(path, last, "".join(first) or None, note)
