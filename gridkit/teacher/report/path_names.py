"""Works out from the name of a file or a folder which learner it belongs to."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple

from gridkit.teacher.copies import disk

# How each platform begins the name of an upload's file or folder.
_PLATFORMS = {
    "Moodle": r"(?P<name>[^_]+)_(?P<id>\d+)_assignsubmission_",
    "Brightspace": r"(?P<id>\d+)-(?P<task>\d+) - (?P<name>.+?) - "
    r"(?P<when>\w+\.? \d+, \d{4} \d+:?\d\d ?[AP]M|.*\d{4})",
    "Blackboard": r"(?P<task>.+)_(?P<id>(?P<name>[^_]+))_attempt_(?P<when>\d{4}(-\d\d){5})",
    "Canvas": r"(?!\d\d[a-z]?_)(?P<name>[^\W\d_]\w*?)_(LATE_)?(?P<id>\d+)_\d{4,}_.",
}
_DATES = ("%b %d, %Y %I%M %p", "%b %d, %Y %I:%M %p", "%Y-%m-%d-%H-%M-%S")
_TEAMS = re.compile(r"(?i).*/submitted files/([^/]+)/([^/]+)/version (\d{1,6})/")
# What browsers and Jupyter add to a name.
_ADDED = re.compile(
    r"(\.(ipynb|zip|json|txt))+$|\(\d+\)|^copy of |\bcopy ?\d*\b|-checkpoint"
    rf"|{disk.KEPT.pattern}",
    re.IGNORECASE,
)
_NOT_NAMES = (
    r"my.lessons|gridkit|untitled\d*|final|v\d+|\d{4}-\d\d-\d\d|(submitted|working) files"
    r"|(lesson|notebook|homework|assignment|submission|download|upload)s?([ _-]?\d+)?"
    r"|(version|week|day|part)[ _-]?\d+|^(mon|tues|wednes|thurs|fri)day$"
)


class Upload(NamedTuple):
    """What a platform says of a file."""

    owner: tuple[str, ...]  # the same for all of one learner's files
    name: str
    place: PurePath
    task: str = ""  # the assignment
    order: float = 0  # among that learner's uploads for it


def upload(path: PurePath, root: PurePath) -> Upload | None:
    if teams := _TEAMS.match(path.as_posix()):
        place = PurePath(path.as_posix()[: teams.end(1)])
        return Upload(("Teams", str(place)), plain(teams[1]), place, teams[2], int(teams[3]))
    for place in reversed([path, *path.parents][: len(path.parts) - len(root.parts) + 1]):
        for platform, pattern in _PLATFORMS.items():
            if match := re.match(pattern, place.name):
                said = match.groupdict("")
                name, when = plain(said["name"].replace("_", " ")), _time(said.get("when", ""))
                return Upload((platform, said["id"], name), name, place, said.get("task", ""), when)
    return None


def _time(text: str) -> float:
    text = re.sub(r" (\d{3} ?[AP]M)", r" 0\1", text)  # or 120 would be twelve o'clock
    for form in _DATES:
        with contextlib.suppress(ValueError):
            return (datetime.strptime(text, form) - datetime(1970, 1, 1)).total_seconds()
    return 0


@cache
def label(name: str, lessons: tuple[str, ...]) -> str:
    """What is left of a file's or folder's name that may be a learner's."""
    stems = "|".join(re.escape(one).replace("_", ".") for one in sorted(lessons, key=len)[::-1])
    words = rf"(?<![^\W_])((\d+[a-z]?_)?({stems})|{_NOT_NAMES})(?![^\W_])"
    name = re.sub(words, " ", _ADDED.sub(" ", _ADDED.sub("", name)), flags=re.IGNORECASE)
    return plain(name.replace("_", " ")).strip(" -.")


def plain(text: str) -> str:
    """One line of printable text, with accents spelled one way."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))


def common_folder(paths: Iterable[PurePath]) -> PurePath:
    levels = zip(*(path.parent.parts for path in paths))
    return PurePath(*(parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, levels)))


def within(path: PurePath, folder: PurePath) -> str:
    below = path.parts[len(folder.parts) :]
    return plain(PurePath(*below).as_posix() if below else path.name)
