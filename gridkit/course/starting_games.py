"""Lists all the code that the course hands out, from which a learner's own game may begin."""

import re
from collections.abc import Iterator
from pathlib import Path

_CELL = re.compile(r"^(?:```|~~~)python.*?\n(.*?)^(?:```|~~~)", re.MULTILINE | re.DOTALL)
_NOT_SHOWN = ("plan.py", "pictures.py", "others.py")


def texts() -> Iterator[str]:
    course = Path(__file__).parent
    for text in course.glob("*/lesson.md"):
        yield from _CELL.findall(text.read_text("utf-8"))
    for file in [*course.glob("*/*.py"), *course.parent.glob("games/**/*.py")]:
        if file.name not in _NOT_SHOWN:
            yield file.read_text("utf-8")
