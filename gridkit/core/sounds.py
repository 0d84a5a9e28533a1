"""Checks the arguments of `world.sound` and `world.music`. play/sound.js makes the sounds."""

import os
import re
from pathlib import Path
from typing import Any

from gridkit.core import files, limits
from gridkit.core.errors import brief, friendly, grouped, suggest
from gridkit.language import tr

NAMES = ("eat", "coin", "jump", "shoot", "hit", "boom", "click", "drop", "clear", "win", "lose")
KINDS = files.ENDINGS["sound"]
Music = str | tuple[str | None, ...] | None  # a file's path, or notes and rests, or silence
_NOTE = re.compile(r"[A-G][#b]?[0-8]")


def find(what: Any) -> str | Path:
    """A built-in name, a note, or the path of a sound file."""
    if isinstance(what, str) and (what in NAMES or _NOTE.fullmatch(what)):
        return what
    if isinstance(what, str | os.PathLike) and Path(what).suffix.lower() in KINDS:
        path = files.find(what, "sound")
        if path.stat().st_size > limits.SOUND_BYTES:
            size = limits.SOUND_BYTES // 10**6
            how = tr('"{name}" is over {size} MB. Use a shorter sound.', name=path.name, size=size)
            raise friendly(ValueError(how))
        return path
    tip = suggest(what, NAMES, '"{}"', cutoff=0.6)
    if isinstance(what, str) and (note := re.fullmatch(r"([A-Ga-g])([#b]?)([0-8]?)", what)):
        meant = f"{note[1].upper()}{note[2]}{note[3] or 4}"
        tip = " " + tr('A note is a capital and an octave: "{meant}".', meant=meant)
    names = ", ".join(f'"{name}"' for name in NAMES)
    tip = tip or " " + tr(
        'Use one of {names}, a note such as "C4", or a {endings} file.',
        names=names,
        endings="/".join(KINDS),
    )
    raise friendly(ValueError(tr("There is no sound {name}.", name=brief(what)) + tip))


def find_music(what: Any) -> Music:
    """Return what `world.music` is to loop."""
    if what is None:
        return None
    if isinstance(what, str | os.PathLike) and Path(what).suffix.lower() in KINDS:
        return str(find(what))
    if not isinstance(what, list | tuple):
        how = tr(
            'world.music needs a list of notes such as ["C4", "E4", "G4"], a {endings} file, or '
            "None, not {what}.",
            endings="/".join(KINDS),
            what=brief(what),
        )
        raise friendly(TypeError(how))
    if len(what) > limits.NOTES:
        how = tr("Music can have {most} notes, and this has more.", most=grouped(limits.NOTES))
        raise friendly(ValueError(how))
    for note in what:
        if note is not None and isinstance(find(note), Path):
            how = tr(
                "Give a file by itself, not in a list: world.music({name})", name=brief(str(note))
            )
            raise friendly(ValueError(how))
    return tuple(what) or None
