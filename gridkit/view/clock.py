"""The kernel's one game clock: a timer on its event loop that any thread may wake."""

import asyncio
import contextlib
import time
from collections.abc import Callable

from gridkit.core.notebook import shell
from gridkit.play.tick_timer import TickTimer

_QUICK = 0.01  # seconds; slower work waits, so that the keys which queue up share one frame
# After work, the kernel is left to its messages for this part of the time that the work took. It
# gets more while the page is sending some, so that a slow game builds up no backlog.
_REST, _REST_FOR_MESSAGES = 0.02, 0.2


class Clock(TickTimer):
    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__()
        self._work = work
        self._loop = _kernel_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0
        self._took = 0.0
        self._rested_at = 0.0
        self._was_woken = False

    def wake(self) -> None:
        """Have the work done soon, on the kernel's own thread."""
        self._was_woken = True
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._set_timer, time.monotonic())

    def wake_now(self) -> None:
        """Do quick work at once if this is that thread, before the kernel tidies up a message."""
        if self._took < _QUICK and self._loop and _running_loop() is self._loop:
            self._ring()
        else:
            self.wake()

    def _set_timer(self, when: float) -> None:
        assert self._loop
        when = max(when, self._rested_at)
        if self._timer:
            if self._timer_at <= when:
                return
            self._timer.cancel()
        self._timer_at = when
        self._timer = self._loop.call_later(max(0, when - time.monotonic()), self._ring)

    def _ring(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        rest, self._was_woken = _REST_FOR_MESSAGES if self._was_woken else _REST, False
        began = time.monotonic()
        try:
            self._work()
        finally:
            now = time.monotonic()
            self._took = now - began
            self._rested_at = now + min(0.1, self._took * rest)
            if self.next_tick is not None:
                self._set_timer(self.next_tick)


def _kernel_loop() -> asyncio.AbstractEventLoop | None:
    """The main shell's loop, even when asked from a subshell's thread."""
    with contextlib.suppress(AttributeError):
        loop: asyncio.AbstractEventLoop = shell().kernel.io_loop.asyncio_loop
        return loop
    return _running_loop()


def _running_loop() -> asyncio.AbstractEventLoop | None:
    with contextlib.suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None
