"""Parses CSS colors, so that a wrong one fails in Python and never reaches the page."""

import colorsys
import re
from functools import lru_cache
from typing import Any

from gridkit.color_names import HEX
from gridkit.core.errors import brief, friendly, suggest
from gridkit.language import tr

Color = tuple[int, int, int, int]  # red, green, blue and opacity, each from 0 to 255

_NAMES = tuple(HEX)
_CALL = re.compile(r"(rgb|hsl|hsv|hsb)a?\((.*)\)")


def parse(color: Any) -> Color:
    if type(color) is str:
        return _parse(color)
    if isinstance(color, dict):
        how = tr("That is a whole dictionary. Look one color up: COLORS[value]")
        raise friendly(ValueError(how))
    if not isinstance(color, str):
        color = tuple(color) if hasattr(color, "__len__") and len(color) < 5 else color
        # Matplotlib and others count from 0.0 to 1.0, and nobody asks for such a near black.
        if isinstance(color, tuple) and _are_fractions(color[:3]):
            color = (*(255 * part for part in color[:3]), *color[3:])
    try:
        return _parse(color)
    except TypeError:  # not hashable
        return _parse(None)


def _are_fractions(parts: tuple[Any, ...]) -> bool:
    in_range = all(isinstance(part, int | float) and 0 <= part <= 1 for part in parts)
    return in_range and any(isinstance(part, float) for part in parts)


@lru_cache(maxsize=4096)
def _parse(color: Any) -> Color:
    try:
        if isinstance(color, tuple):
            return _from_numbers(*color)
        if isinstance(color, str):
            return _from_text(color.strip().lower())
    except (ValueError, TypeError, OverflowError):
        pass
    tip = suggest(color, _NAMES, '"{}"') if isinstance(color, str) else ""
    tip = tip or " " + tr(
        'Try a name such as "red", or "#ff8000", or "rgb(255, 128, 0)" (0 to 255 each).'
    )
    raise friendly(ValueError(tr("{color} is not a color.", color=brief(color)) + tip))


def _from_text(text: str) -> Color:
    if text == "transparent":
        return (0, 0, 0, 0)
    call = _CALL.fullmatch(text)
    if not call:
        if not re.fullmatch(r"#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})", text) and text not in HEX:
            raise ValueError
        digits = HEX.get(text, text[1:])
        if len(digits) < 6:
            digits = "".join(digit * 2 for digit in digits)
        red, green, blue, *alpha = bytes.fromhex(digits)
        return (red, green, blue, alpha[0] if alpha else 255)
    first, second, third, *rest = re.split(r"[\s,/]+", call[2].strip())
    if call[1] != "rgb":
        hue = float(first.removesuffix("deg")) % 360 / 360
        strength, light = (float(part.removesuffix("%")) / 100 for part in (second, third))
        mixed = colorsys.hsv_to_rgb(hue, strength, light)
        if call[1] == "hsl":
            mixed = colorsys.hls_to_rgb(hue, light, strength)
        rgb: Any = [int(part * 255 + 0.5) for part in mixed]
    else:
        rgb = [_amount(part, 255) for part in (first, second, third)]
    return _from_numbers(*rgb, *(_amount(part, 1) for part in rest))


def _amount(text: str, full: float) -> float:
    return float(text[:-1]) * full / 100 if text.endswith("%") else float(text)


def _from_numbers(red: float, green: float, blue: float, opacity: float = 1) -> Color:
    if opacity > 1 and opacity == int(opacity):  # from 0 to 255, like the other three
        opacity /= 255
    if not all(0 <= part <= 255 for part in (red, green, blue, opacity * 255)):
        raise ValueError
    return (round(red), round(green), round(blue), round(opacity * 255))


@lru_cache(maxsize=4096)
def css(color: Color) -> str:
    return "#" + bytes(color).hex()


@lru_cache(maxsize=4096)
def name(color: Color) -> str:
    """The CSS name of the nearest color, for saying a picture in words."""
    return min(_NAMES, key=lambda name: sum((a - b) ** 2 for a, b in zip(parse(name), color)))
