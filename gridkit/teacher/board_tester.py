"""Plays each board that a notebook shows, to find the errors that would only show under it."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gridkit.core import snapshot
from gridkit.core.engine import Engine
from gridkit.core.history import TICK, Event, History
from gridkit.play.run import Run
from gridkit.view.game_loop import the_game_loop

TICKS = 12


class BoardTester:
    """After each cell, plays the boards that are new, and the live one if its hooks have changed.

    `expected` holds a pattern for each error that the lesson means to show.
    """

    def __init__(self, shell: Any, expected: Sequence[str] = ()) -> None:
        self.problems: list[str] = []
        self.played: set[str] = set()  # the hooks that were tried
        self._expected = expected
        self._hooks: dict[int, Any] = {}
        shell.events.register("post_run_cell", self._after_cell)

    def raise_first(self, is_expected: bool) -> None:
        """Raise the first problem found since the last call, unless it is expected."""
        found, self.problems = self.problems, []
        if found and not is_expected:
            raise RuntimeError(found[0])

    def _after_cell(self, _result: Any) -> None:
        active = the_game_loop().active
        for slot in active.slots:
            hooks = dict(slot.run.engine.hooks)
            is_new = slot.number not in self._hooks
            if is_new or (slot is active.slot and self._hooks[slot.number] != hooks):
                self._hooks[slot.number] = hooks
                try:
                    with _put_back(slot.run):
                        self._play(slot.run)
                except Exception as error:  # IPython would only print it
                    self.problems.append(f"The watcher failed: {error!r}")

    def _play(self, run: Run) -> None:
        engine = run.engine
        draw = engine.hooks.get("on_draw")
        if draw and not engine.ticks and {"ticks", "time"} & {*draw.function.__code__.co_names}:
            self.problems.append(f"{draw.name} shows a clock that never ticks")
        if not self._does(run, engine.started):
            return
        failed = set()  # once is enough, and an endless loop takes seconds
        for event in _events(engine):
            if (event.hook in engine.hooks or engine.uses("keys")) and event not in failed:
                self.played.add(event.hook)
                if engine.world.ended:
                    self._does(run, engine.restart)
                if not self._does(run, engine.handle, event):
                    failed.add(event)

    def _does(self, run: Run, action: Callable[..., Any], *args: Any) -> bool:
        run.problem = None
        run.attempt(action, *args)
        run.draw()
        problem = run.problem
        is_expected = any(re.search(pattern, str(problem), re.S) for pattern in self._expected)
        if problem and not problem.unwritten and not is_expected:
            self.problems.append(f"{_when(*args)}: {problem}")
        return not problem


def _when(event: Event | None = None) -> str:
    return f"In {event.hook}{list(event[1]) or ''}" if event else "At the start"


def _events(engine: Engine) -> Iterator[Event]:
    yield TICK
    for key in engine.keys_wanted():
        yield from (Event("on_key", (key,)), TICK, Event("on_key_up", (key,)))
    for text in "aZ7 ñ?" if "on_text" in engine.hooks else "":
        yield Event("on_text", (text,))
    right, bottom = engine.world.columns - 1, engine.world.rows - 1
    for x, y in [(right // 2, bottom // 2), (0, 0), (right, bottom)]:
        yield Event("on_move", (x, y))
        for button in ("left", "right"):
            yield from (Event(hook, (x, y, button)) for hook in ("on_click", "on_click_up"))
    yield from [TICK] * TICKS


@contextlib.contextmanager
def _put_back(run: Run) -> Iterator[None]:
    """Restore the game after this block, so that later cells find it as they left it."""
    engine = run.engine
    kept = engine.world, engine.history, engine.needs_start, run.problem
    engine.history = History()
    engine.mark()
    try:
        with snapshot.preserving(engine.world):
            yield
    finally:
        engine.release_all()
        engine.world, engine.history, engine.needs_start, run.problem = kept
        engine.mark()
