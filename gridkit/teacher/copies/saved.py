"""A saved lesson notebook, read as text. Anything may have happened to it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridkit.coach import record

Cell = dict[str, Any]  # as in the file, but its source is one string with \n for line ends


class Unfit(Exception):
    """Why a notebook is left as it is."""


class NotALesson(Unfit):
    """It is a notebook of someone's own."""


@dataclass
class Saved:
    content: bytes
    metadata: dict[str, Any]
    cells: list[Cell]
    lesson: str
    format: int
    is_solution: bool

    @property
    def key(self) -> str:
        """The same for every copy of one notebook, whatever its file is called."""
        return f"solutions/{self.lesson}" if self.is_solution else self.lesson


def read(path: Path) -> Saved:
    try:
        return parse(path.read_bytes())
    except OSError as error:
        raise Unfit(f"It cannot be read: {error.strerror}.") from None


def parse(content: bytes) -> Saved:
    try:
        notebook = json.loads(content)
        metadata = dict(notebook["metadata"])
        about = dict(metadata.get("gridkit", {}))
        if not isinstance(about.get("lesson"), str):
            raise NotALesson("It is not a copy of a lesson.")
        _refuse_newer([(about["format"], record.NOTEBOOK_FORMAT), (notebook["nbformat"], 4)])
        cells = [_cell(cell) for cell in notebook["cells"]]
        found = [record_in(output) for cell in cells for output in cell.get("outputs", [])]
        _refuse_newer([(one.get("version", 1), record.VERSION) for one in found])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Unfit("It is damaged or cut short. Put back an earlier copy.") from None
    is_solution = bool(about.get("solution"))
    return Saved(content, metadata, cells, about["lesson"], about["format"], is_solution)


def _refuse_newer(versions: list[tuple[Any, int]]) -> None:
    if any(theirs > ours for theirs, ours in versions):
        raise Unfit("It comes from a newer gridkit. Upgrade gridkit to update it.")


def _cell(cell: Cell) -> Cell:
    cell = {"id": "", "metadata": {}, **cell}
    cell["source"] = re.sub(r"\r\n?", "\n", "".join(cell["source"]))
    if cell["cell_type"] == "code":
        cell = {"execution_count": None, "outputs": [], **cell}
    words = [cell["id"], marks(cell).get("original", ""), marks(cell).get("step", "")]
    is_known = cell["cell_type"] in ("code", "markdown", "raw")
    has_list = isinstance(cell.get("outputs", []), list)
    if not (is_known and has_list and all(isinstance(word, str) for word in words)):
        raise ValueError(cell["id"])
    return cell


def marks(cell: Cell) -> dict[str, Any]:
    return dict(cell["metadata"].get("gridkit", {}))


def record_in(output: dict[str, Any]) -> dict[str, Any]:
    """The check's record that an output holds, or an empty one."""
    return dict(output.get("data", {}).get(record.MIME, {}))


def dump(metadata: dict[str, Any], cells: list[Cell]) -> bytes:
    lined = [{**cell, "source": cell["source"].splitlines(True)} for cell in cells]
    notebook = {"cells": lined, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
    return text.encode("utf-8", "backslashreplace")  # half an emoji is still valid JSON this way
