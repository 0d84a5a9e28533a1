"""Follows an expression of a program back to the places where its value can come from.

It pays no heed to the order of lines: a variable can hold whatever is ever assigned to it, and an
attribute whatever is assigned to any attribute of that name.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

UNKNOWN = ast.Constant(...)
NUMBER = ast.Constant(NotImplemented)
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp
_PICKS = {"choice", "pop", "popleft", "next", "min", "max"}  # they give one item of a collection
_KEEPS = {"list", "tuple", "set", "sorted", "reversed", "sample", "choices", "cycle", "iter"}
_KEEPS |= {"deque", "keys"}  # these give a collection of the same items
_Key = tuple[Any, str]  # a scope and a name. An attribute's scope is ".".


class _Each(ast.expr):
    """Any one of the items that a `for` takes from `value`."""

    def __init__(self, value: ast.expr) -> None:
        self.value = value


class Origins:
    def __init__(self, statements: Iterable[ast.stmt]) -> None:
        self._scopes: dict[ast.AST, list[Any]] = {}  # the functions around a node, innermost first
        self._locals: dict[Any, set[str]] = {}
        self._bound: dict[_Key, list[ast.expr]] = defaultdict(list)
        self._definitions: dict[str, list[Any]] = defaultdict(list)
        self._following: set[_Key | ast.AST] = set()
        self._steps = 0
        for statement in statements:
            self._enter(statement, [])
        for node in self._scopes:
            self._note(node)

    def of(self, node: Any) -> list[ast.expr]:
        """Return the literals and the operations that can give `node` its value."""
        self._steps = self._steps + 1 if self._following else 0
        if self._steps > 20_000:
            return [UNKNOWN]
        if node in self._following:  # as in a[0] = a[1]
            return []
        self._following.add(node)
        try:
            return list(dict.fromkeys(self._of(node)))
        finally:
            self._following.discard(node)

    def _of(self, node: Any) -> Iterable[ast.expr]:
        match node:
            case ast.Name() | ast.Attribute():
                return self._held(self._key(node))
            case ast.IfExp(_, one, other):
                return self._all([one, other])
            case ast.BoolOp(_, parts):
                return self._all(parts)
            case ast.NamedExpr(_, value) | ast.Subscript(value, ast.Slice()):
                is_text = isinstance(node, ast.Subscript) and not all(map(_holds, self.of(value)))
                return [UNKNOWN] if is_text else self.of(value)
            case ast.Subscript(value, index):
                return self._all(item for one in self.of(value) for item in self._at(one, index))
            case _Each():
                return self._all(item for one in self.of(node.value) for item in self._each(one))
            case ast.Call():
                return self._result(node)
        return [node]

    def _all(self, nodes: Iterable[Any]) -> list[ast.expr]:
        return [one for node in list(nodes) for one in self.of(node)]

    def _held(self, key: _Key) -> list[ast.expr]:
        if key in self._following:
            return []
        self._following.add(key)
        try:
            return self._all(self._bound.get(key) or [UNKNOWN])
        finally:
            self._following.discard(key)

    def _result(self, call: ast.Call) -> list[ast.expr]:
        name, args = called(call), call.args
        owner = getattr(call.func, "value", UNKNOWN)
        if name in self._definitions:
            return self._held(("return", name))
        if name in _PICKS:
            is_method = name.startswith("pop")
            picked = ast.Subscript(owner, UNKNOWN) if is_method else _Each([*args, UNKNOWN][0])
            return self._all(args if len(args) > 1 and name in ("min", "max") else [picked])
        if name in _KEEPS:
            return [ast.List([_Each(args[0] if args else owner)] * bool(args or name == "keys"))]
        if name == "copy":
            return self.of(args[0] if args else owner)
        if name in ("get", "setdefault") and args:
            return self._all([ast.Subscript(owner, args[0]), *args[1:]])
        items: Any = {
            "values": ast.Subscript(owner, UNKNOWN),
            "items": ast.Tuple([_Each(owner), ast.Subscript(owner, UNKNOWN)]),
            "enumerate": ast.Tuple([NUMBER, *map(_Each, args[:1])]),
            "zip": ast.Tuple([*map(_Each, args)]),
            "range": NUMBER,
        }.get(name)
        return [ast.List([items])] if items else [call]

    def _each(self, node: Any) -> list[Any]:
        match node:
            case ast.Dict(keys):
                return [key or UNKNOWN for key in keys]
            case ast.DictComp(key):
                return [key]
        return self._at(node, UNKNOWN)

    def _at(self, node: Any, index: Any) -> list[Any]:
        """Return the items of a collection that can stand at `index`."""
        wanted = index.value if isinstance(index, ast.Constant) else ...
        match node:
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                has_star = any(isinstance(item, ast.Starred | _Each) for item in items)
                is_fixed = isinstance(node, ast.Tuple) or (len(items) > 1 and not has_star)
                if is_fixed and type(wanted) is int and -len(items) <= wanted < len(items):
                    items = [items[wanted]]
                return [_Each(one.value) if isinstance(one, ast.Starred) else one for one in items]
            case ast.Dict(keys, values):
                known = (key.value if isinstance(key, ast.Constant) else ... for key in keys)
                return [v for k, v in zip(known, values) if ... in (k, wanted) or k == wanted]
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return [item]
            case ast.DictComp(_, item):
                return [item]
            case ast.BinOp(left, ast.Add() | ast.Mult() | ast.BitOr(), right):
                parts = filter(_holds, self._all([left, right]))
                return [item for part in parts for item in self._at(part, UNKNOWN)] or [UNKNOWN]
            case ast.Constant(None):
                return []
        return [UNKNOWN]

    def _enter(self, node: Any, scopes: list[Any]) -> None:
        self._scopes[node] = scopes
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            self._definitions[node.name].append(node)
        if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            scopes = [node, *scopes]
            self._locals[node] = _own_names(node)
        for child in ast.iter_child_nodes(node):
            self._enter(child, scopes)

    def _key(self, node: Any) -> _Key:
        if isinstance(node, ast.Attribute):
            is_a_modules = (".", node.attr) not in self._bound and isinstance(node.ctx, ast.Load)
            return None if is_a_modules and (None, node.attr) in self._bound else ".", node.attr
        scopes = self._scopes.get(node, [])
        seen = [one for one in scopes if one is scopes[0] or not isinstance(one, ast.ClassDef)]
        scope = next((one for one in seen if node.id in self._locals[one]), None)
        return "." if isinstance(scope, ast.ClassDef) else scope, node.id

    def _note(self, node: Any) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._bind(target, value)
            case ast.AnnAssign(target, _, value) | ast.NamedExpr(target, value) if value:
                self._bind(target, value)
            case ast.AugAssign(target, operator, value):
                self._bind(target, ast.BinOp(target, operator, value))
            case ast.For(target, items) | ast.comprehension(target, items):
                self._bind(target, _Each(items))
            case ast.Return(value) if value:
                self._bound["return", getattr(self._scopes[node][0], "name", "")].append(value)
            case ast.arguments():
                named = [*node.posonlyargs, *node.args][::-1]
                pairs = [*zip(named, node.defaults[::-1]), *zip(node.kwonlyargs, node.kw_defaults)]
                for one, default in pairs:
                    self._bound[self._scopes[node][0], one.arg] += filter(None, [default])
            case ast.Call(ast.Attribute(owner, "append" | "add" | "insert"), [*_, item]):
                self._bind(owner, ast.List([item]))
            case ast.Call(ast.Attribute(owner, "extend" | "update"), [items]):
                self._bind(owner, items)
        if isinstance(node, ast.Call):
            for keys in self._parameters(node):
                given = [*zip(keys, node.args)]
                given += [(k, one.value) for one in node.keywords for k in keys if k[1] == one.arg]
                if any(isinstance(one, ast.Starred) for one in node.args):
                    given = [(key, UNKNOWN) for key in keys]
                for key, value in given:
                    self._bound[key].append(value)

    def _bind(self, target: Any, value: Any) -> None:
        match target:
            case ast.Name() | ast.Attribute():
                key = (".", target.attr) if isinstance(target, ast.Attribute) else self._key(target)
                self._bound[key].append(value)
            case ast.Tuple(parts) | ast.List(parts):
                for index, part in enumerate(parts):
                    self._bind(part, ast.Subscript(value, ast.Constant(index)))
            case ast.Subscript(owner, index):
                self._bind(owner, ast.Dict([index], [value]))

    def _parameters(self, call: ast.Call) -> Iterator[list[_Key]]:
        """Yield the parameters of each of the program's functions that this may call."""
        for one in self._definitions.get(called(call), ()):
            if isinstance(one, ast.ClassDef):
                fields = (part.target for part in one.body if isinstance(part, ast.AnnAssign))
                yield [(".", ast.unparse(field)) for field in fields]
                one = next((p for p in one.body if getattr(p, "name", "") == "__init__"), None)
            if one:
                names = [arg.arg for arg in (*one.args.args, *one.args.kwonlyargs)]
                yield [(one, name) for name in names if name not in ("self", "cls")]


def called(call: ast.Call) -> str:
    """Return the last name in what is called, such as "join" in `os.path.join(a, b)`."""
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _holds(node: Any) -> bool:
    return isinstance(node, (ast.List, ast.Tuple, ast.Set, ast.Dict, *_COMPREHENSIONS))


def _own_names(scope: Any) -> set[str]:
    inside = list(ast.walk(scope))
    names = {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {node.arg for node in inside if isinstance(node, ast.arg)}
    outer = (node.names for node in inside if isinstance(node, ast.Global | ast.Nonlocal))
    return names.difference(*outer)
