"""Writes the lessons for a static site, each marked with its edition."""

import filecmp
from pathlib import Path

from gridkit.core.files import KIT
from gridkit.notebooks import editions, hashes, reader
from gridkit.teacher import handouts, notebooks, sources, start, terminal
from gridkit.teacher.copies import built, origin
from gridkit.teacher.failure import Failure


def refuse_stale(own: Path) -> None:
    """Raise Failure if the clone or a lesson has changed since it was installed or built."""
    is_clone = sources.is_in_repository(own)
    if is_clone and not _is_installed(own.resolve().parent / "gridkit"):
        install = terminal.python("-m", "pip", "install", "-e", ".[site]")
        raise Failure(f"This clone has changed since gridkit was installed. First run: {install}")
    for lesson in sources.every(own) if is_clone else sources.own(own):
        if not _is_built(lesson):
            build = terminal.gridkit("build")
            raise Failure(f"{lesson.label} has changed since it was built. First run: {build}")


def _is_installed(package: Path) -> bool:
    paths = (path for kind in ("py", "md", "js", "css") for path in package.rglob(f"*.{kind}"))
    names = [str(path.relative_to(package)) for path in paths]
    return filecmp.cmpfiles(package, KIT, names)[0] == names


def _is_built(lesson: sources.Source) -> bool:
    try:
        found = reader.read(lesson.out / f"{lesson.stem}.ipynb")
    except reader.Unfit:
        return False
    with sources.reporting_errors(lesson):
        wanted = reader.parse(notebooks.notebook(lesson, lesson.plan(), solved=False).encode())
    return origin.is_worked_in(found, None) or found.cells == wanted.cells


def write(folder: Path, own: Path) -> dict[str, str]:
    """Write the lessons into `folder`, and return the name of each one's notebook."""
    files = handouts.gather(start.bundled_lessons(), own if own.is_dir() else None)
    with handouts.clean(files) as lessons:
        start.copy_lessons(folder, origin=lessons)
    (folder / ".gitignore").unlink()
    names: dict[str, str] = {}
    for path in built.notebooks_in(folder):
        try:
            notebook = reader.read(path)
        except reader.Unfit:
            continue
        edition = hashes.of_text(repr(editions.of(notebook.cells)))
        about = {**notebook.metadata["gridkit"], "edition": edition}
        path.write_bytes(reader.dump({**notebook.metadata, "gridkit": about}, notebook.cells))
        names.setdefault(notebook.key, path.name)
    return names
