"""Groups notebooks by learner. In doubt they are kept apart, since a spare row loses nothing."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TypeVar

from gridkit.course import catalog
from gridkit.teacher.copies import disk
from gridkit.teacher.report import path_names, versions
from gridkit.teacher.report.files import LeftOut
from gridkit.teacher.report.lessons import KnownLesson
from gridkit.teacher.report.work import Work

_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)
NO_NAME = "No name"


@dataclass(eq=False)
class Learner:
    name: str
    place: PurePath  # their own folder, or else a file
    works: dict[KnownLesson, Work] = field(default_factory=dict)
    where: str = ""  # tells apart two learners with one name
    partners: dict[KnownLesson, list["Learner"]] = field(default_factory=dict)  # share that work

    @property
    def is_nameless(self) -> bool:
        return self.name == NO_NAME


@dataclass(eq=False)
class _Bundle:
    """Notebooks that are one learner's."""

    works: list[Work]
    place: PurePath
    label: str = ""  # from the path
    owner: tuple[str, ...] = ()  # a platform's word for them, or their own folder

    @property
    def typed(self) -> str:
        by_time = sorted(self.works, key=lambda work: -work.latest)
        return next((name for work in by_time if (name := path_names.plain(work.name))), "")

    @property
    def key(self) -> str:
        return (self.typed or self.label).casefold()


def gather(works: list[Work], root: PurePath) -> tuple[list[Learner], list[LeftOut]]:
    """The learners in order of name, and the older copies that were set aside."""
    if not works:
        return [], []
    sorter = _Sorter(works, root)
    if borrowed := sorter.names_of_nobody():
        works = [replace(w, name="") if (w.lesson, _name(w)) in borrowed else w for w in works]
        sorter = _Sorter(works, root)
    bundles = sorter.bundles()
    learners = [sorter.learner(bundle, _has_partners_name(bundle, bundles)) for bundle in bundles]
    counts = Counter(one.name.casefold() for one in learners)
    for one in learners:
        if counts[one.name.casefold()] > 1 or one.is_nameless:
            one.where = path_names.within(one.place, root)
    return sorted(learners, key=_sort_key), sorter.older


