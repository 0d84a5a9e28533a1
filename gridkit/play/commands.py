"""Carries out a player's commands. A message from the page is a method's name and its arguments."""

from collections.abc import Callable
from typing import Any

from gridkit.core.history import Event
from gridkit.paint import alt_text
from gridkit.play.run import Run
from gridkit.play.speaker import Speaker
from gridkit.play.tick_timer import TickTimer


class PlayerCommands:
    def __init__(self, run: Callable[[], Run], timer: TickTimer, send: Callable[..., None]) -> None:
        """Control the game that `run()` returns. `send` takes a message to the page."""
        self.live, self.timer, self.send = run, timer, send
        self.speaker = Speaker(send)

    def input(self, hook: str, *args: Any) -> None:
        run = self.live()
        run.answering |= hook in ("on_key", "on_text", "on_click")
        if run.problem:
            run.engine.release_all()
        else:
            run.attempt(run.engine.handle, Event(hook, args))

    def move(self, x: int, y: int) -> None:
        if self._is_on_board(x, y):
            self.input("on_move", x, y)
        elif self.live().engine.uses("pointer"):
            self.input("on_leave")

    def click(self, x: int, y: int, button: str) -> None:
        if self._is_on_board(x, y):
            if not self.live().engine.ticks:
                self.live().problem = None  # there is no Play button to go on with
            self.input("on_click", x, y, button)

    def unclick(self, x: int, y: int, button: str) -> None:
        engine = self.live().engine
        if engine.input_state.now.button:
            x, y = min(x, engine.world.columns - 1), min(y, engine.world.rows - 1)
            self.input("on_click_up", x, y, button)

    def describe(self, x: int, y: int) -> None:
        if self.live().stale:
            self.live().draw()
        self.send(["say", alt_text.cell(self.live().frame, x, y)])

    def play(self) -> None:
        if not self.live().problem:
            self.resume()

    def resume(self) -> None:
        """Play, even after an error."""
        run = self.live()
        if run.engine.ticks and not self.timer.running and not run.engine.world.ended:
            run.problem, run.unheard = None, 0
            ready = 0 if run.engine.world.ticks else run.engine.settings.get_ready
            self.timer.start(run.period + ready)

    def pause(self) -> None:
        self.timer.stop()
        self.live().engine.release_all()

    def toggle(self) -> None:
        if self.timer.running:
            self.pause()
        elif self.live().engine.world.ended:
            self.again()
        else:
            self.resume()

    def restart(self) -> None:
        self.live().printed.clear()
        self.drive(self.live().engine.restart)

    def again(self) -> None:
        self.restart()
        self.play()

    def dismiss(self) -> None:
        self.live().dismissed = True

    def sound(self) -> None:
        self.speaker.is_on = not self.speaker.is_on

    def drive(self, action: Any, *args: Any) -> None:
        """Stop the timer, and change the game by hand."""
        self.timer.stop()
        self.live().problem = None
        self.live().attempt(action, *args)

    def _is_on_board(self, x: int, y: int) -> bool:
        world = self.live().engine.world
        return bool(0 <= x < world.columns and 0 <= y < world.rows)
