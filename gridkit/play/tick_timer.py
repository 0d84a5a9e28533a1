"""Keeps track of when the next tick is due."""

import time

_TOO_LATE = 0.2  # seconds; a longer delay is forgotten, and not made up in a burst


class TickTimer:
    def __init__(self) -> None:
        self.next_tick: float | None = None

    @property
    def running(self) -> bool:
        return self.next_tick is not None

    def start(self, period: float) -> None:
        self.next_tick = time.monotonic() + period

    def stop(self) -> None:
        self.next_tick = None

    def is_due(self, now: float) -> bool:
        if self.next_tick is None or now < self.next_tick:
            return False
        if now - self.next_tick > _TOO_LATE:
            self.next_tick = now
        return True

    def wait(self) -> float:
        """Seconds until the next tick, or -1 if there is none to come."""
        return -1 if self.next_tick is None else max(0, self.next_tick - time.monotonic())

    def ticked(self, period: float) -> None:
        if self.next_tick is not None:
            self.next_tick += period
