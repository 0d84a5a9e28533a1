"""Sends a game's sounds to the page. It starts off, since a whole class shares a room."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from gridkit.core.engine import Engine
from gridkit.core.sounds import Music
from gridkit.core.world import built_ins


class Speaker:
    def __init__(self, send: Callable[..., None]) -> None:
        self.is_on = False
        self._send = send
        self._sent: set[str] = set()
        self._music: Music = None
        self._has_music = False  # the page has been told of `_music`

    def forget(self) -> None:
        """Forget which files were sent, because the page may be a new one."""
        self._sent.clear()
        self.repeat_music()

    def repeat_music(self) -> None:
        """Name the music to the page again, as its board may not have been there to hear."""
        self._has_music = False

    def play(self, engine: Engine) -> None:
        for sound in engine.take_sounds():
            if self.is_on and isinstance(sound, str):
                self._send(["sound", sound])
            elif self.is_on:
                self._send_file("sound", Path(sound))
        music = built_ins(engine.world).music if self.is_on else None
        if music != self._music or (music and not self._has_music):
            self._music, self._has_music = music, True
            if isinstance(music, str):
                self._send_file("music", Path(music))
            else:
                self._send(["music", music])

    def _send_file(self, kind: str, path: Path) -> None:
        if path.is_file():
            version = repr((path.absolute(), path.stat().st_mtime_ns))
            name = f"{path.name}:{hashlib.sha256(version.encode()).hexdigest()[:16]}"
            self._send([kind, name], [] if name in self._sent else [path.read_bytes()])
            self._sent.add(name)
