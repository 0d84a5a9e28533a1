"""The finished 2048, made from the milestones' worked answers: to play first, and to test."""

from functools import cache
from typing import Any

from gridkit.coach import Plan
from gridkit.course.your_game import milestones
from gridkit.game import Game
from gridkit.grid import Grid
from gridkit.screen import Screen
from gridkit.world import World

_SHADES = {2: "#fff3c4", 4: "#ffe27a", 8: "#ffc46b", 16: "#ffa070", 32: "#ff8c8c", 64: "#f08cd0"}


@cache
def rules() -> dict[str, Any]:
    """The worked answers of part 1, by name."""
    return Plan("2048", milestones.STEPS, given=milestones.GIVEN)._namespace(milestones.STUCK)


def _start(world: World) -> None:
    world.board = Grid(4, 4)
    for _ in range(2):
        rules()["add_tile"](world)


def _press(world: World, key: str) -> None:
    if key not in ["left", "right", "up", "down"]:
        return
    pushed = rules()["push"](world.board, key)
    if pushed != world.board:
        world.board = pushed
        rules()["add_tile"](world)
    best = world.board.array.max()
    if best >= 2048:
        world.end("You made 2048!")
    elif rules()["stuck"](world.board):
        world.end(f"No moves left. Best tile: {best}")


def _draw(world: World, screen: Screen) -> None:
    for x, y in world.board:
        value = world.board[x, y]
        shade = _SHADES.get(value, "#9fd8ff") if value else "#2a3140"
        screen.rect(x + 0.05, y + 0.05, 0.9, 0.9, shade)
        if value:
            screen.text(x, y, value, "black", size=0.34)


def finished_2048(seed: int | None = None) -> Game:
    """A game of 2048 to play with the arrow keys."""
    game = Game(4, 4, cell=90, title="2048", seed=seed)
    game.on_start(_start)
    game.on_key(_press)
    game.on_draw(_draw)
    return game
