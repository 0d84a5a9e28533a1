"""Which lessons a path stands for: the course's own, or a teacher's in a `source` folder."""

import re
from pathlib import Path
from typing import NamedTuple

from gridkit.coach.plan import Plan
from gridkit.course import catalog, folder
from gridkit.teacher.failure import Failure


class Source(NamedTuple):
    text: Path  # the Markdown
    stem: str  # of the notebook
    out: Path  # the folder that the notebook goes in

    @property
    def lesson(self) -> str:
        """01_snake is the lesson "snake"."""
        of_the_course = {stem: name for name, stem in catalog.COURSE.items()}
        return of_the_course.get(self.stem) or re.sub(r"^\d+_", "", self.stem)

    @property
    def label(self) -> str:
        """For a message."""
        return f"{self.lesson}/lesson.md" if self.text.stem != self.stem else self.text.name

    def plan(self) -> Plan:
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
    return [*lessons, _Examples(folder.path("examples"), "09_examples", out)]


def find(path: Path) -> list[Source]:
    """`path` is a folder of lessons, or one lesson's text."""
    if path.suffix != ".md":
        own = {text.stem: _own(text) for text in sorted((path / "source").glob("*.md"))}
        # The course is built only in a copy of its repository. A teacher's text takes its place.
        is_repository = (path.resolve().parent / "gridkit" / "course").is_dir()
        found = {one.stem: one for one in course(path.resolve()) if is_repository} | own
        if not found:
            raise Failure(f"There are no lessons to build in {path / 'source'}.")
        return list(found.values())
    for one in course(path.resolve().parent.parent):
        if one.text == path.resolve():
            return [one._replace(out=one.text.parents[3] / "lessons")]
        if one.stem == path.stem and not path.exists():  # as in lessons/source/01_snake.md
            return [one]
    return [_own(path)]


def _own(text: Path) -> Source:
    return Source(text, text.stem, text.resolve().parent.parent)
