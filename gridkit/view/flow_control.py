"""Holds frames back from a page that lags, so that the lag stays short and never grows.

Now and then a frame carries a number, which the page sends back. Each such receipt costs the kernel
and the page more than a small frame does, so they are few.
"""

import math
import time
from collections import deque

_EVERY_SECONDS = 0.5
_EVERY_BYTES = 200_000
_SPARE = 2  # receipts


class FlowControl:
    def __init__(self) -> None:
        self._count = 0
        self._asked_at = 0.0
        self._bytes = 0
        self._awaited: deque[tuple[int, float]] = deque()
        self._came: deque[float] = deque()
        self._best_trip: float | None = None  # not of recent trips, which a backlog lengthens

    def sent(self, size: int) -> int | None:
        """Count a frame of `size` bytes, and give its number if it should ask for a receipt."""
        now = time.monotonic()
        self._bytes += size
        if self._bytes < _EVERY_BYTES and now < self._asked_at + _EVERY_SECONDS:
            return None
        self._count, self._asked_at, self._bytes = self._count + 1, now, 0
        self._awaited.append((self._count, now))
        return self._count

    def received(self, receipt: int, when: float) -> None:
        self._came.append(when)
        while self._awaited and self._awaited[0][0] <= receipt:
            number, sent_at = self._awaited.popleft()
            if number == receipt:
                self._best_trip = min(when - sent_at, self._best_trip or math.inf)

    def reset(self) -> None:
        self._awaited.clear()

    def is_open(self) -> bool:
        """Return whether a frame may be sent: about one round trip's worth may be under way."""
        while self._came and self._came[0] < time.monotonic() - (self._best_trip or 0):
            self._came.popleft()
        return len(self._awaited) < len(self._came) + _SPARE
