"""Writes the lessons for a static site, each marked with its edition."""

import filecmp
import shutil
from pathlib import Path
from urllib.parse import quote

from gridkit.core.files import KIT
from gridkit.language import ENGLISH, available
from gridkit.notebooks import editions, hashes, reader
from gridkit.teacher import handouts, notebooks, sources, start, terminal
from gridkit.teacher.copies import origin
from gridkit.teacher.failure import Failure

FOLDER = "lessons"  # on the site. It has a folder for each language, which the workbench reads.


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


def write(site: Path, own: Path, first: str = ENGLISH) -> dict[str, dict[str, str]]:
    """Write the site's files/ in its first language, and a folder of notebooks for each language.

    Return the address of each lesson's notebook, by lesson and then by language.
    """
    files = handouts.gather(start.bundled_lessons(), own if own.is_dir() else None)
    addresses: dict[str, dict[str, str]] = {}
    with handouts.clean(files) as lessons:
        for code in available():
            (site / FOLDER / code).mkdir(parents=True, exist_ok=True)
            for path in sorted((lessons if code == ENGLISH else lessons / code).glob("*.ipynb")):
                if key := _mark_edition(path):
                    address = f"{FOLDER}/{code}/{path.name}"
                    shutil.copyfile(path, site / address)
                    addresses.setdefault(key, {}).setdefault(code, quote(address))
        start.copy_lessons(site / "files", origin=lessons, language=first)
    (site / "files" / ".gitignore").unlink()
    return addresses


def _mark_edition(path: Path) -> str | None:
    """Return the notebook's key, or None if it is no lesson."""
    try:
        notebook = reader.read(path)
    except reader.Unfit:
        return None
    edition = hashes.of_text(repr(editions.of(notebook.cells)))
    about = {**notebook.metadata["gridkit"], "edition": edition}
    path.write_bytes(reader.dump({**notebook.metadata, "gridkit": about}, notebook.cells))
    return notebook.key
