"""Runs a game's hooks on its world, one event at a time. It knows nothing of clocks or pages."""

import contextlib
import itertools
import random
import threading
import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.core import code_scan, hooks, keys, limits, tested_keys
from gridkit.core.errors import friendly
from gridkit.core.frame import Frame
from gridkit.core.guard import guarded
from gridkit.core.history import TICK, Event, History
from gridkit.core.input_state import InputState
from gridkit.core.screen import Screen
from gridkit.core.scripts import running_script
from gridkit.core.snapshot import Snapshot, take
from gridkit.core.world import EngineLink, Kept, World, built_ins, pass_tick
from gridkit.language import tr, tr_later

_SLOW_TIP = tr_later(
    "To slow a game down, set world.interval: time.sleep freezes it. If the work does end, give "
    "it longer with game.time_limit = 10."
)
_FELT = {"on_key": "keys", "on_click": "button"}  # hooks, and what a game can read in their place
_MOVES = ("on_key", "on_text", "on_click")  # what a player does on purpose
_numbers = itertools.count(1)
_engines: "weakref.WeakValueDictionary[int, Engine]" = weakref.WeakValueDictionary()  # by game


@dataclass
class Settings:
    columns: int
    rows: int
    cell: int
    interval: float
    panel: int
    seed: int | str | None
    title: str | None
    keys: tuple[str, ...] | None = None  # for a touch screen
    time_limit: float = limits.HOOK_SECONDS
    get_ready: float = 0  # seconds between Play and the first tick, in a page


class Control(NamedTuple):
    widget: Any
    observer: Callable[[Any], None]
    restart: bool


