"""A learner's folder: what `gridkit start` refreshes in it, and what `gridkit update` carries."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridkit.course import catalog
from gridkit.language import ENGLISH, tr
from gridkit.notebooks import editions, reader
from gridkit.notebooks.editions import Edition
from gridkit.notebooks.reader import Notebook, Unfit, marks
from gridkit.teacher import terminal
from gridkit.teacher.copies import built, disk, origin
from gridkit.teacher.copies.carry import Carried
from gridkit.teacher.failure import Failure

_IF_OPEN = "If one of these is open in JupyterLab, click in that window, and then click Continue."
_SAVED_MEANWHILE = "It was saved during the update. Close it, and run this again."


class _Copy(NamedTuple):
    path: Path
    saved: Notebook
    current: Notebook  # in the language that is wanted
    twin: Notebook  # the same, in the copy's own language
    edition: Edition | None  # that it began as, if that is known
    is_current: bool

    @property
    def lacks_cells(self) -> bool:
        """Whether a cell of the lesson has been deleted."""
        have = {marks(cell).get("original") for cell in self.saved.cells}
        return any(entry.original not in have for entry in self.edition or ())

    @property
    def is_untouched(self) -> bool:
        return bool(self.edition) and not origin.is_worked_in(self.saved, self.edition)


class Folder:
    def __init__(self, path: Path, lessons: Path) -> None:
        if not path.is_dir():
            raise Failure(f"There is no folder {path}. Name the one that holds the notebooks.")
        self.path = path
        self.left = 0  # notebooks that `update` could not bring up to date
        self._lessons = built.Lessons(lessons)
        self._known = built.handed_out_to(path)

    def switch(self, language: str) -> Iterator[str]:
        """Put each copy that has work in it into this language, and say what became of it."""
        for path in built.notebooks_in(self.path):
            with contextlib.suppress(Unfit):  # it is no copy of a lesson that this gridkit has
                copy = self._read(path, language)
                if copy.current.language == copy.saved.language or copy.is_untouched:
                    continue
                try:
                    kept, notes = self._carry(copy)
                except (Unfit, OSError) as why:
                    yield tr("{file} stays as it is. {reason}", file=path.name, reason=why)
                    continue
                yield tr(
                    "{file} has changed language, with your work in it. The old file is {kept}.",
                    file=path.name,
                    kept=kept.name,
                )
                yield from (f"  {note}" for note in notes)

    def refresh(self, language: str = "") -> tuple[int, int]:
        """Replace each untouched copy that is old, or is not in this language.

        Return how many files were replaced, and how many copies with work in them stay old.
        """
        fresh = behind = 0
        with contextlib.suppress(OSError):  # an old picture must not keep the lessons shut
            fresh += self._refresh_files()
        for path in built.notebooks_in(self.path):
            with contextlib.suppress(Unfit, OSError):  # it stays as it is, and the lessons open
                copy = self._read(path)
                if copy.is_untouched and language not in ("", copy.saved.language):
                    copy = self._read(path, language)
                if not copy.is_current:
                    self._check_fit(copy)
                    if copy.is_untouched:
                        fresh += disk.write(path, copy.current.content, copy.saved.content)
                    else:
                        behind += 1
        return fresh, behind

    def rescue(self) -> Iterator[str]:
        """Name each damaged notebook, and put Jupyter's last checkpoint of it beside it."""
        for path in built.notebooks_in(self.path):
            try:
                reader.read(path)
            except reader.Damaged:
                yield f"{tr('{file} is empty or cut short.', file=path.name)} {_way_back(path)}"
            except Unfit:
                pass

    def last_worked_on(self) -> Path | None:
        worked = []
        for path in built.notebooks_in(self.path):
            with contextlib.suppress(Unfit):
                notebook = reader.read(path)
                if not notebook.is_solution and origin.is_worked_in(notebook, self._of(notebook)):
                    worked.append(path)
        return max(worked, key=lambda path: path.stat().st_mtime_ns, default=None)

    def language(self) -> str:
        """Return the language of the lesson that was last worked on, or else of the first."""
        for path in filter(None, [self.last_worked_on(), *built.notebooks_in(self.path)]):
            with contextlib.suppress(Unfit):
                if "language" in (notebook := reader.read(path)).about:
                    return notebook.language
        return ENGLISH

    def update(self) -> Iterator[str]:
        """Bring each copy up to date, and say what became of it."""
        changed = current = 0
        for path in built.notebooks_in(self.path):
            name = path.relative_to(self.path).as_posix()
            try:
                copy = self._read(path)
                if copy.is_current and not copy.lacks_cells:
                    current += 1
                    continue
                what, *notes = self._update(copy)
            except reader.NotALesson:
                yield f"{name} is not a copy of a lesson, and stays as it is."
            except (Unfit, OSError) as why:
                self.left += 1
                words = (
                    f"It cannot be written: {why.strerror}." if isinstance(why, OSError) else why
                )
                yield f"{name} stays as it is. {words}"
            else:
                changed += 1
                yield f"{name}: {what}"
                yield from (f"  {note}" for note in notes)
        if not changed + current + self.left:
            raise Failure(f"There is no lesson's notebook in {self.path} itself.")
        if (changed or current) and (files := self._refresh_files()):
            yield f"Pictures and checks added or refreshed: {files}."
        yield f"Updated: {changed}. Already current: {current}. Not updated: {self.left}."
        if changed:
            yield _IF_OPEN

    def _of(self, notebook: Notebook) -> Edition | None:
        current = self._lessons.current(notebook, notebook.language)
        now = [editions.of(current.cells)] if current else []
        known = self._known.editions[notebook.key_in(notebook.language)]
        return origin.edition_of(notebook, [*now, *known])

    def _read(self, path: Path, language: str = "") -> _Copy:
        notebook = reader.read(path)
        if not (twin := self._lessons.current(notebook, notebook.language)):
            raise Unfit(f"This gridkit has no lesson called {notebook.lesson!r}.")
        current = self._lessons.current(notebook, language or notebook.language) or twin
        edition = self._of(notebook)
        return _Copy(path, notebook, current, twin, edition, edition == editions.of(current.cells))

    def _check_fit(self, copy: _Copy) -> None:
        if copy.path.is_symlink():
            raise Unfit("It is a link. Update the folder that it leads to.")
        if not origin.is_traceable(copy.saved):
            raise Unfit(tr("Nothing records how it was handed out. It still works."))
        if not origin.is_traceable(copy.current):
            raise Unfit(f"Its lesson must be built again first, with {terminal.gridkit('build')}")

    def _update(self, copy: _Copy) -> list[str]:
        if not copy.is_untouched:
            kept, notes = self._carry(copy)
            return [f"updated, with your work in it. The old file is {kept.name}.", *notes]
        self._check_fit(copy)
        if not disk.write(copy.path, copy.current.content, copy.saved.content):
            raise Unfit(_SAVED_MEANWHILE)
        return ["refreshed. It had no work in it."]

    def _carry(self, copy: _Copy) -> tuple[Path, list[str]]:
        """Return where the old file is kept, and notes on what could not be put in its place."""
        self._check_fit(copy)
        path, old = copy.path, copy.saved.content
        edition = copy.edition or origin.from_marks(copy.saved, editions.of(copy.twin.cells))
        carried = Carried(copy.saved, edition, copy.current, copy.twin, self._lessons.folder)
        worked_at = path.stat().st_mtime
        kept = disk.keep(path, old)
        try:
            if not disk.write(path, carried.content, old):
                raise Unfit(_SAVED_MEANWHILE)
        except (Unfit, OSError):
            kept.unlink()
            raise
        # Late enough for an open JupyterLab to notice, yet the lesson last worked on stays so.
        os.utime(path, (worked_at + 2, worked_at + 2))
        return kept, carried.notes

    def _refresh_files(self) -> int:
        """Pictures and checks that are missing, or are just as they were once handed out."""
        count = 0
        for name, content in self._lessons.files.items():
            path = self.path / name
            if disk.create(path, content):
                count += 1
            elif path.is_file() and not path.is_symlink():
                was = built.file_hash(old := path.read_bytes())
                if was == built.file_hash(content):
                    continue
                if (name, was) in self._known.files:
                    count += disk.write(path, content, old)
                elif name.endswith(catalog.SUFFIX) and self._is_from_before_tables(name):
                    disk.keep(path, old)
                    count += disk.write(path, content, old)
        self._lessons.leave_table(self.path)
        return count

    def _is_from_before_tables(self, name: str) -> bool:
        """The first release left no table, so its copy of a teacher's checks is in none."""
        return name not in dict(self._known.files) and not (self.path / "source").exists()


def _way_back(path: Path) -> str:
    with contextlib.suppress(Unfit, OSError):
        earlier = reader.read(path.parent / ".ipynb_checkpoints" / f"{path.stem}-checkpoint.ipynb")
        if origin.is_worked_in(earlier, None):
            disk.create(kept := path.with_suffix(".recovered.ipynb"), earlier.content)
            return tr("An earlier copy of your work is now beside it: open {file}.", file=kept.name)
    return tr("Put a downloaded copy in its place. Or rename it and start again, to get a new one.")
