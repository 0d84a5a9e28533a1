"""Matches the parameters of a learner's function to the arguments of its hook."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from gridkit.core.errors import brief, friendly
from gridkit.language import tr

ARGUMENTS = {
    "on_start": ("world",),
    "on_tick": ("world",),
    "on_draw": ("world", "screen"),
    "on_key": ("world", "key"),
    "on_key_up": ("world", "key"),
    "on_text": ("world", "text"),
    "on_click": ("world", "x", "y", "button"),
    "on_click_up": ("world", "x", "y", "button"),
    "on_move": ("world", "x", "y"),
}


class Hook(NamedTuple):
    function: Callable[..., Any]
    order: tuple[int, ...]  # which of the hook's arguments the function takes

    @property
    def name(self) -> str:
        return getattr(self.function, "__name__", type(self.function).__name__)

    def call(self, *args: Any) -> None:
        self.function(*[args[index] for index in self.order])


def fit(hook: str, function: Any) -> Hook:
    """Return `function` as a Hook, or raise an error that shows the right def line."""
    offered = ARGUMENTS[hook]
    name = getattr(function, "__name__", "")
    line = f"def {name if name.isidentifier() else hook[3:]}({', '.join(offered)}):"
    if not callable(function):
        how = tr("Put @game.{hook} on the line above {line}", hook=hook, line=line)
        why = tr("{hook} needs a function, not {function}.", hook=hook, function=brief(function))
        raise friendly(TypeError(why + " " + how))
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        how = tr(
            "{hook} needs a plain function, with no async or yield: {line}",
            hook=hook,
            line=line,
        )
        raise friendly(TypeError(how))
    signature = inspect.signature(function)
    names = list(signature.parameters)
    everything = tuple(range(len(offered)))
    if set(offered) - {"button"} <= set(names) <= set(offered):
        return Hook(function, tuple(offered.index(name) for name in names))
    for order in (everything, everything[:3]):  # a click's hooks may leave out the button
        try:
            signature.bind(*order)
        except TypeError:
            continue
        return Hook(function, order)
    how = tr("A function for {hook} must start like this: {line}", hook=hook, line=line)
    raise friendly(TypeError(how))
