"""Sends drawing commands to a board. With frames.js, it alone uses ipycanvas's private parts.

Each board has a canvas manager of its own. ipycanvas's shared one stays in batching mode after an
exception inside `hold_canvas`, and one bad command stops every canvas that it serves, so a
learner's own experiments with ipycanvas could otherwise blank their game.
"""

from dataclasses import dataclass, field
from typing import Any

import ipywidgets
import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, _CanvasManager
from ipycanvas.utils import commands_to_buffer
from numpy.typing import NDArray

from gridkit.view.flow_control import FlowControl


@dataclass
class DrawCommands:
    """Canvas commands by their JavaScript names, to be sent as one message."""

    commands: list[Any] = field(default_factory=list)
    buffers: list[bytes] = field(default_factory=list)
    _settings: dict[str, Any] = field(default_factory=dict, compare=False)

    def switch(self, canvas: Canvas) -> None:
        # A reloaded page has forgotten the target canvas, so every message names it.
        self.call("switchCanvas", reference(canvas))
        self._settings.clear()

    def call(self, name: str, *args: Any) -> None:
        self.commands.append((COMMANDS[name], args))

    def call_with_arrays(self, name: str, *args: NDArray[Any] | float | str, way: str = "") -> None:
        """Add a command with arrays. `way` names one of the QUICK_WAYS in frames.js."""
        packed: list[Any] = []
        first = len(self.buffers)
        for arg in args:
            if isinstance(arg, np.ndarray):
                packed.append({"dtype": "float32", "idx": len(self.buffers) - first})
                self.buffers.append(arg.astype(np.float32).tobytes())
            else:
                packed.append(arg)
        self.commands.append((COMMANDS[name], packed, len(self.buffers) - first, way))

    def set(self, name: str, value: Any) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            self.commands.append((COMMANDS["set"], (Canvas.ATTRS[name], value)))


class CanvasChannel:
    def __init__(self) -> None:
        self._manager = _CanvasManager()
        self.flow = FlowControl()
        self.id: str = self._manager.model_id

    def canvas(self, width: int, height: int) -> Canvas:
        return Canvas(
            width=width,
            height=height,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )

    def send(self, commands: DrawCommands, is_frame: bool = False, urgent: bool = False) -> None:
        """Send commands as one message. The page may skip a frame, unless it is `urgent`."""
        header, body = commands_to_buffer(commands.commands)
        buffers = [body, *commands.buffers]
        if is_frame:
            header["frame"] = {"receipt": self.flow.sent(sum(map(len, buffers))), "urgent": urgent}
        self._manager.send(header, buffers)
        self._manager._current_canvas = None

    def close(self) -> None:
        self._manager.close()


def reference(widget: ipywidgets.Widget) -> str:
    return f"IPY_MODEL_{widget.model_id}"
