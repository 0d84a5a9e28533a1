"""Runs a shared program apart from any notebook. The proof and the page both use this."""

import base64
import builtins
import linecache
from functools import partial
from pathlib import Path
from typing import Any

from gridkit.core import files
from gridkit.core.engine import Engine, engine_of
from gridkit.core.frame import Frame
from gridkit.core.image_loader import Sprite
from gridkit.share.controls import Control

_FILE = "<the shared game>"


class _Widgets:
    def __getattr__(self, kind: str) -> Any:
        return partial(Control, kind)


def _import(name: str, *args: Any, **options: Any) -> Any:
    return _Widgets() if name == "ipywidgets" else builtins.__import__(name, *args, **options)


def load(program: str, time_limit: float, get_ready: float) -> Engine:
    linecache.cache[_FILE] = len(program), None, program.splitlines(True), _FILE
    namespace = {"__name__": "__main__", "__builtins__": vars(builtins) | {"__import__": _import}}
    exec(compile(program, _FILE, "exec", dont_inherit=True), namespace)
    engine: Engine = engine_of(namespace["game"])
    engine.settings.time_limit, engine.settings.get_ready = time_limit, get_ready
    engine.remembers = False
    return engine


def start(launch: dict[str, Any], pictures: dict[str, Sprite]) -> Engine:
    """Make the game of a shared page."""
    files.packed = dict(pictures)
    for number, (name, sound) in enumerate(launch["sounds"].items()):
        (path := Path(str(number), Path(name).name)).parent.mkdir()
        path.write_bytes(base64.b64decode(sound))
        files.packed[name] = path.absolute()
    return load(launch["program"], launch["timeLimit"], launch["getReady"])


def as_data(frame: Frame, arrays: list[bytes] | None = None) -> dict[str, Any]:
    """A frame for painter.js. With `arrays`, large batches go there, and are named by number."""
    batches = []
    for kind, style, items in frame.batches:
        if isinstance(style[0], Sprite):
            style = style[0].key, style[0].is_pixel_art
        if not isinstance(items, list):
            if arrays is None:
                items = items.round(3).tolist()
            else:
                arrays.append(items.astype("float32").tobytes())
                items = len(arrays) - 1
        batches.append((kind, style, items))
    sizes = {"columns": frame.columns, "rows": frame.rows, "cell": frame.cell}
    return {**sizes, "status": frame.status, "batches": batches}
