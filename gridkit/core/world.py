"""`world`: all of a game's state, in one plain namespace."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from gridkit.core import limits
from gridkit.core.errors import RUN_ABOVE, brief, no_such, plain, taught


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


@lru_cache(maxsize=64)
def _exact(seconds: float) -> Fraction:
    """1/10 for 0.1, so that ten ticks make exactly one second."""
    return Fraction(seconds).limit_denominator(10_000)


def _read_only(name: str, read: Callable[[Any], Any], doc: str, tip: str = "") -> Any:
    def refuse(_world: Any, _value: Any) -> None:
        advice = tip or "Choose another name for your own value."
        raise plain(AttributeError(f"You can read world.{name} but not set it. {advice}"))

    return property(read, refuse, doc=doc)


class _Yielding:
    """A built-in name that a program may take for its own: whatever it assigns is read first."""

    def __init__(self, read: Callable[["World"], Any], doc: str) -> None:
        self._read = read
        self.__doc__ = doc

    def __get__(self, world: "World | None", _kind: Any = None) -> Any:
        return self if world is None else self._read(world)


def built_ins(world: "World") -> BuiltIns:
    """The kit's own side of a world, which has no name in the learner's namespace."""
    return world._kit


def set_built_ins(world: "World", kit: BuiltIns) -> None:
    world._kit = kit


def ending(world: "World") -> str | None:
    """`world.message`, even in a program that has taken that name."""
    return world._kit.ending


def pass_tick(world: "World") -> None:
    kit = world._kit
    kit.ticks += 1
    kit.dt = kit.interval
    kit.time += _exact(kit.interval)


@taught
class World:
    """Everything your game remembers. Store what you like: world.score = 0

    It comes with columns, rows, ticks, random, interval, dt, time, end(message), ended and message.
    """

    __slots__ = ("__dict__", "_kit")

    def __init__(
        self, columns: int, rows: int, interval: float = 0.1, seed: int | str | None = None
    ) -> None:
        self._kit = BuiltIns(columns, rows, interval, random.Random(seed), dt=interval)

    _RESIZE = "To change the board, call world.resize(columns, rows) in on_start."
    _END = 'To end the game, call world.end("Your message").'
    columns = _read_only("columns", lambda w: w._kit.columns, "The board's width.", _RESIZE)
    rows = _read_only("rows", lambda w: w._kit.rows, "The board's height.", _RESIZE)
    ticks = _read_only("ticks", lambda w: w._kit.ticks, "How many ticks there have been.")
    random = _read_only("random", lambda w: w._kit.random, "The game's own random numbers.")
    dt = _read_only("dt", lambda w: w._kit.dt, "How many seconds this tick stands for.")
    time = _read_only("time", lambda w: float(w._kit.time), "Seconds of play so far.")
    ended = _read_only("ended", lambda w: w._kit.ending is not None, "Is the game over?", _END)
    end = _read_only("end", lambda w: w._end, "world.end(message) ends the game.", _END)
    message = _Yielding(ending, "What world.end was given, or None while the game goes on.")

    @property
    def interval(self) -> float:
        """Seconds between ticks. Set it lower for a faster game."""
        return self._kit.interval

    @interval.setter
    def interval(self, seconds: float) -> None:
        self._kit.interval = limits.interval(seconds)

    def _end(self, message: Any = "Game over") -> None:
        """End the game and show `message`. The lines after this one still run."""
        if self._kit.ending is None:
            self._kit.ending = str(message)[: limits.TEXT]

    def resize(self, columns: int, rows: int) -> None:
        """Give the board a new size. Call this in on_start."""
        if self._kit.started:
            raise plain(RuntimeError("world.resize works only in on_start, before play begins."))
        self._kit.columns, self._kit.rows = limits.board_size(columns, rows)

    def __getattr__(self, name: str) -> Any:
        tip = f" Give it a first value in on_start. If a cell above does that, {RUN_ABOVE}."
        raise no_such("world", name, [*vars(self), *dir(World)], tip)

    if TYPE_CHECKING:

        def __setattr__(self, name: str, value: Any) -> None: ...

    def __repr__(self) -> str:
        kit = self._kit
        lines = [f"world: {kit.columns} columns, {kit.rows} rows, {kit.ticks} ticks"]
        if kit.ending is not None:
            lines[0] += f", ended with {kit.ending!r}"
        lines += [f"  {name} = {brief(value, 200)}" for name, value in vars(self).items()]
        return "\n".join(lines)
