"""The finished games. Each function makes a fresh Game: try games.snake()"""

from gridkit.games.gomoku import gomoku
from gridkit.games.minesweeper import minesweeper
from gridkit.games.snake import snake
from gridkit.games.stars import stars
from gridkit.games.tetris import tetris
from gridkit.games.twenty48 import twenty48

__all__ = ["gomoku", "minesweeper", "snake", "stars", "tetris", "twenty48"]
