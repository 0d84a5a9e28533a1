"""`world`: all of a game's state, in one plain namespace."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridkit.advice.errors import NotKept
from gridkit.core import limits, sounds
from gridkit.core.errors import brief, friendly, no_such, with_usage_help
from gridkit.core.input_state import Held
from gridkit.language import tr, tr_later

_GAME_OVER = tr_later("Game over")


class Kept(dict[Any, Any]):
    """`world.kept`: a dictionary whose errors explain a beginner's mistakes."""

    __slots__ = ()

    def __missing__(self, key: Any) -> Any:
        how = tr(
            "Nothing is kept under {key} yet. The first game needs a value to start with: "
            "world.kept.get({key}, 0)",
            key=brief(key),
        )
        raise friendly(NotKept(how))

    def __getattr__(self, name: str) -> Any:
        tip = tr('It is a dictionary: write world.kept["{name}"].', name=name)
        raise no_such("world.kept", name, [], " " + tip)

    def __setattr__(self, name: str, _value: Any) -> None:
        self.__getattr__(name)


@dataclass
class EngineLink:
    """The state that a world shares with its engine. Rewind does not restore it."""

    sounds: list[str | Path] = field(default_factory=list)
    is_drawing: bool = False
    taken: set[str] = field(default_factory=set)  # names that the program's code assigns
    read: set[str] = field(default_factory=set)  # the kit's names that it has asked for


@dataclass
class BuiltIns:
    """What every world comes with. The kit writes these; a learner reads them."""

    columns: int
    rows: int
    interval: float
    random: random.Random
    dt: float
    ticks: int = 0
    time: Fraction = Fraction(0)
    ending: str | None = None
    started: bool = False
    music: sounds.Music = None
    held: Held = field(default_factory=Held)
    kept: Kept = field(default_factory=Kept)
    link: EngineLink = field(default_factory=EngineLink)


@lru_cache(maxsize=64)
def _exact(seconds: float) -> Fraction:
    """Return seconds as a fraction, so that ten ticks of 0.1 make exactly one second."""
    return Fraction(seconds).limit_denominator(10_000)


def _read_only(name: str, read: Callable[[Any], Any], doc: str, tip: str = "") -> Any:
    def refuse(_world: Any, _value: Any) -> None:
        advice = tr(tip) or tr("Choose another name for your own value.")
        why = tr("You can read world.{name} but not set it.", name=name)
        raise friendly(AttributeError(f"{why} {advice}"))

    return property(read, refuse, doc=doc)


class _Default:
    """A built-in name that a program may take for its own: whatever it assigns is read first."""

    def __init__(self, read: Callable[["World"], Any], doc: str) -> None:
        self._read = read
        self.__doc__ = doc

    def __set_name__(self, _kind: Any, name: str) -> None:
        self._name = name

    def __get__(self, world: "World | None", _kind: Any = None) -> Any:
        if world is None:
            return self
        if self._name in world._kit.link.taken:  # so that hasattr says no until it is assigned
            raise AttributeError(self._name)
        world._kit.link.read.add(self._name)
        return self._read(world)


def built_ins(world: "World") -> BuiltIns:
    """Return a world's built-in values, which are hidden from the learner."""
    return world._kit


def ending(world: "World") -> str | None:
    """`world.message`, even in a program that has taken that name."""
    return world._kit.ending


def pass_tick(world: "World") -> None:
    kit = world._kit
    kit.ticks += 1
    kit.dt = kit.interval
    kit.time += _exact(kit.interval)


