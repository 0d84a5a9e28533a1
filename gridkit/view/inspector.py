"""A panel that shows `world`, marks what the last step changed, and scrubs through recent play."""

import time
from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple

import ipywidgets as w
import numpy as np
from numpy.typing import NDArray

from gridkit.core import snapshot
from gridkit.core.engine import Engine
from gridkit.core.errors import brief
from gridkit.core.snapshot import Snapshot
from gridkit.core.world import World
from gridkit.grid import Grid
from gridkit.language import tr, tr_count, tr_in
from gridkit.paint import grid_picture, markup

_WHILE_PLAYING = 0.25  # seconds between updates
_MOST_NAMES = 40


class Inspector:
    def __init__(self, post: Callable[..., None]) -> None:
        self.is_open = False
        self._post = post
        self._widgets: list[Any] = []
        self._position = 0
        self._shown_at = 0.0

    def show(self, engine: Engine, playing: bool) -> list[Any]:
        """The panel's widgets, brought up to date; none while it is closed."""
        if not self.is_open:
            return []
        if not self._widgets:
            slider = w.IntSlider(description=tr("Time"), readout=False, _dom_classes=["gk-time"])
            slider.observe(self._dragged, "value")
            self._widgets = [slider, w.HTML(_dom_classes=["gk-world"])]
        if not playing or time.monotonic() - self._shown_at > _WHILE_PLAYING:
            self._shown_at = time.monotonic()
            slider, table = self._widgets
            self._position = len(engine.history.past)
            with slider.hold_trait_notifications():
                slider.max = self._position + len(engine.history.future)
                slider.value = self._position
            table.value = world_table(engine)
        return self._widgets

    def _dragged(self, change: Any) -> None:
        if change.new != self._position:
            self._post("seek", change.new)


def world_table(engine: Engine) -> str:
    world, past = engine.world, engine.history.past
    before = now = _looks(world)
    if past:
        with snapshot.preserving(world):
            past[-1].before.restore()
            before = _looks(world)
    # Boards go last, or they would push a score out of sight.
    names = sorted(now, key=lambda name: now[name].board is not None)[:_MOST_NAMES]
    rows = "".join(_row(name, now[name], before.get(name)) for name in names)
    if engine.ticks:
        when = tr("{world} at tick {tick}", tick=world.ticks)
    else:
        when = tr_count("{world} after {count} move", "{world} after {count} moves", len(past))
    caption = f"<caption>{escape(when).replace('{world}', '<code>world</code>')}</caption>"
    return f'<div tabindex="0" role="group" aria-label="world"><table>{caption}{rows}</table></div>'


class _Look(NamedTuple):
    """A value as it is at one moment."""

    text: str
    board: NDArray[Any] | None
    inside: Snapshot


def _looks(world: World) -> dict[str, _Look]:
    looks = {}
    with np.printoptions(precision=2, suppress=True):
        for name, value in list(vars(world).items())[: 2 * _MOST_NAMES]:
            board = _board(value)
            copy = None if board is None else board.copy()
            looks[name] = _Look(brief(value, 160), copy, Snapshot([value]))
    return looks


def _row(name: str, value: _Look, old: _Look | None) -> str:
    board, old_board = value.board, old.board if old else None
    if board is not None:
        cells = []
        if old_board is not None and old_board.shape == board.shape:
            cells = [(x, y) for y, x in np.argwhere(board != old_board).tolist()]
        shown = markup.picture(grid_picture.of_values(board, cells), grid_picture.in_words(board))
        change = tr("changed at {cells}", cells=brief(cells, 60)) if cells else ""
        if old_board is None or old_board.shape != board.shape:
            change = tr_in("variable", "new")
    else:
        shown = f"<code>{escape(value.text)}</code>"
        if old is None:
            change = tr_in("variable", "new")
        else:
            change = (
                "" if value.inside.looks_like(old.inside) else tr("was {value}", value=old.text)
            )
    mark = f"<div><mark>{escape(change)}</mark></div>" if change else ""
    return f'<tr><th scope="row">{escape(name)}</th><td>{shown}{mark}</td></tr>'


def _board(value: Any) -> NDArray[Any] | None:
    """A Grid, or an array that looks like one. An array of decimals is a list of points."""
    if isinstance(value, Grid):
        return value.array
    is_table = isinstance(value, np.ndarray) and value.ndim == 2 and value.size > 0
    return value if is_table and value.dtype.kind in "biu" else None