class Engine:
    def __init__(self, settings: Settings, game: Any) -> None:
        self.number = next(_numbers)
        self.script = running_script()
        self.recipe: str | None = None  # for a finished game, the call that makes it
        self.settings = settings
        self.hooks: dict[str, hooks.Hook] = {}
        self.controls: dict[str, Control] = {}
        self.history = History()
        self.input_state = InputState()
        self.kept = Kept()
        self._link = EngineLink()
        self._code = code_scan.CodeScan()
        self._key_code = code_scan.CodeScan()
        self._tested_keys: set[str] | None = None  # worked out when a page first asks
        self._starting: World | None = None
        self.world = self._new_world()
        self.needs_start = True
        self.is_put_away = False  # it had a board, and has none now
        self.keeps_history = True  # a shared page has no Rewind
        self.on_change: Callable[[], None] = lambda: None  # code has changed the game
        self.lock = threading.RLock()  # a widget's callback may run on another thread
        self._draw_random = random.Random(settings.seed)
        self._at_mark: Snapshot | None = None
        self._steps_since_mark = 0
        self._unrestored: set[str] = set()  # kinds of value that Rewind has spoken of
        _engines[id(game)] = self

    @property
    def ticks(self) -> bool:
        return "on_tick" in self.hooks

    def set_hook(self, name: str, function: Any) -> None:
        self.hooks[name] = hooks.fit(name, function)
        self.needs_start |= name == "on_start"
        self._tested_keys = None
        self._scan_code()
        self.on_change()

    def uses(self, name: str) -> bool:
        """Return whether the program reads a built-in such as world.keys, not its own value."""
        is_its_own = name in self._link.taken or name in vars(self.world)
        return not is_its_own and (name in self._code.read or name in self._link.read)

    def keys_known(self) -> list[str]:
        """Return the keys that `keys=` names, and then any more that the code tests for."""
        if not self._hears_keys():
            return []
        if self._tested_keys is None:
            hooks = [hook for name, hook in self.hooks.items() if "key" in name]
            arguments = [(hook.function, hook.order.index(1)) for hook in hooks]
            self._tested_keys = tested_keys.of(self._code.functions, arguments)
        tested = [key for key in keys.NAMES if key in self._tested_keys]
        return list(dict.fromkeys([*(self.settings.keys or ()), *tested]))

    def keys_wanted(self) -> list[str]:
        """Return a touch screen's keys. Without `keys=`, all that the code mentions are added."""
        known = self.keys_known()
        if self.settings.keys or not self._hears_keys():
            return known
        words = (self._code if self.uses("keys") else self._key_code).words
        return [key for key in keys.NAMES if key in words or key in known] or list(keys.WORDS)

    def _hears_keys(self) -> bool:
        return self.uses("keys") or "on_key" in self.hooks or "on_key_up" in self.hooks

    def misspelled_keys(self) -> dict[str, str]:
        return self._key_code.misspelled_keys()

    def unheard_keys(self) -> dict[str, str]:
        return self._key_code.unheard_keys()

    def take_sounds(self) -> list[str | Path]:
        sounds, self._link.sounds = self._link.sounds, []
        return sounds

    def reseed(self, seed: int | str) -> None:
        self.settings.seed, self._draw_random = seed, random.Random(seed)

    def release_all(self) -> None:
        """Release every key and button that is held."""
        self.input_state.release_all()
        built_ins(self.world).held = self.input_state.now

    def add_control(self, name: str, widget: Any, restart: bool) -> None:
        def changed(_change: Any) -> None:
            with self.lock:
                self.needs_start |= restart
                self._copy_controls(self.world)
            self.on_change()

        setattr(self.world, name, widget.value)  # refuses a read-only name
        if old := self.controls.get(name):
            old.widget.unobserve(old.observer, "value")
        self.controls[name] = Control(widget, changed, restart)
        widget.observe(changed, "value")
        changed(None)

    def started(self) -> World:
        with self.lock:
            if self._starting:
                return self._starting
            if self.needs_start:
                self.restart()
            return self.world

    def restart(self) -> None:
        with self.lock:
            self.needs_start = True  # and it stays so if on_start fails
            self._scan_code()  # a helper may have changed
            self.input_state.release_all()
            world = self._starting = self._new_world()
            self._copy_controls(world)
            try:
                self._call("on_start", world)
            finally:
                self._starting = None
            kit = built_ins(world)
            kit.started, kit.dt = True, kit.interval
            self.world, self.history, self.needs_start = world, History(), False
            self.mark()

    def handle(self, event: Event) -> None:
        """Apply a new event. A tick, key or click discards the steps that were rewound."""
        with self.lock:
            world = self.started()
            event = event._replace(held=self.input_state.note(event.hook, event.args))
            is_heard = event.hook in self.hooks or event.hook == TICK.hook
            is_felt = self.uses(_FELT.get(event.hook, ""))
            if not world.ended and (is_heard or is_felt) and event.hook in (TICK.hook, *_MOVES):
                self.history.future.clear()
            built_ins(world).held = self.input_state.now
            if is_heard:
                self._run([event])

    def step(self) -> None:
        """Play the next rewound step again, with today's hooks, or else tick."""
        with self.lock:
            self.started()
            if self.history.future:
                self._run(self.history.future.pop())
                self.take_sounds()  # going over the past is silent
            else:
                self.handle(TICK)

    def rewind(self, steps: int) -> None:
        with self.lock:
            self.started()
            undone = [self.history.back() for _ in range(min(steps, len(self.history.past)))]
            self.input_state.release_all()
            for state in undone:  # each in turn, since a later one may hold things that it lacks
                self._restore(state)
            for kind in sorted(undone[-1].unsaved() - self._unrestored) if undone else ():
                self._unrestored.add(kind)
                print(
                    tr("Rewind cannot undo changes inside the {kind} that is in world.", kind=kind)
                )
            self.release_all()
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

    def frame(self) -> Frame:
        with self.lock:
            world = self.started()
            kit, given = built_ins(world), self.settings
            frame = Frame(kit.columns + given.panel, kit.rows, given.cell)
            # Frames are skipped under load, so drawing must not use up the rules' random numbers.
            rules_random, kit.random = kit.random, self._draw_random
            self._link.is_drawing = True
            try:
                self._call("on_draw", world, Screen(frame))
            finally:
                kit.random, self._link.is_drawing = rules_random, False
            return frame

    def _run(self, events: list[Event]) -> None:
        """Apply each event, or leave the world as it was and keep the event for the next Step."""
        for index, event in enumerate(events):
            if self.world.ended:
                return
            kit, is_tick = built_ins(self.world), event.hook == TICK.hook
            kit.held = event.held
            before = take(self.world, self.history.latest) if self.keeps_history else None
            if is_tick:
                pass_tick(self.world)
            try:
                self._call(event.hook, self.world, *event.args)
            except BaseException:
                if before:
                    self._restore(before)
                    self.history.future.append(events[index:])
                raise
            finally:
                kit.held = self.input_state.now
            if not before:
                continue
            self._at_mark = self._at_mark or before
            is_move = not self.ticks and event.hook in (*_MOVES, "on_click_up")
            if is_tick or (is_move and not take(self.world).looks_like(before)):
                self.history.begin(before, event)
                self._steps_since_mark += 1
            else:
                self.history.note(event)

    def _restore(self, state: Snapshot) -> None:
        state.restore()
        self.world = state.world or self.world  # a hook may have begun a new game since
        self.take_sounds()
        built_ins(self.world).held = self.input_state.now
        self._copy_controls(self.world)

    def _new_world(self) -> World:
        given = self.settings
        world = World(given.columns, given.rows, given.interval, given.seed)
        kit = built_ins(world)
        kit.kept, kit.link, kit.held = self.kept, self._link, self.input_state.now
        return world

    def _scan_code(self) -> None:
        functions = {name: hook.function for name, hook in self.hooks.items()}
        before, self._code = self._code, code_scan.of(functions.values())
        self._key_code = code_scan.of(
            function for name, function in functions.items() if "key" in name
        )
        self._link.taken = self._code.assigned
        if self._code != before:  # working them out again would make each new game begin late
            self._tested_keys = None

    def _call(self, name: str, world: World, *args: Any) -> None:
        if hook := self.hooks.get(name):
            try:
                guarded(partial(hook.call, world, *args), self.settings.time_limit, _SLOW_TIP)
            except Exception as error:
                friendly(error)
                raise
            self._copy_controls(world)

    def _copy_controls(self, world: World) -> None:
        for name, control in self.controls.items():
            setattr(world, name, control.widget.value)


def all_engines() -> list[Engine]:
    return list(_engines.values())


@contextlib.contextmanager
def temporary_games() -> Iterator[None]:
    """Forget, after this block, each game that was made inside it."""
    before = all_engines()
    try:
        yield
    finally:
        for key, engine in list(_engines.items()):
            if engine not in before:
                del _engines[key]


def engine_of(game: Any) -> Any:
    """Return a game's engine, or None. This is no attribute, so that Tab does not offer it."""
    return _engines.get(id(game)) if type(game).__module__ == "gridkit.game" else None


def swap_everywhere(old: Any, new: Any) -> None:
    """Make every game that has `old` as a hook use `new`."""
    for engine in all_engines():
        for name, hook in list(engine.hooks.items()):
            if hook.function is old:
                engine.set_hook(name, new)
