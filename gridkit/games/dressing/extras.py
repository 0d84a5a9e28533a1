"""Sound and the best score. A program may add hooks that take these names for its own values."""

from collections.abc import Callable

from gridkit.core.world import World


def is_built_in(world: World, name: str) -> bool:
    return name not in vars(world) and hasattr(world, name)


def play(world: World, sound: str) -> None:
    if is_built_in(world, "sound"):
        world.sound(sound)


def best(world: World) -> int:
    """Or 0, until there is one."""
    return world.kept.get("best", 0) if is_built_in(world, "kept") else 0


def keep_best(world: World, score: int, better: Callable[[int, int], int]) -> None:
    """`better` is max or min."""
    if is_built_in(world, "kept"):
        world.kept["best"] = better(score, best(world) or score)


def with_best(world: World, status: str, unit: str = "") -> str:
    record = best(world)
    if not record:
        return status
    return f"{status} · Best: {record}" + (f" {unit}{'s' * (record > 1)}" if unit else "")
