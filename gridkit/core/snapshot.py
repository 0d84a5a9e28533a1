"""A world as it was, to be put back exactly: the same objects, holding what they held then.

The world is walked level by level, and each thing that can change is kept beside a shallow copy of
what is in it. So nothing recurses, and `world.heading is UP` is still true after Rewind.
"""

import contextlib
import copy
import copyreg
import enum
import pickle
import random
import types
from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from gridkit.core import packing
from gridkit.core.world import BuiltIns, World, built_ins

_ATOMS = {int, float, bool, complex, type(None), object, range}
_SHARED = (type, types.FunctionType, types.ModuleType, types.BuiltinFunctionType, enum.Enum, World)
_ITEM = 40  # bytes: a reference, and a small value that nothing else may be keeping alive
_MISSING = object()


def _same(thing: Any) -> Any:
    return thing


class _Way(NamedTuple):
    """How to deal with one kind of thing."""

    save: Callable[[Any], Any] = _same
    put_back: Callable[[Any, Any], Any] | None = None
    inside: Callable[[Any], Iterable[Any]] | None = None  # of what was saved
    size: Callable[[Any], int] = len  # of what was saved, in bytes, if it has no inside
    pack: Callable[[list[Any]], packing.Packed] | None = None  # saves many at once


def _refill(kind: Any, add: str) -> Callable[[Any, Any], None]:
    def put_back(thing: Any, saved: Any) -> None:
        thing.clear()
        getattr(kind or thing, add)(*([thing, saved] if kind else [saved]))

    return put_back


def _refill_dict(thing: Any, saved: Any) -> None:
    thing.clear()
    for key, value in saved.items():  # a Counter's `update` would add
        thing[key] = value


def _slots(thing: Any) -> dict[str, Any]:
    names = copyreg._slotnames(type(thing))  # type: ignore[attr-defined]
    return {name: getattr(thing, name, _MISSING) for name in names}


def _put_slots(thing: Any, saved: dict[str, Any]) -> None:
    for name, value in saved.items():
        object.__setattr__(thing, name, value)
        if value is _MISSING:
            object.__delattr__(thing, name)


def _put_array(thing: Any, saved: Any) -> None:
    if thing.flags.writeable and thing.size == saved.size:
        thing[...] = saved.reshape(thing.shape)


def _save_random(thing: random.Random) -> Any:
    version, numbers, spare = thing.getstate()
    return version, array("I", numbers), spare


def _stand_in(thing: Any) -> Any:
    try:
        return copy.deepcopy(thing)
    except Exception:  # a generator, an open file or the like
        return thing


_TEXT = _Way()
_FROZEN = _Way(inside=_same)
_FIELDS = _Way(
    put_back=lambda thing, saved: _refill_dict(vars(thing), saved),
    inside=dict.values,
    pack=packing.objects,
)
_SLOTS = _Way(_slots, _put_slots, dict.values)
_CONTAINERS: dict[Any, _Way] = {
    list: _Way(list, _refill(list, "extend"), _same),
    deque: _Way(list, _refill(deque, "extend"), _same),
    set: _Way(list, _refill(set, "update"), _same),
    dict: _Way(dict, _refill_dict, lambda saved: chain(saved, saved.values())),
    bytearray: _Way(bytes, _refill(bytearray, "extend")),
    tuple: _FROZEN,
    frozenset: _FROZEN,
    str: _TEXT,
    bytes: _TEXT,
}
# Not their subclasses, which may count or order their contents in their own way.
_PLAIN = {
    list: _CONTAINERS[list]._replace(pack=packing.lists),
    dict: _CONTAINERS[dict]._replace(pack=packing.dictionaries),
}
_RANDOM = _Way(
    _save_random, lambda t, s: t.setstate((s[0], tuple(s[1]), s[2])), size=lambda _: 2600
)
_ARRAY = _Way(
    lambda thing: thing.copy(),
    _put_array,
    lambda saved: saved.flat if saved.dtype.kind == "O" else (),
    lambda saved: saved.nbytes,
)
_METHOD = _Way(lambda thing: (thing.__self__,), inside=_same)
# A picture is too large to copy at each tick, but history must know what it keeps alive.
_PICTURE = _Way(size=lambda picture: 4 * picture.width * picture.height)
# What keeps its state out of sight, as itertools.count does, is replaced by a copy.
_FOREIGN = _Way(_stand_in, size=lambda _: 1000)


@lru_cache(maxsize=512)
def _ways(kind: Any) -> tuple[_Way, ...]:
    names = {f"{base.__module__}.{base.__name__}" for base in kind.__mro__}
    is_the_kits = kind.__module__.startswith("gridkit.") and not issubclass(kind, dict)
    if kind is BuiltIns or hasattr(kind, "neighbors"):  # a Grid
        is_the_kits = False
    if kind in _ATOMS or issubclass(kind, _SHARED) or hasattr(kind, "model_id") or is_the_kits:
        return ()
    if kind in _PLAIN:
        return (_PLAIN[kind],)
    if "numpy.ndarray" in names:
        return (_ARRAY,)
    if "PIL.Image.Image" in names:
        return (_PICTURE,)
    if kind is random.Random:
        return (_RANDOM,)
    if kind is types.MethodType:
        return (_METHOD,)
    held = [way for base, way in _CONTAINERS.items() if issubclass(kind, base)]
    is_plain = kind.__reduce__ is object.__reduce__ and not hasattr(kind, "__setstate__")
    has_fields = kind.__dictoffset__ != 0
    has_slots = bool(copyreg._slotnames(kind))  # type: ignore[attr-defined]
    if held or kind is types.SimpleNamespace or (is_plain and (has_fields or has_slots)):
        return (*held, *[_FIELDS] * has_fields, *[_SLOTS] * has_slots)
    is_a_value = kind.__hash__ and kind.__eq__ is not object.__eq__  # such as a date
    return () if is_a_value else (_FOREIGN,)


