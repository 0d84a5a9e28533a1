"""A copy of a world as bytes: quick to take, easy to measure, and exact, `random` included."""

import io
import pickle
import types
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image

from gridkit.core.world import World, built_ins, set_built_ins

_SHARED = (type, types.FunctionType, types.ModuleType, World, Image)


class Snapshot(NamedTuple):
    data: bytes
    shared: list[Any]  # what is kept as it is, not copied: functions, pictures, widgets, files


def take(world: World) -> Snapshot:
    file = io.BytesIO()
    packer = _Packer(file, pickle.HIGHEST_PROTOCOL)
    packer.shared = []
    packer.dump((built_ins(world), vars(world)))
    return Snapshot(file.getvalue(), packer.shared)


def restore(snapshot: Snapshot, world: World) -> None:
    unpacker = _Unpacker(io.BytesIO(snapshot.data))
    unpacker.shared = snapshot.shared
    kit, values = unpacker.load()
    set_built_ins(world, kit)
    vars(world).clear()
    vars(world).update(values)


def world_of(snapshot: Snapshot) -> World:
    world = World(1, 1)
    restore(snapshot, world)
    return world


def _shared_object(index: int) -> Any:
    """Only its name is used: _Unpacker answers it from the snapshot's own list."""


class _Packer(pickle.Pickler):
    shared: list[Any]

    def reducer_override(self, value: Any) -> Any:
        if value is _shared_object or isinstance(value, np.ndarray):
            return NotImplemented
        if not isinstance(value, _SHARED) and not hasattr(type(value), "model_id"):
            try:
                return value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
            except TypeError:
                pass  # a generator, an open file or the like
        self.shared.append(value)
        return _shared_object, (len(self.shared) - 1,)


class _Unpacker(pickle.Unpickler):
    shared: list[Any]

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _shared_object.__name__):
            return self.shared.__getitem__
        return super().find_class(module, name)
