"""Plays sounds and keeps the best score, unless a program uses those names for its own values."""

from collections.abc import Callable

from gridkit.core.world import World
from gridkit.language import tr


def is_built_in(world: World, name: str) -> bool:
    return name not in vars(world) and hasattr(world, name)


def play(world: World, sound: str) -> None:
    if is_built_in(world, "sound"):
        world.sound(sound)


def best(world: World) -> int:
    """Return the best score, or 0 if there is none yet."""
    return world.kept.get("best", 0) if is_built_in(world, "kept") else 0


def keep_best(world: World, score: int, better: Callable[[int, int], int]) -> None:
    """Keep `score` if it beats the best score. `better` is max or min."""
    if is_built_in(world, "kept"):
        world.kept["best"] = better(score, best(world) or score)


def with_best(world: World, status: str, words: Callable[[int], str] | None = None) -> str:
    """Return a status line with the best score after it, as `words` says it if that is given."""
    if not (record := best(world)):
        return status
    return f"{status} · " + (words(record) if words else tr("Best: {score}", score=record))
