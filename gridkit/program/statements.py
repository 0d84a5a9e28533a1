"""Splits a cell or a file into its top-level statements, each with its comments."""

import ast
import itertools
import re
from dataclasses import dataclass
from typing import Any

from gridkit.language import tr
from gridkit.program.errors import CodeLine

_TIMED = re.compile(r"get_ipython\(\)\.run_(cell|line)_magic\('(time|capture)',")


@dataclass(frozen=True, eq=False)
class Source:
    """One run of a cell, or a file."""

    text: str
    filename: str  # as tracebacks know it
    where: str  # from `tr_later`, with a gap for the line, such as "Line {line} of cell [5]"
    cell: str | None = None  # the cell's id
    waits: bool = False  # for a step, which a first comment says. That is no part of the game.
    is_borrowed: bool = False
    is_as_handed_out: bool = False  # it is a lesson's cell, with the text that the lesson gave it


@dataclass(frozen=True, eq=False)
class Statement:
    source: Source
    node: ast.stmt
    line: int  # of the source, at which `code` begins
    code: str
    above: str = ""  # the comments before it, and a first empty line if it stands apart

    def place(self, node: Any = None) -> CodeLine:
        """The line of `node`, which is inside this statement, or else the statement's own."""
        line = (node or self.node).lineno
        text = self.source.text.split("\n")[line - 1].strip()
        return CodeLine(tr(self.source.where, line=line), text[:200])

    def holds(self, line: int, column: int) -> bool:
        """Return whether that position of the source is inside this statement."""
        start = self.line, self.node.col_offset
        return start <= (line, column) < (self.node.end_lineno, self.node.end_col_offset)


def split(source: Source) -> list[Statement]:
    """The source's statements, or none if Python cannot read it."""
    try:
        nodes = ast.parse(source.text).body
    except (SyntaxError, ValueError, RecursionError):
        return []
    lines = [line.encode("utf-8", "replace") for line in source.text.split("\n")]
    found, done = [], 0
    for node, following in itertools.zip_longest(nodes, nodes[1:]):
        first, last = _first_line(node), node.end_lineno or node.lineno
        own = lines[first - 1 : last]
        if following and following.lineno == last:  # after a semicolon
            own[-1] = own[-1][: node.end_col_offset]
        else:
            own += itertools.takewhile(lambda line: re.match(rb"\s+#", line), lines[last:])
        own[0] = own[0][node.col_offset :]
        above = [line.decode().rstrip() for line in lines[done : first - 1]]
        above = above if done else ["", *above[source.waits :]]
        comments = re.sub(r"\n\n+", "\n", "".join(f"{line}\n" for line in above))
        found.append(Statement(source, node, first, b"\n".join(own).decode().rstrip(), comments))
        done = first - 1 + len(own)
    return found


def without_magic(statement: Statement) -> list[Statement]:
    """The statements that `%time` or `%%capture` runs, or else this one alone."""
    if not (isinstance(statement.node, ast.Expr) and _TIMED.match(statement.code)):
        return [statement]
    *_, body = statement.node.value.args  # type: ignore[attr-defined]
    old = statement.source
    return split(Source(body.value, "<timed cell>", old.where, old.cell))


def _first_line(node: ast.stmt) -> int:
    return min(one.lineno for one in [node, *getattr(node, "decorator_list", ())])
