"""Playing a game in any page, a notebook's or its own: its beat, its input and its state."""

from pathlib import Path

_HERE = Path(__file__).parent


def script() -> str:
    """The page's side. The parts are joined into one module, whose `build` uses the rest."""
    names = "keyboard.js", "pointer.js", "sound.js", "brushes.js", "board.js"
    return "\n".join((_HERE / name).read_text("utf-8") for name in names)


def style() -> str:
    return (_HERE / "style.css").read_text("utf-8")
