"""Finding the learner's picture and sound files."""

import os
from pathlib import Path

from gridkit.core.errors import plain, suggest


def find(name: str | os.PathLike[str], noun: str, otherwise: str = "") -> Path:
    path = Path(name).absolute()
    if not path.is_file():
        tip = suggest(path.name, (other.name for other in path.parent.glob("*")), '"{}"')
        tip = tip or otherwise or " Put the file in the same folder as this notebook."
        raise plain(FileNotFoundError(f'There is no {noun} "{name}".{tip}'))
    return path
