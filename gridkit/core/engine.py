"""Runs a game's hooks on its world, one event at a time. It knows nothing of clocks or pages."""

import random
import threading
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from gridkit.core import hooks, limits, snapshot
from gridkit.core.errors import plain
from gridkit.core.frame import Frame
from gridkit.core.guard import guarded
from gridkit.core.history import TICK, Event, History
from gridkit.core.screen import Screen
from gridkit.core.world import World, built_ins, pass_tick

_SLOW_TIP = (
    "To slow a game down, set world.interval: time.sleep freezes it."
    " If the work does end, give it longer with game.time_limit = 10."
)
_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()


@dataclass
class Settings:
    columns: int
    rows: int
    cell: int
    interval: float
    panel: int
    seed: int | str | None
    title: str | None
    time_limit: float = limits.HOOK_SECONDS


class Control(NamedTuple):
    widget: Any
    observer: Callable[[Any], None]


class Engine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.hooks: dict[str, hooks.Hook] = {}
        self.controls: dict[str, Control] = {}
        self.history = History()
        self.world = World(settings.columns, settings.rows, settings.interval)
        self.needs_start = True
        self.on_change: Callable[[], None] = lambda: None  # code has changed the game
        self.lock = threading.RLock()  # a widget's callback may run on another thread
        self._draw_random = random.Random(settings.seed)
        self._at_mark: snapshot.Snapshot | None = None
        self._steps_since_mark = 0
        _engines.add(self)

    @property
    def ticks(self) -> bool:
        return "on_tick" in self.hooks

    def set_hook(self, name: str, function: Any) -> None:
        self.hooks[name] = hooks.fit(name, function)
        self.needs_start |= name == "on_start"
        self.on_change()

    def add_control(self, name: str, widget: Any, restart: bool) -> None:
        def changed(_change: Any) -> None:
            with self.lock:
                self.needs_start |= restart
                self._copy_controls(self.world)
            self.on_change()

        setattr(self.world, name, widget.value)  # refuses a read-only name
        if old := self.controls.get(name):
            old.widget.unobserve(old.observer, "value")
        self.controls[name] = Control(widget, changed)
        widget.observe(changed, "value")
        changed(None)

    def started(self) -> World:
        with self.lock:
            if self.needs_start:
                self.restart()
            return self.world

    def restart(self) -> None:
        with self.lock:
            self.needs_start = True  # and it stays so if on_start fails
            given = self.settings
            world = World(given.columns, given.rows, given.interval, given.seed)
            self._copy_controls(world)
            self._call("on_start", world)
            kit = built_ins(world)
            kit.started, kit.dt = True, kit.interval
            self.world, self.history, self.needs_start = world, History(), False
            self.mark()

    def handle(self, event: Event) -> None:
        """Something new happens. A tick, key or click replaces whatever had been rewound."""
        with self.lock:
            if self.started().ended or (event.hook not in self.hooks and event != TICK):
                return
            if event.hook not in ("on_move", "on_key_up"):
                self.history.future.clear()
            self._run([event])

    def step(self) -> None:
        """Play the next rewound step again, with today's hooks, or else tick."""
        with self.lock:
            self.started()
            if self.history.future:
                self._run(self.history.future.pop())
            else:
                self.handle(TICK)

    def rewind(self, steps: int) -> None:
        with self.lock:
            self.started()
            undone = [self.history.back() for _ in range(min(steps, len(self.history.past)))]
            if undone:
                self._restore(undone[-1])
            self.mark()

    def seek(self, position: int) -> None:
        """Go back, or forward again, until `position` steps lie behind."""
        with self.lock:
            ahead = position - len(self.history.past)
            self.rewind(max(0, -ahead))
            for _ in range(min(ahead, len(self.history.future))):
                self.step()

    def mark(self) -> None:
        self._at_mark, self._steps_since_mark = None, 0

    def undo_to_mark(self) -> None:
        """Take back the events since `mark`, because their result could not be drawn."""
        with self.lock:
            if self._steps_since_mark:
                self.rewind(self._steps_since_mark)
            elif self._at_mark:
                self._restore(self._at_mark)

    def frame(self, world: World | None = None) -> Frame:
        with self.lock:
            world = world or self.started()
            kit, given = built_ins(world), self.settings
            frame = Frame(kit.columns + given.panel, kit.rows, given.cell)
            # Frames are skipped under load, so drawing must not use up the rules' random numbers.
            rules_random, kit.random = kit.random, self._draw_random
            try:
                self._call("on_draw", world, Screen(frame))
            finally:
                kit.random = rules_random
            return frame

    def _run(self, events: list[Event]) -> None:
        """Apply each event, or leave the world as it was and keep the event for the next Step."""
        for index, event in enumerate(events):
            if self.world.ended:
                return
            before = snapshot.take(self.world)
            if event == TICK:
                pass_tick(self.world)
            try:
                self._call(event.hook, self.world, *event.args)
            except BaseException:
                self._restore(before)
                self.history.future.append(events[index:])
                raise
            self._at_mark = self._at_mark or before
            is_move = not self.ticks and event.hook in ("on_click", "on_key")
            if event == TICK or (is_move and snapshot.take(self.world).data != before.data):
                self.history.begin(before, event)
                self._steps_since_mark += 1
            else:
                self.history.note(event)

    def _restore(self, state: snapshot.Snapshot) -> None:
        snapshot.restore(state, self.world)
        self._copy_controls(self.world)

    def _call(self, name: str, world: World, *args: Any) -> None:
        if hook := self.hooks.get(name):
            try:
                guarded(partial(hook.call, world, *args), self.settings.time_limit, _SLOW_TIP)
            except Exception as error:
                plain(error)
                raise
            self._copy_controls(world)

    def _copy_controls(self, world: World) -> None:
        for name, control in self.controls.items():
            setattr(world, name, control.widget.value)


def all_engines() -> list[Engine]:
    return list(_engines)


def swap_everywhere(old: Any, new: Any) -> None:
    """Make every game that has `old` as a hook use `new`."""
    for engine in all_engines():
        for name, hook in list(engine.hooks.items()):
            if hook.function is old:
                engine.set_hook(name, new)
