"""Works out which libraries and which of gridkit's files a game needs on a shared page."""

import ast
import re
import sys
from collections.abc import Iterator

from gridkit.core import files
from gridkit.language import tr
from gridkit.program import modules
from gridkit.program.errors import CannotShare, CodeLine
from gridkit.program.extract import Program
from gridkit.program.pieces import Piece

# Parts of Python's own library that do not work in a browser.
_NOT_IN_A_BROWSER = {
    *("curses", "dbm", "idlelib", "msvcrt", "multiprocessing", "socket", "sqlite3", "ssl"),
    *("subprocess", "termios", "threading", "tkinter", "tty", "turtle", "urllib", "winsound"),
}
_ON_A_PAGE = {*sys.stdlib_module_names, "numpy", "ipywidgets"} - _NOT_IN_A_BROWSER
_OF_THE_KIT = re.compile(r"gridkit(\.(Game|Grid|games\b.*|course\.\w+\.answers\b.*|\*))?")
_NEEDS_NUMPY = {"numpy", "Grid", ".grid", ".circles", ".lines"}


def missing(program: Program, pieces: list[Piece]) -> Iterator[tuple[str, CodeLine | None]]:
    """Yield each library that these pieces import and a page lacks, with its line."""
    own = {module.name for module in program.modules}
    for name, piece, node in modules.imports_in(pieces):
        top = name.partition(".")[0]
        if top and top not in _ON_A_PAGE | own and not _OF_THE_KIT.fullmatch(name):
            place = piece.place and piece.place._replace(code=ast.unparse(node))
            yield name if top == "gridkit" else top, place


def check(program: Program) -> None:
    for library, place in missing(program, program.written):
        reason = tr("The game uses {library}, which a shared page does not have.", library=library)
        advice = tr("A page has numpy and most of Python's own library. A .py file can use any.")
        raise CannotShare(reason, place, advice)


def packages(texts: list[str]) -> list[str]:
    """Return the packages that Pyodide must fetch for this code."""
    used = {_name_in(node) for text in texts for node in ast.walk(ast.parse(text))}
    return ["numpy"] if used & _NEEDS_NUMPY else []


def _name_in(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name) | ast.alias(name) | ast.ImportFrom(str(name)):
            return name.partition(".")[0]
        case ast.Call(ast.Attribute(_, name)):
            return name if name == "Grid" else f".{name}"
    return None


def finished_games(program: Program) -> dict[str, str]:
    """Return the text of each of the kit's files that holds a finished game in use, by its path."""
    imported = [name for name, _, _ in modules.imports_in(program.pieces)]
    words = set(re.findall(r"\w+", program.text)) if "gridkit" in " ".join(imported) else set()
    lines = (files.KIT / "games" / "__init__.py").read_text("utf-8").splitlines()
    used = [line for line in lines if line.startswith("from ") and line.split()[-1] in words]
    has_games = "games" in words and used
    found = {"gridkit/games/__init__.py": "\n".join(used) + "\n"} if has_games else {}
    waiting = imported + [line.split()[1] for line in used if has_games]
    while waiting:
        parts = waiting.pop().split(".")
        for end in range(2, len(parts) + 1) if parts[1:2] in (["games"], ["course"]) else ():
            for name in ("/".join(parts[:end]) + ending for ending in (".py", "/__init__.py")):
                if name not in found and (path := files.KIT.parent / name).is_file():
                    found[name] = path.read_text("utf-8")
                    waiting += _imports(found[name])
    return found


def _imports(text: str) -> Iterator[str]:
    for node in ast.parse(text).body:
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
