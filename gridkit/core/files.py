"""Finding the learner's picture and sound files."""

import os
from pathlib import Path
from typing import Any

from gridkit.core.errors import plain, suggest

packed: dict[str, Any] | None = None  # in a shared game, all the pictures and sounds that there are
asked: set[str] | None = None  # while a game is tried out for sharing, the names that it uses


def unpack(name: str | os.PathLike[str], noun: str) -> Any:
    """A shared game's picture or sound. None, if this is no shared game."""
    if asked is not None:
        asked.add(os.fspath(name))
    if packed is not None and os.fspath(name) not in packed:
        raise plain(FileNotFoundError(f'The {noun} "{name}" did not come along with this game.'))
    return packed and packed[os.fspath(name)]


def find(name: str | os.PathLike[str], noun: str, otherwise: str = "") -> Path:
    path = Path(name).absolute()
    if not path.is_file():
        tip = suggest(path.name, (other.name for other in path.parent.glob("*")), '"{}"')
        tip = tip or otherwise or " Put the file in the same folder as this notebook."
        raise plain(FileNotFoundError(f'There is no {noun} "{name}".{tip}'))
    return path
