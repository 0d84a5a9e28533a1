"""Scans a game's code before it runs, for the keys and the names of `world` that it mentions."""

import dis
import types
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from gridkit.core import keys, tested_keys

_DEPTH = 8  # calls from a hook
_Globals = dict[str, Any]


@dataclass
class CodeScan:
    hooks: list[Any] = field(default_factory=list)
    words: set[str] = field(default_factory=set)  # every piece of text
    compared: set[str] = field(default_factory=set)  # those compared with `key`, or in a table
    names: set[str] = field(default_factory=set)
    read: set[str] = field(default_factory=set)  # as in world.score
    assigned: set[str] = field(default_factory=set)
    functions: list[types.FunctionType] = field(default_factory=list)  # the hooks, and all they use

    def misspelled_keys(self) -> dict[str, str]:
        """Return each misspelled key that the code tests for, with its right name."""
        if self.names & {"upper", "title", "capitalize"}:
            return {}
        meant = {word: keys.meant_by(word) for word in sorted(self.compared)}
        return {word: key for word, key in meant.items() if key and key not in self.words}

    def unheard_keys(self) -> dict[str, str]:
        """Return each real key that these key hooks test for in vain, with what to use for it."""
        tested = tested_keys.surely(self.functions, self.hooks)
        return {word: tip for word in sorted(tested) if (tip := keys.instead_of(word))}


def of(hooks: Iterable[Any]) -> CodeScan:
    found, seen = CodeScan(list(hooks)), set()
    level = [(hook, {}) for hook in found.hooks]  # type: ignore[var-annotated]
    for _ in range(_DEPTH):
        fresh = [(value, names) for value, names in level if id(value) not in seen]
        seen |= {id(value) for value, _ in fresh}
        level = [inner for value, names in fresh for inner in _look(value, names, found)]
    return found


def _look(value: Any, names: _Globals, found: CodeScan) -> Iterator[tuple[Any, _Globals]]:
    inside: Iterable[Any] = ()
    if isinstance(value, types.MethodType):
        inside = [value.__func__]
    elif isinstance(value, types.FunctionType) and not _is_a_librarys(value, names):
        names = value.__globals__
        found.functions.append(value)
        inside = [*closure(value), *_look_at_code(value.__code__, names, found)]
    elif isinstance(value, type) and not _is_a_librarys(value, names):
        inside = vars(value).values()
    elif isinstance(value, str):
        found.words.add(value)
    elif isinstance(value, dict | list | tuple | set | frozenset) and len(value) < 50:
        inside = value
        texts = [word for word in value if isinstance(word, str)]
        if len(texts) > 1 and all(len(word) > 1 and keys.meant_by(word) for word in texts):
            found.compared.update(texts)
    return ((inner, names) for inner in inside)


def _is_a_librarys(value: Any, names: _Globals) -> bool:
    home = value.__module__ or ""
    is_ours = home.startswith(("gridkit.course", "gridkit.games"))
    return bool(names) and home != names.get("__name__", home) and not is_ours


def closure(function: types.FunctionType) -> Iterator[Any]:
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:  # it has no value yet
            continue


def _look_at_code(code: types.CodeType, names: _Globals, found: CodeScan) -> Iterator[Any]:
    read, assigned, compared = _uses(code)
    found.read |= read
    found.assigned |= assigned
    found.compared |= compared
    found.names.update(code.co_names)
    yield from (names[name] for name in code.co_names if name in names)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _look_at_code(constant, names, found)
        else:
            yield constant


@lru_cache(maxsize=1024)
def _uses(code: types.CodeType) -> tuple[set[str], set[str], set[str]]:
    read, assigned, compared = set(), set(), set()
    worlds = {"world", *code.co_varnames[: min(1, code.co_argcount)]} - {"self"}
    for before, op in pairwise(dis.get_instructions(code)):
        # Newer Pythons load two names in one instruction.
        is_pair = "FAST" in before.opname and isinstance(before.argval, tuple)
        subject = before.argval[-1] if is_pair else before.argval
        if not isinstance(subject, str) or not before.opname.count("LOAD"):
            continue
        if subject in worlds and op.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            read.add(op.argval)
        elif subject in worlds and op.opname == "STORE_ATTR":
            assigned.add(op.argval)
        elif "key" in subject and op.opname == "LOAD_CONST" and "CONST" not in before.opname:
            values = op.argval if isinstance(op.argval, tuple | frozenset) else [op.argval]
            compared |= {value for value in values if isinstance(value, str)}
    return read, assigned, compared
