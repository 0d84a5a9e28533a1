"""Snake. Its rules are the answers of its lesson."""

from gridkit.course.snake.answers import draw, plan_turn, start, tick
from gridkit.game import Game


def snake(columns: int = 20, rows: int = 20, *, seed: int | None = None) -> Game:
    """Snake: steer with the arrow keys, eat the blue food, and miss the walls and yourself."""
    game = Game(columns, rows, seed=seed, title="Snake")
    if columns < 6:
        raise ValueError(f"The snake needs at least 6 columns, not {columns}.")
    game.on_start(start)
    game.on_key(plan_turn)
    game.on_tick(tick)
    game.on_draw(draw)
    return game
