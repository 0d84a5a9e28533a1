"""How many frames may be on their way to the page, so that lag stays short and never grows."""

import time
from collections import deque

_SPARE = 3  # the page reports every second frame, and may be drawing one more


class Flow:
    def __init__(self) -> None:
        self._count = 0
        self._unreported: deque[tuple[int, float]] = deque()
        self._round_trips: deque[float] = deque(maxlen=300)

    def sent(self) -> int:
        self._count += 1
        self._unreported.append((self._count, time.monotonic()))
        return self._count

    def drawn(self, frame: int, when: float) -> None:
        while self._unreported and self._unreported[0][0] <= frame:
            number, sent_at = self._unreported.popleft()
            if number == frame:
                self._round_trips.append(when - sent_at)

    def reset(self) -> None:
        self._unreported.clear()

    def is_open(self) -> bool:
        """Frames younger than the best round trip cannot be reported yet, so do not count."""
        if len(self._unreported) < _SPARE:
            return True
        return self._unreported[_SPARE - 1][1] > time.monotonic() - min(
            self._round_trips, default=0
        )
