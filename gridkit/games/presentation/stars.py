"""The look and sound of Stars: a glow for each star, and a note for each click."""

from pathlib import Path

import numpy as np

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.stars.answers import draw_galaxy
from gridkit.games.presentation.sound_and_score import play
from gridkit.games.presentation.strokes import stamp

SKY = Path(__file__).with_name("night_sky.png")  # drawn by scripts/draw_sprites.py
GLOWS = ["#6fb4ff", "#ffd27a", "#ff8fd0"]
MOST_GLOWING = 400  # more stars than this are too small for it, and too many to paint twice
NOTES = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5"]  # any of them go together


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
