"""Loads and caches the pictures for `screen.image`.

A small PNG file goes to the page as it is. Only other pictures need Pillow.
"""

import contextlib
import hashlib
import io
import os
import weakref
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from gridkit.core import files, guard, limits, pillow, png
from gridkit.core.colors import Color
from gridkit.core.errors import brief, friendly, suggest
from gridkit.language import tr

BUNDLED = files.KIT / "sprites"
KINDS = files.ENDINGS["picture"]
_SMALL = 128  # pixels a side
_KEPT = 2_048  # pixels a side, of a photo
_LIGHT = 100_000  # bytes of a file that a saved notebook can hold as it is


@dataclass(frozen=True)
class Sprite:
    key: str
    size: tuple[int, int] = field(compare=False)  # as drawn when no size is given
    file: png.Bitmap | None = field(default=None, compare=False, repr=False)
    decoded: Any = field(default=None, compare=False)  # a Pillow image, if there is no `file`
    pixels: Any = field(default=None, compare=False, repr=False)  # if it was made from an array
    is_grid: bool = False  # the game makes it as it runs, so no page has it beforehand

    @cached_property
    def image(self) -> Any:
        """The picture as a Pillow image."""
        if not self.file:
            return self.decoded
        from PIL import Image

        return Image.open(io.BytesIO(self.file.data)).convert("RGBA")

    @property
    def is_pixel_art(self) -> bool:
        return self.is_grid or max(self.size) <= _SMALL


_seen: dict[int, tuple[bytes, Sprite]] = {}


def load(source: Any) -> Sprite:
    if isinstance(source, Sprite):
        return source
    if isinstance(source, str | os.PathLike):
        path = find(source)
        if files.packed is not None:
            return files.packed[files.key(path)]  # type: ignore[no-any-return]
        return _from_file(path, path.stat().st_mtime_ns)
    if not hasattr(source, "getbands"):
        tip = (
            " " + tr("The picture comes first, then x and y.")
            if isinstance(source, int | float)
            else ""
        )
        how = tr("screen.image needs a file name or a picture, not {source}.", source=brief(source))
        raise friendly(TypeError(how + tip))
    if id(source) not in _seen:
        weakref.finalize(source, _seen.pop, id(source), None)
    with guard.time_limit_paused():
        pixels = source.tobytes()  # it may have been drawn on since the last frame
        if _seen.get(id(source), [None])[0] != pixels:
            _seen[id(source)] = pixels, _sprite(source)
    return _seen[id(source)][1]


def from_pixels(pixels: Any) -> Sprite:
    """Return the sprite of an array of bytes, with rows of (red, green, blue)."""
    return _from_png(png.write(pixels), pixels)


@lru_cache(maxsize=128)
def from_grid(rows: tuple[tuple[Any, ...], ...], colors: tuple[tuple[Any, Color], ...]) -> Sprite:
    """Return a sprite with a pixel for each value. A value that has no color is see-through."""
    import numpy as np

    inks = {value: bytes(color) for value, color in colors}
    data = b"".join(inks.get(value, b"\0\0\0\0") for row in rows for value in row)
    pixels = np.frombuffer(data, np.uint8).reshape(len(rows), -1, 4)
    return replace(from_pixels(pixels), is_grid=True)


def _from_png(file: png.Bitmap, pixels: Any = None) -> Sprite:
    key = f"{file.size}{hashlib.sha256(file.data).hexdigest()[:24]}"
    return Sprite(key, file.size, file, pixels=pixels)


def find(name: str | os.PathLike[str]) -> Path:
    """Return a picture's path. A bare name is the learner's own file, or else a bundled sprite."""
    path, tip = files.path_of(name), ""
    if path.name and not files.exists(path, "picture"):
        names = [file.stem for file in bundled()]
        endings = () if path.suffix else (*KINDS, *map(str.upper, KINDS))
        for other in map(path.with_suffix, endings):
            if files.exists(other, "picture"):
                return other
        if str(name) in names:
            return BUNDLED / f"{name}.png"
        if not path.suffix or path.stem in names:
            tip = suggest(path.stem, names, '"{}"')
            tip = tip or " " + tr(
                "The pictures that come with the kit are: {names}.", names=", ".join(names)
            )
    return files.find(name, "picture", tip)


@cache
def bundled() -> list[Path]:
    """Return the files of the sprites that come with the kit."""
    return sorted(BUNDLED.glob("*.png"))


@lru_cache(maxsize=128)
def _from_file(path: Path, _changed: int) -> Sprite:
    with guard.time_limit_paused():
        with contextlib.suppress(OSError):  # it is reported below
            file = png.read(path.read_bytes()) if path.stat().st_size <= _LIGHT else None
            if file and max(file.size) <= _KEPT:
                return _from_png(file)
        pillow.need(f'"{path.name}"')
        from PIL import Image

        try:
            with Image.open(path) as image:
                if getattr(image, "is_animated", False) and image.format != "MPO":
                    print(
                        tr(
                            '"{name}" moves, but a game shows only its first picture.',
                            name=path.name,
                        )
                    )
                whole = max(image.size)
                image.draft("RGB", (_KEPT // 2, _KEPT // 2))  # a JPEG can be read small
                return _sprite(image, whole)
        except (OSError, Image.DecompressionBombError):
            how = tr('"{name}" is not a PNG, JPEG or GIF picture.', name=path.name)
            raise friendly(ValueError(how)) from None


def _sprite(image: Any, longest: int = 0) -> Sprite:
    from PIL import ImageOps

    image = ImageOps.exif_transpose(image).convert("RGBA")
    image.info = {}  # Pillow would write a photo's comment into each page that shows it
    scale = min(longest or max(image.size), limits.PICTURE) / max(image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.thumbnail((_KEPT, _KEPT))
    return Sprite(f"{size}{hashlib.sha256(image.tobytes()).hexdigest()[:24]}", size, decoded=image)
