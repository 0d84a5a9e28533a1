"""Stars. Each star is one row of world.positions (x, y) and of world.velocities (dx, dy)."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridkit.game import Game
from gridkit.screen import Screen
from gridkit.world import World

Array = NDArray[Any]
Star = tuple[float, float, float, float]


def new_star(world: World) -> Star:
    x = world.random.uniform(0, world.columns - 1)
    y = world.random.uniform(0, world.rows - 1)
    dx = world.random.uniform(-3, 3)
    dy = world.random.uniform(-3, 3)
    return (x, y, dx, dy)


def make_stars(world: World, count: int) -> list[Star]:
    stars = []
    for _ in range(count):
        stars.append(new_star(world))
    return stars


def scatter(world: World, count: int) -> None:
    table = np.array(make_stars(world, count), float).reshape(count, 4)
    world.positions = table[:, :2]
    world.velocities = table[:, 2:]
    world.pointer = None


def move_all(positions: Array, velocities: Array, edges: Array) -> tuple[Array, Array]:
    moved = positions + velocities
    outside = (moved < 0) | (moved > edges)
    return np.clip(moved, 0, edges), np.where(outside, -velocities, velocities)


def drift(world: World) -> None:
    edges = np.array([world.columns - 1, world.rows - 1])
    world.positions, world.velocities = move_all(world.positions, world.velocities, edges)


def near_at_gap(xs: Array, ys: Array, gap: int, reach: float) -> Array:
    across = abs(xs[gap:] - xs[:-gap])
    down = abs(ys[gap:] - ys[:-gap])
    return (across < reach) & (down < reach)


def out_of_reach(xs: Array, gap: int, reach: float) -> bool:
    return (xs[gap:] - xs[:-gap]).min() >= reach


def fast_links(points: Array, reach: float) -> tuple[Array, Array]:
    order = np.argsort(points[:, 0])  # The stars' numbers, from left to right.
    xs, ys = points[order, 0], points[order, 1]
    firsts, seconds = [order[:0]], [order[:0]]
    for gap in range(1, len(points)):
        if out_of_reach(xs, gap, reach):
            break
        found = np.flatnonzero(near_at_gap(xs, ys, gap, reach))
        firsts.append(order[found])
        seconds.append(order[found + gap])
    return points[np.concatenate(firsts)], points[np.concatenate(seconds)]


def reach_for(count: int) -> float:
    if count <= 100:
        return 50
    return 50 * (100 / count) ** 0.5


def burst(world: World, x: int, y: int) -> None:
    for _ in range(5):
        dx = world.random.uniform(-3, 3)
        dy = world.random.uniform(-3, 3)
        world.positions = np.vstack([world.positions, (x, y)])
        world.velocities = np.vstack([world.velocities, (dx, dy)])


def follow(world: World, x: int, y: int) -> None:
    world.pointer = (x, y)


def draw_galaxy(world: World, screen: Screen, reach: float, radius: float) -> None:
    points = world.positions
    if world.pointer is not None:
        points = np.vstack([points, world.pointer])
    starts, ends = fast_links(points, reach)
    most = 100_000  # A heap of stars in one spot has more links than a frame can hold.
    screen.lines(starts[:most], ends[:most], "white", opacity=0.5)
    screen.circles(points, radius, "white")
    screen.status(f"Stars: {len(world.positions):,}, links: {len(starts):,}")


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
