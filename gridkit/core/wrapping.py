"""Breaks text into lines for `screen.text`.

The font is the player's own, so Python cannot measure it. Each character gets the width that it has
in a wide bold font. Then lines break at the same words everywhere, and may end a little early.
"""

import re
import unicodedata
from functools import lru_cache

_WIDTHS = {
    **dict.fromkeys(" ijlI.,:;'|", 0.36),
    **dict.fromkeys('ftr!()[]-"/', 0.48),
    **dict.fromkeys("mwMW@%—…жмфшщыюЖМФШЩЫЮ", 1.05),
}


@lru_cache(maxsize=256)
def wrap(text: str, room: float) -> tuple[str, ...]:
    """Return the lines of one paragraph. `room` is a line's width divided by the text's size."""
    lines = [""]
    for gap, word in re.findall("( *)([^ ]+)", text):
        if lines[-1] and _width(lines[-1] + gap + word) > room:
            lines.append("")
            gap = ""
        used = _width(lines[-1])
        for character in gap + word:  # a word that is longer than a line is cut
            wide = _width(character)
            if lines[-1] and wide and used + wide > room + 1e-9:
                lines.append("")
                used = 0
            lines[-1] += character
            used += wide
    return tuple(lines)


def _width(text: str) -> float:
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):  # it sits on the one before
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1 if character.isalpha() else 1.25
    return _WIDTHS.get(character, 0.8 if character.isupper() else 0.68)
