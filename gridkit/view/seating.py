"""Which game is live, and where its stage is."""

from collections.abc import Callable

from gridkit.view.clock import Clock
from gridkit.view.run import Run
from gridkit.view.slots import Slot, Slots
from gridkit.view.stage import Stage


class Seating:
    def __init__(self, stage: Stage, clock: Clock, post: Callable[..., None]) -> None:
        self.slots = Slots()
        self.slot: Slot | None = None
        self.run: Run
        self.page: str | None = None  # the page that shows the stage, once one does
        self.woken = False  # the learner has asked for this slot, so it plays once it appears
        self._stage, self._clock, self._post = stage, clock, post

    def new_slot(self, run: Run) -> Slot:
        slot = Slot(run, lambda slot: self._post("wake", slot))
        self.slots.add(slot)
        return slot

    def move_to(self, slot: Slot) -> None:
        if self.slot is not slot:
            if self.slot and self.slot in self.slots:
                self.slot.sleep()
            if not self.slot or self.run is not slot.run:
                self._clock.stop()
            self.page, self.woken = None, False
        self.slot, self.run = slot, slot.run
        self.run.engine.mark()
        self.run.problem = None
        self.run.draw()
        self._stage.mount(self.run, self._clock.running)
        slot.hold(self._stage.box)

    def is_at(self, number: int) -> bool:
        return self.slot is not None and self.slot.number == number
