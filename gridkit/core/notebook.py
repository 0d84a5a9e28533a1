"""Finds the running IPython shell, and the cell that it is running."""

import sys
from typing import Any, NamedTuple

from gridkit import language


class Request(NamedTuple):
    """The front end's request to run a cell. Not every front end sends an id or metadata."""

    cell: str | None = None  # the cell's id, or else its code
    run: str | None = None  # tells one run of the cell from the next
    marks: Any = None  # what the cell's metadata holds under "gridkit"


def shell() -> Any:
    """The running IPython shell, or None."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def request() -> Request:
    try:
        message = shell().kernel.get_parent()
        metadata = message["metadata"]
        cell = metadata.get("cellId") or message["content"].get("code")
        return Request(cell, message["header"]["msg_id"], metadata.get("gridkit"))
    except (AttributeError, KeyError, TypeError):
        return Request()


def follow_language() -> None:
    """Speak the language that is in the marks of this cell, and of each that runs after it."""

    def look(*_: object) -> None:
        marks = request().marks
        if isinstance(marks, dict) and isinstance(marks.get("language"), str):
            language.use(marks["language"])

    if ipython := shell():
        look()
        ipython.events.register("pre_run_cell", look)
