"""Puts the learner's own modules into a program, so that it is one text and needs no other."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridkit.core.errors import is_learners
from gridkit.language import tr
from gridkit.program import pieces, recorder, slicing
from gridkit.program.pieces import Piece


class Module(NamedTuple):
    name: str
    pieces: list[Piece]  # the part of it that the program uses

    @property
    def text(self) -> str:
        return pieces.join(self.pieces)

    @property
    def filename(self) -> str:
        """The module's file name in the program's tracebacks."""
        return f"<{self.name.replace('.', '/')}.py>"


def imports_in(parts: list[Piece], package: str = "") -> Iterator[tuple[str, Piece, ast.stmt]]:
    """The full name of everything that these pieces import, with the line that does so."""
    for piece in parts:
        for node in ast.walk(ast.parse(piece.code)):
            if isinstance(node, ast.Import):
                yield from ((alias.name, piece, node) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                home = (node.module or "") if not node.level else package
                home += f".{node.module}" if node.level and node.module else ""
                yield from ((f"{home}.{alias.name}", piece, node) for alias in node.names)


def used_by(parts: list[Piece]) -> list[Module]:
    """The learner's modules that these pieces import, each after those that it needs."""
    found: list[Module] = []
    while True:  # one module may want more of another
        words = _words([*parts, *(piece for module in found for piece in module.pieces)])
        again: dict[str, Module | None] = {}
        _gather(parts, "", words, again)
        now = [module for module in again.values() if module]
        if [module.text for module in now] == [module.text for module in found]:
            return now
        found = now


def as_pieces(found: list[Module]) -> list[Piece]:
    """Statements that make the modules, ready for the program's own `import` lines."""
    if not found:
        return []
    note = tr("A copy of each module of your own comes first, so that this file is complete.")
    made = [Piece("import sys\nimport types", f"# {note}\n")]
    for module in sorted(found, key=lambda module: module.name):
        lines = [f'sys.modules["{module.name}"] = types.ModuleType("{module.name}")']
        if "." in module.name:
            package, _, last = module.name.rpartition(".")
            lines.append(f'sys.modules["{package}"].{last} = sys.modules["{module.name}"]')
        if any(other.name.startswith(f"{module.name}.") for other in found):
            lines.append(f'sys.modules["{module.name}"].__path__ = []')
        made.append(Piece("\n".join(lines), ""))
    for module in (module for module in found if module.pieces):
        code = f'compile({_quoted(module.text)}, "{module.filename}", "exec")'
        made.append(Piece(f'exec({code}, vars(sys.modules["{module.name}"]))'))
    return made


def _gather(parts: list[Piece], package: str, words: set[str], found: dict[str, Any]) -> None:
    for full_name, _, _ in imports_in(parts, package):
        steps = full_name.split(".")
        for name in (".".join(steps[:end]) for end in range(1, len(steps) + 1)):
            if name in found or not (spec := _own_spec(name)):
                continue
            found[name] = None
            own = _needed_part(name, spec.origin, words) if spec.origin else []
            _gather(own, spec.parent, words, found)
            del found[name]  # so that it comes after those which it imports
            found[name] = Module(name, own)


def _own_spec(name: str) -> Any:
    package = name.rpartition(".")[0]
    if package and not (_own_spec(package) and package in sys.modules):
        return None
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return None
    path = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), None))
    is_code = path and (spec.origin is None or path.endswith(".py"))  # type: ignore[union-attr]
    return spec if path and is_code and is_learners(path) else None


def _needed_part(name: str, filename: str, words: set[str]) -> list[Piece]:
    log = recorder.log_of_file(filename, vars(sys.modules[name]) if name in sys.modules else {})
    entries = [one for one in log.entries if "__main__" not in one.statements[0].place().code]
    everything = {name for entry in entries for name in entry.writes}
    wanted = everything if words & {"getattr", "vars"} else everything & words
    chosen = slicing.select(entries, wanted)
    return [piece for entry, reasons in chosen.items() for piece in pieces.of(entry, reasons)]


def _words(parts: list[Piece]) -> set[str]:
    """Every name and attribute that these pieces mention."""
    nodes = (node for piece in parts for node in ast.walk(ast.parse(piece.code)))
    return {getattr(node, field, "") for node in nodes for field in ("id", "attr", "name")}


def _quoted(text: str) -> str:
    quotes = next((one for one in ("'''", '"""') if one not in text), None)
    return f"r{quotes}\n{text}{quotes}" if quotes else repr("\n" + text)
