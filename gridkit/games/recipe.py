"""Notes how a finished game was made, so that its program can be that one call."""

import functools
from collections.abc import Callable
from typing import ParamSpec

from gridkit.core.engine import engine_of
from gridkit.core.world import World, built_ins
from gridkit.game import Game

_Arguments = ParamSpec("_Arguments")


def finished(make: Callable[_Arguments, Game]) -> Callable[_Arguments, Game]:
    @functools.wraps(make)
    def make_and_note(*args: _Arguments.args, **options: _Arguments.kwargs) -> Game:
        game = make(*args, **options)
        given = [*map(_text, args), *(f"{name}={_text(one)}" for name, one in options.items())]
        engine_of(game).recipe = f"games.{make.__name__}({', '.join(given)})"
        return game

    return make_and_note


def _text(value: object) -> str:
    return repr(value) if isinstance(value, str) else str(value)


def reword_ending(world: World, words: Callable[[World], str]) -> None:
    """Give an ending in the player's language, as the lessons' code gives it in English."""
    if world.ended:
        built_ins(world).ending = words(world)
