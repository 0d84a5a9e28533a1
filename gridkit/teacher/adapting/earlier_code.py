"""Picks, from the code of the parts that are left out, what the later parts need."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from gridkit.coach import source

_CELL_LINES = 30
_MUTATORS = ("append", "extend", "update", "add", "control")


class _Statement(NamedTuple):
    text: str
    binds: set[str]  # names, and "game.on_tick" for a hook or anything else that changes `game`
    uses_now: set[str]
    uses_later: set[str]  # when its function is called


def cells(code: list[str], needed_by: list[str]) -> list[str]:
    found, later = (
        [one for cell in some if source.parses(cell) for one in _statements(cell)]
        for some in (code, needed_by)
    )
    kept: set[int] = set()

    def keep(name: str, before: int, with_changes: bool = True) -> None:
        """Keep a name's last definition, and the last of each kind of change to it since."""
        seen: set[str] = set()
        for index in reversed(range(before)):
            one = found[index]
            binds = {bind for bind in one.binds if bind.partition(".")[0] == name}
            binds &= binds if with_changes else {name}
            if binds - seen and index not in kept:
                kept.add(index)
                # `@game.on_tick` needs the game, and not the hooks that it had then.
                changed = {bind.partition(".")[0] for bind in one.binds if "." in bind}
                for used in one.uses_now:
                    keep(used, index, used not in changed)
                for used in one.uses_later:
                    keep(used, len(found))
            if name in binds:
                return
            seen |= binds

    for name in {name for one in later for name in one.uses_now | one.uses_later}:
        keep(name, len(found))
    return _in_cells([found[index].text for index in sorted(kept)])


def _in_cells(texts: list[str]) -> list[str]:
    made: list[str] = []
    for text in texts:
        # The line for the learner's name stays apart from the game, which running it would empty.
        is_apart = not made or "Lesson(" in made[-1] + text
        if is_apart or (made[-1] + text).count("\n") > _CELL_LINES:
            made.append(text)
        else:
            is_block = "\n" in text or made[-1].rpartition("\n")[2].startswith(" ")
            made[-1] += ("\n\n" if is_block else "\n") + text
    return made


def _statements(cell: str) -> Iterator[_Statement]:
    lines = cell.splitlines()
    for node in ast.parse(cell).body:
        decorators = getattr(node, "decorator_list", [])
        text = "\n".join(
            lines[min(one.lineno for one in [node, *decorators]) - 1 : node.end_lineno]
        )
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            hooks = {ast.unparse(one) for one in decorators if isinstance(one, ast.Attribute)}
            local = _names(node, ast.Store) | {n.arg for n in ast.walk(node) if type(n) is ast.arg}
            local -= {name for n in ast.walk(node) if type(n) is ast.Global for name in n.names}
            now = {name for one in decorators for name in _names(one, ast.Load)}
            later = {name for one in node.body for name in _names(one, ast.Load)} - local
            yield _Statement(text, {node.name, *hooks}, now, later)
        else:
            yield _Statement(text, set(_binds(node, text)), _names(node, ast.Load), set())


def _binds(statement: ast.stmt, text: str) -> Iterator[str]:
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.If):  # a loop's variable is its own
        yield from _names(statement, ast.Store) - _in_comprehensions(statement)
    for node in ast.walk(statement):
        match node:
            case ast.alias(name, renamed):
                yield renamed or name.partition(".")[0]
            case ast.Attribute(ast.Name(name), method) if method.startswith("on_"):
                yield f"{name}.{method}"
            case ast.Call(ast.Attribute(ast.Name(name), method)) if method in _MUTATORS:
                yield f"{name}.{text}"
            case ast.Attribute(ast.Name(name), ctx=ast.Store()):
                yield f"{name}.{text}"
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                yield f"{name}.{text}"


def _in_comprehensions(node: ast.AST) -> set[str]:
    loops = (one for one in ast.walk(node) if isinstance(one, ast.comprehension))
    return {name for loop in loops for name in _names(loop.target, ast.Store)}


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}
