"""The kernel's end of bridge.js, which hears keys, pointers and the page's comings and goings."""

from pathlib import Path

import anywidget
import traitlets

from gridkit import play

_HERE = Path(__file__).parent


class Bridge(anywidget.AnyWidget):
    # anywidget loads one module, so the parts are joined; bridge.js comes last and uses the rest.
    _OWN = "frames.js", "tidy.js", "bridge.js"
    _esm = "\n".join([play.script(), *((_HERE / name).read_text("utf-8") for name in _OWN)])
    _css = play.style()
    state = traitlets.Dict().tag(sync=True)
