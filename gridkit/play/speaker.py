"""Sends a game's sounds to the page. It starts off, since a whole class shares a room."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from gridkit.core.engine import Engine


class Speaker:
    def __init__(self, send: Callable[..., None]) -> None:
        self.is_on = False
        self._send = send
        self._sent: set[str] = set()

    def forget(self) -> None:
        """Forget which files were sent, because the page may be a new one."""
        self._sent.clear()

    def play(self, engine: Engine) -> None:
        for sound in engine.take_sounds():
            if self.is_on and isinstance(sound, str):
                self._send(["sound", sound])
            elif self.is_on and isinstance(sound, Path) and sound.is_file():
                version = repr((sound.absolute(), sound.stat().st_mtime_ns))
                name = f"{sound.name}:{hashlib.sha256(version.encode()).hexdigest()[:16]}"
                self._send(["sound", name], [] if name in self._sent else [sound.read_bytes()])
                self._sent.add(name)
