"""Carries out the commands that only a notebook's page sends, such as Rewind and Share."""

from gridkit.language import tr
from gridkit.play.commands import PlayerCommands
from gridkit.program import recorder
from gridkit.view.active_game import ActiveGame
from gridkit.view.clock import Clock
from gridkit.view.slots import Slot
from gridkit.view.stage import Stage


class NotebookCommands(PlayerCommands):
    def __init__(self, active: ActiveGame, stage: Stage, clock: Clock) -> None:
        super().__init__(lambda: active.run, clock, stage.bridge.send)
        self._active, self._stage = active, stage

    def appear(self, place: int, page: str, pixel_ratio: float) -> None:
        active = self._active
        if active.is_at(place):
            if active.page not in (None, page):
                self.timer.stop()
            active.page = page
            active.run.painter.start_afresh(pixel_ratio)
            self.speaker.forget()
            if active.woken:
                self._begin()

    def dock(self, has_panel: bool) -> None:
        self._active.set_panel(has_panel)

    def leave(self, place: int) -> None:
        if self._active.is_at(place):
            self.pause()

    def receipt(self, channel: str, receipt: int, when: float) -> None:
        painter = self._active.run.painter
        if channel == painter.channel.id:
            painter.flow.received(receipt, when)

    def wake(self, slot: Slot) -> None:
        if slot in self._active.slots:
            self._active.move_to(slot)
            self._active.woken = True
            if self._active.page:  # the stage has not had to move
                self._begin()

    def step(self) -> None:
        engine = self.live().engine
        if engine.ticks or engine.history.future:
            self.drive(engine.step)

    def rewind(self) -> None:
        self.drive(self.live().engine.rewind, 1)

    def seek(self, position: int) -> None:
        self.drive(self.live().engine.seek, position)

    def speed(self, speed: float) -> None:
        self.live().speed = speed

    def inspect(self) -> None:
        self._stage.toggle_inspector()

    def sound(self) -> None:
        super().sound()
        self._stage.show_sound(self.speaker.is_on)

    def share(self) -> None:
        from gridkit.view.share_panel import SharePanel  # which no game needs until now

        self.pause()
        run = self._active.run
        is_open, run.notice = run.sharing, None
        run.close_sharing()
        if not is_open:
            run.sharing = SharePanel(run.engine, self._stage.post)

    def close_share(self) -> None:
        self._active.run.close_sharing()
        self.send(["focus"])

    def download(self, ending: str) -> None:
        run = self._active.run
        if run.sharing and (made := run.sharing.download(ending)):
            name, data, advice = made
            self.send(["download", name], [data])
            run.notice = "good", tr("{file} is in your downloads.", file=name), advice
            self.close_share()

    def edited(self, cells: list[str]) -> None:
        """Note which cells have been changed on the page since they last ran."""
        if watcher := recorder.watch():
            watcher.edited = set(cells)

    def _begin(self) -> None:
        self._active.woken = False
        self.send(["focus"])
        self.play()
