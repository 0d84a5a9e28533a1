"""Reads a saved notebook, of any format, as today's. Anything may have happened to the file."""

import contextlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridkit.language import ENGLISH, tr
from gridkit.notebooks import schema, upgrade

Cell = dict[str, Any]  # as in the file, but its source is one string with \n for line ends
_RECORDS = {"check": schema.CHECK_TYPE, "hand-in": schema.HAND_IN_TYPE}


class Unfit(Exception):
    """Says why a notebook cannot be used."""


class Damaged(Unfit):
    """The file is not a whole notebook."""


class NotALesson(Unfit):
    """It is a notebook of someone's own."""


@dataclass
class Notebook:
    """Its `about` and each cell's marks hold only what fits the schema."""

    content: bytes
    metadata: dict[str, Any]
    cells: list[Cell]

    @property
    def about(self) -> dict[str, Any]:
        """What its metadata has under "gridkit"."""
        return dict(self.metadata["gridkit"])

    @property
    def lesson(self) -> str:
        return str(self.about.get("lesson", ""))

    @property
    def language(self) -> str:
        return str(self.about.get("language", ENGLISH))

    @property
    def is_solution(self) -> bool:
        return bool(self.about.get("solution"))

    @property
    def key(self) -> str:
        """The same for every copy of one notebook, whatever its file is called."""
        return f"solutions/{self.lesson}" if self.is_solution else self.lesson

    def key_in(self, language: str) -> str:
        """Return what tables call this notebook in one language."""
        return self.key if language == ENGLISH else f"{language}/{self.key}"

    @property
    def code_cells(self) -> list[Cell]:
        return [cell for cell in self.cells if cell["cell_type"] == "code"]

    @property
    def code(self) -> str:
        return "\n".join(cell["source"] for cell in self.code_cells)

    @property
    def outputs(self) -> list[dict[str, Any]]:
        return [output for cell in self.code_cells for output in cell["outputs"]]

    def records(self, part: str) -> list[dict[str, Any]]:
        """Return the "check" or the "hand-in" records, the earliest first."""
        found = filter(None, (record_in(output, part) for output in self.outputs))
        return sorted(found, key=lambda record: record["at"])

    def with_deleted_cells(self) -> "Notebook":
        """Return the notebook with the lesson's deleted cells back, each with its last text."""
        cells = list(self.cells)
        left: list[Any] = []
        for one in reversed(self.about.get("deleted", [])):
            ids = [cell["id"] for cell in cells]
            if one.get("isOwn") is not False:
                left.insert(0, one)
                continue
            with contextlib.suppress(ValueError, TypeError, KeyError):
                cell = _cell({key: one[key] for key in ("id", "cell_type", "source", "metadata")})
                cells.insert(ids.index(one["above"]) + 1 if one["above"] in ids else 0, cell)
        about = {
            key: value for key, value in (self.about | {"deleted": left}).items() if value != []
        }
        return Notebook(self.content, self.metadata | {"gridkit": about}, cells)

    @property
    def has_spoiled_records(self) -> bool:
        return any(
            kind in output.get("data", {}) and not record_in(output, part)
            for output in self.outputs
            for part, kind in _RECORDS.items()
        )


def read(path: Path) -> Notebook:
    """Read a copy of a lesson. Raise Unfit for any other file."""
    try:
        notebook = parse(path.read_bytes())
    except OSError as error:
        raise Unfit(f"It cannot be read: {error.strerror}.") from None
    if not notebook.lesson:
        raise NotALesson("It is not a copy of a lesson.")
    return notebook


def parse(content: bytes) -> Notebook:
    """Read any notebook. Raise Unfit if it is damaged, or comes from a newer gridkit."""
    try:
        whole = _as_nbformat_4(json.loads(content))
        metadata = dict(whole.get("metadata", {}))
        about = dict(metadata.get("gridkit", {}))
        notebook = Notebook(content, metadata, [_cell(cell) for cell in whole["cells"]])
        versions = [(about.get("format"), schema.FORMAT), (whole.get("nbformat"), 4)]
        for data in ({**output.get("data", {})} for output in notebook.outputs):
            for part, kind in _RECORDS.items():
                newest = schema.PARTS[part]["properties"]["version"]["maximum"]
                record = data.get(kind)
                versions.append((isinstance(record, dict) and record.get("version"), newest))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Damaged(tr("It is damaged or cut short. Put back an earlier copy.")) from None
    if any(isinstance(theirs, int) and theirs > ours for theirs, ours in versions):
        raise Unfit(tr("It comes from a newer gridkit. Upgrade gridkit to read it."))
    metadata["gridkit"] = schema.fitting("notebook", about)
    upgrade.notebook(metadata["gridkit"], notebook.cells, notebook.key)
    return notebook


def marks(cell: Cell) -> dict[str, Any]:
    """Return what a cell's metadata has under "gridkit"."""
    return dict(cell["metadata"].get("gridkit", {}))


def record_in(output: dict[str, Any], part: str = "check") -> dict[str, Any]:
    """Return the record that an output holds, or an empty one."""
    return schema.fitting(part, output.get("data", {}).get(_RECORDS[part]))


def dump(metadata: dict[str, Any], cells: list[Cell]) -> bytes:
    """Return a notebook's file, laid out as Jupyter saves it."""
    lined = [{**cell, "source": cell["source"].splitlines(True)} for cell in cells]
    notebook = {"cells": lined, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
    return text.encode("utf-8", "backslashreplace")  # half an emoji is still valid JSON this way


def _cell(cell: Cell) -> Cell:
    cell = {"source": "", **cell, "metadata": dict(cell.get("metadata", {}))}
    cell["id"] = cell["id"] if isinstance(cell.get("id"), str) else ""
    cell["source"] = re.sub(r"\r\n?", "\n", "".join(cell["source"]))
    if cell["cell_type"] not in ("code", "markdown", "raw"):
        raise ValueError(cell["cell_type"])
    if cell["cell_type"] == "code":
        cell = {"execution_count": None, **cell, "outputs": list(cell.get("outputs") or [])}
    if fitting := schema.fitting("cell", cell["metadata"].pop("gridkit", None)):
        cell["metadata"]["gridkit"] = fitting
    return cell


def _as_nbformat_4(notebook: Any) -> Any:
    if notebook.get("nbformat") not in (1, 2, 3):
        return notebook
    import nbformat  # slow to load

    try:
        return nbformat.convert(nbformat.reader.reads(json.dumps(notebook)), 4)
    except Exception as error:  # its converters trust what they are given
        raise ValueError from error
