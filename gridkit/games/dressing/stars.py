"""A sky with a glow for each star, and a note for each click."""

from functools import cache

import numpy as np
from PIL import Image

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.stars.answers import draw_galaxy
from gridkit.games.dressing.extras import play
from gridkit.games.dressing.stamps import stamp

GLOWS = ["#6fb4ff", "#ffd27a", "#ff8fd0"]
MOST_GLOWING = 400  # more stars than this are too small for it, and too many to paint twice
NOTES = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5"]  # any of them go together


@cache
def night_sky() -> Image.Image:
    """Dark blue, with violet and teal clouds, and pines on low hills. It is dark all over."""
    x, y = np.meshgrid(np.linspace(0, 1, 800), np.linspace(0, 1, 500))
    band = x + 0.9 * y - 0.95 + 0.05 * np.sin(9 * x - 5 * y)
    colors = np.zeros((500, 800, 3)) + (6, 8, 28)
    for glow, color in [
        (y**3, (26, 20, 46)),
        (np.exp(-16 * band**2), (10, 12, 26)),
        (np.exp(-30 * band**2 - 12 * (x - 0.72) ** 2), (44, 6, 38)),
        (np.exp(-30 * band**2 - 16 * (x - 0.3) ** 2), (0, 34, 22)),
    ]:
        colors += glow[:, :, None] * color
    colors = colors[::2, ::2].repeat(2, 0).repeat(2, 1)  # which makes a shared page smaller
    colors[y > 0.87 + 0.035 * np.sin(7 * x + 2) + 0.012 * np.sin(19 * x)] = (17, 17, 46)
    ground = 0.95 + 0.02 * np.sin(9 * x) + 0.008 * np.sin(23 * x)
    colors[y > ground] = (4, 6, 16)
    for middle, top in [(0.04, 0.82), (0.075, 0.86), (0.11, 0.84), (0.86, 0.87), (0.9, 0.82)]:
        below = y - top
        colors[abs(x - middle) < 0.13 * below + 0.2 * (below % 0.028) * (below > 0)] = (4, 6, 16)
    return Image.fromarray(colors.clip(0, 99).astype(np.uint8))


def after_click(world: World, x: int) -> None:
    play(world, NOTES[x * len(NOTES) // world.columns])


def draw_stars(world: World, screen: Screen) -> None:
    radius, points = max(1, 3 * world.reach / 50), world.positions
    if len(points) <= MOST_GLOWING:
        for index, color in enumerate(GLOWS):
            for times, opacity in [(3.4, "16"), (2.4, "2c"), (1.6, "70")]:
                screen.circles(points[index :: len(GLOWS)], times * radius, color + opacity)
        for phase in range(3):  # a few stars twinkle, each in its turn
            ray = radius * (3.6 + 1.6 * np.sin(world.ticks / 5 + 2 * phase))
            rays = [(-ray, 0, ray, 0), (0, -ray, 0, ray)]
            stamp(screen, points[7 * phase :: 20], rays, "#ffffffd0", 1)
    draw_galaxy(world, screen, world.reach, radius)
