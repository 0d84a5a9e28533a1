"""Adds to a game's run what a notebook needs: its painter, still picture and Share form."""

from dataclasses import replace
from typing import Any

from gridkit.core.engine import Engine
from gridkit.core.frame import Frame
from gridkit.play.run import Run
from gridkit.view.painter import Painter


class NotebookRun(Run):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.picture: tuple[Frame | None, str] = None, ""  # of a frame, as HTML
        self.notice: tuple[str, str, str] | None = None  # a card's tone, title and words
        self.sharing: Any = None  # the SharePanel, while it is open
        self._painter: Painter | None = None

    @property
    def painter(self) -> Painter:
        self._painter = self._painter or Painter(self.frame.size)
        return self._painter

    def close_sharing(self) -> None:
        if self.sharing:
            self.sharing.close()
            self.sharing = None

    def release(self) -> None:
        self.close_sharing()
        self.frame, self.picture = replace(self.frame, batches=[]), (None, "")
        if self._painter:
            self._painter.close()
            self._painter = None
