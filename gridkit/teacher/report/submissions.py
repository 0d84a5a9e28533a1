"""Reads the files that were handed in: each once, and again only when it has changed."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from gridkit.teacher.failure import Failure
from gridkit.teacher.report import files, lessons, path_names, roster, shared_work, work
from gridkit.teacher.report.files import File, LeftOut, Unusable
from gridkit.teacher.report.roster import Learner
from gridkit.teacher.report.work import Work

_SPOILED = "a saved result is damaged, and is left out. Have the learner run its cell again."
_STALE = "It cannot be read just now, so the report shows its last good save."


class ClassResults(NamedTuple):
    learners: list[Learner]
    lessons: list[lessons.KnownLesson]
    left_out: list[LeftOut]
    warnings: list[str]
    root: PurePath  # paths are shown from here down

    @property
    def summary(self) -> str:
        return f"Learners: {len(self.learners)}. Files left out: {len(self.left_out)}."

    def refuse_if_empty(self) -> None:
        if not self.learners:
            reasons = [f"{item.path.name}: {item.reason}" for item in self.left_out[:10]]
            lines = ["There is no learner's notebook to report on.", *reasons, *self.warnings]
            raise Failure("\n  ".join(lines))


class _Reading(NamedTuple):
    state: tuple[int, int]
    works: list[Work]
    left_out: list[LeftOut]


class Submissions:
    def __init__(self, paths: Sequence[Path], finder: lessons.LessonFinder) -> None:
        for path in paths:
            if not path.exists():
                raise Failure(f"There is no file or folder {path}.")
        self._paths = paths
        self._finder = finder
        self._readings: dict[PurePath, _Reading] = {}

    def read(
        self, suffixes: tuple[str, ...] = ("",), tell: Callable[[float], object] = float
    ) -> bool:
        """Read the files with these suffixes, and return whether anything has changed.

        `tell` is called with the share of the files that is done, from 0 to 1.
        """
        found = files.on_disk(self._paths)
        found = [f for f in found if f.path.name.lower().endswith(suffixes) or not f.changed]
        before, self._readings = self._readings, {}
        if self._finder.refresh():
            before = {}
        for done, file in enumerate(found):
            self._readings[file.path] = self._reading(
                file,
                before.get(file.path),
                lambda share: tell((len(self._readings) + share) / len(found)),
            )
            tell((done + 1) / len(found))
        return before != self._readings

    def _reading(
        self, file: File, last: _Reading | None, tell: Callable[[float], object]
    ) -> _Reading:
        # A file that was locked may open next time, with nothing else to show for it.
        was_locked = last and any(
            item.path == file.path and item.reason.startswith("It cannot be read:")
            for item in last.left_out
        )
        if last and last.state == (file.size, file.changed) and not was_locked:
            return last
        now = _Reading((file.size, file.changed), [], [])
        for inner in files.inside(file):
            tell(inner.share)
            try:
                now.works.extend(work.read(inner, self._finder))
            except Unusable as reason:
                now.left_out.append(LeftOut(inner.path, str(reason)))
        if last and last.works and not now.works:  # it may be half written
            reasons = [LeftOut(item.path, f"{item.reason} {_STALE}") for item in now.left_out]
            return now._replace(works=last.works, left_out=reasons)
        return now

    def sorted(self) -> ClassResults:
        works = [one for reading in self._readings.values() for one in reading.works]
        left_out = [one for reading in self._readings.values() for one in reading.left_out]
        # A learner's folder holds the whole course, most of it not begun.
        begun = {one.lesson for one in works if not one.is_blank} or {one.lesson for one in works}
        given = [path.resolve() for path in self._paths]
        root = path_names.common_folder(p / "_" if p.is_dir() else p for p in given)
        learners, older = roster.gather(works, root)
        for one in [one for one in learners if one.is_nameless and not begun & one.works.keys()]:
            learners.remove(one)
            older += [LeftOut(w.path, "Nobody has begun this lesson.") for w in one.works.values()]
        in_order = sorted(begun, key=lambda lesson: lesson.order)
        spoiled = [w.path for one in learners for w in one.works.values() if w.is_spoiled]
        warnings = [f"{path_names.within(path, root)}: {_SPOILED}" for path in spoiled]
        warnings += (line for one in in_order for line in shared_work.separate(learners, one))
        warnings = [*self._finder.warnings, *warnings]
        return ClassResults(learners, in_order, sorted(left_out + older), warnings, root)
