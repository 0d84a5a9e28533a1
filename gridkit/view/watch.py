"""The Watch view as a widget, for `lesson.watch`. The workbench has it in its panel too."""

import anywidget
import traitlets

from gridkit.core.files import KIT
from gridkit.play import modules

_VIEW = "labextension/gridkit-workbench/watch_view"


class WatchWidget(anywidget.AnyWidget):
    _css = (KIT / f"{_VIEW}.css").read_text("utf-8")
    run = traitlets.Unicode().tag(sync=True)  # as JSON

    def __init__(self, run: str) -> None:
        self._esm = modules.packed(f"{_VIEW}.js")
        super().__init__(run=run)
