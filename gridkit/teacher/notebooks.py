"""One lesson's source becomes the learner's notebook or the solution notebook.

In a code cell, `#! step NAME` stands for the step's starter or answer, and adds its check below;
`#! given NAME...` stands for those definitions from the plan's given code.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import jupytext
import nbformat

from gridkit.coach import record, source
from gridkit.coach.plan import Plan
from gridkit.core.errors import suggest
from gridkit.teacher import prose
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source

_DIRECTIVE = re.compile(r"^#! *(\w+) *(.*)$", re.MULTILINE)
_HEADING = re.compile(r"^(?=#{1,3} )", re.MULTILINE)
# No space after the last #: left behind, it would be an IndentationError.
_CHECK = """lesson.check("{0}")
# Stuck? Delete the # at the start of the next line, and run this cell again.
#lesson.hint("{0}")"""


def _cell_id(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]


def read_cells(path: Path) -> list[tuple[str, str]]:
    """(kind, text) of each cell. Each heading begins a cell."""
    cells = []
    for cell in jupytext.reads(path.read_text("utf-8-sig"), fmt="md").cells:
        if cell.cell_type == "code":
            cells.append(("code", cell.source))
        elif cell.cell_type == "markdown":
            cells += [("markdown", part.strip()) for part in _sections(cell.source) if part.strip()]
    return cells


def _sections(text: str) -> list[str]:
    sections = [""]
    for part in _HEADING.split(text):
        if sections[-1].count("~~~") % 2:  # a comment in a code sample, not a heading
            sections[-1] += part
        else:
            sections.append(part)
    return sections


def notebook(lesson: Source, plan: Plan, solved: bool) -> str:
    cells: list[Any] = []
    steps: list[str] = []
    section, counts = "top", Counter[str]()

    def fill(match: re.Match[str]) -> str:
        if match[1] == "given":
            return source.pick(plan.given, *match[2].split())
        step = plan.by_name.get(match[2].strip())
        if match[1] != "step" or step is None:
            tip = suggest(match[2], plan.by_name)
            raise Failure(f"{lesson.label}: “{match[0]}” names no step of this lesson.{tip}")
        steps.append(step.name)
        return step.answer if solved else step.starter

    def add(new: Any, text: str, name: str | None = None) -> None:
        # Counted within a section, so that an edit leaves the other sections' ids alone.
        counts[section] += name is None
        if solved:
            text = re.sub(r"""(["(])pictures/""", r"\1../pictures/", text)
        cells.append(new(text, id=_cell_id(name or f"{section}-{counts[section]}")))

    for kind, text in read_cells(lesson.text):
        if kind == "markdown":
            if text.startswith("#"):
                section = "-".join(re.findall("[a-z0-9]+", text.splitlines()[0].lower()))[:50]
            add(nbformat.v4.new_markdown_cell, prose.expand(text))
            continue
        before = len(steps)
        text = _DIRECTIVE.sub(fill, text)
        here = steps[before:]
        add(nbformat.v4.new_code_cell, text, f"step-{here[0]}" if here else None)
        for name in here:
            add(nbformat.v4.new_code_cell, _CHECK.format(name), f"check-{name}")
    if steps != list(plan.by_name):
        wanted = ", ".join(plan.by_name)
        raise Failure(f"{lesson.label} must have one “#! step” line each, in order, for: {wanted}.")
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
        "gridkit": {
            "format": record.NOTEBOOK_FORMAT,
            "lesson": lesson.lesson,
            "solution": solved,
        },
    }
    return str(nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=metadata))) + "\n"
