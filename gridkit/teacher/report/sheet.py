"""Writes the report as a spreadsheet. Whatever a learner wrote stays text."""

import csv
import io
import re

from gridkit.teacher.report import work
from gridkit.teacher.report.submissions import ClassResults

ABSENT = "not handed in"
_GAME = "own game"
# A month in English, French, German or Spanish, and then a number.
_NOT_TEXT = re.compile(
    r"(?i)(true|false)$|(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|ju[inl]|aug|ago|aoû|sep|o[ck]t"
    r"|nov|d[eéi][cz])[^\W\d]*[\s.,/-]*\d"
)


def content(found: ClassResults) -> bytes:
    """Return the CSV file."""
    with_game = [
        lesson
        for lesson in found.lessons
        if not lesson.plan.steps
        or any(lesson in one.works and one.works[lesson].game for one in found.learners)
    ]
    columns = [
        (lesson, name)
        for lesson in found.lessons
        for name in [*lesson.plan.by_name, *[_GAME] * (lesson in with_game)]
    ]
    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(["Learner", *(_text(f"{lesson.key}: {name}") for lesson, name in columns)])
    for one in found.learners:
        name = f"{one.name} ({one.where})" if one.where else one.name
        rows.writerow([_text(name), *(_cell(one.works.get(x), step) for x, step in columns)])
    # Excel takes a CSV for UTF-8 only if it has a byte-order mark.
    return file.getvalue().encode("utf-8-sig", "replace")


def _cell(own: work.Work | None, name: str) -> str:
    said = own and (own.game if name == _GAME else own.marks[name])
    return said.words if said else ABSENT


def _text(value: str) -> str:
    """Add an apostrophe wherever a spreadsheet might see a formula, a number or a date begin.

    That includes after a semicolon, where Excel splits cells in many countries.
    """
    value = re.sub(r"""(?<=;)(?=[\s"]*[=+\-@])""", "'", value)
    return value if value[:1].isalpha() and not _NOT_TEXT.match(value) else f"'{value}"
