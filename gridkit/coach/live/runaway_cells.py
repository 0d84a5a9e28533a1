"""Keeps a loop that never ends, outside any function, from freezing the page or the computer."""

import _thread
import sys
import threading
from typing import Any

from gridkit.core import guard, limits
from gridkit.language import tr, tr_later

_CUT = tr_later("The rest is not shown. If this loop never ends, click ■ in the toolbar.")
if sys.platform == "emscripten":  # where ■ does not reach a running cell
    _CUT = tr_later(
        "The rest is not shown. If this loop never ends, choose Kernel ▸ Restart Kernel, "
        "and then Continue."
    )
_SLOW = tr_later("This cell is still running. If its loop never ends, click ■ in the toolbar.")
_FULL = tr_later(
    "This cell was stopped because it kept taking memory. Does a loop add to a list forever?"
)
_PATIENCE = 50  # fifths of a second


class _Cutter:
    """Stands in for sys.stdout."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream
        self._lines, self._letters = limits.CELL_LINES, limits.CELL_LINES * 100

    def write(self, text: str) -> int:
        if self._lines > 0 and self._letters > 0:
            self.stream.write(text[: self._letters])
            self._lines -= text.count("\n")
            self._letters -= len(text)
            if self._lines <= 0 or self._letters <= 0:
                self.stream.write(f"\n… {tr(_CUT)}\n")
                self.stream.flush()
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class RunawayCells:
    def __init__(self, ipython: Any) -> None:
        self._done = threading.Event()
        ipython.events.register("pre_run_cell", self._before)
        ipython.events.register("post_run_cell", self._after)

    def _before(self, _info: Any) -> None:
        self._after(None)
        stream, sys.stdout = sys.stdout, _Cutter(sys.stdout)
        if sys.platform != "emscripten":
            self._done = threading.Event()
            threading.Thread(target=_watch, args=(self._done, stream), daemon=True).start()

    def _after(self, _result: Any) -> None:
        self._done.set()
        if isinstance(sys.stdout, _Cutter):
            sys.stdout = sys.stdout.stream


def _watch(done: threading.Event, stream: Any) -> None:
    before, polls = guard.memory_used(), 0
    while not done.wait(0.2):
        polls += 1
        if guard.memory_used() - before > limits.CELL_BYTES:
            stream.write(tr(_FULL) + "\n")
            while not done.is_set():  # one that lands in a finalizer is lost
                _thread.interrupt_main()
                done.wait(1)
        if polls == _PATIENCE:
            stream.write(tr(_SLOW) + "\n")
