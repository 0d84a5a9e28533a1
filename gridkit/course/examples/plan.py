"""The notebook's title and pictures. It has no steps."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridkit.coach import Plan, source
from gridkit.core.image_loader import BUNDLED
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course import folder
from gridkit.game import Game

if TYPE_CHECKING:
    from PIL.Image import Image

_ACROSS = 9


def cover() -> Image:
    space: dict[str, Any] = {"__name__": "examples"}
    source.run(folder.path("examples", "jumper.py").read_text("utf-8"), space)
    jumper: Game = space["jumper"]
    jumper.hold("right")
    jumper.step(14)
    jumper.press("space")
    jumper.step(11)
    jumper.release("right")
    return jumper.picture()


def sprite_sheet() -> Image:
    paths = sorted(BUNDLED.glob("*.png"))
    sheet = Game(4 * _ACROSS, 5 * -(-len(paths) // _ACROSS), cell=16)

    @sheet.on_draw
    def draw(_world: World, screen: Screen) -> None:
        screen.background("#eef6ff")
        for index, path in enumerate(paths):
            x, y = index % _ACROSS * 4, index // _ACROSS * 5
            screen.image(path, x + 0.5, y + 0.5, 3, 3)
            screen.text(x + 1.5, y + 3.7, path.stem, "black", size=0.9)

    return sheet.picture()


PLAN = Plan(
    "Example games",
    [],
    pictures={"examples_cover.png": cover, "examples_sprites.png": sprite_sheet},
)
