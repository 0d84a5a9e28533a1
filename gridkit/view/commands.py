"""All that the page and the buttons can ask for. A message is a method's name and arguments."""

from typing import Any

from gridkit.core.history import Event
from gridkit.paint import alt_text
from gridkit.view.clock import Clock
from gridkit.view.run import Run
from gridkit.view.seating import Seating
from gridkit.view.slots import Slot
from gridkit.view.stage import Stage


class Commands:
    def __init__(self, seating: Seating, stage: Stage, clock: Clock) -> None:
        self._seating, self._stage, self._clock = seating, stage, clock

    @property
    def _run(self) -> Run:
        return self._seating.run

    def appear(self, place: int, page: str, pixel_ratio: float) -> None:
        seating = self._seating
        if seating.is_at(place):
            if seating.page not in (None, page):
                self._clock.stop()
            seating.page = page
            self._run.painter.start_afresh(pixel_ratio)
            self._stage.speaker.forget()
            if seating.woken:
                self._begin()

    def dock(self, has_panel: bool) -> None:
        self._seating.set_panel(has_panel)

    def leave(self, place: int) -> None:
        if self._seating.is_at(place):
            self._pause()

    def receipt(self, wire: str, receipt: int, when: float) -> None:
        if wire == self._run.painter.wire.id:
            self._run.painter.flow.received(receipt, when)

    def wake(self, slot: Slot) -> None:
        if slot in self._seating.slots:
            self._seating.move_to(slot)
            self._seating.woken = True
            if self._seating.page:  # the stage has not had to move
                self._begin()

    def input(self, hook: str, *args: Any) -> None:
        self._run.answering |= hook in ("on_key", "on_click")
        if self._run.problem:
            self._run.engine.let_go()
        else:
            self._run.attempt(self._run.engine.handle, Event(hook, args))

    def move(self, x: int, y: int) -> None:
        if self._is_on_board(x, y):
            self.input("on_move", x, y)
        elif self._run.engine.uses("pointer"):
            self.input("on_leave")

    def click(self, x: int, y: int, button: str) -> None:
        if self._is_on_board(x, y):
            if not self._run.engine.ticks:
                self._run.problem = None  # there is no Play button to go on with
            self.input("on_click", x, y, button)

    def unclick(self, x: int, y: int, button: str) -> None:
        world = self._run.engine.world
        if self._run.engine.hands.now.button:
            self.input("on_click_up", min(x, world.columns - 1), min(y, world.rows - 1), button)

    def sound(self) -> None:
        self._stage.speaker.is_on = not self._stage.speaker.is_on

    def describe(self, x: int, y: int) -> None:
        if self._run.stale:
            self._run.draw()
        self._stage.bridge.send(["say", alt_text.cell(self._run.frame, x, y)])

    def play(self) -> None:
        if not self._run.problem:
            self.resume()

    def resume(self) -> None:
        """Play, even after an error."""
        run = self._run
        if run.engine.ticks and not self._clock.running and not run.engine.world.ended:
            run.problem, run.unheard = None, 0
            ready = 0 if run.engine.world.ticks else run.engine.settings.get_ready
            self._clock.start(run.period + ready)

    def toggle(self) -> None:
        if self._clock.running:
            self._pause()
        elif self._run.engine.world.ended:
            self.again()
        else:
            self.resume()

    def step(self) -> None:
        if self._run.engine.ticks or self._run.engine.history.future:
            self._drive(self._run.engine.step)

    def rewind(self) -> None:
        self._drive(self._run.engine.rewind, 1)

    def seek(self, position: int) -> None:
        self._drive(self._run.engine.seek, position)

    def restart(self) -> None:
        self._run.printed.clear()
        self._drive(self._run.engine.restart)

    def again(self) -> None:
        self.restart()
        self.play()

    def dismiss(self) -> None:
        self._run.dismissed = True

    def speed(self, speed: float) -> None:
        self._run.speed = speed

    def inspect(self) -> None:
        self._stage.toggle_inspector()

    def _pause(self) -> None:
        self._clock.stop()
        self._run.engine.let_go()

    def _begin(self) -> None:
        self._seating.woken = False
        self._stage.bridge.send(["focus"])
        self.play()

    def _is_on_board(self, x: int, y: int) -> bool:
        world = self._run.engine.world
        return bool(0 <= x < world.columns and 0 <= y < world.rows)

    def _drive(self, action: Any, *args: Any) -> None:
        self._clock.stop()
        self._run.problem = None
        self._run.attempt(action, *args)
