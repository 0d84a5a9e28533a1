"""One step's mark: its latest record, held against the code that is in the notebook now."""

import contextlib
import inspect
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from gridkit.coach import source
from gridkit.coach.live import tries
from gridkit.coach.plan import Plan, Step
from gridkit.notebooks import effort, hashes
from gridkit.notebooks.reader import Cell, marks

WORDS = {
    "passed": "passed",
    "not_right": "not right yet",
    "borrowed": "borrowed",
    "given": "in the hand-out",
    "not_tried": "not tried",
    "not_run": "not run",
}
_CODE_SHOWN = 5_000  # characters of a cell
_DEFINITION = re.compile(r"\s*(?:(?:def|class) (\w+)|(\w+) *= *lambda\b)")


class Mark(NamedTuple):
    result: str  # a key of WORDS
    mistake: str | None = None
    edited: bool = False  # the code has changed since the check
    code: str = ""  # empty while the cell is as it was handed out
    tries: int = 0
    hints: int = 0  # that the learner has seen
    jumbled: bool = False
    saw_answer: bool = False
    said: str = ""  # by the card
    line: str = ""  # that the card points at

    @property
    def words(self) -> str:
        return WORDS[self.result] + (" (edited since)" if self.edited else "")

    @property
    def is_done(self) -> bool:
        return self.result in ("passed", "borrowed", "given")

    @property
    def is_begun(self) -> bool:
        has_help = self.hints or self.jumbled or self.saw_answer
        return bool(self.code or has_help or self.result not in ("not_run", "not_tried", "given"))


class _Function(NamedTuple):
    name: str
    fingerprint: str
    home: Any
    cell: str


class Code:
    """A notebook's functions. Finding where one ends is slow, so it is done only when asked."""

    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells

    @cached_property
    def fingerprints(self) -> set[str]:
        return {function.fingerprint for function in self.functions()}

    def functions(self, name: str = "") -> Iterator[_Function]:
        for home, cell in ((marks(one).get("step"), one["source"]) for one in self.cells):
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
    return hashes.fingerprint("".join(lines))


def _handed_out(code: str, step: Step) -> str:
    return _fingerprint(source.definitions(code)[step.function_name].lstrip("\n"))


def mark(plan: Plan, step: Step, saved: dict[str, Any] | None, code: Code) -> Mark:
    starter = _handed_out(step.starter, step)
    checked = (saved and saved.get("code")) or starter
    versions = list(code.functions(step.function_name))
    home = next((cell for cell in code.cells if marks(cell).get("step") == step.name), None)
    same = [f for f in versions if saved and f.fingerprint == checked]
    best = max(
        same or versions,
        key=lambda f: (f.home == step.name, f.fingerprint != starter),
        default=None,
    )
    shown = best.cell if best else home["source"] if home else ""
    is_put_back = bool(best and best.fingerprint == starter and not tries.version(step, best.cell))
    may_be_old = not (same and saved and saved["result"] == "passed")
    if may_be_old and not is_put_back and home and shown == home["source"]:
        is_put_back = hashes.of_text(shown) == marks(home).get("original")  # an older starter
    shown = "" if is_put_back else shown[:_CODE_SHOWN] + "\n…" * (len(shown) > _CODE_SHOWN)
    if not saved:
        return Mark("not_run", code=shown, **_effort(step, {}, home))
    # These checks ran code that is not in the notebook: a borrowed answer, or an older version.
    lent = (_handed_out(s.answer, s) for s in plan.steps if s.function_name == step.function_name)
    mistake, result = saved.get("mistake"), saved["result"]
    elsewhere = result == "borrowed" or mistake == "syntax"
    elsewhere |= result != "passed" and checked in lent
    unknown = not saved.get("code") and result != "not_tried"
    edited = not (same or elsewhere or unknown or checked in code.fingerprints)
    if is_put_back and (edited or mistake == "syntax") and result != "borrowed":
        return Mark("not_tried")  # as when a teacher shows a step, and hands the notebook out
    said, line = (saved.get(key, "") if result == "not_right" else "" for key in ("said", "line"))
    return Mark(result, mistake, edited, shown, said=said, line=line, **_effort(step, saved, home))


def _effort(step: Step, saved: dict[str, Any], home: Cell | None) -> dict[str, Any]:
    """Return a Mark's tries and help. The cell's marks still have them if its card is cleared."""
    most = effort.joined(saved, marks(home) if home else {})
    return {
        "tries": len(most["tried"]),
        "hints": min(most["hints"], len(step.hints)),
        "jumbled": most["jumble"],
        "saw_answer": most["answer"],
    }
