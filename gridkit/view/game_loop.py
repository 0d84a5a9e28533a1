"""Plays the kernel's one live game: input, then ticks, then a frame, always on one thread."""

import threading
import time
from collections import deque
from functools import cache
from typing import Any

from gridkit.core.engine import Engine
from gridkit.view.active_game import ActiveGame
from gridkit.view.cell_watch import watch_cells
from gridkit.view.clock import Clock
from gridkit.view.commands import NotebookCommands
from gridkit.view.notebook_run import NotebookRun
from gridkit.view.slots import Slot
from gridkit.view.stage import Stage

_FRAME = 1 / 60
_PAGE_GONE = 3.0  # seconds of play with no word from the page


class GameLoop:
    def __init__(self) -> None:
        self.clock = Clock(self._work)
        self.stage = Stage(self.post)
        self.active = ActiveGame(self.stage, self.clock, self.post)
        self.commands = NotebookCommands(self.active, self.stage, self.clock)
        self._inbox: deque[tuple[Any, ...]] = deque()
        self._lock = threading.RLock()
        self._held_back = False  # a frame may be waiting for the page to catch up
        self._drawn_at = 0.0
        self._staged_at = 0.0
        watch_cells(self.active, self.clock.wake)

    def open(self, run: NotebookRun, is_boxed: bool = False) -> Slot:
        """Make a new slot for `run`, and make it the live one."""
        with self._lock:
            slot = self.active.new_slot(run, is_boxed)
            self.move_to(slot)
            return slot

    def move_to(self, slot: Slot) -> None:
        with self._lock:
            self.active.move_to(slot)
            self._show()

    def begin(self, engine: Engine) -> None:
        """Make the latest board of this game the live one, with a new game on it."""
        for slot in [one for one in self.active.slots if one.run.engine is engine][-1:]:
            self.clock.stop()
            engine.needs_start = True
            self.move_to(slot)

    def post(self, *message: Any) -> None:
        """Queue one of `NotebookCommands`. Called from widgets' callbacks, on any thread."""
        if message[0] == "receipt":
            message += (time.monotonic(),)
        self._inbox.append(message)
        if message[0] in ("input", "click"):
            self.clock.wake_now()
        elif message[0] != "receipt" or self._held_back:
            self.clock.wake()

    def _work(self) -> None:
        with self._lock, self.active.run.engine.lock:
            self.active.run.engine.mark()
            for _ in range(len(self._inbox)):
                name, *args = self._inbox.popleft()
                # A drag's every cell counts, unless the game has fallen behind.
                is_drag = self.active.run.engine.input_state.now.button and len(self._inbox) < 8
                can_skip = name == "seek" or (name == "move" and not is_drag)
                superseded = can_skip and bool(self._inbox) and self._inbox[0][0] == name
                if not superseded:
                    getattr(self.commands, name)(*args)
            self.active.run.catch_up(self.clock)
            self.commands.speaker.play(self.active.run.engine)
            self._show()

    def _show(self) -> None:
        run, clock = self.active.run, self.clock
        self._held_back = not run.painter.flow.is_open()
        if not self._held_back:
            run.unheard = 0
            # Ticks may come faster than any screen shows them.
            too_soon = time.monotonic() - self._drawn_at < _FRAME * 0.7
            if run.stale and not (clock.running and too_soon and run.period < _FRAME * 0.9):
                self._drawn_at = time.monotonic()
                run.draw()
            run.painter.paint(run.frame, run.answering)
            run.answering = False
        is_unseen = self.active.page and run.unheard > _PAGE_GONE
        if run.problem or run.engine.world.ended or is_unseen:
            clock.stop()
        run.dismissed &= run.engine.world.ended
        # The status line is a message of its own, and nobody can read it 60 times a second.
        is_quick = clock.running and run.period < 0.04
        if not is_quick or time.monotonic() > self._staged_at + 0.2:
            self._staged_at = time.monotonic() if is_quick else 0
            self.stage.update(run, clock.running)


@cache
def the_game_loop() -> GameLoop:
    return GameLoop()
