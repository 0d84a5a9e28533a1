"""Adapts a game's page to a script: errors go to the terminal, and pictures are sent as drawn."""

import contextlib
import sys
import traceback
from collections.abc import Iterator

from gridkit.core.errors import explain, is_learners
from gridkit.paint import bitmaps
from gridkit.play.run import Run
from gridkit.share.page import Page, ToPage

_PIXELS = 20_000_000  # of pictures that the page holds; a game may make a new one for each frame
_LEAST = 10_000  # pixels that even a tiny picture counts as


class TerminalRun(Run):
    """A run that leaves `print` alone, and prints its errors as any program does."""

    @contextlib.contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.problem = explain(error)
            report = traceback.TracebackException.from_exception(error)
            _drop_library_frames(report)
            print(*report.format(), sep="", end="", file=sys.stderr, flush=True)


def _drop_library_frames(report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if is_learners(frame.filename)]
    for earlier in filter(None, [report.__cause__, report.__context__]):
        _drop_library_frames(earlier)


class ScriptPage(Page):
    """One visit to a script's game. A reload makes a new one, for the same run."""

    def __init__(self, run: Run, to_page: ToPage) -> None:
        super().__init__(run, to_page)
        self._pictures: dict[str, int] = {}  # the size of each that the page has, by its key
        run.stale = True

    def send_frame(self) -> None:
        """Send the pictures that the page lacks, and then the frame."""
        batches = self.live().frame.batches
        sprites = (style[0] for kind, style, _ in batches if kind == "images")
        drawn = {one.key: one for one in sprites if not one.is_grid}  # a frame holds its own grids
        if sum(self._pictures.values()) > _PIXELS:
            for key in self._pictures.keys() - drawn.keys():
                del self._pictures[key]
                self.send(["forget", key])
        for key in drawn.keys() - self._pictures.keys():
            _, data, (width, height) = bitmaps.of_sprite(drawn[key])
            self._pictures[key] = max(_LEAST, width * height)
            self.send(["picture", key], [data])
        super().send_frame()
