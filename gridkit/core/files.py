"""Finds the learner's picture and sound files."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridkit.core.errors import friendly, suggest

KIT = Path(__file__).parent.parent
# Where a game runs on a page or in a trial. It is deep, so that "../art/cat.png" has a place too.
GAME_FOLDER = "game/1/2/3"
# While a game is tried for sharing, this hears of each file that is looked for, and its kind.
on_look: Callable[[Path, str], None] = lambda path, kind: None  # noqa: E731
packed: dict[str, Any] | None = None  # on a shared page, each picture by its `key`


def path_of(name: str | os.PathLike[str]) -> Path:
    """Return a name's absolute path. A backslash separates folders on every system."""
    return Path(os.path.abspath(os.fspath(name).replace("\\", "/")))


def key(path: Path, folder: Path | str = os.curdir) -> str:
    """A file's name in a shared page, with no word of the folders above the notebook's."""
    start = KIT.parent if path.is_relative_to(KIT) else folder
    return Path(os.path.relpath(path, start)).as_posix()


def exists(path: Path, kind: str) -> bool:
    on_look(path, kind)
    return os.path.isfile(path)


def find(name: str | os.PathLike[str], kind: str, otherwise: str = "") -> Path:
    """The path of a "picture" or a "sound", or an error that says what to do."""
    if exists(path := path_of(name), kind):
        return path
    if packed is not None:
        raise friendly(FileNotFoundError(f'The {kind} "{name}" did not come along with this game.'))
    tip = suggest(path.name, (other.name for other in path.parent.glob("*")), '"{}"')
    tip = tip or otherwise or " Put the file in the same folder as this notebook."
    raise friendly(FileNotFoundError(f'There is no {kind} "{name}".{tip}'))
