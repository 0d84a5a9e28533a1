"""Where each cell of an old edition belongs in the current one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from gridkit.notebooks.editions import Entry


class Place(NamedTuple):
    at: int  # the index of the current cell that stands for the old one, or -1 for the very top
    is_same: bool  # the same step, or in substance the same cell


def _key(entry: Entry) -> tuple[str, str]:
    return ("step", entry.step) if entry.step else (entry.kind, entry.substance)


def align(old: Sequence[Entry], new: Sequence[Entry]) -> list[Place]:
    old_keys, new_keys = list(map(_key, old)), list(map(_key, new))
    places: list[Place] = []
    matcher = SequenceMatcher(None, old_keys, new_keys, autojunk=False)
    for verb, a, a_end, b, b_end in matcher.get_opcodes():
        if verb == "equal":
            places += [Place(index, True) for index in range(b, b_end)]
        else:
            places += [Place(b + i, False) for i in _guess(old[a:a_end], new[b:b_end])]
    taken = {place.at for place in places if place.is_same}
    for at, key in enumerate(old_keys):  # cells that have moved
        free = (i for i, other in enumerate(new_keys) if other == key and i not in taken)
        if not places[at].is_same and (index := next(free, None)) is not None:
            places[at] = Place(index, True)
            taken.add(index)
    return places


def _guess(old: Sequence[Entry], new: Sequence[Entry]) -> list[int]:
    """In a stretch that was rewritten. What came after some code still comes after it."""
    old_code = [i for i, entry in enumerate(old) if entry.kind == "code" and not entry.is_check]
    new_code = [i for i, entry in enumerate(new) if entry.kind == "code"]
    same_id = {(entry.id, entry.kind): i for i, entry in enumerate(new)}
    guesses, at = [], -1
    for index, entry in enumerate(old):
        passed = sum(i <= index for i in old_code)
        if index in old_code and new_code:
            at = max(at, new_code[passed - 1 if len(old_code) == len(new_code) else -1])
        elif index == len(old) - 1 and not entry.is_check:
            at = len(new) - 1
        elif entry.kind != "code":
            before_code = new_code[passed] - 1 if passed < len(new_code) else len(new) - 1
            at = max(at, min(same_id.get((entry.id, entry.kind), before_code), before_code))
        guesses.append(at)
    return guesses
