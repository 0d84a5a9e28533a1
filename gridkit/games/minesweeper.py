"""Minesweeper. world.mines is the secret, and world.status is what the player sees."""

from gridkit.core.errors import grouped
from gridkit.core.world import World
from gridkit.course.minesweeper.answers import click, new_game
from gridkit.game import Game
from gridkit.games.presentation.minesweeper import after_click, draw_board
from gridkit.games.recipe import finished, reword_ending
from gridkit.grid import Grid
from gridkit.language import tr


def dressed_click(world: World, x: int, y: int, button: str) -> None:
    before = world.status.array.copy()
    click(world, x, y, button)
    after_click(world, x, y, before)
    reword_ending(world, _ending)


def _ending(world: World) -> str:
    return tr("You found every safe tile!") if world.won else tr("Boom! That was a mine.")


@finished
def minesweeper(
    columns: int = 10, rows: int = 10, mines: int = 10, *, seed: int | None = None
) -> Game:
    """Minesweeper: open every safe tile. A left click opens a tile, and a right click marks it."""
    tiles = Grid(columns, rows).array.size  # Grid refuses a size that makes no sense.
    if tiles > 40_000:
        raise ValueError(
            tr(
                "The board can have up to 40,000 tiles (200 × 200), not {tiles}.",
                tiles=grouped(tiles),
            )
        )
    if mines not in range(tiles):
        raise ValueError(
            tr(
                "mines must be a whole number from 0 to {most}, not {mines}: a board of {columns} "
                "× {rows} must keep one tile safe for the first click.",
                most=tiles - 1,
                mines=repr(mines),
                columns=columns,
                rows=rows,
            )
        )
    cell = max(4, min(36, 720 // columns, 480 // rows))
    game = Game(columns, rows, cell=cell, seed=seed, title=tr("Minesweeper"))
    game.time_limit += tiles / 10_000  # A huge flood on a slow computer is not an endless loop.
    game.on_start(lambda world: new_game(world, int(mines)))
    game.on_click(dressed_click)
    game.on_draw(lambda world, screen: draw_board(world, screen, cell))
    return game
