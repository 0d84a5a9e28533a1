"""Finds lessons' sources: the course's own, or a teacher's in a `source` folder."""

import contextlib
import re
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridkit.coach.plan import Plan
from gridkit.course import catalog, folder
from gridkit.language import ENGLISH, FOLDER, available, speaking
from gridkit.teacher.failure import Failure


class Source(NamedTuple):
    text: Path  # the Markdown
    stem: str  # of the notebook
    out: Path  # the folder that the notebook goes in
    language: str = ENGLISH

    @property
    def lesson(self) -> str:
        """The lesson's name, such as "snake" for 01_snake."""
        return catalog.BY_STEM.get(self.stem) or re.sub(r"^\d+_", "", self.stem)

    @property
    def label(self) -> str:
        """The source's name as a message shows it."""
        return f"{self.lesson}/lesson.md" if self.text.stem != self.stem else self.text.name

    @property
    def has_own_checks(self) -> bool:
        return (self.out / f"{self.lesson}{catalog.SUFFIX}").exists()

    @property
    def is_of_the_course(self) -> bool:
        return self.text.parent.parent == Path(folder.__file__).parent

    @property
    def written_in(self) -> str:
        """The language of its text. That is English until the lesson's translation is begun."""
        is_begun = (FOLDER / self.language / f"{self.text.parent.name}.po").exists()
        return self.language if is_begun else ENGLISH

    def in_language(self, code: str) -> "Source":
        """Return the same lesson as it is built for another language, in a folder of that name."""
        return self if code == self.language else self._replace(out=self.out / code, language=code)

    def in_each_language(self) -> list["Source"]:
        return [self.in_language(code) for code in available()] if self.is_of_the_course else [self]

    def plan(self) -> Plan:
        with speaking(self.written_in):
            return catalog.find(self.lesson, [self.out])


class _Examples(Source):
    """The example games are built like a lesson, but have no steps and are not in the catalog."""

    lesson = catalog.EXAMPLES
    label = "examples/lesson.md"

    def plan(self) -> Plan:
        from gridkit.course.examples.plan import PLAN

        return PLAN


def course(out: Path) -> list[Source]:
    lessons = [Source(folder.path(name), stem, out) for name, stem in catalog.COURSE.items()]
    return [*lessons, _Examples(folder.path("examples"), catalog.NOTEBOOKS[catalog.EXAMPLES], out)]


def own(out: Path) -> list[Source]:
    return [_own(text) for text in sorted((out / "source").glob("*.md"))]


def every(out: Path) -> list[Source]:
    """Return all the lessons. A teacher's text replaces the course's that has its name."""
    return list({one.stem: one for one in [*course(out.resolve()), *own(out)]}.values())


def is_in_repository(out: Path) -> bool:
    return (out.resolve().parent / "gridkit" / "course").is_dir()


def find(path: Path) -> list[Source]:
    """Return the lessons at `path`, which is a folder of lessons or one lesson's text or name."""
    if path.suffix != ".md" and path.name != "lessons" and not (path / "source").is_dir():
        out = Path("lessons")
        known = every(out) if is_in_repository(out) else own(out)
        if found := [one for one in known if str(path) in (one.lesson, one.stem)]:
            return found
        if not path.is_dir():
            raise Failure(f"There are no lessons to build: {path} is no lesson and no folder.")
    if path.suffix != ".md":
        # The course is built only in a copy of its repository.
        if not (found := every(path) if is_in_repository(path) else own(path)):
            raise Failure(f"There are no lessons to build in {path / 'source'}.")
        return found
    for one in course(path.resolve().parent.parent):
        if one.text == path.resolve():
            return [one._replace(out=one.text.parents[3] / "lessons")]
        if one.stem == path.stem and not path.exists():  # as in lessons/source/01_snake.md
            return [one]
    return [_own(path)]


def _own(text: Path) -> Source:
    return Source(text, text.stem, text.resolve().parent.parent)


@contextlib.contextmanager
def reporting_errors(source: Source) -> Iterator[None]:
    """Turn an error in a teacher's file, or in code that it holds, into a one-line Failure."""
    try:
        yield
    except (Failure, OSError):
        raise
    except Exception as error:
        lines = [f for f in traceback.extract_tb(error.__traceback__) if _is_checks(f.filename)]
        where = (
            f"{Path(lines[-1].filename).name}, line {lines[-1].lineno}" if lines else source.label
        )
        cause = f" {error.__cause__!r}" if error.__cause__ else ""
        raise Failure(f"{where}: {type(error).__name__}: {error}{cause}") from None


def _is_checks(filename: str) -> bool:
    return filename.endswith(catalog.SUFFIX) or Path(filename).parent.name == "checks"
