"""Why a name has no value, judged by how the line uses it and by the names that there are."""

import builtins
import inspect
import re
from types import FrameType
from typing import Any

from gridkit.advice import characters, spelling
from gridkit.color_names import HEX
from gridkit.language import one_of, tr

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
        return tr("Here, the world is game.world.")
    for owner in ("self", "world"):
        if local.get(owner) is not None and name in dir(local[owner]):
            return tr("Did you mean {name}?", name=f"{owner}.{name}")
    is_called = bool(re.search(rf"\b{re.escape(name)}\(", code))
    has = _what_it_has(frame)
    if name in ("world", "screen") and has:
        return tr("This function is not given `{name}`.", name=name) + " " + has
    pythons = {word: value for word, value in _PYTHONS.items() if callable(value) == is_called}
    if close := _close(name, pythons | frame.f_globals | dict(local), is_called):
        return tr("Did you mean {name}?", name=one_of(close))
    if name in ("o", "O"):
        return tr("That is the letter {name}. Did you mean the digit zero, 0?", name=name)
    if is_called and re.search(rf"\w,{name}\(", code):
        return tr("Is the comma before {name} meant to be a dot?", name=name)
    if is_called and name in ("rgb", "rgba", "hsl"):
        return tr(
            "{name} is not a function. A color is text, so all of it goes in quotes.", name=name
        )
    if is_called:
        return tr("There is no function called {name}.", name=name) + " " + _run_above()
    if name in _OFTEN_TEXT:
        return tr('If you mean the word {name}, put it in quotes: "{name}".', name=name)
    unset = tr("No line of this function has given `{name}` a value.", name=name)
    if has and (len(name) <= 2 or _is_another_functions(name, frame)) and name.islower():
        return f"{unset} {has}"
    if has and name.islower() and f"{name}." in code:
        return tr("No line has given `{name}` a value, or imported it.", name=name) + " " + has
    if has and name.islower():
        ask = tr("Is it one of those? If it is a piece of text, it needs quotes.")
        return f"{unset} {has} {ask}"
    why = tr(
        "Nothing has given {name} a value. If it is meant as text, put it in quotes.", name=name
    )
    return f"{why} {_run_above()}"


def _run_above() -> str:
    return tr(
        "If a cell above makes it, click the cell you are working on and choose Run ▸ Run All "
        "Above Selected Cell."
    )


def _differs_only_in_alphabet(one: str, other: str) -> bool:
    return len(one) == len(other) and all(a == b or not a.isascii() for a, b in zip(one, other))


def _what_it_has(frame: FrameType) -> str:
    """Nothing for a line that is in no function."""
    if frame.f_code.co_name.startswith("<"):
        return ""
    names = ", ".join(f"`{name}`" for name in frame.f_locals)
    if not names:
        return tr("It has no variables.")
    return tr("The variables that it has here are: {names}.", names=names)


def _close(name: str, known: dict[str, Any], is_called: bool) -> list[str]:
    """The best matches of the right kind. UNMARKED is no misspelling of MARKED."""
    likeness = {
        other: max(
            spelling.likeness(name, other),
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
            why = tr("Without `{owner}.`, it is a new variable with no value.", owner=owner)
            return tr("Did you mean {name}?", name=f"{owner}.{name}") + " " + why
    if inspect.isfunction(frame.f_globals.get(name)):
        return tr(
            "{name} is a function, and a variable here too. Give the variable another name.",
            name=name,
        )
    if close := _close(name, dict(frame.f_locals), False):
        return tr("Did you mean {name}?", name=one_of(close))
    if name in frame.f_globals and "world" in frame.f_locals:
        return tr(
            "{name} has no value yet when this line runs. Give it one on an earlier line or, if "
            "it must last from one call to the next, keep it in world.{name}.",
            name=name,
        )
    return tr(
        "{name} has no value yet when this line runs. Give it one on an earlier line that runs in "
        "every case.",
        name=name,
    )
