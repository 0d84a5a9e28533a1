"""Shows, plays and pauses one `Game` in a notebook."""

from html import escape
from typing import Any

from IPython.display import display

from gridkit.core.engine import Engine
from gridkit.core.notebook import shell
from gridkit.language import tr
from gridkit.view.game_loop import the_game_loop
from gridkit.view.notebook_run import NotebookRun
from gridkit.view.slots import Slot, picture_of

_WIDGET = "application/vnd.jupyter.widget-view+json"
# JupyterLab shows an error, not another form of the output, for a widget whose kernel has gone.
# So the picture is an output of its own, and these rules show whichever of the two is of use.
_SAVED = """<div class="gk-saved"><style>
.jp-OutputArea-child:has(.gk-saved):has(+ * .gk-slot):not(:has(+ * .gk-slot {broken})),
.jp-OutputArea-child:has(.gk-saved) + .jp-OutputArea-child:not(:has(.gk-slot)),
.jp-OutputArea-child:has(.gk-saved) + .jp-OutputArea-child:has({broken}) {{display:none}}
</style>{picture}<p>{what}<br>
<small>{advice}</small></p></div>"""
_BROKEN = ".gk-board .jupyter-widgets-error-widget"  # an extension is missing


def _saved(picture: str) -> str:
    what = tr("This is a picture of the game. Run the cell to play.")
    advice = tr("If it stays a picture, reload the page, or run {command} in a terminal.")
    advice = escape(advice).replace("{command}", "<code>gridkit doctor</code>")
    return _SAVED.format(picture=picture, broken=_BROKEN, what=escape(what), advice=advice)


def _has_jupyters_page() -> bool:
    """Return False in VS Code and Colab, where the rules above cannot hide the picture."""
    in_vs_code = "__vsc_ipynb_file__" in getattr(shell(), "user_ns", {})
    return not in_vs_code and not type(shell()).__module__.startswith("google.colab")


class GameView:
    def __init__(self, engine: Engine) -> None:
        self._run = NotebookRun(engine)
        self._loop = the_game_loop()
        self._boxed: Slot | None = None
        engine.on_change = self._changed

    @property
    def _is_live(self) -> bool:
        return self._loop.active.slot is not None and self._loop.active.run is self._run

    def display(self) -> None:
        if self._run.engine.needs_start:
            self.pause()
            self._run.printed.clear()
        slot = self._loop.open(self._run)
        if _has_jupyters_page():
            saved = _saved(picture_of(self._run))
            display({"text/html": saved, "text/plain": tr("A picture of the game.")}, raw=True)
        view = {"version_major": 2, "version_minor": 0, "model_id": slot.box.model_id}
        display({_WIDGET: view, "text/plain": ""}, raw=True)

    def widget(self) -> Any:
        if self._boxed is None or self._boxed not in self._loop.active.slots:
            self._boxed = self._loop.open(self._run, is_boxed=True)
        return self._boxed.box

    def canvas(self) -> Any:
        self._go_live()
        return self._run.painter.canvas

    def play(self) -> None:
        self._go_live()
        self._loop.commands.resume()
        self._loop.clock.wake()

    def pause(self) -> None:
        if self._is_live:
            self._loop.clock.stop()
            self._loop.clock.wake()

    def _go_live(self) -> None:
        if not self._is_live:
            mine = [slot for slot in self._loop.active.slots if slot.run is self._run]
            if mine:
                self._loop.move_to(mine[-1])
            else:
                self.widget()

    def _changed(self) -> None:
        self._run.close_sharing()  # it shows the game as it was
        self._run.problem, self._run.notice, self._run.stale = None, None, True
        if self._is_live:
            self._loop.clock.wake()
