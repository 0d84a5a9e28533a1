"""What one saved notebook says about a lesson. It is read as text, and never run."""

import base64
import codecs
import contextlib
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, NamedTuple

from gridkit.course import catalog
from gridkit.notebooks import code_lines, hand_ins, reader, schema
from gridkit.teacher.report import marks
from gridkit.teacher.report.files import File, Unusable
from gridkit.teacher.report.lessons import KnownLesson, LessonFinder

_STARTS = (b"{", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_PICTURES = {b"<svg ": "svg+xml", b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}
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
    page: str  # for `share.html.page_from`, or empty
    no_page: str  # why that is empty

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
    found: list[dict[str, Any]]  # by each sitting, as it began

    @property
    def latest(self) -> float:
        return max(self.times, default=0)

    @property
    def is_begun(self) -> bool:
        return bool(self.game) or any(mark.is_begun for mark in self.marks.values())

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.times or self.is_begun)

    def count(self, *results: str) -> int:
        """Of the steps that are not optional."""
        return sum(self.marks[step.name].result in results for step in self.lesson.required)


def read(file: File, finder: LessonFinder) -> list[Work]:
    found = _notebook(file)
    if found.is_solution:
        raise Unusable("It is a solution notebook.")
    checks = found.records("check")
    saved = [one["lesson"] for one in [*checks, *found.records("hand-in")]]
    named = [found.lesson, *saved, *code_lines.LESSON.findall(found.code)]
    lessons = list(dict.fromkeys(filter(None, named)))
    if not lessons:
        raise Unusable("It is a notebook, but not of a gridkit lesson.")
    if lessons == [catalog.EXAMPLES]:
        return []  # every learner's folder has it, and it has no steps
    own = {reader.marks(cell).get("step", "") for cell in found.code_cells} - {""}
    works, reasons = [], []
    for lesson in (name for name in lessons if name != catalog.EXAMPLES):
        steps = {one["step"] for one in checks if one["lesson"] == lesson}
        steps |= own if lesson == lessons[0] else set()
        try:
            known = finder.find(lesson, steps)
            works.append(_work(file.path, known, code_lines.learner(found.code), found))
        except Unusable as reason:
            reasons.append(reason)
    if not works:
        raise reasons[0]
    return works


def _notebook(file: File) -> reader.Notebook:
    try:
        return reader.parse(file.read(_STARTS))
    except reader.Damaged:
        if not file.size:
            raise Unusable("It is empty.") from None
        if file.path.suffix.lower() == ".ipynb":
            raise Unusable("It is damaged or cut short. Ask for it again.") from None
        raise Unusable("It is not a notebook.") from None
    except reader.Unfit as why:
        raise Unusable(str(why)) from None


def _work(path: PurePath, lesson: KnownLesson, name: str, found: reader.Notebook) -> Work:
    records = [one for one in found.records("check") if one["lesson"] == lesson.name]
    games = [one for one in found.records("hand-in") if one["lesson"] == lesson.name]
    latest, code = {one["step"]: one for one in records}, marks.Code(found.code_cells)
    plan = lesson.plan
    return Work(
        path,
        lesson,
        name,
        {s.name: marks.mark(plan, s, latest.get(s.name), code) for s in plan.steps},
        _game(games[-1]) if games else None,
        frozenset(one["at"] for one in [*records, *games]),
        max((one["at"] for one in records if one["result"] == "passed"), default=0),
        tuple(found.about.get("sittings", ())),
        found.has_spoiled_records,
        [fit for one in found.about.get("found", ()) if (fit := schema.fitting("found", one))],
    )


def _game(saved: dict[str, Any]) -> Game:
    return Game(
        saved["title"],
        saved["about"],
        saved["code"],
        saved.get("whole") is True,
        _picture(saved.get("picture")),
        hand_ins.lacks(saved),
        saved["at"],
        saved.get("page", ""),
        saved.get("no_page", ""),
    )


def _picture(text: Any) -> str:
    with contextlib.suppress(ValueError, TypeError):
        data = base64.b64decode(text)
        for start, kind in _PICTURES.items():
            if data.startswith(start) and len(data) <= _PICTURE_BYTES:
                return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return ""
