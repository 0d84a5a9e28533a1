"""Copies the contents of many lists, dictionaries or objects into one flat list.

Thousands of small copies at each tick would keep Python's garbage collector busy.
"""

import gc
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice, repeat
from operator import attrgetter, is_
from typing import Any

_MANY = 200


@dataclass
class Packed:
    lengths: list[int]
    values: list[Any]
    keys: list[Any] | None = None  # repeated, if there are fewer than values
    inside: list[Any] | None = None  # what may change in turn, if that is not the values

    def __iter__(self) -> Iterator[Any]:
        """Yield a copy of each list or dictionary that was packed."""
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
    return dictionaries(list(map(attrgetter("__dict__"), things)))


def uniform_objects(things: list[Any]) -> Packed | None:
    """Pack many objects of one class that all have the same fields. Otherwise return None.

    Asking for an object's `__dict__` makes the learner's own code on it twice as slow. So the
    names are guessed from `__init__`, and the collector tells if any object has more.
    """
    if len(things) < _MANY:
        return None
    kind: Any = type(things[0])
    if hasattr(kind, "__getattr__") or kind.__getattribute__ is not object.__getattribute__:
        return None
    used = getattr(getattr(kind.__init__, "__code__", None), "co_names", ())
    names = [name for name in used if not hasattr(kind, name) and hasattr(things[0], name)]
    held = gc.get_referents(*things)  # each one's values and its class, or else its `__dict__`
    each = len(names) + 1
    if each < 3 or len(held) != len(things) * each:
        return None
    if not all(map(is_, held[each - 1 :: each], repeat(kind))):
        return None
    try:
        values = _reader(*names)(things, [])
    except AttributeError:
        return None
    are_numbers = {int, float, bool}.issuperset(map(type, values))
    return Packed([len(names)] * len(things), values, names, [] if are_numbers else None)


@lru_cache(maxsize=64)
def _reader(*names: str) -> Any:
    """Python reads a field that is named in code twice as fast as `attrgetter` does."""
    fields = ", ".join(f"one.{name}" for name in names)
    code = f"def read(things, out):\n for one in things: out += {fields}\n return out"
    exec(code, made := dict[str, Any]())
    return made["read"]


def _joined(groups: Iterable[Iterable[Any]]) -> list[Any]:
    joined: list[Any] = []
    deque(map(joined.extend, groups), 0)
    return joined
