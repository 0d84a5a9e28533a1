"""Gathers clean copies of the course and the teacher's own lessons, to give to learners."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gridkit.course import catalog
from gridkit.notebooks import reader
from gridkit.teacher import sources
from gridkit.teacher.copies import disk, origin

OWN = Path("lessons")
_PATTERNS = ["*.ipynb", "solutions/*.ipynb", "pictures/*.*", f"*{catalog.SUFFIX}"]


def files_in(folder: Path) -> dict[Path, Path]:
    """Each file that is for learners, by its place in their folder."""
    paths = (path for pattern in _PATTERNS for path in sorted(folder.glob(pattern)))
    return {path.relative_to(folder): path for path in paths if not disk.is_kept(path)}


def gather(bundled: Path, own: Path | None) -> dict[Path, Path]:
    """Return the files to hand out. A clone's own replace the installed ones, which are older."""
    if own and sources.is_in_repository(own):
        return files_in(own)
    course, mine = files_in(bundled), files_in(own) if own else {}
    texts = {path.stem for path in own.glob("source/*.md")} if own else set()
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
    with sources.reporting_errors(lesson):
        return notebooks.notebook(lesson, lesson.plan(), copy.is_solution).encode()
