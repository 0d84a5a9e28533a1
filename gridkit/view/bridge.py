"""The kernel's end of bridge.js, which hears keys, pointers and the page's comings and goings."""

from typing import Any

import anywidget
import traitlets

from gridkit import play
from gridkit.play import modules


class Bridge(anywidget.AnyWidget):
    _css = play.style()
    state = traitlets.Dict().tag(sync=True)

    def __init__(self, **options: Any) -> None:
        self._esm = modules.packed("view/bridge.js")
        super().__init__(**options)
