"""Describes a value as plain data, to tell later whether it has changed or has been made again."""

import dis
import inspect
import marshal
import os
import random
import sys
import types
import warnings
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gridkit.core import code_scan
from gridkit.core.engine import engine_of
from gridkit.core.errors import KIT_PREFIX, is_learners
from gridkit.core.hooks import Hook
from gridkit.program import names

_ATOMS = {int, float, bool, complex, str, bytes, type(None)}
_MOST_PARTS = 100_000  # objects in one value; a larger one is not looked into
_MOST_BYTES = 50_000_000  # in one array or picture
_OPEN_LIBRARIES = {*sys.stdlib_module_names, "numpy"}  # whose objects tell pickle what they hold
# Python picks among these by what else is in the file, so they say nothing about the function.
_NOISE = {"PUSH_NULL", "NOP", "PRECALL", "EXTENDED_ARG", "NOT_TAKEN"}


@dataclass
class Description:
    content: Any = None  # nested tuples, which are equal for values that hold the same
    parts: list[int] = field(default_factory=list)  # the id of each list or object inside
    uses: set[str] = field(default_factory=set)  # global names, of the functions inside
    games: set[int] = field(default_factory=set)  # the number of each game inside
    has_pictures: bool = False
    is_partial: bool = False  # something inside cannot be looked into, such as an open file

    def is_unchanged_from(self, other: "Description") -> bool:
        return self.parts == other.parts and bool(self.content == other.content)


def describe(value: Any, namespace: dict[str, Any]) -> Description:
    """Return a Description of `value`. Its `uses` are names in `namespace`."""
    walk = _Walk(namespace)
    try:
        walk.found.content = walk.visit(value)
    except Exception:  # it is too large or too deep, or the learner's own methods failed
        walk.found.parts, walk.found.is_partial = [], True
    return walk.found


def is_same(real: Any, rebuilt: Any) -> bool:
    """Compare two contents. A rebuilt module has only the part that the program needs."""
    if real == rebuilt or type(real) is not type(rebuilt):
        return bool(real == rebuilt)
    if type(real) is tuple and real[:1] == rebuilt[:1] == ("module",):
        real = *real[:2], {name: real[2].get(name) for name in rebuilt[2]}
    if type(real) is dict:
        real, rebuilt = (*real, *real.values()), (*rebuilt, *rebuilt.values())
    return type(real) is tuple and len(real) == len(rebuilt) and all(map(is_same, real, rebuilt))


def is_own_module(value: Any) -> bool:
    """Return whether this is a module that the learner wrote."""
    if not isinstance(value, types.ModuleType):
        return False
    is_a_librarys = value.__name__.partition(".")[0] in _OPEN_LIBRARIES
    return not is_a_librarys and is_learners(vars(value).get("__file__") or "<the program>")


def is_lesson(value: Any) -> bool:
    return type(value).__module__ == "gridkit.lesson" and type(value).__name__ == "Lesson"


def is_widget(value: Any) -> bool:
    return hasattr(type(value), "model_id")


def is_picture(value: Any) -> bool:
    return hasattr(type(value), "getbands")


