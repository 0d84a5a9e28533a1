"""`gridkit new`: a small working lesson for a teacher to make their own."""

import re
from pathlib import Path

from gridkit.course import catalog
from gridkit.teacher.failure import Failure

_TEMPLATE = Path(__file__).parent / "template"


def create(name: str, folder: Path) -> list[Path]:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        rule = "up to 40 small letters, digits and _, with a letter first, like space_race"
        raise Failure(f'"{name}" cannot be a lesson\'s name. Use {rule}.')
    if name in catalog.COURSE:
        raise Failure(f'The course has a lesson "{name}". Choose another name, like my_{name}.')
    files = {
        folder / "source" / f"{name}.md": "lesson.md",
        folder / f"{name}{catalog.SUFFIX}": "checks.py",
    }
    for path in [*files, folder / f"{name}.ipynb"]:
        if path.exists():
            raise Failure(f"{path} is there already, and is left as it is. Choose another name.")
    title = name.replace("_", " ").capitalize()
    (folder / "source").mkdir(parents=True, exist_ok=True)
    for path, template in files.items():
        text = (_TEMPLATE / template).read_text("utf-8")
        path.write_text(text.replace("NAME", name).replace("TITLE", title), "utf-8")
    return list(files)
