"""Plays the game in a shared page. page.js calls this, in Pyodide."""

import ast
import base64
import contextlib
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from gridkit.core import files
from gridkit.core.image_loader import Sprite
from gridkit.core.world import ending
from gridkit.play import state
from gridkit.play.beat import Beat
from gridkit.play.moves import Moves
from gridkit.play.run import Run
from gridkit.share import loading


class Page(Moves):
    def __init__(self, data: str, kept: str, to_page: Callable[[str, list[bytes]], None]) -> None:
        given = json.loads(data)
        files.packed = {
            name: Sprite(one["key"], tuple(one["size"])) for name, one in given["pictures"].items()
        }
        for number, (name, sound) in enumerate(given["sounds"].items()):
            (path := Path(f"{number}-{Path(name).name}")).write_bytes(base64.b64decode(sound))
            files.packed[name] = path.absolute()
        engine = loading.load(given["program"], given["timeLimit"], given["getReady"])
        with contextlib.suppress(ValueError, SyntaxError, TypeError):
            engine.kept.update(ast.literal_eval(kept))
        self._run = Run(engine)
        super().__init__(lambda: self._run, Beat(), lambda m, b=(): to_page(json.dumps(m), [*b]))
        self.speaker.is_on = True  # whoever opened this page came to play
        self._told: dict[str, Any] = {}

    def hear(self, message: str) -> float:
        """Take one message, or none, and bring the page up to date. Gives seconds until a tick."""
        run, beat = self._run, self.beat
        if message:
            name, *args = json.loads(message)
            getattr(self, name)(*args)
        run.catch_up(beat)
        self.speaker.play(run.engine)
        if run.stale:
            run.draw()
            arrays: list[bytes] = []
            self.send(["frame", loading.as_data(run.frame, arrays)], arrays)
        if run.problem or run.engine.world.ended:
            beat.stop()
        run.dismissed &= run.engine.world.ended
        self._tell(
            state=state.of(run, beat.running),
            message=ending(run.engine.world) or "",
            problem=run.problem and asdict(run.problem),
            printed=str(run.printed),
            kept=repr(dict(run.engine.kept)),
            soundIsOn=self.speaker.is_on,
            controls={name: one.widget.form() for name, one in run.engine.controls.items()},
        )
        return beat.wait()

    def input(self, hook: str, *args: Any) -> None:
        is_release = hook in ("on_key_up", "on_click_up")
        if self.beat.running or not self._run.engine.ticks or is_release:
            super().input(hook, *args)

    def toggle(self) -> None:
        """Nobody can mend the code here, so after an error there is only a new game."""
        self.again() if self._run.problem else super().toggle()

    def choose(self, name: str, value: Any) -> None:
        self._run.attempt(self._run.engine.controls[name].widget.choose, value)

    def appear(self, *_: Any) -> None:
        self._run.stale = True

    def leave(self, _place: int) -> None:
        self.pause()

    def _tell(self, **now: Any) -> None:
        for name, value in now.items():
            if self._told.get(name, self) != value:
                self.send([name, value])
        self._told = now
