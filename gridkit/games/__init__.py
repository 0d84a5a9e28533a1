"""The finished games. Each function makes a fresh Game: try games.snake()"""

from gridkit.games.snake import snake

__all__ = ["snake"]
