"""Build games step by step in a Jupyter notebook. Start with `from gridkit import Game`."""

import importlib
import sys
import typing

if typing.TYPE_CHECKING:
    from gridkit import games
    from gridkit.game import Game
    from gridkit.grid import Grid
    from gridkit.lesson import Lesson

__all__ = ["Game", "Grid", "Lesson", "games"]
_HOMES = {"Game": "game", "Grid": "grid", "Lesson": "lesson", "games": "games"}

if "IPython" in sys.modules:
    from gridkit.core.notebook import follow_language

    follow_language()


def __getattr__(name: str) -> typing.Any:
    # Each loads when it is asked for, so `gridkit doctor` runs even where numpy does not.
    if name not in _HOMES:
        raise AttributeError(f"module 'gridkit' has no attribute {name!r}")
    if "IPython" in sys.modules:
        from gridkit.program import recorder

        recorder.watch()
    home = importlib.import_module(f"gridkit.{_HOMES[name]}")
    return home if name == "games" else getattr(home, name)


def __dir__() -> list[str]:
    return __all__
