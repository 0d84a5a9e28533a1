"""Build games step by step in a Jupyter notebook. Start with `from gridkit import Game`."""

from gridkit import games
from gridkit.coach.lesson import Lesson
from gridkit.game import Game
from gridkit.grid import Grid

__all__ = ["Game", "Grid", "Lesson", "games"]
