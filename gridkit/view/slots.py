"""The places where games are shown. One holds the live stage; the others hold a still picture."""

import itertools
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from gridkit.core import limits
from gridkit.core.engine import all_engines
from gridkit.core.history import History
from gridkit.core.notebook import request, shell
from gridkit.language import tr
from gridkit.paint import alt_text, markup
from gridkit.view import lifetime
from gridkit.view.notebook_run import NotebookRun
from gridkit.view.stage import board_width

_numbers = itertools.count(1)


def picture_of(run: NotebookRun) -> str:
    if run.picture[0] is not run.frame:
        run.picture = run.frame, _picture(run)
    return run.picture[1]


def _picture(run: NotebookRun) -> str:
    title = run.engine.settings.title or tr("Game board")
    alt = f"{title}. {alt_text.whole(run.frame)}"
    return markup.picture(run.frame, alt, f"width:{board_width(run.frame)};max-width:100%")


class Slot:
    def __init__(self, run: NotebookRun, wake: Callable[["Slot"], None], is_boxed: bool) -> None:
        """Make an empty slot. A boxed one is the learner's to lay out, and never docks."""
        self.is_boxed = is_boxed
        self.run = run
        self.number = next(_numbers)
        self.cell, self.execution, _ = request()
        self.box = w.VBox(_dom_classes=["gk-slot", f"gk-slot-{self.number}"])
        if is_boxed:
            self.box.add_class("gk-boxed")
        self._wake = wake
        self._still: list[Any] = []

    def hold(self, stage: w.Widget) -> None:
        self.box.children = [stage]
        self._drop_still()

    def sleep(self) -> None:
        if self._still:
            return
        label = tr("Click to play here")  # style.css shows the tooltip under the picture
        button = w.Button(description=label, tooltip=label, _dom_classes=["gk-wake"])
        button.on_click(lambda _: self._wake(self))
        self._still = [w.HTML(picture_of(self.run), _dom_classes=["gk-picture"]), button]
        self._still.append(w.Box(self._still[:], _dom_classes=["gk-still"]))
        self.box.children = self._still[-1:]

    def close(self) -> None:
        self.box.children = []
        self._drop_still()
        lifetime.close(self.box)

    def _drop_still(self) -> None:
        while self._still:
            lifetime.close(self._still.pop())


class Slots(list[Slot]):
    """The open slots, oldest first."""

    def add(self, new: Slot) -> None:
        """Take in `new`, and close what its cell showed the last time it ran."""
        self.append(new)
        new.run.engine.is_put_away = False
        for slot in self[:-1]:
            replaced = new.cell and slot.cell == new.cell and slot.execution != new.execution
            if replaced or len(self) > limits.VIEWS:
                self.remove(slot)
                slot.close()
                if all(other.run is not slot.run for other in self):
                    self._release(slot.run)

    def _release(self, run: NotebookRun) -> None:
        """Free a run's widgets and history, since IPython's Out keeps old games alive."""
        run.release()
        run.engine.history, run.engine.is_put_away = History(), True
        shown = {id(slot.run.engine) for slot in self}
        named = list(getattr(shell(), "user_ns", {}).values())
        in_use = [c.widget for e in all_engines() if id(e) in shown for c in e.controls.values()]
        for control in run.engine.controls.values():
            if all(control.widget is not other for other in named + in_use):
                lifetime.close(control.widget)
