"""Finds the lesson that a notebook belongs to, in the course or in the teacher's own folders."""

import contextlib
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gridkit.coach.plan import Plan, Step
from gridkit.core.errors import brief
from gridkit.course import catalog, folder, parts
from gridkit.teacher import built_folders
from gridkit.teacher.report.files import Unusable


@dataclass(eq=False)
class KnownLesson:
    name: str
    key: str  # the name, and a number if another lesson has that too
    plan: Plan
    text: str  # its source, if that is at hand
    file: Path | None = None  # a teacher's checks

    def __post_init__(self) -> None:
        optional = self.plan.optional | parts.optional_steps(self.text)
        steps = self.plan.steps
        self.required = [s for s in steps if s.name not in optional]
        self.asks_for_game = "lesson.hand_in(" in self.text or not steps

    def is_optional(self, step: Step) -> bool:
        return step not in self.required

    @property
    def order(self) -> tuple[int, str]:
        return [*catalog.COURSE, self.name].index(self.name), self.key


class LessonFinder:
    how_to_add = "Build that lesson on this computer, or name its folder with --lessons."

    def __init__(self, named: Sequence[Path]) -> None:
        self.warnings: list[str] = []
        self._as_typed, self._named = named, [path.resolve() for path in named]
        self._built: list[Path] = []
        self._found: dict[str, list[KnownLesson]] = {}
        self._broken: dict[str, str] = {}
        self._seen: dict[Path, float] | None = None

    def refresh(self) -> bool:
        """Look for the teacher's checks files, and return whether they have changed."""
        self._built = built_folders.folders()
        seen = {}
        for path in _checks_in([*self._named, *self._built]):
            with contextlib.suppress(OSError):  # it went a moment ago
                seen[path] = path.stat().st_mtime
        if seen == self._seen:
            return False
        self._seen, self._found, self._broken, self.warnings = seen, {}, {}, []
        for path in self._as_typed:
            if not path.is_dir():
                self._warn(f"--lessons: there is no folder {path}.")
            elif not _checks_in([path]):
                self._warn(f"--lessons: {path} has no file whose name ends in {catalog.SUFFIX}.")
        return True

    def find(self, name: str, steps: set[str]) -> KnownLesson:
        """Return the lesson of that name. If there are two, the notebook's `steps` decide."""
        if name not in self._found:
            self._found[name] = self._load_all(name)
        found = self._found[name]
        fitting = [one for one in found if steps == one.plan.by_name.keys()]
        fitting = fitting or [one for one in found if steps <= one.plan.by_name.keys()]
        if name in self._broken and not fitting:
            raise Unusable(self._broken[name])
        if not found:
            raise Unusable(f"There are no checks for its lesson, {brief(name)}. {self.how_to_add}")
        first, *others = fitting or found
        if others:
            rest = " and ".join(str(one.file or "the course's") for one in others)
            self._warn(
                f"More than one lesson is called {name}. The report uses {first.file}, "
                f"and not {rest}. To choose, name its folder with --lessons."
            )
        return first

    def _load_all(self, name: str) -> list[KnownLesson]:
        named = _checks_in(self._named, name)
        paths = named or _checks_in(self._built, name)
        loaded: list[tuple[Plan, str, Path | None]] = []
        seen = set()
        for path in paths:
            try:
                if (code := path.read_bytes()) not in seen:
                    seen.add(code)
                    loaded.append(
                        (catalog.find(name, [path.parent]), source_text(path, name), path)
                    )
            except (Exception, SystemExit) as error:  # the teacher's own code ran
                self._broken[name] = _fault(path, error)
                self._warn(self._broken[name])
        if name in catalog.COURSE and not named:
            loaded.append((catalog.find(name), folder.path(name).read_text("utf-8"), None))
        return [
            KnownLesson(name, f"{name} {n}" if n > 1 else name, *one)
            for n, one in enumerate(loaded, 1)
        ]

    def _warn(self, words: str) -> None:
        if words not in self.warnings:
            self.warnings.append(words)


def _checks_in(folders: Sequence[Path], name: str | None = None) -> list[Path]:
    """Return the checks files in `folders`. `name` is untrusted, so it never becomes a path."""
    paths = (path for one in folders for path in sorted(one.glob(f"*{catalog.SUFFIX}")))
    return [path for path in paths if name in (None, path.name.removesuffix(catalog.SUFFIX))]


def source_text(checks: Path, name: str) -> str:
    """Return the Markdown of the lesson that has this checks file, if it is there."""
    texts = sorted(checks.parent.glob("source/*.md"))
    own = (text for text in texts if name in (text.stem, text.stem.partition("_")[2]))
    return next((text.read_text("utf-8-sig", "replace") for text in own), "")


def _fault(path: Path, error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename) == path]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    where = f"{path}, line {line}" if line else str(path)
    return f"The checks in {where} cannot be loaded. {type(error).__name__}: {error}"
