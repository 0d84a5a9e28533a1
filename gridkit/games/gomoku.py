"""Gomoku: five in a row wins. The board holds 0 for a free point, 1 for black and 2 for white."""

from gridkit.core.world import World
from gridkit.course.gomoku.answers import random_move, smart_move, start, take_turn
from gridkit.game import Game
from gridkit.games.presentation.gomoku import after_click, draw
from gridkit.games.recipe import finished, reword_ending
from gridkit.language import tr


def _ending(world: World) -> str:
    if world.winner is None:
        return tr("The board is full. It is a draw.")
    return tr("Black wins!") if world.winner == 1 else tr("White wins!")


@finished
def gomoku(opponent: str | None = None, *, seed: int | None = None) -> Game:
    """Gomoku: click to place a stone. White is a friend (None), or "random", or "smart"."""
    if opponent not in (None, "random", "smart"):
        raise ValueError(
            tr(
                'opponent is None (two players), "random" or "smart", not {opponent}.',
                opponent=repr(opponent),
            )
        )
    computer = {None: None, "random": random_move, "smart": smart_move}[opponent]

    def click(world: World, x: int, y: int, button: str) -> None:
        moves = len(world.moves)
        take_turn(world, x, y, computer)
        after_click(world, moves, computer is not None)
        reword_ending(world, _ending)

    game = Game(15, 15, cell=32, seed=seed, title=tr("Gomoku"))
    game.on_start(start)
    game.on_click(click)
    game.on_draw(draw)
    return game
