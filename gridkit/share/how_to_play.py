"""Says how to play a game whose author has not said, from what its code is known to listen to."""

from string import ascii_lowercase, digits

from gridkit.core import keys
from gridkit.core.engine import Engine

_GROUPS = {
    "the arrows": ("left", "up", "down", "right"),
    "A to Z": tuple(ascii_lowercase),
    "0 to 9": tuple(digits),
    "1 to 9": tuple(digits[1:]),
    "W, A, S, D": tuple("wasd"),
}
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}


def line(engine: Engine) -> str:
    """Return a sentence on the keys and one on the pointer, for those that the game uses."""
    sentences = ["Type to play."] if "on_text" in engine.hooks else []
    if known := engine.keys_known():
        sentences.append(f"Keys: {', '.join(_names(known))}.")
    elif engine.keys_wanted():
        sentences.append("Play with the keys.")
    if "on_click" in engine.hooks or "on_click_up" in engine.hooks or engine.uses("button"):
        sentences.append("Click or tap the board.")
    if "on_move" in engine.hooks or engine.uses("pointer"):
        sentences.append("Move the mouse or a finger over the board.")
    return " ".join(sentences)


def _names(known: list[str]) -> list[str]:
    names = {key: _ARROWS.get(key, key.title()) for key in keys.NAMES if key in known}
    alone = set(names)
    for name, group in _GROUPS.items():
        if alone.issuperset(group):
            alone -= set(group)
            names |= dict.fromkeys(group, name)
    return list(dict.fromkeys(names.values()))
