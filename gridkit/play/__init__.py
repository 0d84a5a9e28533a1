"""Plays a game in any page, a notebook's or its own: its timer, its input and its state."""

from pathlib import Path

_HERE = Path(__file__).parent


def style() -> str:
    return (_HERE / "style.css").read_text("utf-8")
