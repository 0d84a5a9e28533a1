"""The widgets around the live board. A kernel has one stage, which moves from slot to slot."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as w

from gridkit.core.frame import Frame
from gridkit.core.world import built_ins
from gridkit.language import tr, tr_in
from gridkit.paint import markup
from gridkit.play import state
from gridkit.view import lifetime
from gridkit.view.bridge import Bridge
from gridkit.view.inspector import Inspector
from gridkit.view.notebook_run import NotebookRun

_SPEEDS = [("¼ ×", 0.25), ("½ ×", 0.5), ("1 ×", 1.0), ("2 ×", 2.0), ("4 ×", 4.0)]


def board_width(frame: Frame) -> str:
    """Full size if there is room, and otherwise as large as fits the window."""
    width, height = frame.size
    return f"min({width}px, calc(max(100vh - 260px, 320px) * {width / height:.4f}))"


class Stage:
    def __init__(self, post: Callable[..., None]) -> None:
        """Make the widgets. Each thing that the learner does calls `post(name, *args)`."""
        self.post = post
        # Each Layout is a widget of its own; one for all makes the first game appear sooner.
        layout = w.Layout()
        look = w.ButtonStyle()

        def part(kind: Any, css: str, *args: Any, **options: Any) -> Any:
            return kind(*args, layout=layout, _dom_classes=css.split(), **options)

        def button(label: str, command: str, tip: str) -> Any:
            made = part(w.Button, f"gk-{command}", description=label, tooltip=tip, style=look)
            made.on_click(lambda _: post(command))
            return made

        self.bridge = part(Bridge, "gk-bridge")
        self.bridge.on_msg(lambda _, message, __: post(*message))
        self._status = part(w.HTML, "gk-status")
        self._notes = part(w.HTML, "gk-notes", style=self._status.style)
        self._message = part(w.HTML, "gk-message", style=self._status.style)
        again = button(tr("Play again"), "again", tr("Begin a new game"))
        dismiss = button(tr("No thanks"), "dismiss", tr("Look at the board"))
        self._ending = part(w.Box, "gk-ending", [self._message, again, dismiss])
        self._board = part(w.Box, "gk-board")
        self._play = button(tr("Play"), "toggle", tr("Start or stop the clock"))
        self._step = button(tr_in("button", "Step"), "step", tr("Go forward one step"))
        self._rewind = button(tr("Rewind"), "rewind", tr("Go back one step"))
        self._speed = part(
            w.Dropdown, "gk-speed", options=_SPEEDS, value=1.0, description=tr("Speed")
        )
        self._speed.observe(lambda change: post("speed", change.new), "value")
        restart = button(tr("Restart"), "restart", tr("Go back to the beginning"))
        self._inspect = button(tr("Inspect"), "inspect", tr("See what is in world"))
        self._sound = button(tr("Sound"), "sound", tr("Turn the sound on or off"))
        buttons = [
            self._play,
            restart,
            self._rewind,
            self._step,
            self._speed,
            self._inspect,
            self._sound,
            button(tr("Share"), "share", tr("See what a friend would get, and download it")),
        ]
        self._buttons = part(w.Box, "gk-buttons", buttons)
        self._side = part(w.Box, "gk-side", [self._buttons])
        self._inspector = Inspector(post)
        self._sharing = part(w.Box, "gk-sharing")
        parts = [self._status, self._board, self._side, self._notes, self._sharing]
        self.box = part(w.Box, "gk-stage tex2jax_ignore mathjax_ignore", parts)
        self.dock = w.VBox(_dom_classes=["gk-slot", "gk-slot-0", "gk-dock"])

    def mount(self, run: NotebookRun, playing: bool) -> None:
        self._speed.value = run.speed
        self.update(run, playing)

    def toggle_inspector(self) -> None:
        self._inspector.is_open = not self._inspector.is_open

    def show_sound(self, is_on: bool) -> None:
        self._sound.description = tr("Mute") if is_on else tr("Sound")

    def update(self, run: NotebookRun, playing: bool) -> None:
        """Bring every part up to date. Only what differs is sent to the page."""
        engine, kit = run.engine, built_ins(run.engine.world)
        self._status.value = escape(run.frame.status or engine.settings.title or "")
        self._message.value = escape(kit.ending or "")
        self._play.description = tr("Pause") if playing else tr("Play")
        self._inspect.description = tr("Hide") if self._inspector.is_open else tr("Inspect")
        if playing:
            run.notice = None
            run.close_sharing()
        self._sharing.children = [run.sharing.box] if run.sharing else []
        self._notes.value = _notes(run)
        controls = [control.widget for control in engine.controls.values()]
        for control in controls:
            lifetime.reopen(control)
        # In a game of turns, the last position is the thing to look at, so nothing covers it.
        over, beside = ([self._ending], []) if engine.ticks else ([], [self._ending])
        # The bridge is first, as ipywidgets builds anew all that follows a child which changes.
        self._board.children = [self.bridge, run.painter.canvas, *over]
        panel = self._inspector.show(engine, playing)
        self._side.children = [self._buttons, *beside, *controls, *panel]
        own = {"dock": self.dock.model_id, "channel": run.painter.channel.id}
        self.bridge.state = state.of(run, playing) | own | {"width": board_width(run.frame)}


def _notes(run: NotebookRun) -> str:
    notes = ""
    if problem := run.problem:
        body = markup.details(problem)
        if not problem.unwritten:
            body += markup.words(tr("Mend the code and run its cell. The game goes on from here."))
        notes = markup.card("calm" if problem.unwritten else "bad", problem.headline, body)
    if run.notice:
        tone, title, words = run.notice
        notes = markup.card(tone, title, markup.lines(words)) + notes
    if printed := str(run.printed):
        notes += f'<div class="gk-printed">{markup.code(printed)}</div>'
    return notes
