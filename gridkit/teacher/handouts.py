"""Gathers clean copies of the course and the teacher's own lessons, to give to learners."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gridkit.course import catalog
from gridkit.language import available
from gridkit.notebooks import reader
from gridkit.teacher import sources
from gridkit.teacher.copies import disk, origin

OWN = Path("lessons")
_NOTEBOOKS = ["*.ipynb", "solutions/*.ipynb"]
_PATTERNS = [*_NOTEBOOKS, "pictures/*.*", f"*{catalog.SUFFIX}"]


def files_in(folder: Path, language: str) -> dict[Path, Path]:
    """Return each file that a learner of this language gets, by its place in their folder."""
    return _found(folder, _PATTERNS) | _found(folder / language, _NOTEBOOKS)


def _found(folder: Path, patterns: list[str]) -> dict[Path, Path]:
    paths = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return {path.relative_to(folder): path for path in paths if not disk.is_kept(path)}


def gather(bundled: Path, own: Path | None) -> dict[Path, Path]:
    """Return the files to hand out, with each other language's notebooks in a folder of its code.

    A clone's own replace the installed ones, which are older.
    """
    top = own if own and sources.is_in_repository(own) else bundled
    course, mine = _found(top, _PATTERNS), _found(own, _PATTERNS) if own else {}
    texts = {path.stem for path in own.glob("source/*.md")} if own else set()
    translations = _found(top, [f"{code}/{one}" for code in available() for one in _NOTEBOOKS])
    course |= {name: path for name, path in translations.items() if name.stem not in texts}
    rewritten = {name: path for name, path in mine.items() if name.stem in texts}
    checks = {name: path for name, path in mine.items() if name.suffix == ".py"}
    return mine | course | rewritten | checks


@contextlib.contextmanager
def clean(files: dict[Path, Path]) -> Iterator[Path]:
    """A folder that holds these files, as they were built."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, path in files.items():
            if (content := _as_built(path, name)) is not None:
                disk.create(Path(scratch, name), content)
        yield Path(scratch)


def _as_built(path: Path, name: Path) -> bytes | None:
    content = path.read_bytes()
    try:
        if path.suffix != ".ipynb" or not origin.is_worked_in(copy := reader.read(path), None):
            return content
    except reader.Unfit:  # some other notebook that the teacher keeps there
        return content
    from gridkit.teacher import notebooks

    out = path.parents[len(name.parts) - 1]
    lesson = next((one for one in sources.every(out) if one.stem == path.stem), None)
    if not lesson:
        print(f"{path} has been worked in, and is not handed out.")
        return None
    print(f"{path} has been worked in. Learners get a clean copy, from {lesson.label}.")
    if name.parts[0] in available():
        lesson = lesson.in_language(name.parts[0])
    with sources.reporting_errors(lesson):
        return notebooks.notebook(lesson, lesson.plan(), copy.is_solution).encode()
