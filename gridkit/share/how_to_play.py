"""Says how to play a game whose author has not said, from what its code is known to listen to."""

from string import ascii_lowercase, digits

from gridkit.core import keys
from gridkit.core.engine import Engine
from gridkit.language import tr, tr_later

_GROUPS = {
    tr_later("the arrows"): ("left", "up", "down", "right"),
    tr_later("A to Z"): tuple(ascii_lowercase),
    tr_later("0 to 9"): tuple(digits),
    tr_later("1 to 9"): tuple(digits[1:]),
    "W, A, S, D": tuple("wasd"),
}
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_WORDS = {
    "space": tr_later("Space"),
    "enter": tr_later("Enter"),
    "backspace": tr_later("Backspace"),
}


def line(engine: Engine) -> str:
    """Return a sentence on the keys and one on the pointer, for those that the game uses."""
    sentences = [tr("Type to play.")] if "on_text" in engine.hooks else []
    if known := engine.keys_known():
        sentences.append(tr("Keys: {keys}.", keys=", ".join(_names(known))))
    elif engine.keys_wanted():
        sentences.append(tr("Play with the keys."))
    if "on_click" in engine.hooks or "on_click_up" in engine.hooks or engine.uses("button"):
        sentences.append(tr("Click or tap the board."))
    if "on_move" in engine.hooks or engine.uses("pointer"):
        sentences.append(tr("Move the mouse or a finger over the board."))
    return " ".join(sentences)


def _names(known: list[str]) -> list[str]:
    faces = _ARROWS | {key: tr(word) for key, word in _WORDS.items()}
    names = {key: faces.get(key, key.upper()) for key in keys.NAMES if key in known}
    alone = set(names)
    for name, group in _GROUPS.items():
        if alone.issuperset(group):
            alone -= set(group)
            names |= dict.fromkeys(group, tr(name))
    return list(dict.fromkeys(names.values()))
