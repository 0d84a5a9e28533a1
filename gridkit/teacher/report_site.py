"""Writes the static site's `report/`: a page that makes the class report in the browser."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from gridkit.course import catalog, folder
from gridkit.share import html
from gridkit.teacher import handouts, wheels
from gridkit.teacher.report import packed_lessons
from gridkit.teacher.report.lessons import KnownLesson, source_text

_PAGE = Path(__file__).parent / "report" / "web"
_PACKAGES = ["gridkit", "jinja2", "markupsafe"]


def write(site: Path) -> None:
    """Add the page to a site. It uses the site's own Pyodide, if that is there already."""
    out = site / "report"
    shutil.copytree(_PAGE, out, copy_function=shutil.copyfile)
    is_local = (site / "static" / "pyodide").is_dir()
    settings = {
        "runtime": "../static/pyodide/" if is_local else html.RUNTIME,
        "publicRuntime": html.RUNTIME,
        "wheels": [wheels.pack(name, out) for name in _PACKAGES],
        "lessons": packed_lessons.dumps(_lessons(handouts.OWN)),
    }
    (out / "settings.json").write_text(json.dumps(settings), "utf-8")


def _lessons(own: Path) -> Iterator[KnownLesson]:
    for name in catalog.names([own]):
        checks = own / f"{name}{catalog.SUFFIX}"
        text = (
            source_text(checks, name) if checks.exists() else folder.path(name).read_text("utf-8")
        )
        yield KnownLesson(name, name, catalog.find(name, [own]), text)
