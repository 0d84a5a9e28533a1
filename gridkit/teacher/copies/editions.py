"""Tables of what has been handed out: a hash of each cell, picture and checks file.

The package has a table for each release. A learner's folder gets one for each state of the lessons
that it has seen, so that lessons built between releases are known too.
"""

import contextlib
import hashlib
import json
import lzma
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from gridkit.coach.source import handed_out
from gridkit.course import catalog
from gridkit.teacher.copies import disk, lines, saved

RELEASED = Path(__file__).parent / "released"
SUFFIX = ".json.xz"
_IN_FOLDER = ".gridkit"


class Entry(NamedTuple):
    """One cell, as it was handed out."""

    id: str
    kind: str
    original: str  # the hash of its text
    substance: str  # the hash of what it does or says
    step: str  # if it is a step's cell

    @property
    def is_check(self) -> bool:
        """In format 1, a step had a second cell that checked it."""
        return self.kind == "code" and self.id.startswith("check-") and self.id[6:].isidentifier()


class Edition(NamedTuple):
    format: int
    entries: tuple[Entry, ...]


def entry(cell: saved.Cell) -> Entry:
    kind, text, name = cell["cell_type"], cell["source"], cell["id"].removeprefix("step-")
    by_id = name if kind == "code" and name != cell["id"] and name.isidentifier() else ""
    step = saved.marks(cell).get("step", by_id)
    return Entry(cell["id"], kind, handed_out(text), handed_out(lines.substance(kind, text)), step)


def edition(notebook: saved.Saved) -> Edition:
    return Edition(notebook.format, tuple(map(entry, notebook.cells)))


def notebooks_in(folder: Path) -> list[Path]:
    found = sorted([*folder.glob("*.ipynb"), *folder.glob("solutions/*.ipynb")])
    return [path for path in found if not path.name.startswith(".") and not disk.is_kept(path)]


def file_hash(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


class Lessons:
    """A folder of built lessons."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notebooks: dict[str, saved.Saved] = {}
        for path in notebooks_in(folder):
            with contextlib.suppress(saved.Unfit):  # a teacher may keep other notebooks here
                notebook = saved.read(path)
                if notebook.key not in self.notebooks or path.stem in catalog.COURSE.values():
                    self.notebooks[notebook.key] = notebook
        paths = sorted([*folder.glob("pictures/*.*"), *folder.glob(f"*{catalog.SUFFIX}")])
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    def table(self) -> bytes:
        notebooks = {key: edition(notebook) for key, notebook in self.notebooks.items()}
        files = {name: file_hash(content) for name, content in self.files.items()}
        return json.dumps({"notebooks": notebooks, "files": files}).encode()

    def leave_table(self, folder: Path) -> None:
        table = self.table()
        target = folder / _IN_FOLDER / f"{file_hash(table)}{SUFFIX}"
        if not target.exists() and not folder.samefile(self.folder):
            disk.write(target, lzma.compress(table, preset=1))


class Known:
    """All that may have been handed out to one folder."""

    def __init__(self, folder: Path) -> None:
        self.editions: dict[str, list[Edition]] = defaultdict(list)
        self.files: set[tuple[str, str]] = set()  # (name, hash)
        for place in (RELEASED, folder / _IN_FOLDER):
            for path in sorted(place.glob(f"*{SUFFIX}")):
                # Without a table, its copies count as touched, and so are safe.
                with contextlib.suppress(OSError, lzma.LZMAError, ValueError, TypeError, KeyError):
                    self._add(path)

    def _add(self, path: Path) -> None:
        table = json.loads(lzma.decompress(path.read_bytes()))
        for key, (number, rows) in table["notebooks"].items():
            self.editions[key].append(Edition(number, tuple(Entry(*row) for row in rows)))
        self.files.update(table["files"].items())
