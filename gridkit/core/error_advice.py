"""What to do about one of Python's own errors, by its message and the line that failed."""

import contextlib
import difflib
import inspect
import re
from types import FrameType
from typing import Any

# The first row that fits serves. What follows \n in a pattern is for the line of code that failed.
_ADVICE = [
    (ZeroDivisionError, "", "This line divides by zero. Look at what follows /, // or %."),
    (RecursionError, "", "A function keeps calling itself, too many calls deep for Python."),
    (IndexError, "empty", "The list is empty. Test its len() first."),
    (IndexError, "out of", "The list is too short for that place, or empty. Places count from 0."),
    (KeyError, "^Nothing is kept", ""),
    (KeyError, r"""^'(\w+)'\n.*["']\1["']""", "The dictionary has no such key. Is a variable in "
        "quotes by mistake?"),
    (KeyError, r"^\(", "The key here is a pair, and the dictionary has no such key. Do you mean "
        "the value that is at that position?"),
    (KeyError, "", "The dictionary has no such key. Test first, with: if key in dictionary:"),
    (Exception, r"NoneType.*\n.*world\.pointer", "world.pointer is None off the board. Test first: "
        "if world.pointer is not None:"),
    (Exception, "NoneType", "A value here is None. Is a return line missing? Or does a line "
        "store what append, sort or reverse gives? They change their list, and give None."),
    (TypeError, "(function|method).* object is not subscriptable", "Square brackets pick from a "
        "list or a dictionary. To call a function, use round ones."),
    (TypeError, "function.* object|'function'", "To call a function, put () after its name."),
    (AttributeError, "'function' object", "To call a function, put () after its name."),
    (IndexError, "tuple index", "A pair has only the places 0 and 1."),
    (TypeError, "'int' object is not subscriptable", "Square brackets need a list, not a number."),
    (TypeError, "list indices.*tuple", "A list takes one number in its brackets."),
    (TypeError, "has no len", "len counts a list or a text. A Grid has .columns and .rows."),
    (TypeError, "not supported between", "The two sides of this test are of different kinds."),
    (TypeError, "operand type.*'tuple'", "Arithmetic needs the numbers in a pair, one at a time."),
    (TypeError, "'tuple' object is not callable", "Is a comma missing between two pairs?"),
    (TypeError, "'tuple' object does not", "Values in round brackets (a tuple) cannot be "
        "changed. Make a new tuple in its place."),
    (TypeError, r"'float' object cannot.*\n.*round\(\w+, ", "round works on one number. A second "
        "one says how many decimals to keep."),
    (TypeError, "not float|'float' object cannot", "Use // in place of / for a whole number."),
    (TypeError, 'concatenate list', "+ joins two lists. Put one item in brackets: [item]."),
    (TypeError, 'concatenate tuple', "+ joins two lists. Put one item in brackets: [item]."),
    (TypeError, "concatenate str|'int' and 'str'", "+ cannot join a number and a text. For a sum, "
        'both must be numbers. To show a number in a text, write f"Score: {score}"'),
    (TypeError, "argument of type '(int|float)'", "The word in needs a list, and this is one "
        "number. To compare numbers, use < and >."),
    (TypeError, "'int' object is not iterable", "To repeat n times, loop over range(n)."),
    (TypeError, "'World' object is not|operand type.*'World'", "world holds many things. Name "
        "the one that you mean, with a dot after world."),
    (TypeError, "append.. takes exactly", "append takes one thing. A pair has brackets of its own: "
        "append((x, y))."),
    (TypeError, "cannot be interpreted as an int", "range needs a number. To go through a list, "
        "leave range out, or give it the list's len()."),
    (TypeError, "object is not subscriptable", "Square brackets pick from a list or a dictionary. "
        "To call a function, use round ones."),
    (TypeError, "unhashable type: 'list'", "A position has round brackets, not square ones."),
    (TypeError, "indices must be int", "A list's or a text's brackets need a whole number."),
    (TypeError, r"operand type.*('\w+') and \1", "This sign does not work on two such values. "
        "The words in quotes above say what they are."),
    (TypeError, "unsupported operand|can't multiply", "This arithmetic mixes two kinds of value. "
        "The words in quotes above say which."),
    (AttributeError, "'tuple' object has no", "A pair cannot be changed, and its parts have no "
        "names. Take it apart: x, y = pair"),
    (AttributeError, "'(int|float)' object has no", "Before the dot is a number, not a list. To "
        "change a number, work out the new one and store it with =."),
    (AttributeError, "'list' object has no", "A list has append, insert, pop and remove. Its "
        "length is len(the list)."),
    (TypeError, "^range expected", "range takes a start, an end and a step. To go through numbers "
        "of your own, put them in a list."),
    (TypeError, "missing .* argument", "This call has too few values. Is a comma missing?"),
    (TypeError, r"takes (exactly )?(one|1) .*argument", "This function takes one value, and a "
        "comma makes two. Work out the one value that it needs."),
    (TypeError, "positional argument", "This call has too many values."),
    (TypeError, r"'(int|float)' object is not callable\n.*\d\(", "To multiply, write *. Brackets "
        "right after a number do not."),
    (ValueError, "both or neither of x and y", "np.where takes three things: the test, the value "
        "where it is true, and the value where it is not."),
    (ValueError, "broadcast", "The two arrays on this line have different sizes. Print the .shape "
        "of each."),
    (TypeError, "not callable", "Round brackets call a function. Square ones pick from a list."),
    (TypeError, r"unpack non-iterable int.*\n.*\bfor ", "This takes one number apart as if it "
        "were a pair. Does your list hold positions? A single pair needs no loop: x, y = pair"),
    (TypeError, "unpack non-iterable int", "The names left of = need a value each, but the right "
        "side gives only one number."),
    (Exception, "unpack", "The names left of = (or after for) do not match the number of values."),
    (ValueError, "truth value", "if needs one answer. Ask an array for .any() or .all()."),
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
    if frame and isinstance(error, IndexError) and (words := _past_the_end(frame, code)):
        return words
    if frame and isinstance(error, AttributeError) and (words := _no_such_part(error, frame, code)):
        return words
    for kind, pattern, advice in _ADVICE:
        text = f"{message}\n{code}" if r"\n" in pattern else message
        if isinstance(error, kind) and re.search(pattern, text):
            return advice
    return ""


def _past_the_end(frame: FrameType, code: str) -> str:
    """The list and the place, where both can be read again without calling anything."""
    for name, place in re.findall(r"([\w.]+)\[([^][():,]+)\]", code):
        with contextlib.suppress(Exception):
            items, index = (eval(one, frame.f_globals, frame.f_locals) for one in (name, place))
            if isinstance(items, list) and items and not -len(items) <= index < len(items):
                return (
                    f"The places in `{name}` go from 0 to {len(items) - 1}, and this line asks "
                    f"for place {index}."
                )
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
