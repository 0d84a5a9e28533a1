"""Puts together the HTML of a game's own page."""

import base64
import contextlib
import html
import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridkit import language, play
from gridkit.core.files import ENDINGS, GAME_FOLDER
from gridkit.core.image_loader import Sprite
from gridkit.language import tr
from gridkit.paint import bitmaps
from gridkit.play import modules

PYODIDE = "314.0.8"
RUNTIME = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
SIGN = b'<meta name="generator" content="gridkit share">'  # near the top of every page
_HERE = Path(__file__).parent
_GAP = re.compile(r'\{\{(?:(\w+)| tr\("([^"]+)"\) )\}\}')  # a part's name, or a message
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
    """Return the page of a game that was `saved`, and run none of it. It may raise ValueError.

    The page speaks its maker's language if this kit has it, and otherwise English.
    """
    try:
        given = json.loads(text)
        data = {key: given[key] for key in ("code", "frame", "pictures", "packages", "launch")}
        archive = {name: base64.b64decode(one) for name, one in given["archive"].items()}
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError(error) from None
    code = given.get("language")
    with language.speaking(code if code in language.available() else language.ENGLISH):
        data["language"] = language.current()
        return _page(data, title=title, about=about, runtime=runtime, kit=kit(archive))


def texts_in(text: str) -> list[str]:
    """Return the names of a `saved` game's own files, and what its text files hold."""
    found = []
    with contextlib.suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        for name, data in json.loads(text)["archive"].items():
            if not name.startswith("gridkit/"):
                is_sound = name.lower().endswith(ENDINGS["sound"])
                found.append(name.removeprefix(GAME_FOLDER))
                found += [] if is_sound else [base64.b64decode(data).decode(errors="replace")]
    return found


def script_page(title: str, frame: dict[str, Any]) -> str:
    """Return a page whose game is played by the Python process that serves it."""
    return _page(_data(Contents(title, "", [], frame, {}, [], {}, {})), runtime=None)


def kit(archive: dict[str, bytes] | None = None) -> str:
    """Return the part of gridkit that a page needs, and `archive`, as a zip in base 64."""
    patterns = [*_KIT, f"locale/{language.current()}/kit.mo"]
    paths = (path for pattern in patterns for path in _HERE.parent.glob(pattern))
    files = {path.relative_to(_HERE.parent.parent).as_posix(): path.read_bytes() for path in paths}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, data in sorted(((archive or {}) | files).items()):
            zipped.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()


def _data(contents: Contents) -> dict[str, Any]:
    data = vars(contents) | {"language": language.current()}
    data["pictures"] = {name: _picture(sprite) for name, sprite in contents.pictures.items()}
    del data["archive"]
    return data


def _page(data: dict[str, Any], **more: Any) -> str:
    data = data | more
    parts = {
        "LANGUAGE": data["language"],
        "TITLE": html.escape(data["title"]),
        "ABOUT": html.escape(data["about"]),
        "DATA": modules.as_json(data),
        "STYLE": play.style() + _read("page.css"),
        "CHECK": _read("old_browser.js"),
        "SCRIPT": modules.packed("share/page.js"),
    }
    text = _GAP.sub(
        lambda gap: parts[gap[1]] if gap[1] else html.escape(tr(gap[2])), _read("page.html")
    )
    return text.encode("utf-8", "replace").decode()  # a title may hold half of a surrogate pair


def _picture(sprite: Sprite) -> dict[str, Any]:
    address = bitmaps.address(bitmaps.of_sprite(sprite))
    return {"key": sprite.key, "size": sprite.size, "address": address}


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")
