"""The kernel's end of bridge.js, which hears keys, pointers and the page's comings and goings."""

from pathlib import Path

import anywidget
import traitlets

_HERE = Path(__file__).parent


class Bridge(anywidget.AnyWidget):
    # anywidget loads one module, so the parts are joined; bridge.js comes last and uses the rest.
    _esm = "\n".join(
        (_HERE / name).read_text("utf-8")
        for name in (
            "keyboard.js",
            "pointer.js",
            "brushes.js",
            "frames.js",
            "tidy.js",
            "sound.js",
            "bridge.js",
        )
    )
    _css = (_HERE / "style.css").read_text("utf-8")
    state = traitlets.Dict().tag(sync=True)
