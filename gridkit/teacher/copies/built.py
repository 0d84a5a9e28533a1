"""A folder of built lessons, and the table of them that a learner's folder keeps."""

import contextlib
import hashlib
import lzma
from pathlib import Path

from gridkit import language
from gridkit.course import catalog
from gridkit.notebooks import editions, reader
from gridkit.teacher.copies import disk

_TABLES = ".gridkit"


def notebooks_in(folder: Path) -> list[Path]:
    found = sorted([*folder.glob("*.ipynb"), *folder.glob("solutions/*.ipynb")])
    return [path for path in found if not path.name.startswith(".") and not disk.is_kept(path)]


def file_hash(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def handed_out_to(folder: Path) -> editions.Tables:
    """Return all that may have been handed out to one folder."""
    return editions.Tables(editions.RELEASED, folder / _TABLES)


class Lessons:
    """The notebooks, pictures and checks files in a folder of built lessons."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notebooks: dict[str, reader.Notebook] = {}
        folders = [folder, *(folder / code for code in language.available())]
        for path in (path for one in folders for path in notebooks_in(one)):
            with contextlib.suppress(reader.Unfit):  # a teacher may keep other notebooks here
                notebook = reader.read(path)
                key = notebook.key_in(notebook.language)
                if key not in self.notebooks or path.stem in catalog.COURSE.values():
                    self.notebooks[key] = notebook
        paths = sorted([*folder.glob("pictures/*.*"), *folder.glob(f"*{catalog.SUFFIX}")])
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    def current(self, copy: reader.Notebook, language: str) -> reader.Notebook | None:
        """Return the lesson of which this is a copy, in that language if there is one."""
        return self.notebooks.get(copy.key_in(language)) or self.notebooks.get(copy.key)

    def table(self) -> bytes:
        notebooks = {key: editions.of(one.cells) for key, one in self.notebooks.items()}
        return editions.table(notebooks, {k: file_hash(v) for k, v in self.files.items()})

    def leave_table(self, folder: Path) -> None:
        table = self.table()
        target = folder / _TABLES / f"{file_hash(table)}{editions.SUFFIX}"
        if not target.exists() and not folder.samefile(self.folder):
            disk.write(target, lzma.compress(table, preset=1))
