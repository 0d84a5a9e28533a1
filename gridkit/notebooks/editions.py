"""An edition is a lesson as it was once handed out. A table holds a hash of each of its cells.

The package has a table for each release. A learner's folder gets one for each state of the lessons
that it has seen, so that lessons built between releases are known too.
"""

import contextlib
import json
import lzma
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.notebooks import code_lines, hashes, schema

RELEASED = Path(__file__).parent / "released"
SUFFIX = ".json.xz"


class Entry(NamedTuple):
    """One cell, as it was handed out."""

    id: str
    kind: str
    original: str  # the hash of its text
    substance: str  # the hash of what it does or says
    step: str  # if it is a step's cell

    @property
    def is_check(self) -> bool:
        """Whether the cell only checks a step."""
        return self.kind == "code" and self.id.startswith("check-") and self.id[6:].isidentifier()


Edition = tuple[Entry, ...]


class Tables:
    """The editions of each lesson, and the other files, in some folders of tables."""

    def __init__(self, *folders: Path) -> None:
        self.editions: dict[str, list[Edition]] = defaultdict(list)
        self.files: set[tuple[str, str]] = set()  # (name, hash)
        for path in (one for folder in folders for one in sorted(folder.glob(f"*{SUFFIX}"))):
            # Without a table, its copies count as touched, and so are safe.
            with contextlib.suppress(OSError, lzma.LZMAError, ValueError, TypeError, KeyError):
                self._add(json.loads(lzma.decompress(path.read_bytes())))

    def _add(self, table: Any) -> None:
        for key, (_format, rows) in table["notebooks"].items():
            self.editions[key].append(tuple(Entry(*row) for row in rows))
        self.files.update(table["files"].items())


def table(notebooks: dict[str, Edition], files: dict[str, str]) -> bytes:
    """Return the text of a table. `files` has a hash for each name."""
    rows = {key: (schema.FORMAT, edition) for key, edition in notebooks.items()}
    return json.dumps({"notebooks": rows, "files": files}).encode()


@cache
def released() -> dict[str, list[Edition]]:
    """Return the editions that each release had of each lesson."""
    return Tables(RELEASED).editions


def of(cells: list[dict[str, Any]]) -> Edition:
    """Return the edition that these cells are now."""
    return tuple(map(entry, cells))


def entry(cell: dict[str, Any]) -> Entry:
    kind, text = cell["cell_type"], cell["source"]
    step = cell["metadata"].get("gridkit", {}).get("step", "")
    if kind == "code":
        rest = code_lines.START.sub("", text)
        substance = code_lines.without_comments(rest) or code_lines.without_comments(text) or text
    else:
        substance = " ".join(text.split())
    return Entry(cell["id"], kind, hashes.of_text(text), hashes.of_text(substance), step)


def is_made_up(cell_id: str) -> bool:
    """Return whether Jupyter gave a cell this id, as it does to one that is new or pasted."""
    return not cell_id or (len(cell_id) >= 8 and not cell_id.strip("0123456789abcdef-"))
