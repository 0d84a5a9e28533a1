"""Stars. Each star is one row of world.positions (x, y) and of world.velocities (dx, dy)."""

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.stars.answers import burst, drift, follow, reach_for, scatter
from gridkit.game import Game
from gridkit.games.presentation.stars import SKY, after_click, draw_stars
from gridkit.games.recipe import finished
from gridkit.language import tr


@finished
def stars(count: int = 100, *, seed: int | None = None) -> Game:
    """Stars drift, and link to those nearby. One follows the pointer, and a click adds five."""
    if not isinstance(count, int | np.integer) or not 0 <= count <= 50_000:
        raise ValueError(
            tr("count must be a whole number from 0 to 50,000, not {count}.", count=repr(count))
        )
    game = Game(800, 500, cell=1, interval=0.05, seed=seed, title=tr("Stars"))

    @game.on_start
    def start(world: World) -> None:
        scatter(world, int(count))
        world.reach = reach_for(count)

    @game.on_draw
    def draw(world: World, screen: Screen) -> None:
        screen.image(SKY)
        draw_stars(world, screen)

    @game.on_click
    def click(world: World, x: int, y: int, button: str) -> None:
        burst(world, x, y)
        after_click(world, x)

    game.on_tick(drift)
    game.on_move(follow)
    return game
