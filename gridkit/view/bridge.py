"""The kernel's end of bridge.js, which hears keys, pointers and the page's comings and goings."""

import anywidget
import traitlets

from gridkit import play
from gridkit.play import modules


class Bridge(anywidget.AnyWidget):
    _esm = modules.packed("view/bridge.js")
    _css = play.style()
    state = traitlets.Dict().tag(sync=True)
