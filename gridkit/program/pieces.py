"""Writes a statement for the program: as it was written, less what a game has no use for."""

import ast
import copy
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridkit.program import names
from gridkit.program.errors import CodeLine
from gridkit.program.log import Entry
from gridkit.program.statements import Statement

_HELP = {f"lesson.{verb}" for verb in ("hint", "watch", "jumble", "solution", "borrow", "check")}


class Piece(NamedTuple):
    """One top-level part of a program's text."""

    code: str
    above: str = "\n"
    statement: Statement | None = None  # None for a line that the kit adds
    entry: Entry | None = None

    @property
    def place(self) -> CodeLine | None:
        return self.statement.place() if self.statement else None


def of(entry: Entry, wanted: set[str], game: str | None = None) -> list[Piece]:
    """Return an entry's code, kept for the names `wanted`. `game` names the game that it gives."""
    pieces = []
    for statement in entry.statements:
        node, code = statement.node, _without_help(statement)
        if isinstance(node, ast.Import | ast.ImportFrom):
            code = _imports_only(node, wanted) or code
        elif game and (made := game_expression(statement)):
            code = f"{game} = {ast.get_source_segment(statement.source.text, made)}"
        pieces.append(Piece(code, statement.above, statement, entry))
    return pieces


def game_expression(statement: Statement) -> ast.expr | None:
    """The `make()` of a line such as `make()`, `make().show()` or `make().share(...)`."""
    match statement.node:
        case ast.Expr(ast.Call(ast.Attribute(made, "show" | "share" | "play"))) | ast.Expr(made):
            return made
    return None


def join(pieces: Iterable[Piece]) -> str:
    """The text of a program, with empty lines around each function and class."""
    return "".join(texts(pieces))


def texts(pieces: Iterable[Piece]) -> Iterator[str]:
    """Yield each piece's share of the program's text."""
    for before, piece in itertools.pairwise([None, *pieces]):
        assert piece
        is_block = before and any(map(_is_block, (before, piece)))
        above = "\n\n" + piece.above.lstrip("\n") if is_block else piece.above
        yield (above if before else above.lstrip("\n")) + f"{piece.code}\n"


def _is_block(piece: Piece) -> bool:
    return bool(piece.statement) and isinstance(piece.statement.node, names.DEFINITIONS)  # type: ignore[union-attr]


def _imports_only(node: ast.Import | ast.ImportFrom, wanted: set[str]) -> str | None:
    """The import without the names that the game does not use, or None if it needs them all."""
    shorter = copy.copy(node)
    shorter.names = [one for one in node.names if wanted.intersection(names.imported(node, one))]
    if getattr(node, "module", "") == "gridkit" and node.names[0].name == "*":
        used = wanted.intersection(names.imported(node, node.names[0]))
        shorter.names = [ast.alias(name) for name in sorted(used)]
    return ast.unparse(shorter) if shorter.names and shorter.names != node.names else None


def _without_help(statement: Statement) -> str:
    """Return a statement's code, with `True` for each call such as `lesson.hint("move")`."""
    lines = [line.encode() for line in statement.code.split("\n")]
    calls: list[Any] = [
        node
        for node in ast.walk(statement.node)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in _HELP
    ]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = call.lineno - statement.line, call.end_lineno - statement.line
        before = lines[first][: call.col_offset - statement.node.col_offset * (first == 0)]
        after = lines[last][call.end_col_offset - statement.node.col_offset * (last == 0) :]
        lines[first : last + 1] = [before + b"True" + after]
    return b"\n".join(lines).decode()
