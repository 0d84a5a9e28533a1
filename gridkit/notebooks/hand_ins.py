"""Reads the record of a game that was handed in."""

from typing import Any


def lacks(game: dict[str, Any]) -> list[str]:
    """Why a hand-in is not complete. It is complete only if its record says so."""
    has = {
        "unchanged": game.get("changed") is True,
        "broken": game.get("runs") is True,
        "wordless": any(letter.isalpha() for letter in game["about"]),
    }
    return [name for name, is_there in has.items() if not is_there]
