"""Stores recent play, for stepping back and going forward again through the same events."""

from collections import deque
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridkit.core import limits
from gridkit.core.input_state import Held
from gridkit.core.snapshot import Snapshot


class Event(NamedTuple):
    hook: str
    args: tuple[Any, ...] = ()
    held: Held = Held()  # as the event's hook saw it, so that a replay sees the same


TICK = Event("on_tick")


@dataclass
class Moment:
    """One step (a tick, or a move in a game with no ticks), and the input that followed it."""

    before: Snapshot
    events: list[Event]


class History:
    def __init__(self) -> None:
        self.past: deque[Moment] = deque()
        self.future: list[list[Event]] = []  # the events of each undone step; the next one is last
        self.size = 0

    @property
    def latest(self) -> Snapshot | None:
        return self.past[-1].before if self.past else None

    def begin(self, before: Snapshot, event: Event) -> None:
        self.past.append(Moment(before, [event]))
        self.size += before.size
        # The latest step always stays, so that an error can be undone in a world of any size.
        while len(self.past) > 1 and (
            len(self.past) > limits.HISTORY_STEPS or self.size > limits.HISTORY_BYTES
        ):
            self.size -= self.past.popleft().before.size

    def note(self, event: Event) -> None:
        if not self.past:
            return
        events = self.past[-1].events
        if event.hook == events[-1].hook == "on_move":
            events.pop()  # a pointer can wander over a paused game for hours
        events.append(event)

    def back(self) -> Snapshot:
        moment = self.past.pop()
        self.size -= moment.before.size
        self.future.append(moment.events)
        return moment.before
