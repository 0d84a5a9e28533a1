"""Plays a game for a page of its own. page.js calls this in Pyodide, and script.py in a script."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from gridkit import language
from gridkit.core.image_loader import Sprite
from gridkit.core.world import ending
from gridkit.language import tr
from gridkit.play import state
from gridkit.play.commands import PlayerCommands
from gridkit.play.run import Run
from gridkit.play.tick_timer import TickTimer
from gridkit.share import controls, how_to_play, kept, loading

# Takes a message as JSON, and the bytes that go with it.
ToPage = Callable[[str, list[bytes]], None]


class Page(PlayerCommands):
    """Takes a page's messages, and tells it what has changed."""

    def __init__(self, run: Run, to_page: ToPage) -> None:
        super().__init__(lambda: run, TickTimer(), lambda m, b=(): to_page(json.dumps(m), [*b]))
        self.speaker.is_on = True  # whoever opened this page came to play
        self._told: dict[str, Any] = {}

    def hear(self, messages: str) -> float:
        """Take a JSON list of messages and update the page. Return the seconds until a tick."""
        run, timer = self.live(), self.timer
        run.engine.mark()
        for name, *args in json.loads(messages):
            getattr(self, name)(*args)
        run.catch_up(timer)
        self.speaker.play(run.engine)
        if run.stale:
            run.draw()
            self.send_frame()
        if run.problem or run.engine.world.ended:
            timer.stop()
        run.dismissed &= run.engine.world.ended
        now = self.parts()
        for name, value in now.items():
            if self._told.get(name, self) != value:
                self.send([name, value])
        self._told = now
        return timer.wait()

    def send_frame(self) -> None:
        arrays: list[bytes] = []
        self.send(["frame", loading.as_data(self.live().frame, arrays)], arrays)

    def parts(self) -> dict[str, Any]:
        """Return what each part of the page should show, by its name in page.js."""
        run, forms, notes = self.live(), {}, [str(self.live().printed)]
        for name, control in run.engine.controls.items():
            try:
                forms[name] = controls.form(control.widget)
            except controls.NoSuchControl as error:
                notes.append(tr("world.{name} has no control here.", name=name) + f" {error}")
        return {
            "controls": forms,
            "state": state.of(run, self.timer.running),
            "howToPlay": how_to_play.line(run.engine),
            "message": ending(run.engine.world) or "",
            "problem": run.problem and asdict(run.problem),
            "printed": "\n".join(filter(None, notes)),
            "soundIsOn": self.speaker.is_on,
        }

    def input(self, hook: str, *args: Any) -> None:
        is_release = hook in ("on_key_up", "on_click_up")
        if self.timer.running or not self.live().engine.ticks or is_release:
            super().input(hook, *args)

    def choose(self, name: str, value: Any) -> None:
        run = self.live()
        run.attempt(controls.choose, run.engine.controls[name].widget, value)

    def toggle(self) -> None:
        """Play or pause. After an error begin a new game, as nobody can mend the code here."""
        self.again() if self.live().problem else super().toggle()

    def appear(self, *_: Any) -> None:
        self.live().stale = True
        self.speaker.repeat_music()

    def leave(self, _place: int) -> None:
        self.pause()


class SharedPage(Page):
    """A page that holds its own game, and stores `world.kept` in the browser."""

    def __init__(self, data: str, stored: str, to_page: ToPage) -> None:
        given = json.loads(data)
        language.use(given["language"])
        pictures = {
            name: Sprite(one["key"], tuple(one["size"])) for name, one in given["pictures"].items()
        }
        engine = loading.start(given["launch"], pictures)
        engine.kept.update(kept.loads(stored))
        super().__init__(Run(engine), to_page)

    def parts(self) -> dict[str, Any]:
        engine, parts = self.live().engine, super().parts()
        try:
            parts["kept"] = kept.dumps(engine.kept)
        except ValueError as error:  # what was stored before stays
            note = tr("Not saved: {reason}", reason=error)
            parts["printed"] = f"{parts['printed']}\n{note}".strip()
        return parts
