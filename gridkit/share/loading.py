"""Runs a game's program apart from any notebook. The trial and the shared page both use this."""

import base64
import builtins
import linecache
import os
from typing import Any

from gridkit.core import capture, files
from gridkit.core.engine import Engine
from gridkit.core.frame import Frame
from gridkit.core.image_loader import Sprite
from gridkit.share import controls

_FILE = "<the shared game>"
_IPYTHONS = "display", "get_ipython"  # which IPython adds to Python's built-in names


def namespace() -> dict[str, Any]:
    """Return the globals for a program, in which ipywidgets is a stand-in."""
    built_in = {name: one for name, one in vars(builtins).items() if name not in _IPYTHONS}
    return {
        "__name__": "__main__",
        "__file__": os.path.abspath("game.py"),
        "__builtins__": built_in | {"__import__": _import},
    }


def remember(filename: str, text: str) -> str:
    """Let error messages quote the lines of a text that is in no file. Return `filename`."""
    linecache.cache[filename] = len(text), None, text.splitlines(True), filename
    return filename


def start(launch: dict[str, Any], pictures: dict[str, Sprite]) -> Engine:
    """Make the game of a shared page, whose files have been unpacked beside the kit."""
    folder = files.KIT.parent / files.GAME_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    files.packed = pictures
    for filename, text in launch["modules"].items():
        remember(filename, text)
    program = launch["program"]
    with capture.shown_games() as shown:
        exec(compile(program, remember(_FILE, program), "exec", dont_inherit=True), namespace())
    shown[-1].keeps_history, shown[-1].needs_start = False, True
    return shown[-1]


def as_data(frame: Frame, arrays: list[bytes] | None = None) -> dict[str, Any]:
    """A frame for painter.js. With `arrays`, large batches go there, and are named by number."""
    batches, grids = [], {}
    for kind, style, items in frame.batches:
        if isinstance(sprite := style[0], Sprite):
            style = sprite.key, sprite.is_pixel_art, style[1]
            if sprite.is_grid and sprite.key not in grids:
                grids[sprite.key] = *sprite.size, base64.b64encode(sprite.pixels).decode()
        if not isinstance(items, list):
            if arrays is None:
                items = items.round(3).tolist()
            else:
                arrays.append(items.astype("float32").tobytes())
                items = len(arrays) - 1
        batches.append((kind, style, items))
    sizes = {"columns": frame.columns, "rows": frame.rows, "cell": frame.cell}
    return {**sizes, "status": frame.status, "batches": batches, "grids": grids}


def _import(name: str, *args: Any, **options: Any) -> Any:
    if name.partition(".")[0] == "ipywidgets":
        return controls.Widgets()
    return builtins.__import__(name, *args, **options)