@with_usage_help
class World:
    """Everything your game remembers. Store what you like: world.score = 0

    It comes with columns, rows, ticks, random, interval, dt, time, end(message), ended, message,
    keys, pointer, button, sound(what), music(what) and kept.
    """

    __slots__ = ("__dict__", "_kit")

    def __init__(
        self, columns: int, rows: int, interval: float = 0.1, seed: int | str | None = None
    ) -> None:
        self._kit = BuiltIns(columns, rows, interval, random.Random(seed), dt=interval)

    _RESIZE = tr_later("To change the board, call world.resize(columns, rows) in on_start.")
    _END = tr_later('To end the game, call world.end("Your message").')
    columns = _read_only("columns", lambda w: w._kit.columns, "The board's width.", _RESIZE)
    rows = _read_only("rows", lambda w: w._kit.rows, "The board's height.", _RESIZE)
    ticks = _read_only("ticks", lambda w: w._kit.ticks, "How many ticks there have been.")
    random = _read_only("random", lambda w: w._kit.random, "The game's own random numbers.")
    dt = _read_only("dt", lambda w: w._kit.dt, "How many seconds this tick stands for.")
    time = _read_only("time", lambda w: float(w._kit.time), "Seconds of play so far.")
    ended = _read_only("ended", lambda w: w._kit.ending is not None, "Is the game over?", _END)
    end = _read_only("end", lambda w: w._end, "world.end(message) ends the game.", _END)
    message = _Default(ending, "What world.end was given, or None while the game goes on.")
    keys = _Default(lambda w: w._kit.held.keys, 'The keys held now: if "left" in world.keys:')
    pointer = _Default(lambda w: w._kit.held.pointer, "The pointer's (x, y), or None if off.")
    button = _Default(lambda w: w._kit.held.button, 'The button held: "left", "right" or None.')
    sound = _Default(lambda w: w._sound, 'world.sound("eat") plays a sound, a note or a file.')
    music = _Default(lambda w: w._music, 'world.music(["C4", "G4"]) loops notes or a sound file.')
    kept = _Default(lambda w: w._kit.kept, "A dictionary that outlives Restart, for a best score.")

    @property
    def interval(self) -> float:
        """Seconds between ticks. Set it lower for a faster game."""
        return self._kit.interval

    @interval.setter
    def interval(self, seconds: float) -> None:
        self._kit.interval = limits.interval(seconds)

    def _end(self, message: Any = _GAME_OVER) -> None:
        """End the game and show `message`. The lines after this one still run."""
        if self._kit.ending is None:
            self._kit.ending = str(tr(message) if message is _GAME_OVER else message)[: limits.TEXT]

    def _sound(self, what: Any) -> None:
        """Play a sound such as "eat" or "boom", a note such as "C4", or a sound file."""
        link, sound = self._kit.link, sounds.find(what)
        if link.is_drawing:
            how = tr(
                "A sound in on_draw would play again and again. Play it where the thing happens, "
                "such as in on_tick or on_key."
            )
            raise friendly(RuntimeError(how))
        if sound not in link.sounds:
            link.sounds[:] = [*link.sounds, sound][-limits.SOUNDS_AT_ONCE :]

    def _music(self, what: Any) -> None:
        """Loop a sound file, or a list of notes in which None is a rest. None alone stops it."""
        if self._kit.link.is_drawing:
            how = tr(
                "on_draw only draws, so it cannot change music. Start it in on_start, or where "
                "the thing happens, such as in on_tick."
            )
            raise friendly(RuntimeError(how))
        self._kit.music = sounds.find_music(what)

    def resize(self, columns: int, rows: int) -> None:
        """Give the board a new size. Call this in on_start."""
        if self._kit.started:
            how = tr("world.resize works only in on_start, before play begins.")
            raise friendly(RuntimeError(how))
        self._kit.columns, self._kit.rows = limits.board_size(columns, rows)

    def __getattr__(self, name: str) -> Any:
        if name in ("restart", "reset"):
            tip = tr(
                "A player clicks Restart. To begin again in play, call your on_start function, as "
                "in start(world)."
            )
            raise no_such("world", name, vars(self), " " + tip)
        if name in ("choice", "randint", "randrange", "sample", "shuffle", "uniform"):
            tip = tr("Did you mean {name}?", name=f"world.random.{name}")
        else:
            tip = tr(
                "Give it a first value in on_start. If a cell above does that, click the cell you "
                "are working on and choose Run ▸ Run All Above Selected Cell."
            )
        raise no_such("world", name, {*vars(self), *dir(World)} - {name}, " " + tip)

    if TYPE_CHECKING:

        def __setattr__(self, name: str, value: Any) -> None: ...

    def __repr__(self) -> str:
        kit = self._kit
        sizes = {"columns": kit.columns, "rows": kit.rows, "ticks": kit.ticks}
        head = tr_later("world: {columns} columns, {rows} rows, {ticks} ticks")
        if kit.ending is not None:
            head = tr_later(
                "world: {columns} columns, {rows} rows, {ticks} ticks, ended with {message}"
            )
        lines = [tr(head, message=repr(kit.ending), **sizes)]
        lines += [f"  {name} = {brief(value, 200)}" for name, value in vars(self).items()]
        return "\n".join(lines)
