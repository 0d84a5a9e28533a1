"""Whose work is whose. In doubt, two notebooks are two learners: a spare row loses nothing."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import PurePath
from typing import TypeVar

from gridkit.teacher.copies import disk
from gridkit.teacher.report.files import LeftOut
from gridkit.teacher.report.work import Work

_Item = TypeVar("_Item")
_MOST_COPIES = 3  # a folder with more notebooks of one lesson is a class's, not a learner's
# What browsers, Jupyter and learning platforms add to a name.
_ADDED = re.compile(
    r"(\.(ipynb|zip|json|txt))+$|\(\d+\)|^copy of |\bcopy ?\d*\b|-checkpoint"
    rf"|{disk.KEPT.pattern}"
    r"|_\d+_assignsubmission_\w*|_attempt_[\d-]+|(?<=_)late_|(?<=\d)_\d{3,}_.*",
    re.IGNORECASE,
)
_NOT_NAMES = r"my.lessons|lessons?|notebooks?|homework|assignment|untitled\d*|final|v(ersion )?\d"


@dataclass(eq=False)
class Learner:
    name: str
    folder: PurePath | None = None  # one that holds this learner's work alone
    works: dict[str, Work] = field(default_factory=dict)
    where: str = ""  # tells apart two learners with one name


def gather(works: list[Work]) -> tuple[list[Learner], list[LeftOut]]:
    """The learners in order of name, and the older copies that were set aside."""
    if not works:
        return [], []
    top = common_folder(work.path for work in works)
    works, older = _without_old_files(works)
    learners = []
    for folder, inside in _by(works, lambda work: _folder_of(work, top)).items():
        is_own = folder != top and _is_one_learners(inside)
        for group in [inside] if is_own else _copies(inside):
            first = group[0]
            names = [_plain(work.name) for work in group]
            names += [_label(folder.name, first) if is_own else "", _label(first.path.name, first)]
            names += [_label(folder.name, first), first.path.name]
            learner = Learner(next(filter(None, names)), folder if is_own else None)
            for work in sorted(group, key=_best_first):
                if (kept := learner.works.setdefault(work.lesson, work)) is not work:
                    older.append(LeftOut(work.path, f"It is an older copy of {kept.path.name}."))
            learners.append(learner)
    learners = [one for some in _by(learners, _key).values() for one in _join(some)]
    counts = Counter(map(_key, learners))
    for learner in learners:
        if counts[_key(learner)] > 1:
            place = learner.folder or next(iter(learner.works.values())).path
            learner.where = within(place, top)
    return sorted(learners, key=lambda one: (_sort_key(one.name), one.where)), older


def _best_first(work: Work) -> tuple[float, bool]:
    return -max(work.times, default=0), disk.is_kept(work.path)


def _without_old_files(works: list[Work]) -> tuple[list[Work], list[LeftOut]]:
    """What `gridkit update` left beside a notebook counts only if the learner went on in it."""

    def notebook(work: Work) -> Hashable:
        return work.path.parent, disk.KEPT.sub("", work.path.name), work.lesson

    rest, old = [], []
    for versions in _by(works, notebook).values():
        best, *others = sorted(versions, key=_best_first)
        rest.append(best)
        old += [LeftOut(one.path, f"It is an older copy of {best.path.name}.") for one in others]
    return rest, old


def common_folder(paths: Iterable[PurePath]) -> PurePath:
    levels = zip(*(path.parent.parts for path in paths))
    return PurePath(*(parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, levels)))


def within(path: PurePath, folder: PurePath) -> str:
    return _plain(PurePath(*path.parts[len(folder.parts) :]).as_posix())


def _by(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> dict:  # type: ignore[type-arg]
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _plain(text: str) -> str:
    """One line of printable text, with accents spelled one way."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))


def _key(who: Learner | Work) -> str:
    return _plain(who.name).casefold()


def _sort_key(name: str) -> str:
    return re.sub(r"\d+", lambda n: n[0].zfill(12), unicodedata.normalize("NFKD", name.casefold()))


def _label(name: str, work: Work) -> str:
    """What is left of a file's or folder's name that may be a learner's."""
    lesson = rf"(\d\d_)?{work.lesson.replace('_', '.')}"
    words = rf"(?<![^\W_])({lesson}|{_NOT_NAMES})(?![^\W_])"
    name = re.sub(words, " ", _ADDED.sub(" ", _ADDED.sub("", name)), flags=re.IGNORECASE)
    return _plain(name.replace("_", " ")).strip(" -.")


def _folder_of(work: Work, top: PurePath) -> PurePath:
    """The nearest folder whose name says anything, as "my-lessons" does not."""
    return next(f for f in work.path.parents if f == top or _label(f.name, work))


def _is_one_learners(works: list[Work]) -> bool:
    if len({_key(work) for work in works} - {""}) > 1:
        return False
    for same in _by(works, lambda work: work.lesson).values():
        groups = _copies(same)
        labels = {_label(group[0].path.name, group[0]).casefold() for group in groups} - {""}
        if len(groups) > _MOST_COPIES or (len(labels) > 1 and not all(map(_key, same))):
            return False
    return True


def _copies(works: list[Work]) -> list[list[Work]]:
    """Notebooks are copies if they agree on the name, and hold a check made at the same moment."""
    groups: list[list[Work]] = []
    seen: dict[Hashable, list[Work]] = {}
    for work in works:
        who = _key(work) or _label(work.path.name, work)
        signs = [(work.lesson, who, at) for at in work.times]
        if not signs and (label := _label(work.path.name, work)):
            signs = [(work.lesson, f"{who} {label}", 0)]  # two downloads with nothing checked
        group = next((seen[sign] for sign in signs if sign in seen), None)
        if group is None:
            groups.append(group := [])
        group.append(work)
        seen.update(dict.fromkeys(signs, group))
    return groups


def _join(namesakes: list[Learner], by_file: bool = False) -> list[Learner]:
    """One learner, unless two have the same lesson or have folders side by side."""
    lessons = [lesson for one in namesakes for lesson in one.works]
    places = [one.folder.parent for one in namesakes if one.folder]
    if len(set(lessons)) == len(lessons) and len(set(places)) == len(places):
        for other in namesakes[1:]:
            namesakes[0].works.update(other.works)
        return namesakes[:1]
    if by_file:
        return namesakes

    def label(one: Learner) -> str:
        work = next(iter(one.works.values()))
        return _label((one.folder or work.path).name, work)

    return [one for some in _by(namesakes, label).values() for one in _join(some, True)]
