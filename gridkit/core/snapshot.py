"""Saves a world and restores it exactly: the same objects, holding what they held then.

The world is walked level by level, and each thing that can change is kept beside a shallow copy of
what is in it. So nothing recurses, and `world.heading is UP` is still true after Rewind.
"""

import contextlib
import copy
import copyreg
import enum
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


class _Strategy(NamedTuple):
    """How to save, restore and measure one type of value."""

    save: Callable[[Any], Any] = _same
    put_back: Callable[[Any, Any], Any] | None = None
    inside: Callable[[Any], Iterable[Any]] | None = None  # of what was saved
    size: Callable[[Any], int] = len  # of what was saved, in bytes, if it has no inside
    pack: Callable[[list[Any]], packing.Packed] | None = None  # saves many at once


def _refill(add: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda thing, saved: (thing.clear(), add(thing, saved))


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


_TEXT = _Strategy()
_FROZEN = _Strategy(inside=_same)
_FIELDS = _Strategy(
    put_back=lambda thing, saved: _refill_dict(vars(thing), saved),
    inside=dict.values,
    pack=packing.objects,
)
_SLOTS = _Strategy(_slots, _put_slots, dict.values)
_CONTAINERS: dict[Any, _Strategy] = {
    list: _Strategy(list, _refill(list.extend), _same),
    deque: _Strategy(list, _refill(deque.extend), _same),
    set: _Strategy(list, _refill(set.update), _same),
    dict: _Strategy(dict, _refill_dict, lambda saved: chain(saved, saved.values())),
    bytearray: _Strategy(bytes, _refill(bytearray.extend)),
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
_RANDOM = _Strategy(
    _save_random, lambda t, s: t.setstate((s[0], tuple(s[1]), s[2])), size=lambda _: 2600
)
_ARRAY = _Strategy(
    lambda thing: thing.copy(),
    _put_array,
    lambda saved: saved.flat if saved.dtype.kind == "O" else (),
    lambda saved: saved.nbytes,
)
_METHOD = _Strategy(lambda thing: (thing.__self__,), inside=_same)
# A picture is too large to copy at each tick, but history must know what it keeps alive.
_PICTURE = _Strategy(size=lambda picture: 4 * picture.width * picture.height)
# What keeps its state out of sight, as itertools.count does, is replaced by a copy.
_FOREIGN = _Strategy(_stand_in, size=lambda _: 1000)


@lru_cache(maxsize=512)
def _strategies(kind: Any) -> tuple[_Strategy, ...]:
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
    held = [how for base, how in _CONTAINERS.items() if issubclass(kind, base)]
    is_plain = kind.__reduce__ is object.__reduce__ and not hasattr(kind, "__setstate__")
    has_fields = kind.__dictoffset__ != 0
    has_slots = bool(copyreg._slotnames(kind))  # type: ignore[attr-defined]
    if held or kind is types.SimpleNamespace or (is_plain and (has_fields or has_slots)):
        return (*held, *[_FIELDS] * has_fields, *[_SLOTS] * has_slots)
    is_a_value = kind.__hash__ and kind.__eq__ is not object.__eq__  # such as a date
    return () if is_a_value else (_FOREIGN,)


class Snapshot:
    def __init__(self, things: list[Any], earlier: "Snapshot | None" = None) -> None:
        """Save `things` and all inside them. `size` leaves out pictures that `earlier` has."""
        self.size = 0
        self.world: World | None = None  # if it is of a whole one
        self._groups: list[tuple[_Strategy, list[Any], Iterable[Any]]] = []
        self._pictures: set[int] = set()
        seen: set[int] = set()
        level: list[Any] = [things]
        while level:
            following: list[Any] = []
            for kind, alike in _by_kind(level):
                packed = packing.uniform_objects(alike) if _strategies(kind) == (_FIELDS,) else None
                # What holds only numbers leads nowhere, so there is no harm in meeting it again.
                new = alike if packed and packed.inside == [] else _unseen(alike, seen)
                if packed and new is not alike:
                    packed = packing.uniform_objects(new)
                if packed:
                    following += self._keep_packed(_FIELDS, new, packed)
                    continue
                for how in _strategies(kind):
                    following += self._keep(how, new, earlier)
            self.size += _ITEM * len(following)
            level = following

    def _keep(self, how: _Strategy, things: list[Any], earlier: "Snapshot | None") -> Iterable[Any]:
        if how.pack:
            return self._keep_packed(how, things, how.pack(things))
        saved = counted = list(map(how.save, things))
        self._groups.append((how, things, saved))
        if how is _PICTURE:
            self._pictures.update(map(id, things))
            counted = [one for one in saved if not (earlier and id(one) in earlier._pictures)]
        if how.size is not len or not how.inside:
            self.size += sum(map(how.size, counted))
        return chain.from_iterable(map(how.inside, saved)) if how.inside else ()

    def _keep_packed(self, how: _Strategy, things: list[Any], packed: packing.Packed) -> list[Any]:
        self._groups.append((how, things, packed))
        inside = packed.values if packed.inside is None else packed.inside
        self.size += _ITEM * max(0, len(packed.values) - len(inside))
        return inside

    def restore(self) -> None:
        copies = {
            id(thing): _stand_in(one)
            for how, things, saved in self._groups
            if how is _FOREIGN
            for thing, one in zip(things, saved)
        }
        # The deepest first, so that a key is as it was before a dictionary files it.
        for how, things, saved in reversed(self._groups):
            for thing, one in zip(things, saved) if how.put_back else ():
                if copies and type(one) is dict:
                    one = {key: copies.get(id(value), value) for key, value in one.items()}
                elif copies and type(one) is list:
                    one = [copies.get(id(value), value) for value in one]
                how.put_back(thing, one)

    def unsaved(self) -> set[str]:
        """Return the names of the types whose insides could not be saved."""
        return {
            type(thing).__name__
            for how, things, saved in self._groups
            for thing, one in zip(things, saved if how in (_PICTURE, _FOREIGN) else ())
            if one is thing
        }

    def looks_like(self, other: "Snapshot") -> bool:
        """Return whether both hold equal values, in the same objects or not."""
        return self._flat() == other._flat()

    def _flat(self) -> list[Any]:
        kept = (thing for how, things, _ in self._groups if how is not _TEXT for thing in things)
        numbers = {id(thing): (number,) for number, thing in enumerate(kept)}
        flat: list[Any] = []
        for how, _, saved in self._groups:
            for one in saved if how not in (_TEXT, _FOREIGN) else ():
                if how is _ARRAY and one.dtype.kind != "O":
                    flat.append((one.shape, one.dtype, one.tobytes()))
                elif how.inside:
                    flat.append([numbers.get(id(part), part) for part in how.inside(one)])
                    flat.append([*one] if how in (_FIELDS, _SLOTS) else None)
                else:
                    flat.append(id(one) if how is _PICTURE else one)
        return flat


def _unseen(things: list[Any], seen: set[int]) -> list[Any]:
    """Return the things not in `seen`, and add them to it. If all are new, it is the same list."""
    ids = set(map(id, things))
    if len(ids) < len(things) or not ids.isdisjoint(seen):
        by_id = dict(zip(map(id, things), things))
        things = [thing for key, thing in by_id.items() if key not in seen]
    seen |= ids
    return things


def _by_kind(things: list[Any]) -> Iterable[tuple[type, list[Any]]]:
    """Group things by type, without the types that need no saving."""
    kinds = set(map(type, things))
    wanted = {kind for kind in kinds if _strategies(kind)}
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
def preserving(world: World) -> Iterator[None]:
    """Restore the world after this block, so that the block may restore earlier snapshots."""
    now = take(world)
    try:
        yield
    finally:
        now.restore()