class Snapshot:
    def __init__(self, things: list[Any], earlier: "Snapshot | None" = None) -> None:
        """Pictures that `earlier` has too do not count toward `size`."""
        self.size = 0
        self.world: World | None = None  # if it is of a whole one
        self._groups: list[tuple[_Way, list[Any], Iterable[Any]]] = []
        self._pictures: set[int] = set()
        seen: set[int] = set()
        level: list[Any] = [things]
        while level:
            following: list[Any] = []
            for kind, alike in _by_kind(level):
                crowd = packing.crowd(alike) if _ways(kind) == (_FIELDS,) else None
                # What holds only numbers leads nowhere, so there is no harm in meeting it again.
                new = alike if crowd and crowd.inside == [] else _unseen(alike, seen)
                if crowd and new is not alike:
                    crowd = packing.crowd(new)
                if crowd:
                    following += self._keep_packed(_FIELDS, new, crowd)
                    continue
                for way in _ways(kind):
                    following += self._keep(way, new, earlier)
            self.size += _ITEM * len(following)
            level = following

    def _keep(self, way: _Way, things: list[Any], earlier: "Snapshot | None") -> Iterable[Any]:
        if way.pack:
            return self._keep_packed(way, things, way.pack(things))
        saved = counted = list(map(way.save, things))
        self._groups.append((way, things, saved))
        if way is _PICTURE:
            self._pictures.update(map(id, things))
            counted = [one for one in saved if not (earlier and id(one) in earlier._pictures)]
        if way.size is not len or not way.inside:
            self.size += sum(map(way.size, counted))
        return chain.from_iterable(map(way.inside, saved)) if way.inside else ()

    def _keep_packed(self, way: _Way, things: list[Any], packed: packing.Packed) -> list[Any]:
        self._groups.append((way, things, packed))
        inside = packed.values if packed.inside is None else packed.inside
        self.size += _ITEM * max(0, len(packed.values) - len(inside))
        return inside

    def restore(self) -> None:
        copies = {
            id(thing): _stand_in(one)
            for way, things, saved in self._groups
            if way is _FOREIGN
            for thing, one in zip(things, saved)
        }
        # The deepest first, so that a key is as it was before a dictionary files it.
        for way, things, saved in reversed(self._groups):
            for thing, one in zip(things, saved) if way.put_back else ():
                if copies and type(one) is dict:
                    one = {key: copies.get(id(value), value) for key, value in one.items()}
                elif copies and type(one) is list:
                    one = [copies.get(id(value), value) for value in one]
                way.put_back(thing, one)

    def looks_like(self, other: "Snapshot") -> bool:
        """Do both hold equal values, whether or not in the same objects?"""
        return self._flat() == other._flat()

    def _flat(self) -> list[Any]:
        kept = (thing for way, things, _ in self._groups if way is not _TEXT for thing in things)
        numbers = {id(thing): (number,) for number, thing in enumerate(kept)}
        flat: list[Any] = []
        for way, _, saved in self._groups:
            for one in saved if way not in (_TEXT, _FOREIGN) else ():
                if way is _ARRAY and one.dtype.kind != "O":
                    flat.append(pickle.dumps(one))
                elif way.inside:
                    flat.append([numbers.get(id(part), part) for part in way.inside(one)])
                    flat.append([*one] if way in (_FIELDS, _SLOTS) else None)
                else:
                    flat.append(id(one) if way is _PICTURE else one)
        return flat


def _unseen(things: list[Any], seen: set[int]) -> list[Any]:
    """Each new one once, which is then seen. It is the same list if all are new."""
    ids = set(map(id, things))
    if len(ids) < len(things) or not ids.isdisjoint(seen):
        by_id = dict(zip(map(id, things), things))
        things = [thing for key, thing in by_id.items() if key not in seen]
    seen |= ids
    return things


def _by_kind(things: list[Any]) -> Iterable[tuple[type, list[Any]]]:
    """Leaving out what cannot change. Most levels are all of one kind, or all numbers."""
    kinds = set(map(type, things))
    wanted = {kind for kind in kinds if _ways(kind)}
    if len(kinds) == 1 or not wanted:
        return [(kind, things) for kind in wanted]
    groups = defaultdict(list)
    for thing in things:
        if type(thing) in wanted:
            groups[type(thing)].append(thing)
    return groups.items()


def take(world: World, earlier: Snapshot | None = None) -> Snapshot:
    taken = Snapshot([vars(world), built_ins(world)], earlier)
    taken.world = world
    return taken


@contextlib.contextmanager
def looking_back(world: World) -> Iterator[None]:
    """Inside this, earlier snapshots may be restored. Afterward the world is as it was."""
    now = take(world)
    try:
        yield
    finally:
        now.restore()
