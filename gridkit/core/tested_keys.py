"""Finds the keys that a game's code tests for, by following where a key can go in its source."""

import ast
import contextlib
import inspect
import linecache
from collections import defaultdict
from collections.abc import Iterable, Iterator, ValuesView
from functools import lru_cache
from types import FunctionType
from typing import Any

from gridkit.core import keys

_KEY = object()  # stands for whichever key was pressed
_HELD = (_KEY,)  # stands for world.keys
_TABLES = (dict, list, tuple, set, frozenset, str, ValuesView)
_KINDS = ("isalpha", "isalnum", "isdigit", "isdecimal", "isnumeric")
_MOST = 500  # values that are followed for one name
_Name = tuple[FunctionType | None, str]  # a function's variable, or an attribute of any object


def of(functions: Iterable[FunctionType], key_arguments: Iterable[tuple[Any, int]]) -> set[str]:
    """Return the keys that may be tested. `key_arguments` is each key hook, and its key's place."""
    trees = _trees(functions)
    # A decorator can hide a hook, so any parameter that is called key counts as one too.
    key_names: set[_Name] = {(f, "key") for f in trees if "key" in _parameters(trees[f])}
    for hook, position in key_arguments:
        for function in (function for function in trees if function is hook):
            names = _parameters(trees[function])[position : position + 1]
            key_names.update((function, name) for name in names)
    return _tested(trees, key_names) & set(keys.NAMES)


def surely(functions: Iterable[FunctionType], key_hooks: list[Any]) -> set[str]:
    """Return each text that the key of these hooks is tested for, even if no key has that name."""
    trees = _trees(functions)
    key_names: set[_Name] = set()
    for function in (function for function in trees if function in key_hooks):
        names = _parameters(trees[function])
        key_names.update((function, name) for name in (["key"] if "key" in names else names[1:2]))
    return _tested(trees, key_names)


def _trees(functions: Iterable[FunctionType]) -> dict[FunctionType, Any]:
    return {function: tree for function in functions if (tree := _tree(function))}


def _tested(trees: dict[FunctionType, Any], key_names: set[_Name]) -> set[str]:
    flow = _Flow(trees, key_names)
    with contextlib.suppress(RecursionError):
        return {
            key for one in trees for node in ast.walk(trees[one]) for key in flow.tests(node, one)
        }
    return set()


