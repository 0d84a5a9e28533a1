"""Checks the argument of `world.sound`. play/sound.js makes the built-in sounds and the notes."""

import os
import re
from pathlib import Path
from typing import Any

from gridkit.core import files, limits
from gridkit.core.errors import brief, friendly, suggest

NAMES = ("eat", "coin", "jump", "shoot", "hit", "boom", "click", "drop", "clear", "win", "lose")
KINDS = (".wav", ".mp3", ".ogg", ".m4a")
_NOTE = re.compile(r"[A-G][#b]?[0-8]")


def find(what: Any) -> str | Path:
    """A built-in name, a note, or the path of a sound file."""
    if isinstance(what, str) and (what in NAMES or _NOTE.fullmatch(what)):
        return what
    if isinstance(what, str | os.PathLike) and Path(what).suffix.lower() in KINDS:
        path = files.find(what, "sound")
        if path.stat().st_size > limits.SOUND_BYTES:
            size = f"{limits.SOUND_BYTES // 10**6} MB"
            raise friendly(ValueError(f'"{path.name}" is over {size}. Use a shorter sound.'))
        return path
    tip = suggest(what, NAMES, '"{}"', cutoff=0.6)
    if isinstance(what, str) and (note := re.fullmatch(r"([A-Ga-g])([#b]?)([0-8]?)", what)):
        tip = f' A note is a capital and an octave: "{note[1].upper()}{note[2]}{note[3] or 4}".'
    names = ", ".join(f'"{name}"' for name in NAMES)
    tip = tip or f' Use one of {names}, a note such as "C4", or a {"/".join(KINDS)} file.'
    raise friendly(ValueError(f"There is no sound {brief(what)}.{tip}"))
