"""Tracks which keys and buttons are held, and where the pointer is."""

from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from gridkit.core import keys
from gridkit.core.errors import friendly, no_such
from gridkit.language import tr, tr_later

_HOW = tr_later('Ask about one key like this: if "left" in world.keys:')


class HeldKeys(frozenset[str]):
    """`world.keys`: a set of key names, whose errors explain a beginner's mistakes."""

    def __contains__(self, key: object) -> bool:
        if key not in keys.NAMES:
            raise keys.unknown(key)
        return super().__contains__(key)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(super().__iter__()))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            self._refuse()
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def _refuse(self, *_: Any) -> NoReturn:
        what = tr("world.keys holds all the keys that are down.")
        raise friendly(TypeError(what + " " + tr(_HOW)))

    __call__ = __getitem__ = _refuse
    __hash__ = frozenset.__hash__

    def __getattr__(self, name: str) -> Any:
        raise no_such("world.keys", name, [], " " + tr(_HOW))

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}"


class Held(NamedTuple):
    keys: HeldKeys = HeldKeys()
    pointer: tuple[int, int] | None = None
    button: str | None = None


class InputState:
    def __init__(self) -> None:
        self.now = Held()
        self._since_tick = Held()  # all that has gone down, even if it is up again

    def note(self, hook: str, args: tuple[Any, ...]) -> Held:
        """Record an event, and return the input state that its hook should see."""
        now, lately = self.now, self._since_tick
        if hook == "on_tick":
            self._since_tick = Held()
            both = HeldKeys(now.keys | lately.keys)
            return Held(both, now.pointer or lately.pointer, now.button or lately.button)
        if hook == "on_key":
            self.now = now._replace(keys=HeldKeys(now.keys | {args[0]}))
            if args[0] not in now.keys:  # a repeat is no new tap
                self._since_tick = lately._replace(keys=HeldKeys(lately.keys | {args[0]}))
        elif hook == "on_key_up":
            self.now = now._replace(keys=HeldKeys(now.keys - {args[0]}))
        elif hook == "on_click":
            self.now = Held(now.keys, args[:2], args[2])
            self._since_tick = Held(lately.keys, args[:2], args[2])
        elif hook == "on_click_up":
            self.now = now._replace(button=None)
        elif hook in ("on_move", "on_leave"):
            self.now = now._replace(pointer=args or None)
        return self.now

    def release_all(self) -> None:
        self.now, self._since_tick = Held(pointer=self.now.pointer), Held()
