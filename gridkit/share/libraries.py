"""Which code is a library's, and which libraries a shared page has."""

import sys
import types
from typing import Any

from gridkit.core.errors import is_learners
from gridkit.share.refusal import CannotShare, Place

# Parts of Python's own library that do not work in a browser.
_NOT_IN_A_BROWSER = {
    *("curses", "dbm", "idlelib", "msvcrt", "multiprocessing", "socket", "sqlite3", "ssl"),
    *("subprocess", "termios", "threading", "tkinter", "tty", "turtle", "urllib", "winsound"),
}
_KITS = {"Game", "Grid"}


def is_written_here(module: str | None) -> bool:
    """By the learner, or for one of the course's games."""
    if (module or "").startswith("gridkit."):
        return (module or "").startswith(("gridkit.course.", "gridkit.games."))
    loaded = sys.modules.get(module or "")
    if module == "__main__" or loaded is None:
        return True
    return is_learners(getattr(loaded, "__file__", None) or "<frozen")


def check(module: str, place: Place | None) -> None:
    top = module.partition(".")[0]
    if top in _NOT_IN_A_BROWSER or top not in (*sys.stdlib_module_names, "numpy"):
        has = "A shared page has only numpy and most of Python's own library"
        if top in sys.modules and is_written_here(top):
            has = "Move this import out of the function, to the top of its cell"
        raise CannotShare(f"The game uses {top}, which cannot come along. {has}.", place)


def import_line(value: Any, name: str, place: Place | None) -> str | None:
    """The import that gives `value` this name, if it is a library's module, function or class."""
    if isinstance(value, types.ModuleType):
        check(value.__name__, place)
        return f"import {value.__name__}" + f" as {name}" * (name != value.__name__)
    own = getattr(value, "__name__", None) if callable(value) else None
    if not isinstance(own, str):
        return None
    owner = type(getattr(value, "__self__", None)).__module__  # of random.choice, say
    home = getattr(value, "__module__", None) or owner
    if home.startswith("gridkit.") and own in _KITS:
        return f"from gridkit import {own}" + f" as {name}" * (name != own)
    for module in (home.lstrip("_"), home.partition(".")[0], owner, home):
        if getattr(sys.modules.get(module), own, None) == value:
            check(module, place)
            return f"from {module} import {own}" + f" as {name}" * (name != own)
    return None
