"""Why a name has no value, judged by how the line uses it and by the names that there are."""

import builtins
import difflib
import inspect
import re
from types import FrameType
from typing import Any

from gridkit.advice import characters
from gridkit.color_names import HEX

RUN_ABOVE = "click the cell you are working on and choose Run ▸ Run All Above Selected Cell"
_OFTEN_TEXT = {*HEX, "left", "up", "down", "right", "space", "enter"}
_TAUGHT = (
    "True False None ValueError abs all any int len list max min print range round set sorted str"
)
_PYTHONS = {name: getattr(builtins, name) for name in _TAUGHT.split()}


def advise(error: NameError, frame: FrameType | None, code: str) -> str:
    if not (frame and (quoted := re.search("'(.+?)'", str(error)))):
        return ""
    name, local = quoted[1], frame.f_locals
    alike = (one for one in (*local, *frame.f_globals) if _differs_only_in_alphabet(one, name))
    if odd := next(filter(None, map(characters.in_name, [name, *alike])), ""):
        return odd
    if isinstance(error, UnboundLocalError):
        return _unbound(name, frame)
    if name == "world" and "game" in local:
        return "Here, the world is game.world."
    for owner in ("self", "world"):
        if local.get(owner) is not None and name in dir(local[owner]):
            return f"Did you mean {owner}.{name}?"
    is_called = bool(re.search(rf"\b{re.escape(name)}\(", code))
    has = _what_it_has(frame)
    if name in ("world", "screen") and has:
        return f"This function is not given `{name}`. {has}"
    pythons = {word: value for word, value in _PYTHONS.items() if callable(value) == is_called}
    if close := _close(name, pythons | frame.f_globals | dict(local), is_called):
        return f"Did you mean {' or '.join(close)}?"
    if name in ("o", "O"):
        return f"That is the letter {name}. Did you mean the digit zero, 0?"
    if is_called and re.search(rf"\w,{name}\(", code):
        return f"Is the comma before {name} meant to be a dot?"
    if is_called and name in ("rgb", "rgba", "hsl"):
        return f"{name} is not a function. A color is text, so all of it goes in quotes."
    if is_called:
        return f"There is no function called {name}. If a cell above makes it, {RUN_ABOVE}."
    if name in _OFTEN_TEXT:
        return f'If you mean the word {name}, put it in quotes: "{name}".'
    if has and (len(name) <= 2 or _is_another_functions(name, frame)) and name.islower():
        return f"No line of this function has given `{name}` a value. {has}"
    if has and name.islower() and f"{name}." in code:
        return f"No line has given `{name}` a value, or imported it. {has}"
    if has and name.islower():
        return (
            f"No line of this function has given `{name}` a value. {has} "
            "Is it one of those? If it is a piece of text, it needs quotes."
        )
    return (
        f"Nothing has given {name} a value. If it is meant as text, put it in quotes. "
        f"If a cell above makes it, {RUN_ABOVE}."
    )


def _differs_only_in_alphabet(one: str, other: str) -> bool:
    return len(one) == len(other) and all(a == b or not a.isascii() for a, b in zip(one, other))


def _what_it_has(frame: FrameType) -> str:
    """Nothing for a line that is in no function."""
    if frame.f_code.co_name.startswith("<"):
        return ""
    names = ", ".join(f"`{name}`" for name in frame.f_locals)
    return f"The variables that it has here are: {names}." if names else "It has no variables."


def _close(name: str, known: dict[str, Any], is_called: bool) -> list[str]:
    """The best matches of the right kind. UNMARKED is no misspelling of MARKED."""
    likeness = {
        other: max(
            difflib.SequenceMatcher(None, name.lower(), other.lower()).ratio(),
            0.8 * (len(name) > 2 and sorted(name) == sorted(other)),  # two letters swapped
        )
        for other, value in known.items()
        if not other.startswith("_")
        and not name.endswith(other, 2)
        and (callable(value) == is_called or (other.islower() and not is_called))
    }
    best = max([0.8, *likeness.values()])
    return sorted(other for other, share in likeness.items() if share == best)[:3]


def _is_another_functions(name: str, frame: FrameType) -> bool:
    functions = filter(inspect.isfunction, frame.f_globals.values())
    return name != "game" and any(
        name in one.__code__.co_varnames and one.__globals__ is frame.f_globals for one in functions
    )


def _unbound(name: str, frame: FrameType) -> str:
    for owner in ("self", "world"):
        if name in getattr(frame.f_locals.get(owner), "__dict__", ()):
            why = f"Without `{owner}.`, it is a new variable with no value."
            return f"Did you mean {owner}.{name}? {why}"
    if inspect.isfunction(frame.f_globals.get(name)):
        return f"{name} is a function, and a variable here too. Give the variable another name."
    if close := _close(name, dict(frame.f_locals), False):
        return f"Did you mean {' or '.join(close)}?"
    first = f"{name} has no value yet when this line runs. Give it one on an earlier line"
    if name in frame.f_globals and "world" in frame.f_locals:
        return f"{first} or, if it must last from one call to the next, keep it in world.{name}."
    return f"{first} that runs in every case."
