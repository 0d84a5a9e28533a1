"""2048. The board holds each tile's number, and 0 for an empty cell."""

from gridkit.core.world import World
from gridkit.course.your_game.answers import start, stuck, take_turn
from gridkit.game import Game
from gridkit.games.presentation.twenty48 import after_key, draw
from gridkit.games.recipe import finished
from gridkit.language import tr


def press(world: World, key: str) -> None:
    before = world.board.array.copy()
    take_turn(world, key)
    best = world.board.array.max()
    if best >= 2048:
        world.end(tr("You made 2048!"))
    elif stuck(world.board):
        world.end(tr("No moves left. Best tile: {best}", best=best))
    after_key(world, before)


@finished
def twenty48(*, seed: int | None = None) -> Game:
    """2048: push the tiles with the arrow keys. Two equal tiles merge into one."""
    game = Game(4, 4, cell=90, seed=seed, title="2048")
    game.on_start(start)
    game.on_key(press)
    game.on_draw(draw)
    return game
