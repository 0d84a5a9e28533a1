"""Finds the learner's Python file that is running, for a game that is made outside a notebook."""

import inspect
from typing import Any, NamedTuple

from gridkit.core.errors import KIT_PREFIX, is_learners


class Script(NamedTuple):
    filename: str
    namespace: dict[str, Any]


def running_script() -> Script | None:
    """The file whose top-level line led here, through nothing but its own code and the kit's."""
    frame, found = inspect.currentframe(), None
    while frame:
        filename = frame.f_code.co_filename
        if not (is_learners(filename) or filename.startswith((KIT_PREFIX, "<frozen importlib"))):
            break
        if frame.f_code.co_name == "<module>" and is_learners(filename):
            found = Script(filename, frame.f_globals)
            if frame.f_globals.get("__spec__") is None:  # so it was run, and not imported
                break
        frame = frame.f_back
    return found


def position_in(filename: str) -> tuple[int, int] | None:
    """The line and column that a file's or a cell's top level has reached, if it is running."""
    frame = inspect.currentframe()
    while frame:
        if (frame.f_code.co_filename, frame.f_code.co_name) == (filename, "<module>"):
            place = inspect.getframeinfo(frame, context=0).positions
            return frame.f_lineno, (place and place.col_offset) or 0
        frame = frame.f_back
    return None