class _Sorter:
    def __init__(self, works: list[Work], root: PurePath) -> None:
        self.older: list[LeftOut] = []
        self._root = root
        self._top = path_names.common_folder(work.path for work in works)
        self._lessons = tuple({*catalog.COURSE, *(work.lesson.name for work in works)})
        self._uploads = {work: path_names.upload(work.path, root) for work in works}
        self._folders = {work: self._folders_of(work) for work in works}
        self._drop_attempt_folders(works)
        parents = defaultdict(set)
        for folders in self._folders.values():
            for depth, name in enumerate(folders):
                parents[name].add(folders[:depth])
        self._recurring = {name for name, above in parents.items() if len(above) > 1}
        self._works = self._without_kept_files(works)
        self._latest: dict[Work, Work] = {}
        for same in _by_lesson(self._works):
            self._latest |= versions.latest_copies(same, self._signs)

    def _drop_attempt_folders(self, works: list[Work]) -> None:
        """Find the level whose folders hold one notebook's versions, and look no deeper."""
        for depth in range(1, max(map(len, self._folders.values()))):
            homes = _by(works, {w: self._folders[w][:depth] for w in works}.__getitem__).values()
            homes_of_one = [some for some in homes if self._is_one_history(some, works)]
            if len(homes) > 1 and any(
                len({self._folders[work][depth : depth + 1] for work in same}) > 1
                for some in homes_of_one
                for same in _by_lesson(some)
            ):
                for work in (work for some in homes_of_one for work in some):
                    self._folders[work] = self._folders[work][:depth]
                return

    def _is_one_history(self, some: list[Work], everyone: list[Work]) -> bool:
        """Return whether each lesson's notebooks are saves of one that nobody else began with."""
        elsewhere = {
            x for work in everyone if work not in some for x in (*work.sittings, *work.times)
        }
        return len(_names(some)) < 2 and all(
            len(set(versions.latest_copies(same, self._signs).values())) == 1
            and not any((w.sittings or [w.latest])[-1] in elsewhere for w in same)
            for same in _by_lesson(some)
            if len(same) > 1
        )

    def names_of_nobody(self) -> set[tuple[KnownLesson, str]]:
        """Return each name that most of a class has, though their files or folders differ."""
        found = set()
        for same in _by_lesson(self._works):
            for name, named in _by(same, _name).items():
                labels = {self._path_label(work) for work in named}
                # One learner's saves would each have more sittings than the last.
                have_parted = len({len(work.sittings) for work in named}) < len(named)
                if name and len(labels) > 2 and 2 * len(named) > len(same) and have_parted:
                    found.add((same[0].lesson, name))
        return found

    def _path_label(self, work: Work) -> tuple[str, ...]:
        upload = self._uploads[work]
        return (upload.name,) if upload else (*self._folders[work], self._file_label(work))

    def bundles(self) -> list[_Bundle]:
        found: list[_Bundle] = []
        by_owner = _by(self._works, lambda work: (one := self._uploads[work]) and one.owner)
        for owner, works in by_owner.items():
            if owner and (upload := self._uploads[works[0]]):
                is_group = any(len(_names(same)) > 1 for same in _by_lesson(works))
                for own in _by(works, _name).values() if is_group else [works]:
                    found.append(_Bundle(own, upload.place, upload.name, owner))
            else:
                found += self._split(works, 0)
        namesakes = _by(self._with_copies_joined(found), lambda bundle: bundle.key).values()
        return [one for some in namesakes for one in self._joined(some)]

    def _with_copies_joined(self, bundles: list[_Bundle]) -> list[_Bundle]:
        homes = {work: bundle for bundle in bundles for work in bundle.works}
        for work, last in self._latest.items():
            old, new = homes[work], homes[last]
            if old is new or _are_two_people(old, new, bundles):
                continue
            # Two folders or accounts mean two learners, unless the notebook is sure.
            is_sure = _name(work) and 0 < len(work.sittings) < len(last.sittings)
            if (is_sure and _name(work) == _name(last)) or not (old.owner or new.owner):
                new.works += old.works
                new.label = new.label or old.label
                homes.update(dict.fromkeys(old.works, new))
        return list(dict.fromkeys(homes.values()))

    def learner(self, bundle: _Bundle, by_label: bool) -> Learner:
        name = bundle.label if by_label else bundle.typed or bundle.label or NO_NAME
        one = Learner(name, bundle.place)
        for same in _by_lesson(bundle.works):
            # Uploads are numbered or dated only within one assignment.
            tasks = _by(same, lambda work: (upload := self._uploads[work]) and upload.task)
            lasts = [max(some, key=self._upload_order) for some in tasks.values()]
            one.works[same[0].lesson] = best = max(lasts, key=_recency)
            self._set_aside(same, best)
        return one

    def _upload_order(self, work: Work) -> tuple[float, ...]:
        upload = self._uploads[work]
        return upload.order if upload else 0, *_recency(work)

    def _set_aside(self, copies: list[Work], best: Work) -> None:
        for work in (work for work in copies if work is not best):
            is_beside = work.path.parent == best.path.parent
            newer = best.path.name if is_beside else path_names.within(best.path, self._root)
            more = " It has later checks than that upload." * (work.latest > best.latest)
            self.older.append(LeftOut(work.path, f"It is an older copy of {newer}.{more}"))

    def _without_kept_files(self, works: list[Work]) -> list[Work]:
        """Keep the newest of each notebook and the backups that `gridkit update` made of it."""
        rest = []
        for same in _by(works, lambda w: (disk.KEPT.sub("", str(w.path)), w.lesson)).values():
            rest.append(best := max(same, key=_recency))
            self._set_aside(same, best)
        return rest

    def _label(self, name: str) -> str:
        return path_names.label(name, self._lessons)

    def _file_label(self, work: Work) -> str:
        label = self._label(work.path.name)
        return label if len(label.encode()) > 1 else ""

    def _folders_of(self, work: Work) -> tuple[str, ...]:
        """Return the folders above a notebook, less generic ones such as "Week 1"."""
        names = work.path.parts[len(self._top.parts) : -1]
        return tuple(
            path_names.plain(name.removesuffix(".zip")) for name in names if self._label(name)
        )

    def _split(self, works: list[Work], depth: int) -> Iterator[_Bundle]:
        """Yield a bundle for each topmost folder that can be one learner's, or loose file."""
        if self._is_own(works, depth):
            folders = [self._folders[work] for work in works]
            shared = path_names.common_folder(PurePath(*one, "_") for one in folders).parts
            names = [n for at, n in enumerate(shared) if at >= depth and n not in self._recurring]
            label = " / ".join(map(self._label, [*shared[max(0, depth - 1) : depth], *names]))
            place = self._place(works[0], depth)
            yield _Bundle(works, place, label, ("folder", *folders[0][:depth]))
            return
        for name, inside in _by(works, lambda w: self._folders[w][depth : depth + 1]).items():
            if name:
                yield from self._split(inside, depth + 1)
            else:
                yield from (_Bundle([w], w.path, self._file_label(w)) for w in inside)

    def _place(self, work: Work, depth: int) -> PurePath:
        below = reversed(work.path.parents[: len(work.path.parts) - len(self._top.parts) - 1])
        return [self._top, *(one for one in below if self._label(one.name))][depth]

    def _is_own(self, works: list[Work], depth: int) -> bool:
        names = _names(works)
        if len(names) > 1:
            return False
        if not depth:
            top = self._top.name.casefold()
            is_named = any(name in re.split(r"[\W_]", top) or name == top for name in names)
            is_flat = not any(self._folders[work] for work in works)
            if not (is_flat and (top == "my-lessons" or is_named)):
                return False
        inner = {self._folders[work][depth : depth + 1] for work in works}
        if len(inner) > 1 and any(one and one[0] not in self._recurring for one in inner):
            return False
        for same in _by_lesson(works):
            if len({self._folders[work] for work in same}) > 1:
                return False
            # Among these alone, since the class's may all begin with what their teacher did.
            lasts = set(versions.latest_copies(same, self._signs).values())
            # A name on each, or a folder for each week, shows that they are not a class's.
            is_named = all(map(_name, lasts)) and len(lasts) <= 3
            if not is_named and len({work.path.parent for work in lasts}) < len(lasts):
                return False
        labels = {self._file_label(work).casefold() for work in works if not _name(work)}
        return len(labels - {""}) < 2

    def _signs(self, work: Work) -> tuple[str, str]:
        return _name(work), "" if _name(work) else self._file_label(work).casefold()

    def _joined(self, namesakes: list[_Bundle], by_label: bool = False) -> list[_Bundle]:
        """Join bundles of one name, if something shows that they are one learner's."""
        first, labels = namesakes[0], {one.label.casefold() for one in namesakes}
        lessons = [same[0].lesson for one in namesakes for same in _by_lesson(one.works)]
        if len(namesakes) == 1 or not first.key:
            return namesakes
        if len(set(lessons)) == len(lessons) and _is_one_learner(namesakes, labels):
            owned = next((one for one in namesakes if one.owner), first)
            works = [work for one in namesakes for work in one.works]
            return [_Bundle(works, owned.place, owned.label, owned.owner)]
        if by_label or len(labels) == 1:
            return namesakes
        groups = _by(namesakes, lambda one: one.label.casefold()).values()
        return [one for some in groups for one in self._joined(some, True)]


