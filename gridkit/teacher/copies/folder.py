"""A learner's folder: what `gridkit start` refreshes in it, and what `gridkit update` carries."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridkit.course import catalog
from gridkit.teacher import terminal
from gridkit.teacher.copies import disk, editions, origin, saved
from gridkit.teacher.copies.carry import Carried
from gridkit.teacher.copies.editions import Edition
from gridkit.teacher.copies.saved import Saved, Unfit
from gridkit.teacher.failure import Failure

_IF_OPEN = (
    'If one of these is open in JupyterLab, it will say "File Changed": choose Reload from Disk '
    "(or Revert). If it has unsaved work, choose Overwrite, and then update again."
)
_SAVED_MEANWHILE = "It was saved during the update. Close it, and run this again."


class _Copy(NamedTuple):
    path: Path
    saved: Saved
    current: Saved
    edition: Edition | None  # that it began as, if that is known
    is_current: bool

    @property
    def is_untouched(self) -> bool:
        return bool(self.edition) and not origin.is_worked_in(self.saved, self.edition)


class Folder:
    def __init__(self, path: Path, lessons: Path) -> None:
        if not path.is_dir():
            raise Failure(f"There is no folder {path}. Name the one that holds the notebooks.")
        self.path = path
        self.left = 0  # notebooks that `update` could not bring up to date
        self._lessons = editions.Lessons(lessons)
        self._known = editions.Known(path)

    def refresh(self) -> tuple[int, int]:
        """Replace what is old and untouched. Returns how many files, and how many stay old."""
        fresh = behind = 0
        with contextlib.suppress(OSError):  # an old picture must not keep the lessons shut
            fresh += self._refresh_files()
        for path in editions.notebooks_in(self.path):
            with contextlib.suppress(Unfit, OSError):  # it stays as it is, and the lessons open
                copy = self._read(path)
                if not copy.is_current:
                    self._check_fit(copy)
                    if copy.is_untouched:
                        fresh += disk.write(path, copy.current.content, copy.saved.content)
                    else:
                        behind += 1
        return fresh, behind

    def last_worked_on(self) -> Path | None:
        worked = []
        for path in editions.notebooks_in(self.path):
            with contextlib.suppress(Unfit):
                notebook = saved.read(path)
                if not notebook.is_solution and origin.is_worked_in(notebook, self._of(notebook)):
                    worked.append(path)
        return max(worked, key=lambda path: path.stat().st_mtime_ns, default=None)

    def update(self) -> Iterator[str]:
        """Bring each copy up to date, and say what became of it."""
        changed = current = 0
        for path in editions.notebooks_in(self.path):
            name = path.relative_to(self.path).as_posix()
            try:
                copy = self._read(path)
                if copy.is_current:
                    current += 1
                    continue
                what, *notes = self._update(copy)
            except saved.NotALesson:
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

    def _of(self, notebook: Saved) -> Edition | None:
        current = self._lessons.notebooks.get(notebook.key)
        now = [editions.edition(current)] if current else []
        return origin.edition_of(notebook, [*now, *self._known.editions[notebook.key]])

    def _read(self, path: Path) -> _Copy:
        notebook = saved.read(path)
        if not (current := self._lessons.notebooks.get(notebook.key)):
            raise Unfit(f"This gridkit has no lesson called {notebook.lesson!r}.")
        edition = self._of(notebook)
        return _Copy(path, notebook, current, edition, edition == editions.edition(current))

    def _check_fit(self, copy: _Copy) -> None:
        if copy.path.is_symlink():
            raise Unfit("It is a link. Update the folder that it leads to.")
        if not copy.edition and copy.saved.format < 2:
            raise Unfit("Nothing records how it was handed out. It still works.")
        if copy.current.format < 2:
            raise Unfit(f"Its lesson must be built again first, with {terminal.gridkit('build')}")

    def _update(self, copy: _Copy) -> list[str]:
        self._check_fit(copy)
        path, old = copy.path, copy.saved.content
        if copy.is_untouched:
            if not disk.write(path, copy.current.content, old):
                raise Unfit(_SAVED_MEANWHILE)
            return ["refreshed. It had no work in it."]
        edition = copy.edition or origin.from_marks(copy.saved, editions.edition(copy.current))
        plan = catalog.find(copy.saved.lesson, [self._lessons.folder])
        carried = Carried(copy.saved, edition, copy.current, plan)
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
        return [f"updated, with your work in it. The old file is {kept.name}.", *carried.notes]

    def _refresh_files(self) -> int:
        """Pictures and checks that are missing, or are just as they were once handed out."""
        count = 0
        for name, content in self._lessons.files.items():
            path = self.path / name
            if disk.create(path, content):
                count += 1
            elif path.is_file() and not path.is_symlink():
                was = editions.file_hash(old := path.read_bytes())
                if was == editions.file_hash(content):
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
