"""Puts together the HTML of a game's own page."""

import base64
import html
import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridkit import play
from gridkit.core.image_loader import Sprite
from gridkit.paint import bitmaps
from gridkit.play import modules

PYODIDE = "314.0.8"
RUNTIME = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
SIGN = b'<meta name="generator" content="gridkit share">'  # near the top of every page
_HERE = Path(__file__).parent
_KIT = [
    "__init__.py",
    "game.py",
    "grid.py",
    "color_names.py",
    "language.py",
    "advice/*.py",
    "core/*.py",
    "paint/__init__.py",
    "paint/alt_text.py",
    "play/*.py",
    "share/__init__.py",
    "share/controls.py",
    "share/how_to_play.py",
    "share/kept.py",
    "share/loading.py",
    "share/page.py",
]


@dataclass
class Contents:
    """Everything of one game that goes into its page."""

    title: str
    about: str  # how to play
    code: list[tuple[str, str]]  # (heading, text). The first is the program, and has no heading.
    frame: dict[str, Any]  # the first one, from `loading.as_data`
    pictures: dict[str, Sprite]  # by name
    packages: list[str]  # those of Pyodide's that the game imports
    archive: dict[str, bytes]  # files to unpack beside the kit's own, by path
    launch: dict[str, Any]  # for `loading.start`


def shared_page(contents: Contents, runtime: str | None) -> str:
    """Return a page that plays the game by itself. `runtime` is the address of a Pyodide folder."""
    address = (runtime or RUNTIME).removesuffix("pyodide.mjs").rstrip("/") + "/"
    return _page(_data(contents), runtime=address, kit=kit(contents.archive))


def saved(contents: Contents) -> str:
    """Return the game's own part of a page as JSON, for `page_from`."""
    archive = {name: base64.b64encode(data).decode() for name, data in contents.archive.items()}
    return json.dumps(_data(contents) | {"archive": archive}, separators=(",", ":"))


def page_from(text: str, title: str, about: str, runtime: str) -> str:
    """Return the page of a game that was `saved`, and run none of it. It may raise ValueError."""
    try:
        given = json.loads(text)
        data = {key: given[key] for key in ("code", "frame", "pictures", "packages", "launch")}
        archive = {name: base64.b64decode(one) for name, one in given["archive"].items()}
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError(error) from None
    return _page(data, title=title, about=about, runtime=runtime, kit=kit(archive))


def script_page(title: str, frame: dict[str, Any]) -> str:
    """Return a page whose game is played by the Python process that serves it."""
    return _page(_data(Contents(title, "", [], frame, {}, [], {}, {})), runtime=None)


def kit(archive: dict[str, bytes] | None = None) -> str:
    """Return the part of gridkit that a page needs, and `archive`, as a zip in base 64."""
    paths = (path for pattern in _KIT for path in _HERE.parent.glob(pattern))
    files = {path.relative_to(_HERE.parent.parent).as_posix(): path.read_bytes() for path in paths}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, data in sorted(((archive or {}) | files).items()):
            zipped.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()


def _data(contents: Contents) -> dict[str, Any]:
    data = dict(vars(contents))
    data["pictures"] = {name: _picture(sprite) for name, sprite in contents.pictures.items()}
    del data["archive"]
    return data


def _page(data: dict[str, Any], **more: Any) -> str:
    data = data | more
    parts = {
        "TITLE": html.escape(data["title"]),
        "ABOUT": html.escape(data["about"]),
        "DATA": modules.as_json(data),
        "STYLE": play.style() + _read("page.css"),
        "CHECK": _read("old_browser.js"),
        "SCRIPT": modules.packed("share/page.js"),
    }
    text = re.sub(r"\{\{(\w+)\}\}", lambda match: parts[match[1]], _read("page.html"))
    return text.encode("utf-8", "replace").decode()  # a title may hold half of a surrogate pair


def _picture(sprite: Sprite) -> dict[str, Any]:
    address = bitmaps.address(bitmaps.of_sprite(sprite))
    return {"key": sprite.key, "size": sprite.size, "address": address}


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")
