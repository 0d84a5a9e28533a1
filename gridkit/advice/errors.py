"""What to do about one of Python's own errors, by its message and the line that failed."""

import inspect
import re
from types import FrameType
from typing import Any

from gridkit.advice import spelling
from gridkit.language import tr, tr_count, tr_later


class NotKept(KeyError):
    """`world.kept` lacks a key. The message has its own advice."""

    __str__ = Exception.__str__  # a KeyError puts its message in quotes


# Each sentence is true of every error that its pattern fits. The first row that fits serves.
# A pattern is for Python's own words, which are always English, and never for the kit's.
_ADVICE = [
    (NotKept, "", ""),
    (ZeroDivisionError, "",
        tr_later("This line divides by zero. Look at what follows `/`, `//` or `%`.")),
    (RecursionError, "",
        tr_later("A function keeps calling itself, too many calls deep for Python.")),
    (Exception, "empty", tr_later("There is nothing in the list, so there is no item to take.")),
    (IndexError, "(list|tuple|string|pop).* out of",
        tr_later("There is no item at that place. The first place is 0, and an empty list has "
            "none.")),
    (KeyError, "", tr_later("The dictionary has no such key.")),
    (Exception, r"NoneType.*\n.*world\.pointer",
        tr_later("`world.pointer` is `None` off the board. Test first: `if world.pointer is not "
            "None:`")),
    (Exception, "NoneType",
        tr_later("A value here is `None`. A function gives that when it returns nothing. So do "
            "`append`, `sort` and `reverse`.")),
    (TypeError, "(function|method).* object is not subscriptable",
        tr_later("Square brackets pick from a list or a dictionary. To call a function, use "
            "round ones.")),
    (Exception, "'(function|builtin_function_or_method|method)'",
        tr_later("A function is used here as a value. To call it, put `()` after its name.")),
    (TypeError, "'(int|float)' object is not subscriptable",
        tr_later("Square brackets pick from a list, and here they follow a number.")),
    (TypeError, "indices must be int", tr_later("A list's square brackets take one whole number.")),
    (TypeError, "has no len",
        tr_later("`len` counts a list or a text. A `Grid` has `.columns` and `.rows`.")),
    (TypeError, "not supported between",
        tr_later("The two sides of this test are different kinds of value.")),
    (TypeError, "'tuple' object does not",
        tr_later("Values in round brackets (a tuple) cannot be changed. Make a new tuple in its "
            "place.")),
    (TypeError, "'float' object cannot",
        tr_later("A whole number is needed here. `/` never gives one, and `//` does.")),
    (TypeError, "concatenate (list|tuple)",
        tr_later("`+` joins a list only to another list, and a tuple only to a tuple.")),
    (TypeError, "concatenate str|'int' and 'str'",
        tr_later('`+` cannot join a number and a text. To show a number in a text, write '
            '`f"Score: {score}"`.')),
    (TypeError, "argument of type '(int|float)'",
        tr_later("The word `in` needs a list, and this is one number.")),
    (TypeError, r"'int' object is not iterable\n\s*for ",
        tr_later("A loop cannot go through one number. `range` makes the numbers up to it.")),
    (TypeError, "'(int|float)' object is not iterable",
        tr_later("A list is needed here, and this is one number.")),
    (TypeError, "'World' object is not|operand type.*'World'",
        tr_later("`world` holds many things. Name the one that you mean, with a dot after "
            "`world`.")),
    (TypeError, "append.. takes exactly",
        tr_later("`append` takes one thing. A pair has brackets of its own: `append((x, y))`.")),
    (TypeError, "cannot be interpreted as an int", tr_later("A whole number is needed here.")),
    (TypeError, "unhashable type: 'list'",
        tr_later("A list cannot be a key, or be in a set. A pair in round brackets can.")),
    (TypeError, "unsupported operand|can't multiply",
        tr_later("This sign does not work on these two kinds of value.")),
    (TypeError, r"'(int|float)' object is not callable\n.*\d\(",
        tr_later("To multiply, write `*`. Brackets right after a number do not.")),
    (TypeError, r"^\w+\.\w+\(\) takes 0 positional",
        tr_later("A method is given its object. Put `self` in the brackets of its def line.")),
    (TypeError, "takes exactly one argument", tr_later("This function takes one value.")),
    (TypeError, "not callable",
        tr_later("Round brackets call a function, and what is before them is not one.")),
    (TypeError, "unpack non-iterable",
        tr_later("This line has several names, for a value that has no parts.")),
    (ValueError, "not in list", tr_later("That item is not in the list.")),
    (ValueError, "broadcast", tr_later("The two arrays on this line have different sizes.")),
    (ValueError, "truth value",
        tr_later("`if` needs one answer. Ask an array for `.any()` or `.all()`.")),
]  # fmt: skip


def advise(error: BaseException, frame: FrameType | None, code: str) -> str:
    message = str(error)
    called = re.match(r"(\w+)\(\) .*positional argument", message)
    if called and frame and inspect.isfunction(function := frame.f_globals.get(called[1])):
        return _values_for(function)
    if counts := re.search(r"values to unpack \(expected (\d+)(?:, got (\d+))?", message):
        return _unpacking(int(counts[1]), counts[2])
    if frame and isinstance(error, AttributeError) and (words := _no_such_part(error, frame, code)):
        return words
    for kind, pattern, advice in _ADVICE:
        text = f"{message}\n{code}" if r"\n" in pattern else message
        if isinstance(error, kind) and re.search(pattern, text):
            return tr(advice)
    return ""


def lacking(error: BaseException) -> tuple[str, str]:
    """Return the owner and the name in one of the kit's `no_such` errors, or two empty texts."""
    owner, name = vars(error).get("gridkit_lacks", ("", ""))
    return owner, name


def is_own_function(name: str, frame: FrameType, code: str) -> bool:
    """Return whether a name that follows a dot in `code` is meant as the learner's function."""
    is_function = inspect.isfunction(frame.f_globals.get(name))
    return is_function and not re.search(rf"\.{name} *[.[]", code)


def _unpacking(names: int, parts: str | None) -> str:
    if parts is None:
        counts = tr("This line has {names} names, for something that has more parts.", names=names)
    else:
        counts = tr_count(
            "This line has {names} names, for something that has {count} part.",
            "This line has {names} names, for something that has {count} parts.",
            int(parts),
            names=names,
        )
    return counts + " " + tr("Each part needs exactly one name.")


def _no_such_part(error: AttributeError, frame: FrameType, code: str) -> str:
    owner, name = lacking(error)
    if not owner and (found := re.search(r"no attribute '(\w+)", str(error))):
        name = found[1]
    if not name.isidentifier() or "." in owner:
        return ""
    if is_own_function(name, frame, code):
        return tr(
            "{name} is a function of its own. Call it with no dot before its name.", name=name
        )
    if re.search(rf"\w\. +{name}\b", code):
        return tr("A comma, and not a dot, goes between two names.")
    if owner or error.obj is None:
        return ""
    parts = {part.lower(): part for part in dir(error.obj) if not part.startswith("_")}
    close = spelling.nearest(name, parts, 0.8)
    return tr("Did you mean {name}?", name=parts[close[0]]) if close else ""


def _values_for(function: Any) -> str:
    names = list(inspect.signature(function).parameters)
    tip = " " + tr("x and y are two separate numbers.") if {"x", "y"} <= {*names} else ""
    line = f"{function.__name__}({', '.join(names)})"
    how = tr("Its def line is `{line}`. A call gives one value for each of those names.", line=line)
    return how + tip
