"""The kernel's end of jumble.js: lines to put in order, and a judge to ask."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gridkit.play import modules

_HERE = Path(__file__).parent


class JumbleWidget(anywidget.AnyWidget):
    _css = (_HERE / "jumble.css").read_text("utf-8")
    step = traitlets.Unicode().tag(sync=True)
    top = traitlets.Unicode().tag(sync=True)
    lines = traitlets.List(traitlets.Unicode()).tag(sync=True)
    placed = traitlets.List(traitlets.List(traitlets.Int())).tag(sync=True)

    def __init__(self, judge: Callable[[list[list[int]]], Any], **state: Any) -> None:
        self._esm = modules.packed("view/jumble.js")
        super().__init__(**state, placed=[[number, 1] for number in range(len(state["lines"]))])
        self.on_msg(lambda _, placed, __: self.send(judge(placed)))
