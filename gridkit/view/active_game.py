"""Tracks which game is being played, and moves the stage (its board and buttons) to it."""

from collections.abc import Callable

from gridkit.view.clock import Clock
from gridkit.view.notebook_run import NotebookRun
from gridkit.view.slots import Slot, Slots
from gridkit.view.stage import Stage

_DOCK = 0


class ActiveGame:
    """The game being played. Its stage is in its slot or, if there is one, the side panel."""

    def __init__(self, stage: Stage, clock: Clock, post: Callable[..., None]) -> None:
        self.slots = Slots()
        self.slot: Slot | None = None
        self.run: NotebookRun
        self.page: str | None = None  # the page that shows the stage, once one does
        self.woken = False  # the learner has asked for this slot, so it plays once it appears
        self._stage, self._clock, self._post = stage, clock, post
        self._has_panel = False
        self._place: int | None = None  # the number of the slot that holds the stage

    def new_slot(self, run: NotebookRun, is_boxed: bool) -> Slot:
        slot = Slot(run, lambda slot: self._post("wake", slot), is_boxed)
        self.slots.add(slot)
        return slot

    def move_to(self, slot: Slot) -> None:
        if self.slot is not slot:
            if self.slot and self.slot in self.slots and self._place != _DOCK:
                self.slot.sleep()
            if not self.slot or self.run is not slot.run:
                self._clock.stop()
            self.woken = False
        self.slot, self.run = slot, slot.run
        self.run.engine.mark()
        self.run.problem = None
        self.run.draw()
        self._stage.mount(self.run, self._clock.running)
        self._place_stage(slot)
        if self._place == _DOCK:
            self._stage.bridge.send(["shown"])

    def set_panel(self, has_panel: bool) -> None:
        self._has_panel = has_panel
        if self.slot:
            self._place_stage(self.slot)

    def is_at(self, place: int) -> bool:
        return place == self._place

    def _place_stage(self, slot: Slot) -> None:
        place = _DOCK if self._has_panel and not slot.is_boxed else slot.number
        if place != self._place:
            self._place, self.page = place, None
        if place == _DOCK:
            slot.sleep()
            self._stage.dock.children = [self._stage.box]
        else:
            self._stage.dock.children = []
            slot.hold(self._stage.box)
