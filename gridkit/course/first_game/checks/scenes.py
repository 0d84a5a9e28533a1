"""Worlds of the catching game for the checks, and how they are tried and shown."""

from typing import Any

from gridkit.coach import Wrong, make_world
from gridkit.core import image_loader
from gridkit.core.frame import Frame
from gridkit.core.input_state import Held, HeldKeys
from gridkit.core.screen import Screen
from gridkit.core.world import World, built_ins
from gridkit.course.first_game.answers import draw_sprites
from gridkit.course.tools import drawn
from gridkit.language import tr, tr_later
from gridkit.paint.numbered import numbered

SIDE, CELL = 12, 16


def playing(*keys: str, columns: int = SIDE, best: int | None = None, **changes: Any) -> World:
    values: dict[str, Any] = dict(x=5, prize_x=8, prize_y=3, score=0, lives=3, speed=0.25)
    world = make_world(columns, SIDE, **values | changes)
    built_ins(world).held = Held(HeldKeys(keys))
    if best is not None:
        world.kept["best"] = best
    return world


def world_picture(_outcome: Any, world: World) -> Frame:
    frame = drawn(lambda s: draw_sprites(world, s, "cat", "fish"), world.columns, SIDE, CELL)
    return numbered(frame)


def sprites_drawn(function: Any, world: World, player: str, prize: str) -> dict[str, Any]:
    """Each sprite's x, y, width and height. Turning and mirroring are the learner's own choice."""
    frame = drawn(lambda screen: function(world, screen, player, prize), SIDE, SIDE, 36)
    boxes: dict[str, Any] = {player: [], prize: []}
    names = {image_loader.load(name): name for name in boxes}
    for batch in (batch for batch in frame.batches if batch.kind == "images"):
        if batch.style[0] not in names:
            raise Wrong(
                tr(
                    'The player is "{player}" here and the prize is "{prize}", but another sprite '
                    "is drawn. Use the names in `player` and `prize`, so that any theme works.",
                    player=player,
                    prize=prize,
                )
            )
        boxes[names[batch.style[0]]] += [item[:4] for item in batch.items]
    for name, found in boxes.items():
        if len(found) != 1:
            raise Wrong(
                tr(
                    '"{name}" is drawn {count} times. Draw each of the two sprites once.',
                    name=name,
                    count=len(found),
                )
            )
    return {name: dict(zip(("x", "y", "width", "height"), box)) for name, [box] in boxes.items()}


def sprites_picture(boxes: dict[str, Any] | None, *_: Any) -> Frame | None:
    def draw(screen: Screen) -> None:
        for name, box in (boxes or {}).items():
            screen.image(name, *box.values())

    return numbered(drawn(draw, SIDE, SIDE, CELL)) if boxes else None


def pair_picture(outcome: Any, x1: float, y1: float, x2: float, y2: float) -> Frame | None:
    def draw(screen: Screen) -> None:
        screen.cell(x1, y1, "tomato", outline="white")
        screen.cell(x2, y2, "gold", outline="white")

    return numbered(drawn(draw, 6, 6)) if outcome is None else None


def caught(function: Any, world: World) -> dict[str, Any]:
    """Any sound will do, and a learner may have changed how `new_prize` places the next one."""
    height, column, speed = world.prize_y, world.prize_x, world.speed
    function(world)
    is_the_same = world.prize_y < height and (world.prize_x, world.speed) == (column, speed)
    if is_the_same and "new_prize" not in function.__code__.co_names:
        raise Wrong(
            tr(
                "The same prize falls again, in the same column and no faster. "
                "`new_prize(world)` makes a new one."
            )
        )
    sound = bool(built_ins(world).link.sounds)
    return {
        "score": world.score,
        tr_later("sound"): sound,
        tr_later("new prize"): world.prize_y < height,
    }


def best_kept(function: Any, world: World) -> dict[str, Any]:
    function(world)
    return {'world.kept["best"]': world.kept.get("best"), "world.score": world.score}
