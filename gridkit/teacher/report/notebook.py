"""The parts of a saved notebook that the report reads. Anything may have happened to it."""

import codecs
import json
import re
from typing import Any, NamedTuple

from gridkit.coach import record
from gridkit.teacher.report.files import File, Unusable

_STARTS = (b"{", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Cell(NamedTuple):
    step: str  # whose cell this is, if any
    text: str
    marks: dict[str, Any]


class Notebook(NamedTuple):
    about: dict[str, Any]  # gridkit's metadata
    cells: list[Cell]  # of code
    records: list[dict[str, Any]]  # of checks, the earliest first
    games: list[dict[str, Any]]  # of hand-ins, the earliest first
    is_spoiled: bool  # there were other records, which cannot be read


def read(file: File) -> Notebook:
    try:
        notebook = _as_version_4(json.loads(file.read(_STARTS)))
        code = [cell for cell in notebook["cells"] if cell.get("cell_type") == "code"]
        cells = [_cell(cell) for cell in code]
        shown = [output.get("data", {}) for cell in code for output in cell.get("outputs") or []]
        records, games = (
            [data[kind] for data in shown if isinstance(data.get(kind), dict)]
            for kind in (record.MIME, record.GAME_MIME)
        )
        about = dict(notebook.get("metadata", {}).get("gridkit", {}))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        if not file.size:
            raise Unusable("It is empty.") from None
        if file.path.suffix.lower() == ".ipynb":
            raise Unusable("It is damaged or cut short. Ask for it again.") from None
        raise Unusable("It is not a notebook.") from None
    versions = [(about.get("format"), record.NOTEBOOK_FORMAT)]
    versions += [(saved.get("version"), record.VERSION) for saved in records]
    versions += [(saved.get("version"), record.GAME_VERSION) for saved in games]
    if any(isinstance(theirs, int) and theirs > ours for theirs, ours in versions):
        raise Unusable("It comes from a newer gridkit. Upgrade gridkit to read it.")
    return Notebook(
        about,
        cells,
        sorted(filter(record.is_whole, records), key=lambda saved: saved["at"]),
        sorted(filter(record.is_whole_game, games), key=lambda saved: saved["at"]),
        not (all(map(record.is_whole, records)) and all(map(record.is_whole_game, games))),
    )


def _as_version_4(notebook: Any) -> Any:
    if notebook.get("nbformat") not in (1, 2, 3):
        return notebook
    import nbformat  # slow to load

    try:
        return nbformat.convert(nbformat.reader.reads(json.dumps(notebook)), 4)
    except Exception as error:  # its converters trust what they are given
        raise ValueError from error


def _cell(cell: dict[str, Any]) -> Cell:
    """Format 1 names a cell's step only in the id, which pasting changes."""
    marks = dict(cell.get("metadata", {}).get("gridkit", {}))
    by_id = re.fullmatch(r"step-([a-z_]\w*)", str(cell.get("id")))
    step = str(marks.get("step") or (by_id[1] if by_id else ""))
    return Cell(step, re.sub(r"\r\n?", "\n", "".join(cell.get("source", ""))), marks)
