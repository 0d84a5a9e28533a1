"""Brings an older notebook to today's format. Only this module knows what the older ones were.

An upgrade changes metadata alone, and never a cell's text or output.

Format 1 had no marks. A step was two cells, with the ids step-NAME and check-NAME.
Format 2 had no `role`. A cell's first line, in English, said which steps it waited for.
"""

import re
from typing import Any

from gridkit.notebooks import code_lines, editions, hashes, schema

_Cell = dict[str, Any]
_WAITS = re.compile(r"# This cell (?:runs (after)|(needs)) steps? (.*)")
_BY_ID = re.compile(r"(step|check)-([a-z_]\w*)")
_HINT = re.compile(r"Hint (\d{1,3}) of \d")


def notebook(about: dict[str, Any], cells: list[_Cell], key: str) -> None:
    """Upgrade a notebook's `about` and its cells, in place. `key` names its lesson."""
    if about.get("format") == 1:
        _from_format_1(cells, key)
    if about.get("format", 0) < 3:
        for cell in cells:
            _mark(cell, _from_format_2(cell["cell_type"], cell["id"], cell["source"], _marks(cell)))
    about["format"] = schema.FORMAT


def running_cell(cell_id: str, text: str, marks: Any) -> dict[str, Any]:
    """Return the marks of a cell that is being run.

    Only JupyterLab sends them. Under any other front end, the cell's id and text have to do.
    """
    marks = schema.fitting("cell", marks)
    return marks if "role" in marks else _from_format_2("code", cell_id, text, marks)


def _from_format_1(cells: list[_Cell], key: str) -> None:
    known = (one for one in editions.released()[key] if any(entry.is_check for entry in one))
    entries = next(known, ())
    by_id = {entry.id: entry.original for entry in entries}
    for cell in cells:
        text = hashes.of_text(cell["source"])
        if original := by_id.get(cell["id"]) or (text in by_id.values() and text):
            _mark(cell, {"original": original})
        elif not (entries or editions.is_made_up(cell["id"])):  # a teacher's lesson has no table
            _mark(cell, {"role": "given" if cell["cell_type"] == "code" else "text"})
    _count_help([cell for cell in cells if cell["cell_type"] == "code"])


def _count_help(cells: list[_Cell]) -> None:
    """Mark each step with the help that its outputs show, since nothing else counted it."""
    steps: dict[str, _Cell] = {}
    for cell in cells:
        if (named := _BY_ID.fullmatch(cell["id"])) and named[1] == "step":
            steps |= dict.fromkeys([*re.findall(r"(?m)^def (\w+)", cell["source"]), named[2]], cell)
    for cell in cells:
        calls = [(v, steps[n]) for v, n in code_lines.CALL.findall(cell["source"]) if n in steps]
        hinted = [step for verb, step in calls if verb == "hint"] or [step for _, step in calls]
        for verb, step in calls if cell["outputs"] else ():
            _mark(step, {"answer": True} if verb == "solution" else {})
        for output in cell["outputs"] if hinted else ():
            if seen := _HINT.search(str(output.get("data", {}).get("text/plain"))):
                step = hinted.pop(0) if len(hinted) > 1 else hinted[0]
                _mark(step, {"hints": max(int(seen[1]), _marks(step).get("hints", 0))})


def _from_format_2(kind: str, cell_id: str, text: str, marks: dict[str, Any]) -> dict[str, Any]:
    if kind != "code":
        return marks | ({"role": "text"} if "original" in marks else {})
    if "step" in marks:
        return marks | {"role": "step"}
    if named := _BY_ID.fullmatch(cell_id):
        return marks | {"role": named[1]} | ({"step": named[2]} if named[1] == "step" else {})
    if line := _WAITS.match(text):
        marks = marks | {line[1] or line[2]: re.findall(r'"(\w+)"', line[3])}
    if "original" in marks or "role" in marks:
        return marks | {"role": "start" if code_lines.LESSON.search(text) else "given"}
    return marks


def _marks(cell: _Cell) -> dict[str, Any]:
    return dict(cell["metadata"].get("gridkit", {}))


def _mark(cell: _Cell, changes: dict[str, Any]) -> None:
    if changes:
        cell["metadata"]["gridkit"] = _marks(cell) | changes
