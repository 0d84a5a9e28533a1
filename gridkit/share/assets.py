"""Decides which pictures, sounds and other files go along with a game, and which are in doubt."""

import ast
import glob
import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from gridkit.core import files, image_loader, sounds
from gridkit.program.errors import CodeLine
from gridkit.program.extract import Program
from gridkit.program.sandbox import Sandbox
from gridkit.share import file_names
from gridkit.share.file_names import ANY, NUMBER, FileRequest

_NEVER_OFFERED = ".ipynb", ".py", ".html", ".htm"


class Asset(NamedTuple):
    name: str  # as `files.key` gives it
    kind: str  # "picture", "sound", "file" or "folder"
    place: CodeLine | None = None  # the line that asks for it
    is_sure: bool = True  # the game needs it. Otherwise only the learner can tell.
    is_likely: bool = False  # it is in doubt, and the program holds the rest of its name


class Named(NamedTuple):
    assets: dict[str, Asset]
    whole_path: CodeLine | None  # a line that loads a file by a path which only this computer has


def named_by(program: Program) -> Named:
    """Return the files that the program's text names, and those that a name with a gap may mean."""
    texts = {n.value for _, n in program.in_use() if isinstance(n, ast.Constant)}
    words = {one for one in texts if isinstance(one, str) and 0 < len(one) < 200}
    found: dict[str, Asset] = {}
    whole_path = None
    for wanted in file_names.wanted_by(program):
        if _is_whole_path(wanted.pattern):
            whole_path = whole_path or wanted.place
            continue
        for asset in _matches(wanted, words):
            if asset.name not in found or asset[3:] > found[asset.name][3:]:
                found[asset.name] = asset
    return Named(found, whole_path)


def with_used(named: dict[str, Asset], box: Sandbox) -> dict[str, Asset]:
    """Add the files that a trial used. Those that it came upon in a folder stay in doubt."""
    found = dict(named)
    for name, (kind, place) in (box.listed | box.used).items():
        if name in found and found[name].is_sure:
            continue
        if name not in box.listed:
            found[name] = Asset(name, kind, place)
        elif not name.endswith(_NEVER_OFFERED):
            place = box.listed[name].place
            found[name] = Asset(name, kind_of(name), place, False, name in box.used)
    return dict(sorted(found.items()))


def kind_of(name: str) -> str:
    ending = Path(name).suffix.lower()
    is_picture = ending in image_loader.KINDS
    return "picture" if is_picture else "sound" if ending in sounds.KINDS else "file"


def _matches(wanted: FileRequest, words: set[str]) -> Iterator[Asset]:
    pattern, kind, place = wanted
    if ANY not in pattern and NUMBER not in pattern:
        if name := _existing(pattern, kind):
            yield Asset(name, kind, place)
        return
    has_ending = "." in pattern.rpartition("/")[2] or kind != "picture"
    spelled = re.escape(pattern).replace(ANY, ".*").replace(NUMBER, r"(\d+)")
    spelled += "" if has_ending else r"(?:\.\w+)?"
    numbers = {
        name: tuple(map(int, match.groups()))
        for path in glob.glob(re.sub(f"[{ANY}{NUMBER}]+", "*", glob.escape(pattern) + ANY))
        if (match := re.fullmatch(spelled, path.replace("\\", "/")))
        and (name := _existing(path, kind))
        and not name.endswith(_NEVER_OFFERED)
        and kind in ("file", kind_of(name))
    }
    filled = (pattern.replace(ANY, word) for word in words if ANY in pattern)
    likely = {name for text in filled if NUMBER not in text and (name := _existing(text, kind))}
    counted = _counted({number for some in numbers.values() for number in some})
    for name in sorted({*numbers, *likely}):
        is_sure = ANY not in pattern and counted.issuperset(numbers[name])
        yield Asset(name, kind, place, is_sure, name in likely or ANY not in pattern)


def _counted(numbers: set[int]) -> set[int]:
    """Return the numbers that follow on from 0 or 1. A camera's IMG_2041 is not among them."""
    last = 0
    while last + 1 in numbers:
        last += 1
    return set(range(last + 1))


def _existing(text: str, kind: str) -> str | None:
    """Return the name of the learner's file that a loader of this kind would take for `text`."""
    if kind == "sound" and kind_of(text) != "sound":
        return None
    try:
        path = image_loader.find(text) if kind == "picture" else files.find(text, kind)
    except (OSError, ValueError):
        return None
    return None if path.is_relative_to(files.KIT) else files.key(path)


def _is_whole_path(name: str) -> bool:
    return os.path.isabs(name) or bool(PureWindowsPath(name).drive) or name.startswith("~")