class _Walk:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.found = Description()
        self._namespace = namespace
        self._seen: dict[int, tuple[int, Any]] = {}

    def visit(self, value: Any) -> Any:
        kind = type(value)
        if kind is str:  # the program is tried in another folder, but the kit stays where it is
            may_move = os.sep in value[:3] and not value.startswith(KIT_PREFIX)
            return ascii(value.replace(os.getcwd(), ".") if may_move else value)
        if kind in _ATOMS:
            return repr(value) if kind is not int else value
        if kind in (tuple, frozenset):
            return self._inside(value, kind)
        if isinstance(value, os.PathLike):
            return "path", self.visit(os.fspath(value))
        if id(value) in self._seen:
            return "as before", self._seen[id(value)][0]
        if len(self._seen) > _MOST_PARTS:
            raise OverflowError
        self._seen[id(value)] = len(self._seen), value
        self.found.parts.append(id(value))
        return self._inside(value, kind)

    def _all(self, values: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(map(self.visit, values))

    def _fields(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: self.visit(fields[name]) for name in sorted(fields)}

    def _inside(self, value: Any, kind: type) -> Any:
        if kind in (list, tuple):
            if len(value) > 20 and set(map(type, value)) <= _ATOMS:
                return kind.__name__, len(value), zlib.crc32(marshal.dumps(value, 2))
            return kind.__name__, *self._all(value)
        if kind is dict:
            return "dict", self._all(value), self._all(value.values())
        if kind in (set, frozenset):  # each on its own, since their order differs from run to run
            return "set", *sorted(repr(self._apart(item)) for item in value)
        if isinstance(value, Hook):
            return self.visit(value.function)
        if isinstance(value, types.FunctionType):
            return self._function(value)
        if isinstance(value, type):
            return self._class(value)
        if isinstance(value, types.ModuleType):
            own = vars(value) if is_own_module(value) else {}
            return "module", value.__name__, self._module_fields(own)
        if engine := engine_of(value):
            self.found.games.add(engine.number)
            return "game"
        return self._object(value, kind)

    def _apart(self, value: Any) -> Any:
        seen, parts = self._seen, self.found.parts
        self._seen, self.found.parts = {} if type(value) in _ATOMS else dict(seen), []
        try:
            return self.visit(value)
        finally:
            self._seen, self.found.parts = seen, parts

    def _module_fields(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Describe each field separately, since a program holds only part of a module."""
        return {name: self._apart(one) for name, one in fields.items() if name[:2] != "__"}

    def _function(self, function: types.FunctionType) -> Any:
        code, home = function.__code__, function.__globals__
        closed = list(code_scan.closure(function))
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        if not is_learners(code.co_filename):
            return "function", code.co_qualname, self._all(closed)
        used = names.in_code(code)
        if home is self._namespace:
            self.found.uses |= used
        elif code.co_filename != "<string>":  # which marks the methods that a dataclass makes
            closed += [home.get(name) for name in sorted(used) if name != "lesson"]
        steps = None if "lesson" in used else _steps(code)  # a program leaves out calls for help
        return "function", steps, self._all([*closed, *defaults]), self._fields(vars(function))

    def _class(self, kind: type) -> Any:
        if not is_own_class(kind):
            return "class", kind.__qualname__
        own = {
            name: one
            for name, one in vars(kind).items()
            if name != "_abc_impl"
            and not inspect.ismemberdescriptor(one)
            and (name[:2] != "__" or isinstance(one, types.FunctionType))
        }
        return "class", kind.__qualname__, self._all(kind.__bases__), self._fields(own)

    def _object(self, value: Any, kind: type) -> Any:
        if kind in (staticmethod, classmethod) or hasattr(kind, "cache_info"):
            return kind.__name__, self.visit(value.__wrapped__)
        if kind is property:
            return "property", self._all([value.fget, value.fset])
        if kind in (types.MethodType, types.BuiltinFunctionType) or kind.__name__ == "ufunc":
            owner = getattr(value, "__self__", None)
            is_shared = owner is random.seed.__self__ or type(owner).__name__ == "RandomState"  # type: ignore[attr-defined]
            function = getattr(value, "__func__", None)
            return "method", value.__name__, self._all([function, None if is_shared else owner])
        if is_picture(value):
            self.found.has_pictures = True
            return "picture", value.size, _checksum(value.width * value.height, value)
        if kind.__module__ == "numpy" and hasattr(kind, "tobytes"):
            if value.dtype.hasobject:
                return "array", value.shape, self._all(value.flat)
            return "array", value.shape, value.dtype.str, _checksum(value.nbytes, value)
        if is_widget(value):
            self.found.is_partial = True  # its observers are out of sight
            return "widget", self.visit(getattr(value, "value", None))
        if isinstance(value, types.GeneratorType) and (frame := value.gi_frame):
            self.found.uses |= names.in_code(frame.f_code)
            self.found.is_partial = True
            return "generator", _steps(frame.f_code), self._fields(dict(frame.f_locals))
        return self._pickled(value, kind)

    def _pickled(self, value: Any, kind: type) -> Any:
        """Ask an object what it holds, in the way that `pickle` and `copy` do."""
        library = kind.__module__.partition(".")[0].lstrip("_")
        if library in _OPEN_LIBRARIES or kind.__module__ == "gridkit.grid" or is_own_class(kind):
            try:
                with warnings.catch_warnings(action="ignore"):
                    recipe = value.__reduce_ex__(4)
            except TypeError:
                recipe = None
            if isinstance(recipe, tuple):
                _, arguments, state, items, pairs = (*recipe, None, None, None)[:5]
                count = len(self.found.parts)
                held = self._all([kind, arguments, state, tuple(items or ()), tuple(pairs or ())])
                # A recipe is made anew each time, so the ids in it say nothing.
                del self.found.parts[count:]
                return held
        self.found.is_partial = True
        return kind.__qualname__


def is_own_class(kind: type) -> bool:
    return kind.__module__ == "__main__" or is_own_module(
        sys.modules.get(kind.__module__) or types.ModuleType(kind.__module__)
    )


def _checksum(size: int, value: Any) -> int:
    if size > _MOST_BYTES:
        raise OverflowError
    return zlib.crc32(value.tobytes())


@lru_cache(maxsize=4096)
def _steps(code: types.CodeType) -> int:
    """A checksum of what a function does, whatever its file and line numbers."""
    steps: list[Any] = [code.co_name, code.co_argcount, code.co_varnames]
    for op in dis.get_instructions(code):
        given = None if op.opcode in dis.hasjrel else op.argval
        if isinstance(given, types.CodeType):
            given = _steps(given) if given.co_flags & inspect.CO_NEWLOCALS else given.co_names
        elif isinstance(given, frozenset):
            given = sorted(map(repr, given))
        if op.opname not in _NOISE:
            steps.append((op.opname.replace("METHOD", "ATTR"), given))
    return zlib.crc32(ascii(steps).encode())
