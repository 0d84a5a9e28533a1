"""What a copy says of each step, wherever it says it: the latest card, help taken, and loans."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from gridkit.coach.plan import Plan, Step
from gridkit.notebooks import code_lines, effort, schema
from gridkit.notebooks.reader import Cell, Notebook, marks, record_in


@dataclass
class Result:
    card: dict[str, Any] | None = None  # the output with the latest record
    effort: dict[str, Any] = field(default_factory=effort.joined)
    asks_for_loan: bool = False

    @property
    def record(self) -> dict[str, Any]:
        return record_in(self.card or {})

    @property
    def is_borrowed(self) -> bool:
        result = self.record.get("result")
        return result == "borrowed" or (self.asks_for_loan and result != "passed")

    def outputs(self, step: Step) -> list[dict[str, Any]]:
        """Return the card, with a record that has all the step's tries and help."""
        if not self.card:
            return []
        counts = {"hint_count": len(step.hints), "tries": len(self.effort["tried"])}
        record = {**self.record, **self.effort, **counts, "version": schema.CHECK_VERSION}
        return [{**self.card, "data": {**self.card["data"], schema.CHECK_TYPE: record}}]


def gather(copy: Notebook, plan: Plan) -> dict[str, Result]:
    """Return each step's result, by the step's name."""
    found: dict[str, Result] = defaultdict(Result)
    names = {step.function_name: step.name for step in reversed(plan.steps)}
    for verb, name in code_lines.CALL.findall(copy.code):
        step_name = name if name in plan.by_name else names.get(name, name)
        found[step_name].asks_for_loan |= verb == "borrow"
    for said in (*map(marks, copy.code_cells), *copy.records("check")):
        if "step" in said and said.get("lesson", copy.lesson) == copy.lesson:
            found[said["step"]].effort = effort.joined(found[said["step"]].effort, said)
    for output in copy.outputs:
        if (record := record_in(output)).get("lesson") == copy.lesson:
            result = found[record["step"]]
            if record["at"] >= result.record.get("at", 0):
                result.card = output
    for step in plan.steps:
        found[step.name].effort["hints"] = min(found[step.name].effort["hints"], len(step.hints))
    return found


def stranded_game(copy: Notebook, cells: list[Cell]) -> dict[str, Any] | None:
    """Return the output with the latest hand-in, unless `cells` still hold it."""
    found = [output for output in copy.outputs if record_in(output, "hand-in")]
    latest = max(found, key=lambda output: record_in(output, "hand-in")["at"], default=None)
    return None if any(latest in cell.get("outputs", []) for cell in cells) else latest
