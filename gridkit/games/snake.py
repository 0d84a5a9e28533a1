"""Snake. Its rules are the answers of its lesson."""

from gridkit.core.engine import engine_of
from gridkit.core.world import World
from gridkit.course.snake.answers import plan_turn, start, tick
from gridkit.game import Game
from gridkit.games.presentation.snake import after_tick, draw
from gridkit.games.recipe import finished, reword_ending
from gridkit.language import tr


def dressed_tick(world: World) -> None:
    score = world.score
    tick(world)
    after_tick(world, score)
    reword_ending(world, _ending)


def _ending(world: World) -> str:
    if world.food is None:
        return tr("You win! You ate {score}.", score=world.score)
    return tr("Game over! You ate {score}.", score=world.score)


@finished
def snake(columns: int = 20, rows: int = 20, *, seed: int | None = None) -> Game:
    """Snake: steer with the arrow keys, eat the blue food, and miss the walls and yourself."""
    game = Game(columns, rows, seed=seed, title=tr("Snake"))
    if columns < 6:
        raise ValueError(tr("The snake needs at least 6 columns, not {columns}.", columns=columns))
    engine_of(game).settings.get_ready = 1
    game.on_start(start)
    game.on_key(plan_turn)
    game.on_tick(dressed_tick)
    game.on_draw(draw)
    return game
