"""Packs a JavaScript module with those that it imports, for a page that can fetch no files."""

import graphlib
import json
import posixpath
import re
from typing import Any

from gridkit import language
from gridkit.core.files import KIT

_IMPORT = re.compile(r'^(import\b[^";]*)"(\.[^"]+)"', re.MULTILINE)
_WORKBENCH = "labextension/gridkit-workbench"
_LANGUAGE = f"{_WORKBENCH}/language.js"


def packed(entry: str) -> str:
    """Return one module that loads `entry`, such as "view/bridge.js", and has its default export.

    It speaks the current language, so pack it when it is needed, and not at import.
    An import must begin its line and have a relative path in double quotes. None may be circular.
    """
    texts: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in texts:
            texts[name], imports[name] = _read(name)
            waiting += imports[name]
    if _LANGUAGE in texts and language.current() != language.ENGLISH:
        texts[_LANGUAGE] += f"use({as_json(_catalog_for(''.join(texts.values())))});\n"
    modules = [(name, texts[name]) for name in graphlib.TopologicalSorter(imports).static_order()]
    loader = (KIT / "play/loader.js").read_text("utf-8")
    return f"{loader}export default (await load({as_json(modules)})).default;\n"


def as_json(value: object) -> str:
    """Return JSON that is safe inside a script element, whatever text it holds."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _catalog_for(code: str) -> dict[str, Any]:
    """Return the current language's catalog, with only the messages that `code` holds."""
    path = KIT / _WORKBENCH / "locale" / f"{language.current()}.json"
    catalog: dict[str, Any] = json.loads(path.read_bytes())
    catalog["messages"] = {
        key: words
        for key, words in catalog["messages"].items()
        # A key may be a context and a message, with this character between them.
        if all(json.dumps(part, ensure_ascii=False) in code for part in key.split("\x04"))
    }
    return catalog


def _read(name: str) -> tuple[str, list[str]]:
    """Return a module's text, with its imports marked for loader.js, and the names of those."""
    imported = []

    def mark(match: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2])))
        return f'{match[1]}"module:{imported[-1]}"'

    return _IMPORT.sub(mark, (KIT / name).read_text("utf-8")), imported
