"""Stars. Each star is one row of world.positions (x, y) and of world.velocities (dx, dy)."""

from functools import cache

import numpy as np
from PIL import Image

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.stars.answers import burst, draw_galaxy, drift, follow, reach_for, scatter
from gridkit.game import Game


@cache
def night_sky() -> Image.Image:
    """Dark blue, with a pale band across it and a glow behind low hills."""
    x, y = np.meshgrid(np.linspace(0, 1, 800), np.linspace(0, 1, 500))
    glow = y**3 + 0.45 * np.exp(-12 * (x + 0.9 * y - 0.95) ** 2)
    colors = (6, 9, 28) + glow[:, :, None] * (24, 24, 48)
    colors[y > 0.94 + 0.025 * np.sin(9 * x) + 0.01 * np.sin(23 * x)] = (4, 6, 16)
    return Image.fromarray(colors.astype(np.uint8))


def stars(count: int = 100, *, seed: int | None = None) -> Game:
    """Stars drift, and link to those nearby. One follows the pointer, and a click adds five."""
    if not isinstance(count, int | np.integer) or not 0 <= count <= 50_000:
        raise ValueError(f"count must be a whole number from 0 to 50,000, not {count!r}.")
    game = Game(800, 500, cell=1, interval=0.05, seed=seed, title="Stars")
    sky = night_sky()

    @game.on_start
    def start(world: World) -> None:
        scatter(world, int(count))
        world.reach = reach_for(count)

    @game.on_draw
    def draw(world: World, screen: Screen) -> None:
        screen.image(sky)
        draw_galaxy(world, screen, world.reach, max(1, 3 * world.reach / 50))

    game.on_tick(drift)
    game.on_move(follow)
    game.on_click(burst)
    return game
