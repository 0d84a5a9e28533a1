"""Packs a JavaScript module with those that it imports, for a page that can fetch no files."""

import graphlib
import json
import posixpath
import re

from gridkit.core.files import KIT

_IMPORT = re.compile(r'^(import\b[^";]*)"(\.[^"]+)"', re.MULTILINE)


def packed(entry: str) -> str:
    """Return one module that loads `entry`, such as "view/bridge.js", and has its default export.

    An import must begin its line and have a relative path in double quotes. None may be circular.
    """
    texts: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in texts:
            texts[name], imports[name] = _read(name)
            waiting += imports[name]
    modules = [(name, texts[name]) for name in graphlib.TopologicalSorter(imports).static_order()]
    loader = (KIT / "play/loader.js").read_text("utf-8")
    return f"{loader}export default (await load({as_json(modules)})).default;\n"


def as_json(value: object) -> str:
    """Return JSON that is safe inside a script element, whatever text it holds."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _read(name: str) -> tuple[str, list[str]]:
    """Return a module's text, with its imports marked for loader.js, and the names of those."""
    imported = []

    def mark(match: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2])))
        return f'{match[1]}"module:{imported[-1]}"'

    return _IMPORT.sub(mark, (KIT / name).read_text("utf-8")), imported
