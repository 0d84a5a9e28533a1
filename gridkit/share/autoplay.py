"""Plays a game with the same keys, clicks and random numbers each time, to see what it does."""

import itertools
import random
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.core import keys as key_names
from gridkit.core.engine import Engine
from gridkit.core.frame import Frame
from gridkit.core.history import TICK, Event
from gridkit.core.image_loader import Sprite
from gridkit.core.world import built_ins, ending
from gridkit.program import sandbox

_BUSY, _ALL = 400, 2_000  # events of busy play, and in all. The rest are mostly ticks.
_SECONDS = 1.0  # after which a slow game has had enough


class Playback(NamedTuple):
    seen: list[int]  # after each event, a checksum of the frame, the sounds and the ending
    first: Frame | None
    error: BaseException | None

    def is_like(self, other: "Playback") -> bool:
        """Return whether both plays showed the same, as far as both went."""
        errors = {type(self.error), type(other.error)}
        ended_alike = len(errors) == 1 or RecursionError in errors  # which depends on the caller
        return ended_alike and all(map(int.__eq__, self.seen, other.seen))


def play(engine: Engine, like: Playback | None = None) -> Playback:
    """Play a new game. With `like`, play as many events as that play did."""
    seen: list[int] = []
    first, deadline = None, time.monotonic() + _SECONDS
    engine.keeps_history = False
    engine.reseed(1 if engine.settings.seed is None else engine.settings.seed)
    sandbox.seed_random(1)
    count = len(like.seen) + bool(like.error) if like else _ALL
    try:
        for number, event in enumerate(itertools.islice(_events(engine), count)):
            if first and not like and time.monotonic() > deadline:
                break
            engine.restart() if event is None or engine.world.ended else engine.handle(event)
            frame = engine.frame() if number < _BUSY or number % 8 == 0 else None
            first = first or frame
            sounds = [Path(sound).name for sound in engine.take_sounds()]
            music = built_ins(engine.world).music
            sounds.append(Path(music).name if isinstance(music, str) else repr(music))
            shown = frame and (frame.status, [_plain(*batch) for batch in frame.batches])
            seen.append(zlib.crc32(ascii((shown, sounds, ending(engine.world))).encode()))
    except (Exception, SystemExit) as error:
        return Playback(seen, first, error)
    return Playback(seen, first, None)


def _plain(kind: str, style: Any, items: Any) -> Any:
    style = (style[0].key, *style[1:]) if isinstance(style[0], Sprite) else style
    return kind, style, items if isinstance(items, list) else zlib.crc32(items.tobytes())


def _events(engine: Engine) -> Iterator[Event | None]:
    """Yield a new game, each key in turn, busy play, and then a long and quiet game."""
    yield None
    dice, keys = random.Random(1), engine.keys_wanted()  # which a new game looks for afresh
    for key in keys:
        yield from (*_press(engine, key), TICK, Event("on_key_up", (key,)))
    busy = itertools.chain.from_iterable(_moves(engine, dice, keys) for _ in itertools.count())
    yield from itertools.islice(busy, _BUSY)
    while True:
        yield from [TICK] * 30 * engine.ticks
        yield from _moves(engine, dice, keys)


def _press(engine: Engine, key: str) -> Iterator[Event]:
    yield Event("on_key", (key,))
    if "on_text" in engine.hooks and (text := key_names.typed_by(key)):
        yield Event("on_text", (text,))


def _moves(engine: Engine, dice: random.Random, keys: list[str]) -> Iterator[Event]:
    if keys:
        key = dice.choice(keys)
        yield from (*_press(engine, key), TICK, TICK, Event("on_key_up", (key,)))
    if "on_text" in engine.hooks:
        key = dice.choice([key for key in key_names.NAMES if key_names.typed_by(key)])
        yield from (*_press(engine, key), Event("on_key_up", (key,)))
    for hook in ("on_move", "on_click", "on_move", "on_click_up"):
        if hook in engine.hooks or engine.uses("pointer") or engine.uses("button"):
            place = dice.randrange(engine.world.columns), dice.randrange(engine.world.rows)
            button = dice.choice(["left", "left", "right"])
            yield Event(hook, place if hook == "on_move" else (*place, button))
    yield from (TICK, TICK)
