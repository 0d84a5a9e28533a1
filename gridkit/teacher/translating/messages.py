"""Lists every English sentence that can be translated, as a template for each catalog."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import extract

from gridkit.coach import source as python
from gridkit.core.files import KIT
from gridkit.course import glossary, translated, translated_text
from gridkit.language import Later
from gridkit.teacher import notebooks, sources

KIT_CATALOG = "kit"
_NOTE = "Translators:"
# How many of each function's arguments are texts
_TEXTS = {"tr": 1, "tr_later": 1, "trLater": 1, "tr_count": 2, "trCount": 2, "tr_in": 2, "trIn": 2}
_Call = tuple[str, Sequence[object], str]  # the function, its first arguments, and a note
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
    for kind, cell in translated_text.cells(cells, str):
        translated_text.cells([(kind, cell)], note)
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
    calls = {".py": _in_python, ".js": _in_script}.get(path.suffix, _in_html)
    for name, arguments, note in calls(path):
        texts = arguments[: _TEXTS.get(name, 0)]
        if texts and all(one and isinstance(one, str) for one in texts):
            *first, last = map(str, texts)
            if name in ("tr_count", "trCount"):
                yield Use(path, (*first, last), note=note)
            else:
                yield Use(path, last, "".join(first) or None, note)


def _in_python(path: Path) -> Iterator[_Call]:
    """Babel's own reader of Python misses a call inside an f-string, before Python 3.12."""
    code = path.read_text("utf-8")
    above = ["", "", *code.splitlines()]
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [one.value if isinstance(one, ast.Constant) else None for one in call.args]
        note = above[call.lineno].partition(f"# {_NOTE}")[2].strip()
        yield getattr(call.func, "id", ""), texts, note


def _in_script(path: Path) -> Iterator[_Call]:
    options: Any = {"parse_template_string": True, "jsx": False}
    with path.open("rb") as file:
        found: Any = extract.extract_javascript(file, dict.fromkeys(_TEXTS), [_NOTE], options)
        for _, name, texts, notes in found:
            note = " ".join(notes).removeprefix(_NOTE).strip()
            yield name, texts if isinstance(texts, tuple) else [texts], note


def _in_html(path: Path) -> Iterator[_Call]:
    for literal in _IN_HTML.findall(path.read_text("utf-8")):
        yield "tr", [ast.literal_eval(literal)], ""
