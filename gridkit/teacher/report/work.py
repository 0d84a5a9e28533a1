"""What one saved notebook says about a lesson. It is read as text, and never run."""

import base64
import contextlib
import re
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, NamedTuple

from gridkit.coach import record
from gridkit.course import catalog
from gridkit.teacher.report import marks, notebook
from gridkit.teacher.report.files import File, Unusable
from gridkit.teacher.report.lessons import KnownLesson, LessonFinder

_LESSON = re.compile(r"""^[^#\n]{0,80}?\bLesson\(\s*["'](\w+)["']""", re.MULTILINE)
_NAME = re.compile(r"""^[^#\n]{0,200}?\blearner\s*=\s*(["'])((?:\\.|.){0,200}?)\1""", re.MULTILINE)
_PICTURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}
_PICTURE_BYTES = 1_000_000
LACKS = {"unchanged": "a starting game", "broken": "stops with an error", "wordless": "no words"}
HANDED_IN = "handed in"


class Game(NamedTuple):
    title: str
    about: str
    code: str
    is_whole: bool  # the code is all there, as one program
    picture: str  # a data URL, or empty
    lacks: list[str]  # keys of LACKS
    at: float

    @property
    def words(self) -> str:
        reasons = ", ".join(LACKS[name] for name in self.lacks)
        return f"not finished: {reasons}" if reasons else HANDED_IN


@dataclass(eq=False)
class Work:
    path: PurePath
    lesson: KnownLesson
    name: str
    marks: dict[str, marks.Mark]
    game: Game | None
    times: frozenset[float]  # of its checks and hand-ins
    last_pass: float
    sittings: tuple[str, ...]  # an id for each time that it was opened and worked in
    is_spoiled: bool

    @property
    def latest(self) -> float:
        return max(self.times, default=0)

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.times or any(mark.is_begun for mark in self.marks.values()))

    def count(self, *results: str) -> int:
        """Of the steps that are not optional."""
        return sum(self.marks[step.name].result in results for step in self.lesson.required)


def read(file: File, finder: LessonFinder) -> list[Work]:
    found = notebook.read(file)
    if found.about.get("solution"):
        raise Unusable("It is a solution notebook.")
    text = "\n".join(cell.text for cell in found.cells)
    saved = [one["lesson"] for one in [*found.records, *found.games]]
    named = [found.about.get("lesson"), *saved, *_LESSON.findall(text)]
    lessons = list(dict.fromkeys(name for name in named if isinstance(name, str)))
    if not lessons:
        raise Unusable("It is a notebook, but not of a gridkit lesson.")
    if lessons == [catalog.EXAMPLES]:
        raise Unusable("It holds the example games, which have no steps.")
    names = [re.sub(r"\\(.)", r"\1", name).strip() for _, name in _NAME.findall(text)]
    works, reasons = [], []
    for lesson in (name for name in lessons if name != catalog.EXAMPLES):
        steps = {one["step"] for one in found.records if one["lesson"] == lesson}
        steps |= {cell.step for cell in found.cells if cell.step and lesson == lessons[0]}
        try:
            known = finder.find(lesson, steps)
            works.append(_work(file.path, known, next(filter(None, names), ""), found))
        except Unusable as reason:
            reasons.append(reason)
    if not works:
        raise reasons[0]
    return works


def _work(path: PurePath, lesson: KnownLesson, name: str, found: notebook.Notebook) -> Work:
    records = [one for one in found.records if one["lesson"] == lesson.name]
    games = [one for one in found.games if one["lesson"] == lesson.name]
    latest, code = {one["step"]: one for one in records}, marks.Code(found.cells)
    plan, sittings = lesson.plan, found.about.get("sittings")
    return Work(
        path,
        lesson,
        name,
        {s.name: marks.mark(plan, s, latest.get(s.name), code) for s in plan.steps},
        _game(games[-1]) if games else None,
        frozenset(one["at"] for one in [*records, *games]),
        max((one["at"] for one in records if one["result"] == "passed"), default=0),
        tuple(map(str, sittings)) if isinstance(sittings, list) else (),
        found.is_spoiled,
    )


def _game(saved: dict[str, Any]) -> Game:
    return Game(
        saved["title"][: record.MOST_TITLE],
        saved["about"][: record.MOST_WORDS],
        saved["code"][: record.MOST_CODE],
        saved.get("whole") is True,
        _picture(saved.get("picture")),
        record.lacks(saved),
        saved["at"],
    )


def _picture(text: Any) -> str:
    with contextlib.suppress(ValueError, TypeError):
        data = base64.b64decode(text)
        for start, kind in _PICTURES.items():
            if data.startswith(start) and len(data) <= _PICTURE_BYTES:
                return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return ""
