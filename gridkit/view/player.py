"""Plays the kernel's one live game: input, then ticks, then a frame, always on one thread."""

import re
import threading
import time
from collections import deque
from functools import cache
from typing import Any

from gridkit.core.errors import Explanation, shell
from gridkit.core.history import TICK, Event
from gridkit.paint import alt_text
from gridkit.view.clock import Clock
from gridkit.view.run import Run
from gridkit.view.slots import Slot, Slots
from gridkit.view.stage import Stage

_FRAME = 1 / 60
_PAGE_GONE = 3.0  # seconds of play with no word from the page
_DEFINES = re.compile(r"^\s*(def |class |import |from |[\w.,\[\] ]+=[^=])", re.MULTILINE)


class Player:
    def __init__(self) -> None:
        self.slots = Slots()
        self.slot: Slot | None = None
        self.run: Run
        self._stage = Stage(self.post)
        self._clock = Clock(self._work)
        self._inbox: deque[tuple[Any, ...]] = deque()
        self._lock = threading.RLock()
        self._page: str | None = None  # the page that shows the live slot, once one does
        self._unheard = 0.0
        self._held_back = False  # a frame may be waiting for the page to catch up
        self._woken = False
        self._answering = False  # the next frame shows what a key or a click did
        self._drawn_at = 0.0
        self._staged_at = 0.0
        self._problem_before_cell: Explanation | None = None
        if ipython := shell():
            ipython.events.register("pre_run_cell", self._before_cell)
            ipython.events.register("post_run_cell", self._after_cell)

    @property
    def playing(self) -> bool:
        return self._clock.next_tick is not None

    def open(self, run: Run) -> Slot:
        """Make a new slot for `run`, and make it the live one."""
        with self._lock:
            slot = Slot(run, lambda slot: self.post("wake", slot))
            self.slots.add(slot)
            self.move_to(slot)
            return slot

    def move_to(self, slot: Slot) -> None:
        with self._lock:
            if self.slot is not slot:
                if self.slot and self.slot in self.slots:
                    self.slot.sleep()
                if not self.slot or self.run is not slot.run:
                    self.pause()
                self._page, self._woken, self._staged_at = None, False, 0
            self.slot, self.run = slot, slot.run
            self.run.engine.mark()
            self.run.problem = None
            self.run.draw()
            self._stage.mount(self.run)
            self._show()
            slot.hold(self._stage.box)

    def post(self, *message: Any) -> None:
        """Called from widgets' callbacks, on any thread."""
        if message[0] == "receipt":
            message += (time.monotonic(),)
        self._inbox.append(message)
        if message[0] in ("input", "click"):
            self._clock.wake_now()
        elif message[0] != "receipt" or self._held_back:
            self._clock.wake()

    def refresh(self) -> None:
        self._clock.wake()

    def play(self) -> None:
        run = self.run
        if run.engine.ticks and not self.playing and not run.engine.world.ended:
            run.problem, self._unheard = None, 0
            self._clock.start(run.period)
        self.refresh()

    def pause(self) -> None:
        self._clock.stop()

    def _work(self) -> None:
        with self._lock, self.run.engine.lock:
            self.run.engine.mark()
            for _ in range(len(self._inbox)):
                name, *args = self._inbox.popleft()
                superseded = name in ("move", "seek") and any(m[0] == name for m in [*self._inbox])
                if not superseded:
                    getattr(self, f"_on_{name}")(*args)
            self._tick()
            self._show()

    def _tick(self) -> None:
        run, now = self.run, time.monotonic()
        if run.engine.needs_start and not run.problem:
            run.attempt(run.engine.restart)
        while self._clock.is_due(now) and not run.problem and not run.engine.world.ended:
            run.attempt(run.engine.handle, TICK)
            self._clock.ticked(run.period)
            self._unheard += run.period
            if time.monotonic() > now + 0.1:
                break

    def _show(self) -> None:
        run = self.run
        self._held_back = not run.painter.flow.is_open()
        if not self._held_back:
            self._unheard = 0
            # Ticks may come faster than any screen shows them.
            too_soon = time.monotonic() - self._drawn_at < _FRAME * 0.7
            if run.stale and not (self.playing and too_soon and run.period < _FRAME * 0.9):
                self._drawn_at = time.monotonic()
                run.draw()
            run.painter.paint(run.frame, self._answering)
            self._answering = False
        if run.problem or run.engine.world.ended or (self._page and self._unheard > _PAGE_GONE):
            self.pause()
        run.dismissed &= run.engine.world.ended
        # The status line is a message of its own, and nobody can read it 60 times a second.
        is_quick = self.playing and run.period < 0.04
        if not is_quick or time.monotonic() > self._staged_at + 0.2:
            self._staged_at = time.monotonic() if is_quick else 0
            self._stage.update(run, self.playing)

    def _before_cell(self, _info: Any) -> None:
        self._problem_before_cell = self.run.problem if self.slot else None

    def _after_cell(self, result: Any) -> None:
        """A cell may have mended a helper, or changed the world, without touching a hook."""
        if not self.slot or result is None:
            return
        mended = result.success and _DEFINES.search(result.info.raw_cell or "")
        if mended and self.run.problem is self._problem_before_cell:
            self.run.problem = None
        self.run.stale = True
        self.refresh()

    # What the page and the buttons can post.

    def _on_appear(self, slot: int, page: str, pixel_ratio: float) -> None:
        if self.slot and slot == self.slot.number:
            if self._page not in (None, page):
                self.pause()
            self._page = page
            self.run.painter.start_afresh(pixel_ratio)
            if self._woken:
                self._woken = False
                self._stage.bridge.send(["focus"])
                if not self.run.problem:
                    self.play()

    def _on_leave(self, slot: int) -> None:
        if self.slot and slot == self.slot.number:
            self.pause()

    def _on_receipt(self, wire: str, receipt: int, when: float) -> None:
        if wire == self.run.painter.wire.id:
            self.run.painter.flow.received(receipt, when)

    def _on_wake(self, slot: Slot) -> None:
        if slot in self.slots and slot is not self.slot:
            self.move_to(slot)
            self._woken = True

    def _on_input(self, hook: str, *args: Any) -> None:
        self._answering |= hook in ("on_key", "on_click")
        if not self.run.problem:
            self.run.attempt(self.run.engine.handle, Event(hook, args))

    def _on_move(self, x: int, y: int) -> None:
        if (x < self.run.engine.world.columns) and (y < self.run.engine.world.rows):
            self._on_input("on_move", x, y)

    def _on_click(self, x: int, y: int, button: str) -> None:
        if (x < self.run.engine.world.columns) and (y < self.run.engine.world.rows):
            if not self.run.engine.ticks:
                self.run.problem = None  # there is no Play button to go on with
            self._on_input("on_click", x, y, button)

    def _on_describe(self, x: int, y: int) -> None:
        if self.run.stale:
            self.run.draw()
        self._stage.bridge.send(["say", alt_text.cell(self.run.frame, x, y)])

    def _on_play(self) -> None:
        if not self.run.problem:
            self.play()

    def _on_toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def _on_step(self) -> None:
        if self.run.engine.ticks or self.run.engine.history.future:
            self._drive(self.run.engine.step)

    def _on_rewind(self) -> None:
        self._drive(self.run.engine.rewind, 1)

    def _on_seek(self, position: int) -> None:
        self._drive(self.run.engine.seek, position)

    def _on_restart(self) -> None:
        self.run.printed.clear()
        self._drive(self.run.engine.restart)

    def _on_again(self) -> None:
        self._on_restart()
        self._on_play()

    def _on_dismiss(self) -> None:
        self.run.dismissed = True

    def _on_speed(self, speed: float) -> None:
        self.run.speed = speed

    def _on_inspect(self) -> None:
        self._stage.toggle_inspector()

    def _drive(self, action: Any, *args: Any) -> None:
        self.pause()
        self.run.problem = None
        self.run.attempt(action, *args)


@cache
def the_player() -> Player:
    return Player()
