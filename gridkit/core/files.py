"""Finds the learner's picture and sound files."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridkit.core.errors import friendly, suggest
from gridkit.language import tr, tr_later

KIT = Path(__file__).parent.parent
ENDINGS = {
    "picture": (".png", ".jpg", ".jpeg", ".gif", ".webp", ".jfif", ".avif", ".bmp"),
    "sound": (".wav", ".mp3", ".ogg", ".m4a"),
}
_MISSING = {
    "picture": tr_later("There is no picture {name}."),
    "sound": tr_later("There is no sound {name}."),
    "file": tr_later("There is no file {name}."),
}
_LEFT_BEHIND = {
    "picture": tr_later('The picture "{name}" did not come along with this game.'),
    "sound": tr_later('The sound "{name}" did not come along with this game.'),
    "file": tr_later('The file "{name}" did not come along with this game.'),
}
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
    """The path of a "picture", a "sound" or a "file", or an error that says what to do."""
    if exists(path := path_of(name), kind):
        return path
    if packed is not None:
        raise friendly(FileNotFoundError(tr(_LEFT_BEHIND[kind], name=name)))
    if not os.fspath(name).isprintable() and (escape := re.search(r"\\.", repr(os.fspath(name)))):
        how = tr(
            "In quotes, {escape} stands for one special character. Put / between folders.",
            escape=escape[0],
        )
        missing = tr(_MISSING[kind], name=repr(os.fspath(name)))
        raise friendly(FileNotFoundError(f"{missing} {how}"))
    if spelled := _in_other_capitals(path):
        tip = " " + tr('Capital letters count here, and it is spelled "{name}".', name=key(spelled))
    else:
        endings = ENDINGS.get(kind, "")
        others = (one.name for one in path.parent.glob("*") if one.name.lower().endswith(endings))
        tip = suggest(path.name, others, '"{}"')
    tip = tip or otherwise or " " + tr("Put the file in the same folder as this notebook.")
    raise friendly(FileNotFoundError(tr(_MISSING[kind], name=f'"{name}"') + tip))


def _in_other_capitals(path: Path) -> Path | None:
    """Return what Windows would find at a path, since it pays no heed to capitals."""
    if os.path.exists(path) or path == path.parent:
        return None
    folder = path.parent if os.path.exists(path.parent) else _in_other_capitals(path.parent)
    inside = sorted(folder.glob("*")) if folder else []
    return next((one for one in inside if one.name.lower() == path.name.lower()), None)