class _Flow:
    """What each name may hold, whatever the order of the lines. It runs none of the code."""

    def __init__(self, trees: dict[FunctionType, Any], key_names: set[_Name]) -> None:
        self._key_names = key_names
        self._sources: dict[_Name, list[Any]] = defaultdict(list)
        self._known: dict[_Name, list[Any]] = {}
        for home, tree in trees.items():
            for node in ast.walk(tree):
                match node:
                    case ast.Assign(targets, value):
                        for target in targets:
                            self._bind(target, home, value, home)
                    case ast.For(target, items) | ast.comprehension(target, items):
                        self._bind(target, home, items, home, slice(_MOST))
                    case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                        for callee in trees:
                            if _is_called(callee, name, home):
                                self._bind_call(node, home, callee, _parameters(trees[callee]))

    def tests(self, node: ast.AST, home: FunctionType) -> Iterator[str]:
        """Yield the texts that this one node tests a key for."""

        def is_key(node: ast.AST) -> bool:
            return any(value is _KEY for value in self._values(node, home))

        def texts(node: ast.AST) -> list[str]:
            return [value.lower() for value in self._values(node, home) if isinstance(value, str)]

        def members(node: ast.AST) -> list[str]:
            return [key for table in self._values(node, home) for key in _keys_in(table)]

        match node:
            case ast.Compare(low, [ast.LtE(), ast.LtE()], [key, high]) if is_key(key):
                for first, last in zip(texts(low), texts(high)):
                    yield from (k for k in keys.NAMES if len(k) == 1 and first <= k <= last)
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                yield from texts(right) if is_key(left) else texts(left) if is_key(right) else ()
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                if any(value is _HELD for value in self._values(right, home)):
                    yield from texts(left)
                elif is_key(left):
                    yield from members(right)
            case ast.Subscript(table, key, ast.Load()) if is_key(key):
                yield from members(table)
            case ast.Call(ast.Attribute(table, "get" | "index" | "find"), [key, *_]) if is_key(key):
                yield from members(table)
            case ast.Call(ast.Attribute(key, kind), []) if kind in _KINDS and is_key(key):
                yield from (k for k in keys.NAMES if len(k) == 1 and getattr(k, kind)())
            case ast.Match(key, cases) if is_key(key):
                for part in (part for case in cases for part in ast.walk(case.pattern)):
                    yield from texts(part.value) if isinstance(part, ast.MatchValue) else ()

    def _bind(self, target: ast.AST, owner: FunctionType, *source: Any) -> None:
        """Note that `target` gets `source`: an expression, its function, and steps into it."""
        match target:
            case ast.Name(name):
                self._sources[owner, name].append(source)
            case ast.Attribute(attr=name):
                self._sources[None, name].append(source)
            case ast.Tuple(parts) | ast.List(parts):
                for index, part in enumerate(parts):
                    self._bind(part, owner, *source, slice(index, index + 1))

    def _bind_call(
        self, call: ast.Call, home: FunctionType, callee: FunctionType, names: list[str]
    ) -> None:
        given = zip(names[names[:1] == ["self"] :], call.args)
        for name, value in [*given, *((word.arg or "", word.value) for word in call.keywords)]:
            self._sources[callee, name].append((value, home))

    def _values(self, node: ast.AST, home: FunctionType) -> list[Any]:
        match node:
            case ast.Constant(value):
                return [value]
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                return [tuple(self._first(part, home) for part in parts)]
            case ast.Dict(names, parts):
                pairs = ((n and self._first(n, home), p) for n, p in zip(names, parts))
                return [{n: self._first(p, home) for n, p in pairs if isinstance(n, str)}]
            case ast.Name(name):
                return self._held_by((home, name)) or _outside(home, name)
            case ast.Attribute(owner, name):
                found = [inspect.getattr_static(o, name, None) for o in self._values(owner, home)]
                return found + (self._held_by((None, name)) or [_HELD] * (name == "keys"))
            case ast.Subscript(table):
                tables = self._values(table, home)
                return _items([t.values() if isinstance(t, dict) else t for t in tables])
            case ast.Call(ast.Attribute(table, "keys" | "values" | "items" as view), []):
                tables = [t for t in self._values(table, home) if isinstance(t, dict)]
                return [tuple(getattr(dict, view)(table)) for table in tables]
            case ast.Call(ast.Attribute(same, "lower" | "upper"), []) | ast.Call(
                ast.Name("list" | "set" | "sorted" | "tuple"), [same]
            ):
                return self._values(same, home)
        return []

    def _first(self, node: ast.AST, home: FunctionType) -> Any:
        return next(iter(self._values(node, home)), None)

    def _held_by(self, name: _Name) -> list[Any]:
        if name not in self._known:
            found = self._known[name] = [_KEY] * (name in self._key_names)
            for node, home, *steps in self._sources[name]:
                values = self._values(node, home)
                for step in steps:
                    values = _items(values, step)
                found += values[: _MOST - len(found)]
        return self._known[name]


def _items(tables: list[Any], part: slice = slice(_MOST)) -> list[Any]:
    return [item for table in tables if isinstance(table, _TABLES) for item in [*table][part]]


def _keys_in(table: Any) -> Iterable[str]:
    """Return the texts for which `key in table` is true. In "left right", only those two are."""
    if isinstance(table, str):
        words = table.lower().split()
        are_names = set(words) <= set(keys.NAMES)
        return words if are_names else [key for key in keys.NAMES if key in table.lower()]
    return [item.lower() for item in _items([table]) if isinstance(item, str)]


def _outside(function: FunctionType, name: str) -> list[Any]:
    """Return the value of a name that the function takes from around it, if it has one."""
    code = function.__code__
    if name in code.co_freevars and function.__closure__:
        with contextlib.suppress(ValueError):
            return [function.__closure__[code.co_freevars.index(name)].cell_contents]
    is_global = name in function.__globals__ and name not in code.co_varnames
    return [function.__globals__[name]] if is_global else []


def _is_called(function: FunctionType, name: str, caller: FunctionType) -> bool:
    is_its_name = function.__name__ == name or function.__qualname__.endswith(f"{name}.__init__")
    return is_its_name or any(value is function for value in _outside(caller, name))


def _parameters(tree: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [one.arg for one in tree.args.posonlyargs + tree.args.args]


def _tree(function: FunctionType) -> Any:
    code = function.__code__
    source = "".join(linecache.getlines(code.co_filename, function.__globals__))
    return _functions_in(source).get((code.co_firstlineno, code.co_name))


@lru_cache(maxsize=64)
def _functions_in(source: str) -> dict[tuple[int, str], ast.AST]:
    """Return each function's tree, by its first line and its name."""
    found: dict[tuple[int, str], ast.AST] = {}
    with contextlib.suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef):
                first = node.decorator_list[0] if node.decorator_list else node
                found[first.lineno, node.name] = node
            elif isinstance(node, ast.Lambda):
                found[node.lineno, "<lambda>"] = node
    return found