def _are_two_people(one: _Bundle, other: _Bundle, everyone: list[_Bundle]) -> bool:
    """Return whether their paths name two learners, and not two days or two drafts."""
    labels = {one.label.casefold(), other.label.casefold()}
    if len(labels) == 1 or "" in labels:
        return False
    typed = set(re.findall(r"\w\w+", one.typed.casefold()))
    if sum(bool(typed & set(re.findall(r"\w+", label))) for label in labels) == 1:
        return True
    is_from_platform = any(x.owner[:1] not in ((), ("folder",)) for x in (one, other))
    has_folder_each = sum(bool(x.owner) for x in everyone) > 2
    return bool(one.owner and other.owner) and (is_from_platform or has_folder_each)


def _has_partners_name(bundle: _Bundle, everyone: list[_Bundle]) -> bool:
    """Return whether its name was typed in a notebook that another learner handed in too."""
    firsts = {work.sittings[:1] for work in bundle.works} - {()}
    return bool(bundle.label) and any(
        other.key == bundle.key
        and other.label != bundle.label
        and any(work.sittings[:1] in firsts for work in other.works)
        for other in everyone
    )


def _is_one_learner(namesakes: list[_Bundle], labels: set[str]) -> bool:
    owned = [one for one in namesakes if one.owner]
    if len(owned) > 1:  # Moodle numbers its learners anew for each assignment
        is_moodle = all(one.owner[0] == "Moodle" for one in owned) and len(labels) == 1
        return is_moodle and len({one.place.parent for one in owned}) == len(owned)
    browsers = [
        {work.sittings[-1].partition("-")[0] for work in one.works if work.sittings}
        for one in namesakes
    ]
    if set.intersection(*browsers):
        return True
    if len(labels - {"", namesakes[0].key}) > 1:
        return False
    has_full_name = len(namesakes[0].key.split()) > 1
    has_own_files = len(labels) == 1 and "" not in labels and bool(namesakes[0].typed)
    folders = {one.place.parent for one in namesakes}
    # Collected apart, as in a folder for each week. A class's folder has a name that says more.
    is_collected_apart = len(folders) == len(namesakes) and not owned and _are_weeks(folders)
    return has_full_name or has_own_files or is_collected_apart


def _are_weeks(folders: set[PurePath]) -> bool:
    top = path_names.common_folder(folder / "_" for folder in folders)
    names = (name for folder in folders for name in folder.parts[len(top.parts) :])
    return not any(path_names.label(name, tuple(catalog.COURSE)) for name in names)


def _recency(work: Work) -> tuple[float, int, bool]:
    return work.latest, len(work.sittings), not disk.is_kept(work.path)


def _by(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _by_lesson(works: list[Work]) -> Iterable[list[Work]]:
    return _by(works, lambda work: work.lesson).values()


def _name(work: Work) -> str:
    return path_names.plain(work.name).casefold()


def _names(works: list[Work]) -> set[str]:
    return set(map(_name, works)) - {""}


def _sort_key(one: Learner) -> tuple[bool, str]:
    text = unicodedata.normalize("NFKD", f"{one.name}\0{one.where}".casefold())
    return one.is_nameless, re.sub(r"\d+", lambda number: number[0].zfill(12), text)
