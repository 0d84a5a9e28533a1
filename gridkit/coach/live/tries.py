"""A try is a run of code that the step has not had before, so Run All and Continue make none."""

from gridkit.coach import source
from gridkit.coach.plan import Step
from gridkit.notebooks import code_lines


def version(step: Step, cell: str) -> list[str]:
    """A short name for the step's code in this cell, or none while that is as handed out."""
    code, starter = code_lines.CALL.sub("", cell), source.definitions(step.starter)
    if source.parses(code):  # lines that only try the function out do not count
        found = source.definitions(code)
        if all(source.is_same(found.get(name, ""), text) for name, text in starter.items()):
            return []
        code = "\n".join(text for name, text in found.items() if name in starter or "def " in text)
    return [source.fingerprint(code)[:6]] if code.strip() else []
