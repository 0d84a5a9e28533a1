"""What many lists, dictionaries or objects hold, saved end to end.

Thousands of small copies at each tick would keep Python's garbage collector busy.
"""

import gc
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from operator import attrgetter
from typing import Any

_MANY = 200


@dataclass
class Packed:
    lengths: list[int]
    values: list[Any]
    keys: list[Any] | None = None  # repeated, if there are fewer than values
    inside: list[Any] | None = None  # what may change in turn, if that is not the values

    def __iter__(self) -> Iterator[Any]:
        """A copy of each."""
        items = iter(self.values) if self.keys is None else zip(cycle(self.keys), self.values)
        kind: Any = list if self.keys is None else dict
        return (kind(islice(items, length)) for length in self.lengths)


def lists(things: list[Any]) -> Packed:
    return Packed(list(map(len, things)), _joined(things))


def dictionaries(things: list[Any]) -> Packed:
    keys, values = _joined(things), _joined(map(dict.values, things))
    inside = None if set(map(type, keys)) <= {str} else keys + values
    return Packed(list(map(len, things)), values, keys, inside)


def objects(things: list[Any]) -> Packed:
    """They are all of one class."""
    if len(things) >= _MANY and (packed := _by_name(things)):
        return packed
    return dictionaries(list(map(attrgetter("__dict__"), things)))


def _by_name(things: list[Any]) -> Packed | None:
    """Asking for an object's `__dict__` makes the learner's own code on it twice as slow.

    So the names are guessed from `__init__`, and the collector tells if any object has more.
    """
    kind: Any = type(things[0])
    if hasattr(kind, "__getattr__") or kind.__getattribute__ is not object.__getattribute__:
        return None
    used = getattr(getattr(kind.__init__, "__code__", None), "co_names", ())
    names = [name for name in used if not hasattr(kind, name) and hasattr(things[0], name)]
    held = gc.get_referents(*things)  # each one's values and its class, or else its `__dict__`
    if len(names) < 2 or len(held) != len(things) * (len(names) + 1):
        return None
    if dict in (kinds := set(map(type, held))):
        return None
    try:
        values = _joined(map(attrgetter(*names), things))
    except AttributeError:
        return None
    are_numbers = kinds <= {int, float, bool, type}
    return Packed([len(names)] * len(things), values, names, [] if are_numbers else None)


def _joined(groups: Iterable[Iterable[Any]]) -> list[Any]:
    joined: list[Any] = []
    deque(map(joined.extend, groups), 0)
    return joined
