"""Writes the report as a spreadsheet. Whatever a learner wrote stays text."""

import csv
import io
import re

from gridkit.teacher.report import marks, work
from gridkit.teacher.report.submissions import ClassResults

ABSENT = "not handed in"
_GAME = "own game"
_OURS = re.compile(
    rf"({'|'.join(marks.WORDS.values())})( \(edited since\))?|{ABSENT}|{work.HANDED_IN}"
    rf"|not finished: (({'|'.join(work.LACKS.values())})(, )?)+"
)
# A month in English, French, German or Spanish, and then a number.
_NOT_TEXT = re.compile(
    r"(?i)(true|false)$|(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|ju[inl]|aug|ago|aoû|sep|o[ck]t"
    r"|nov|d[eéi][cz])[^\W\d]*[\s.,/-]*\d"
)


def text(found: ClassResults) -> str:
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
    return file.getvalue()


def _cell(own: work.Work | None, name: str) -> str:
    said = own and (own.game if name == _GAME else own.marks[name])
    return said.words if said else ABSENT


def is_ours(content: bytes) -> bool:
    """Return whether this is a report's CSV to which no column or remark has been added."""
    try:
        head, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    except (ValueError, csv.Error):
        return False
    return (
        head[:1] == ["Learner"]
        and (len(head) > 1 or not rows)
        and all(": " in name for name in head[1:])
        and all(_OURS.fullmatch(cell) for row in rows for cell in row[1:])
    )


def _text(value: str) -> str:
    """Add an apostrophe wherever a spreadsheet might see a formula, a number or a date begin.

    That includes after a semicolon, where Excel splits cells in many countries.
    """
    value = re.sub(r"""(?<=;)(?=[\s"]*[=+\-@])""", "'", value)
    return value if value[:1].isalpha() and not _NOT_TEXT.match(value) else f"'{value}"
