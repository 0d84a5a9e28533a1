"""`gridkit new`: a working lesson for a teacher to make their own."""

import re
from pathlib import Path

from gridkit.course import catalog
from gridkit.teacher.adapting.lesson import LessonCopy
from gridkit.teacher.copies import disk
from gridkit.teacher.failure import Failure

_TEMPLATE = Path(__file__).parent / "template"


def create(
    name: str, folder: Path, model: str | None = None, parts: str | None = None
) -> list[Path]:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        rule = "up to 40 small letters, digits and _, with a letter first, like space_race"
        raise Failure(f'"{name}" cannot be a lesson\'s name. Use {rule}.')
    if name in catalog.COURSE:
        raise Failure(f'The course has a lesson "{name}". Choose another name, like my_{name}.')
    if parts is not None and model is None:
        raise Failure("--parts needs a lesson to take them from, as in: --from snake --parts 1,2")
    text, checks = folder / "source" / f"{name}.md", folder / f"{name}{catalog.SUFFIX}"
    if model is None:
        files = {text: _filled("lesson.md", name), checks: _filled("checks.py", name)}
    else:
        copy = LessonCopy(name, model, parts)
        files = {text: copy.text.encode(), checks: copy.checks.encode()}
        files |= {folder / "pictures" / file: content for file, content in copy.pictures.items()}
    for path in [*files, folder / f"{name}.ipynb"]:
        if path.exists():
            raise Failure(f"{path} is there already, and is left as it is. Choose another name.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        disk.create(path, content)
    return [text, checks]


def _filled(template: str, name: str) -> bytes:
    text = (_TEMPLATE / template).read_text("utf-8")
    return text.replace("TITLE", name.replace("_", " ").capitalize()).replace("NAME", name).encode()
