"""What one saved notebook says about a lesson. It is read as text, and never run."""

import codecs
import contextlib
import inspect
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from gridkit.coach import record, source
from gridkit.coach.plan import Plan, Step
from gridkit.core.errors import brief
from gridkit.course import catalog
from gridkit.teacher.report.files import File, Unusable

_CODE_SHOWN = 5_000  # characters of a cell
_STARTS = (b"{", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_LESSON = re.compile(r"""^[^#\n]{0,80}?\bLesson\(\s*["'](\w+)["']""", re.MULTILINE)
_NAME = re.compile(r"""^[^#\n]{0,200}?\blearner\s*=\s*(["'])((?:\\.|.){0,200}?)\1""", re.MULTILINE)
_DEFINITION = re.compile(r"\s*(?:def (\w+)|(\w+) *= *lambda\b)")


class Mark(NamedTuple):
    result: str  # one of record.RESULTS, or "not_run"
    mistake: str | None = None
    edited: bool = False  # the code has changed since the check
    code: str = ""  # empty while the cell is as it was handed out
    hints: int = 0  # that the learner has seen
    saw_answer: bool = False


@dataclass(eq=False)
class Work:
    path: PurePath
    lesson: str
    plan: Plan
    name: str
    marks: dict[str, Mark]
    times: frozenset[float]  # of its checks: two copies of one notebook share some


class Reader:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._known = catalog.names(folders)
        self._plan = cache(lambda lesson: catalog.find(lesson, folders))

    def __call__(self, file: File) -> list[Work]:
        about, cells, records = _parts(file)
        if about.get("solution"):
            raise Unusable("It is a solution notebook.")
        versions = [(about.get("format"), record.NOTEBOOK_FORMAT)]
        versions += [(saved.get("version"), record.VERSION) for saved in records]
        if any(isinstance(theirs, int) and theirs > ours for theirs, ours in versions):
            raise Unusable("It comes from a newer gridkit. Upgrade gridkit to read it.")
        records = list(filter(record.is_whole, records))
        text = "\n".join(code for _, code in cells)
        named = [about.get("lesson"), *(r["lesson"] for r in records), *_LESSON.findall(text)]
        lessons = list(dict.fromkeys(name for name in named if isinstance(name, str)))
        if not lessons:
            raise Unusable("It is a notebook, but not of a gridkit lesson.")
        if lessons == [catalog.EXAMPLES]:
            raise Unusable("It holds the example games, which have no steps.")
        if not set(lessons) & set(self._known):
            how = "Build that lesson on this computer, or name its folder with --lessons."
            raise Unusable(f"There are no checks for its lesson, {brief(lessons[0])}. {how}")
        names = [re.sub(r"\\(.)", r"\1", name).strip() for _, name in _NAME.findall(text)]
        name, code = next(filter(None, names), ""), _Code(cells)
        works = []
        for lesson in (lesson for lesson in lessons if lesson in self._known):
            plan = self._plan(lesson)
            own = sorted((r for r in records if r["lesson"] == lesson), key=lambda r: r["at"])
            latest = {saved["step"]: saved for saved in own}
            marks = {s.name: _mark(plan, s, latest.get(s.name), code) for s in plan.steps}
            works.append(
                Work(file.path, lesson, plan, name, marks, frozenset(r["at"] for r in own))
            )
        return works


def _parts(file: File) -> tuple[dict[str, Any], list[tuple[Any, str]], list[dict[str, Any]]]:
    """gridkit's metadata, each code cell's step and text, and the check records."""
    try:
        notebook = json.loads(file.read(_STARTS))
        code = [cell for cell in notebook["cells"] if cell.get("cell_type") == "code"]
        cells = [(_home(c), re.sub(r"\r\n?", "\n", "".join(c.get("source", "")))) for c in code]
        outputs = [output for cell in code for output in cell.get("outputs") or []]
        records = [output.get("data", {}).get(record.MIME) for output in outputs]
        about = dict(notebook.get("metadata", {}).get("gridkit", {}))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        if not file.size:
            raise Unusable("It is empty.") from None
        if file.path.suffix.lower() == ".ipynb":
            raise Unusable("It is damaged or cut short. Ask for it again.") from None
        raise Unusable("It is not a notebook.") from None
    return about, cells, [saved for saved in records if isinstance(saved, dict)]


def _home(cell: dict[str, Any]) -> Any:
    """The step whose cell this is. Format 1 says so only in the id, which pasting changes."""
    step = cell.get("metadata", {}).get("gridkit", {}).get("step")
    return step or str(cell.get("id")).partition("step-")[2]


class _Function(NamedTuple):
    name: str
    fingerprint: str
    home: Any
    cell: str


class _Code:
    """A notebook's functions. Finding where one ends is slow, so it is done only when asked."""

    def __init__(self, cells: list[tuple[Any, str]]) -> None:
        self.cells = cells

    @cached_property
    def fingerprints(self) -> set[str]:
        return {function.fingerprint for function in self.functions()}

    def functions(self, name: str = "") -> Iterator[_Function]:
        for home, cell in self.cells:
            if name in cell:
                lines = cell.split("\n")
                for index, line in enumerate(lines):
                    match = _DEFINITION.match(line)
                    if match and name in ("", match[1] or match[2]):
                        block = "\n".join(lines[index : index + 500])
                        yield _Function(match[1] or match[2], _fingerprint(block), home, cell)


@cache
def _fingerprint(text: str) -> str:
    """Of the function that `text` begins with, cut where `inspect` cut it for the check."""
    lines = (text + "\n").splitlines(True)
    with contextlib.suppress(Exception):  # then it cannot have run, and matches no record
        lines = list(inspect.getblock(lines))
    return source.fingerprint("".join(lines))


def _handed_out(code: str, step: Step) -> str:
    return _fingerprint(source.definitions(code)[step.function_name].lstrip("\n"))


def _mark(plan: Plan, step: Step, saved: Any, code: _Code) -> Mark:
    starter = _handed_out(step.starter, step)
    checked = (saved and saved.get("code")) or starter
    versions = list(code.functions(step.function_name))
    home = step.name
    same = [f for f in versions if saved and f.fingerprint == checked]
    best = max(
        same or versions, key=lambda f: (f.home == home, f.fingerprint != starter), default=None
    )
    shown = best.cell if best else next((text for at, text in code.cells if at == home), "")
    if best and best.fingerprint == starter:
        shown = ""
    if len(shown) > _CODE_SHOWN:
        shown = shown[:_CODE_SHOWN] + "\n…"
    if not saved:
        return Mark("not_run", code=shown)
    # These checks ran code that is not in the notebook: a borrowed answer, or an older version.
    lent = (_handed_out(s.answer, s) for s in plan.steps if s.function_name == step.function_name)
    elsewhere = saved["result"] == "borrowed" or saved.get("mistake") == "syntax"
    elsewhere |= saved["result"] != "passed" and checked in lent
    unknown = not saved.get("code") and saved["result"] != "not_tried"
    edited = not (same or elsewhere or unknown or checked in code.fingerprints)
    hints = saved["hints"] if saved.get("hints") in range(len(step.hints) + 1) else 0
    saw_answer = saved.get("answer") is True
    return Mark(saved["result"], saved.get("mistake"), edited, shown, hints, saw_answer)
