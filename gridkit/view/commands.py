"""What a notebook's page can ask for, besides a player's moves."""

from gridkit.play.moves import Moves
from gridkit.program import recorder
from gridkit.view.clock import Clock
from gridkit.view.seating import Seating
from gridkit.view.slots import Slot
from gridkit.view.stage import Stage


class Commands(Moves):
    def __init__(self, seating: Seating, stage: Stage, clock: Clock) -> None:
        super().__init__(lambda: seating.run, clock, stage.bridge.send)
        self._seating, self._stage = seating, stage

    def appear(self, place: int, page: str, pixel_ratio: float) -> None:
        seating = self._seating
        if seating.is_at(place):
            if seating.page not in (None, page):
                self.beat.stop()
            seating.page = page
            seating.run.painter.start_afresh(pixel_ratio)
            self.speaker.forget()
            if seating.woken:
                self._begin()

    def dock(self, has_panel: bool) -> None:
        self._seating.set_panel(has_panel)

    def leave(self, place: int) -> None:
        if self._seating.is_at(place):
            self.pause()

    def receipt(self, wire: str, receipt: int, when: float) -> None:
        painter = self._seating.run.painter
        if wire == painter.wire.id:
            painter.flow.received(receipt, when)

    def wake(self, slot: Slot) -> None:
        if slot in self._seating.slots:
            self._seating.move_to(slot)
            self._seating.woken = True
            if self._seating.page:  # the stage has not had to move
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
        run = self._seating.run
        is_open, run.notice = run.sharing, None
        run.close_sharing()
        if not is_open:
            run.sharing = SharePanel(run.engine, self._stage.post)

    def close_share(self) -> None:
        self._seating.run.close_sharing()
        self.send(["focus"])

    def download(self, ending: str) -> None:
        run = self._seating.run
        if run.sharing and (made := run.sharing.download(ending)):
            name, data, advice = made
            self.send(["download", name], [data])
            run.notice = "good", f"{name} is in your downloads.", advice
            self.close_share()

    def edited(self, cells: list[str]) -> None:
        """Note which cells have been changed on the page since they last ran."""
        if watcher := recorder.watch():
            watcher.edited = set(cells)

    def _begin(self) -> None:
        self._seating.woken = False
        self.send(["focus"])
        self.play()
