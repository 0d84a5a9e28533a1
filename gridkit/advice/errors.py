"""What to do about one of Python's own errors, by its message and the line that failed."""

import difflib
import inspect
import re
from types import FrameType
from typing import Any

# Each sentence is true of every error that its pattern fits. The first row that fits serves.
_ADVICE = [
    (ZeroDivisionError, "", "This line divides by zero. Look at what follows `/`, `//` or `%`."),
    (RecursionError, "", "A function keeps calling itself, too many calls deep for Python."),
    (Exception, "empty", "There is nothing in the list, so there is no item to take."),
    (IndexError, "(list|tuple|string|pop).* out of", "There is no item at that place. The first "
        "place is 0, and an empty list has none."),
    (KeyError, "^Nothing is kept", ""),
    (KeyError, "", "The dictionary has no such key."),
    (Exception, r"NoneType.*\n.*world\.pointer", "`world.pointer` is `None` off the board. Test "
        "first: `if world.pointer is not None:`"),
    (Exception, "NoneType", "A value here is `None`. A function gives that when it returns "
        "nothing. So do `append`, `sort` and `reverse`."),
    (TypeError, "(function|method).* object is not subscriptable", "Square brackets pick from a "
        "list or a dictionary. To call a function, use round ones."),
    (Exception, "'(function|builtin_function_or_method|method)'", "A function is used here as a "
        "value. To call it, put `()` after its name."),
    (TypeError, "'(int|float)' object is not subscriptable", "Square brackets pick from a list, "
        "and here they follow a number."),
    (TypeError, "indices must be int", "A list's square brackets take one whole number."),
    (TypeError, "has no len", "`len` counts a list or a text. A `Grid` has `.columns` and "
        "`.rows`."),
    (TypeError, "not supported between", "The two sides of this test are different kinds of "
        "value."),
    (TypeError, "'tuple' object does not", "Values in round brackets (a tuple) cannot be "
        "changed. Make a new tuple in its place."),
    (TypeError, "'float' object cannot", "A whole number is needed here. `/` never gives one, and "
        "`//` does."),
    (TypeError, "concatenate (list|tuple)", "`+` joins a list only to another list, and a tuple "
        "only to a tuple."),
    (TypeError, "concatenate str|'int' and 'str'", "`+` cannot join a number and a text. To show a "
        'number in a text, write `f"Score: {score}"`.'),
    (TypeError, "argument of type '(int|float)'", "The word `in` needs a list, and this is one "
        "number."),
    (TypeError, r"'int' object is not iterable\n\s*for ", "A loop cannot go through one number. "
        "`range` makes the numbers up to it."),
    (TypeError, "'(int|float)' object is not iterable", "A list is needed here, and this is one "
        "number."),
    (TypeError, "'World' object is not|operand type.*'World'", "`world` holds many things. Name "
        "the one that you mean, with a dot after `world`."),
    (TypeError, "append.. takes exactly", "`append` takes one thing. A pair has brackets of its "
        "own: `append((x, y))`."),
    (TypeError, "cannot be interpreted as an int", "A whole number is needed here."),
    (TypeError, "unhashable type: 'list'", "A list cannot be a key, or be in a set. A pair in "
        "round brackets can."),
    (TypeError, "unsupported operand|can't multiply", "This sign does not work on these two kinds "
        "of value."),
    (TypeError, r"'(int|float)' object is not callable\n.*\d\(", "To multiply, write `*`. Brackets "
        "right after a number do not."),
    (TypeError, r"^\w+\.\w+\(\) takes 0 positional", "A method is given its object. Put `self` "
        "in the brackets of its def line."),
    (TypeError, "takes exactly one argument", "This function takes one value."),
    (TypeError, "not callable", "Round brackets call a function, and what is before them is not "
        "one."),
    (TypeError, "unpack non-iterable", "This line has several names, for a value that has no "
        "parts."),
    (ValueError, "not in list", "That item is not in the list."),
    (ValueError, "broadcast", "The two arrays on this line have different sizes."),
    (ValueError, "truth value", "`if` needs one answer. Ask an array for `.any()` or `.all()`."),
]  # fmt: skip


def advise(error: BaseException, frame: FrameType | None, code: str) -> str:
    message = str(error)
    called = re.match(r"(\w+)\(\) .*positional argument", message)
    if called and frame and inspect.isfunction(function := frame.f_globals.get(called[1])):
        return _values_for(function)
    if counts := re.search(r"values to unpack \(expected (\d+)(?:, got (\d+))?", message):
        return (
            f"This line has {counts[1]} names, for something that has {counts[2] or 'more'} "
            "parts. Each part needs exactly one name."
        )
    if frame and isinstance(error, AttributeError) and (words := _no_such_part(error, frame, code)):
        return words
    for kind, pattern, advice in _ADVICE:
        text = f"{message}\n{code}" if r"\n" in pattern else message
        if isinstance(error, kind) and re.search(pattern, text):
            return advice
    return ""


def _no_such_part(error: AttributeError, frame: FrameType, code: str) -> str:
    if not (found := re.search(r"(?:no attribute '|There is no \w+\.)(\w+)", str(error))):
        return ""
    name = found[1]
    if inspect.isfunction(frame.f_globals.get(name)) and not re.search(rf"\.{name} *[.[]", code):
        return f"{name} is a function of its own. Call it with no dot before its name."
    if re.search(rf"\w\. +{name}\b", code):
        return "A comma, and not a dot, goes between two names."
    if str(error).startswith("There is no") or error.obj is None:
        return ""
    parts = {part.lower(): part for part in dir(error.obj) if not part.startswith("_")}
    close = difflib.get_close_matches(name.lower(), parts, 1, 0.8)
    return f"Did you mean {parts[close[0]]}?" if close else ""


def _values_for(function: Any) -> str:
    names = list(inspect.signature(function).parameters)
    tip = " x and y are two separate numbers." if {"x", "y"} <= {*names} else ""
    return (
        f"Its def line is `{function.__name__}({', '.join(names)})`. "
        f"A call gives one value for each of those names.{tip}"
    )
