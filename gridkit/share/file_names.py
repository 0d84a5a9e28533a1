"""Works out from a program's text which file names can reach a call that loads a file."""

import ast
import itertools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridkit.program import names
from gridkit.program.errors import CodeLine
from gridkit.program.extract import Program
from gridkit.share import origins
from gridkit.share.origins import Origins, called

ANY, NUMBER = "\0", "\1"  # the two kinds of gap in a name
_LOADERS = dict(image="picture", sound="sound", music="sound", open="file", loadtxt="file")
_GIVES_NUMBER = {"int", "len", "round", "abs", "sum", "randint", "randrange", "floor", "index"}
_MOST = 500  # names for one call


class FileRequest(NamedTuple):
    pattern: str  # a name, perhaps with gaps
    kind: str  # "picture", "sound" or "file"
    place: CodeLine


def wanted_by(program: Program) -> list[FileRequest]:
    statements = dict.fromkeys(statement for statement, _ in program.in_use())
    pictures = {name for name, one in program.log.now.items() if one.has_pictures}
    reader = _Reader(Origins(one.node for one in statements), pictures)
    return [
        FileRequest(pattern.replace("\\", "/"), load[1], statement.place(node))
        for statement, node in program.in_use()
        if isinstance(node, ast.Call) and (load := _loaded_by(node))
        if not (called(node) == "music" and reader.is_list(load[0]))
        for pattern in sorted(reader.texts(load[0]))
    ]


def _loaded_by(call: ast.Call) -> tuple[ast.expr, str] | None:
    """Return the expression that names the file which this call reads, and the file's kind."""
    name, owner = called(call), getattr(call.func, "value", None)
    given = [*call.args, *(one.value for one in call.keywords)]
    words = [one.value for one in given if isinstance(one, ast.Constant)]
    if name == "open" and any(re.fullmatch("[wxa][bt]?", str(word)) for word in words):
        return None
    if name == "image" and any(one.arg == "colors" for one in call.keywords):  # it draws a Grid
        return None
    is_a_paths = name == "open" and owner and names.root(owner) not in ("Image", "io", "wave")
    if owner and (name in ("read_text", "read_bytes") or is_a_paths):
        return owner, "file"
    is_numpys = name == "load" and names.root(owner) in ("np", "numpy")
    kind = "file" if is_numpys else _LOADERS.get(name)
    return (given[0], kind) if kind and given and (owner or kind == "file") else None


class _Reader:
    def __init__(self, found: Origins, pictures: set[str]) -> None:
        self._origins, self._pictures = found, pictures
        self._reading: set[ast.AST] = set()

    def is_list(self, node: Any) -> bool:
        """Return whether an expression can only give a list, as of notes, or None."""
        return all(map(self._is_list, self._origins.of(node)))

    def _is_list(self, node: Any) -> bool:
        match node:
            case ast.List() | ast.Tuple() | ast.ListComp() | ast.Constant(None):
                return True
            case ast.BinOp(left, ast.Add() | ast.Mult(), right):
                sides = [*self._origins.of(left), *self._origins.of(right)]
                return any(isinstance(side, ast.List | ast.Tuple | ast.ListComp) for side in sides)
        return isinstance(node, ast.Call) and called(node) in ("split", "list", "sorted")

    def texts(self, node: Any) -> set[str]:
        """Return each text that an expression can give, with a gap for what cannot be known."""
        if names.root(node) in self._pictures:  # it is a picture already, and no name
            return set()
        found: set[str] = set()
        for origin in self._origins.of(node):
            if origin in self._reading:  # as in frame = frame + 1
                found.add(NUMBER if _has_number(origin) else ANY)
                continue
            self._reading.add(origin)
            found.update(self._texts(origin))
            self._reading.discard(origin)
        return found if len(found) <= _MOST else {ANY}

    def _texts(self, node: Any) -> Iterator[str]:
        match node:
            case ast.Constant(str() | int() as value):
                yield str(value)
            case ast.Constant(None):
                pass
            case ast.FormattedValue(value, _, None):
                yield from self.texts(value)
            case ast.FormattedValue() | ast.UnaryOp():
                yield NUMBER
            case ast.JoinedStr(parts):
                yield from self._joined(parts)
            case ast.BinOp(ast.Constant(str(form)), ast.Mod(), given):
                parts = given.elts if isinstance(given, ast.Tuple) else [given]
                yield from self._filled(re.split(r"(%\d*[sdi])", form), parts, {})
            case ast.BinOp(left, ast.Add() | ast.Div() as sign, right) if not _has_number(node):
                between = "" if isinstance(sign, ast.Add) else "/"
                for text in self._joined([left, right], between):
                    is_sum = not between and re.fullmatch(f"[0-9{NUMBER}]+", text)
                    yield NUMBER if is_sum else text
            case ast.BinOp():
                yield NUMBER
            case ast.Call():
                yield from self._result(node)
            case _:
                yield NUMBER if node is origins.NUMBER else ANY

    def _result(self, call: ast.Call) -> Iterator[str]:
        name, owner = called(call), getattr(call.func, "value", None)
        form = getattr(owner, "value", None)
        if name == "format" and isinstance(form, str):
            named = {one.arg: one.value for one in call.keywords}
            yield from self._filled(re.split(r"(\{.*?\})", form), call.args, named)
        elif name in ("str", "Path", "fspath") or (name == "join" and not isinstance(form, str)):
            yield from self._joined(call.args, "/")
        elif name in ("lower", "upper", "title", "strip") and not call.args:
            yield from map(getattr(str, name), self.texts(owner))
        elif names.root(call) not in ("Grid", "Image", *self._pictures):
            yield NUMBER if name in _GIVES_NUMBER else ANY

    def _filled(self, pieces: list[str], given: list[Any], named: dict[Any, Any]) -> Iterator[str]:
        """Fill a format, of which every second piece is a field such as `{}` or `%d`."""
        parts: list[Any] = [*map(ast.Constant, pieces)]
        for turn, field in enumerate(pieces[1::2]):
            key = field.strip("{}").partition(":")[0] if field[0] == "{" else ""
            position = int(key) if key.isdigit() else turn
            value = named.get(key) or dict(enumerate(given)).get(position)
            is_padded = re.search(r":|%\d", field)
            parts[2 * turn + 1] = origins.NUMBER if is_padded else value or origins.UNKNOWN
        return self._joined(parts)

    def _joined(self, parts: list[Any], between: str = "") -> Iterator[str]:
        ways = itertools.product(*map(self.texts, parts))
        return map(between.join, itertools.islice(ways, _MOST + 1))


def _has_number(node: Any) -> bool:
    sides = getattr(node, "left", None), getattr(node, "right", None)
    return any(isinstance(getattr(side, "value", None), int | float) for side in sides)
