"""Checks the names of keys, and corrects common misspellings."""

import re
from typing import Any

from gridkit.core.errors import brief, friendly, suggest
from gridkit.language import tr

WORDS = ("left", "up", "down", "right", "space", "enter")
NAMES = (*WORDS, "backspace", *"abcdefghijklmnopqrstuvwxyz0123456789")
_ALSO = {" ": "space", "spacebar": "space", "return": "enter", "\n": "enter", "\b": "backspace"}
_UNHEARD = re.compile(r"esc(ape)?|tab|shift|ctrl|control|alt|del(ete)?|page_?(up|down)|f\d\d?")


def instead_of(word: str) -> str:
    """Say what to use for a key that keyboards have and on_key never gets. Else return ""."""
    if meant_by(word):
        return ""
    if typed_by(word):
        return tr('To hear "{word}" being typed, use @game.on_text.', word=word)
    if _UNHEARD.fullmatch(word.lower()):
        return tr('The browser needs that key. Use a letter, such as "p" or "q".')
    return ""


def meant_by(word: str) -> str | None:
    """The right name of a key that is spelled as in a browser or another library."""
    plainer = word.lower()
    for extra in ("arrow", "k_", "key", "_"):
        plainer = plainer.replace(extra, "") or plainer
    plainer = plainer.strip() or plainer
    found = _ALSO.get(plainer, plainer)
    return found if found in NAMES else None


def unknown(key: Any) -> ValueError:
    meant = meant_by(key) if isinstance(key, str) else None
    tip = suggest(key, NAMES, '"{}"')
    if meant:
        tip = " " + tr('It is spelled "{meant}".', meant=meant)
    if isinstance(key, int) and 0 <= key <= 9:
        tip = " " + tr('Put a digit in quotes: "{key}".', key=key)
    if isinstance(key, str) and (instead := instead_of(key)):
        tip = f" {instead}"
    listed = ", ".join(f'"{name}"' for name in NAMES[:7])
    tip = tip or " " + tr("Keys are {listed}, or one letter or digit at a time.", listed=listed)
    return friendly(ValueError(tr("There is no key {key}.", key=brief(key)) + tip))


def name(key: Any) -> str:
    found = "space" if key == " " else str(key).lower()
    if found not in NAMES:
        raise unknown(key)
    return found


def typed_by(key: Any) -> str:
    """Return the character that a key types, or "" for a key such as "left"."""
    text = " " if key == "space" else str(key)
    return text if len(text) == 1 and text.isprintable() else ""


def for_touch(keys: Any) -> tuple[str, ...]:
    if not isinstance(keys, list | tuple):
        how = tr(
            'keys must be a list such as ["left", "right", "space"], not {keys}.', keys=brief(keys)
        )
        raise friendly(TypeError(how))
    return tuple(dict.fromkeys(map(name, keys)))
