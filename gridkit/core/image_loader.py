"""Pictures for `screen.image`, loaded once and known by their content."""

import hashlib
import os
import weakref
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from gridkit.core import limits
from gridkit.core.errors import brief, plain, suggest


@dataclass(frozen=True)
class Sprite:
    key: str
    image: Image.Image = field(compare=False)


_seen: dict[int, Sprite] = {}


def load(source: Any) -> Sprite:
    if isinstance(source, Image.Image):
        if id(source) not in _seen:
            _seen[id(source)] = _sprite(source)
            weakref.finalize(source, _seen.pop, id(source))
        return _seen[id(source)]
    if not isinstance(source, str | os.PathLike):
        raise plain(TypeError(f"screen.image needs a file name or a picture, not {brief(source)}."))
    path = Path(source).absolute()
    if not path.is_file():
        tip = suggest(path.name, (other.name for other in path.parent.glob("*")), '"{}"')
        tip = tip or " Put the file in the same folder as this notebook."
        raise plain(FileNotFoundError(f'There is no picture "{source}".{tip}'))
    return _from_file(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _from_file(path: Path, _changed: int) -> Sprite:
    try:
        with Image.open(path) as image:
            return _sprite(image)
    except (OSError, Image.DecompressionBombError):
        raise plain(ValueError(f'"{path.name}" is not a PNG, JPEG or GIF picture.')) from None


def _sprite(image: Image.Image) -> Sprite:
    image = image.convert("RGBA")
    image.thumbnail((limits.PICTURE, limits.PICTURE))
    return Sprite(f"{image.size}{hashlib.sha256(image.tobytes()).hexdigest()}", image)
