"""Picks a font for a picture's text: Pillow's own, or an installed one that has its letters."""

import contextlib
import unicodedata
from functools import cache, lru_cache
from typing import Any

from PIL import ImageFont

from gridkit.language import tr

# Linux, Windows and macOS, each from the alphabets to Chinese, Japanese and Korean.
_FILES = (
    *("DejaVuSans-Bold.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc"),
    *("segoeuib.ttf", "msyh.ttc", "malgun.ttf", "seguisym.ttf"),
    *("Arial Bold.ttf", "Arial Unicode.ttf"),
)
_NO_LETTER = "\U0010fffd"


def font(pixels: int, text: str = "", beside: str = "") -> Any:
    """The font that best shows `text`. Of equally good ones, it is the best for `beside` too."""
    is_plain = text.isascii() and beside.isascii()
    return _load(None if is_plain else _file_for(text, beside), max(1, pixels))


@lru_cache(maxsize=64)
def _load(file: str | None, pixels: int) -> Any:
    return ImageFont.truetype(file, pixels) if file else ImageFont.load_default(pixels)


@cache
def _installed() -> list[str | None]:
    found: list[str | None] = [None]
    for file in _FILES:
        with contextlib.suppress(OSError):
            found.append(str(ImageFont.truetype(file).path))
    return found


@lru_cache(maxsize=4096)
def _has(file: str | None, letter: str) -> bool:
    drawn, box = (bytes(_load(file, 20).getmask(one)) for one in (letter, _NO_LETTER))
    return letter.isspace() or drawn != box


@lru_cache(maxsize=256)
def _file_for(text: str, beside: str) -> str | None:
    def letters(file: str | None) -> list[int]:
        return [sum(_has(file, letter) for letter in set(part)) for part in (text, beside)]

    best = max(_installed(), key=letters)
    if missing := next((letter for letter in text if not _has(best, letter)), None):
        _say_missing(unicodedata.name(missing, "?").split()[0].title())
    return best


@cache
def _say_missing(kind: str) -> None:
    # Translators: {kind} is the English name of an alphabet, such as Greek.
    print(
        tr(
            "Python has no font with all of this text ({kind}), so pictures and GIFs show boxes.",
            kind=kind,
        )
    )
