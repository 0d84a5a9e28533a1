"""What a copy says of each step, wherever it says it: the latest card, help taken, and loans."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from gridkit.coach import record, tries
from gridkit.coach.plan import Plan, Step
from gridkit.teacher.copies import lines
from gridkit.teacher.copies.saved import Cell, Saved, marks, record_in

_HINT = re.compile(r"Hint (\d{1,3}) of \d")  # format 1 kept no count but the card's title


@dataclass
class Result:
    card: dict[str, Any] | None = None  # the output with the latest record
    hints: int = 0
    tried: list[str] = field(default_factory=list)
    jumbled: bool = False
    saw_answer: bool = False
    asks_for_loan: bool = False

    @property
    def record(self) -> dict[str, Any]:
        return record_in(self.card or {})

    @property
    def is_borrowed(self) -> bool:
        result = self.record.get("result")
        return result == "borrowed" or (self.asks_for_loan and result != "passed")

    def take_help(self, said: dict[str, Any]) -> None:
        """A record and a cell's marks have the same names for it."""
        if isinstance(said.get("hints"), int):
            self.hints = max(self.hints, said["hints"])
        self.saw_answer |= said.get("answer") is True
        self.jumbled |= said.get("jumble") in (True, "open")
        self.tried = tries.joined(self.tried, said.get("tried"))

    @property
    def marks(self) -> dict[str, Any]:
        """For the step's cell, from which a new kernel learns them."""
        return {
            "hints": self.hints,
            "tried": self.tried,
            "jumble": self.jumbled,
            "answer": self.saw_answer,
        }

    def outputs(self, step: Step) -> list[dict[str, Any]]:
        """The card, with a record of the present version."""
        if not self.card:
            return []
        counts = {"hint_count": len(step.hints), "tries": len(self.tried)}
        saved = {**self.record, **self.marks, **counts, "version": record.VERSION}
        return [{**self.card, "data": {**self.card["data"], record.MIME: saved}}]


def gather(copy: Saved, plan: Plan) -> dict[str, Result]:
    found: dict[str, Result] = defaultdict(Result)
    names = {step.function_name: step.name for step in reversed(plan.steps)}
    for cell in (cell for cell in copy.cells if cell["cell_type"] == "code"):
        calls = [
            (verb, name if name in plan.by_name else names.get(name, name))
            for verb, name in lines.CALL.findall(cell["source"])
        ]
        for verb, name in calls:
            found[name].saw_answer |= verb == "solution" and bool(cell["outputs"])
            found[name].asks_for_loan |= verb == "borrow"
        if "step" in marks(cell):
            found[marks(cell)["step"]].take_help(marks(cell))
        hinted = [name for verb, name in calls if verb == "hint"] or [name for _, name in calls]
        for output in cell["outputs"]:
            saved = record_in(output)
            if record.is_whole(saved) and saved["lesson"] == copy.lesson:
                result = found[saved["step"]]
                result.take_help(saved)
                if not result.card or saved["at"] >= result.record["at"]:
                    result.card = output
            elif hinted and (seen := _HINT.search(str(output.get("data", {}).get("text/plain")))):
                name = hinted.pop(0) if len(hinted) > 1 else hinted[0]
                found[name].take_help({"hints": int(seen[1])})
    for step in plan.steps:
        found[step.name].hints = min(found[step.name].hints, len(step.hints))
    return found


def stranded_game(copy: Saved, cells: list[Cell]) -> dict[str, Any] | None:
    """The output with the latest hand-in, unless `cells` still hold it."""
    outputs = (output for cell in copy.cells for output in cell.get("outputs", []))
    found = [o for o in outputs if record.is_whole_game(o.get("data", {}).get(record.GAME_MIME))]
    latest = max(found, key=lambda output: output["data"][record.GAME_MIME]["at"], default=None)
    return None if any(latest in cell.get("outputs", []) for cell in cells) else latest
