"""One game as the page knows it: its last good frame, its error, and what it printed."""

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import Any

from gridkit.core.engine import Engine
from gridkit.core.errors import Explanation, explain
from gridkit.core.frame import Frame
from gridkit.core.history import TICK
from gridkit.play.print_buffer import PrintBuffer
from gridkit.play.tick_timer import TickTimer


class Run:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        given = engine.settings
        self.frame = Frame(given.columns + given.panel, given.rows, given.cell)
        self.stale = True  # the frame may not show the world as it is now
        self.problem: Explanation | None = None
        self.printed = PrintBuffer()
        self.speed = 1.0
        self.dismissed = False  # the ending's panel has been put away
        self.answering = False  # the next frame shows what a key or a click did
        self.unheard = 0.0  # seconds of play since the page last kept up

    @property
    def period(self) -> float:
        return self.engine.world.interval / self.speed

    def catch_up(self, timer: TickTimer) -> None:
        """Begin a new game if one is wanted, and play the ticks that are due."""
        engine, now = self.engine, time.monotonic()
        if engine.needs_start and not self.problem:
            self.attempt(engine.restart)
        while timer.is_due(now) and not self.problem and not engine.world.ended:
            self.attempt(engine.handle, TICK)
            timer.ticked(self.period)
            self.unheard += self.period
            if time.monotonic() > now + 0.1:
                break

    def attempt(self, action: Callable[..., Any], *args: Any) -> None:
        """Change the world, keeping any error to show."""
        with self.catching():
            self.stale = True
            action(*args)

    def draw(self) -> None:
        self.stale = False
        if self.problem:
            return
        with self.catching():
            self.frame = self.engine.frame()
        if self.problem:
            self.engine.undo_to_mark()

    @contextlib.contextmanager
    def catching(self) -> Iterator[None]:
        """Keep what the learner's code prints, and any error that it raises, for the page."""
        out: Any = self.printed
        try:
            with contextlib.redirect_stdout(out), contextlib.redirect_stderr(out):
                yield
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            self.problem = explain(error)
