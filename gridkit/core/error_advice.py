"""What to do about one of Python's own errors, by its message and the line that failed."""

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
    (KeyError, "^'", "The dictionary has no such key. Is a variable in quotes by mistake?"),
    (KeyError, r"^\(", "The key here is a pair, and the dictionary has no such key. Do you mean "
        "the value that is at that position?"),
    (KeyError, "", "The dictionary has no such key. Test first, with: if key in dictionary:"),
    (Exception, r"NoneType.*\n.*world\.pointer", "world.pointer is None off the board. Test first: "
        "if world.pointer is not None:"),
    (Exception, "NoneType", "A value here is None. Is a return line missing? Or does a line "
        "store what append, sort or reverse gives? They change their list, and give None."),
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
    (TypeError, "concatenate str|'int' and 'str'", 'Put a number in text: f"Score: {score}"'),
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
    (TypeError, "positional argument", "This call has too many values, or too few."),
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
    for kind, pattern, advice in _ADVICE:
        text = f"{message}\n{code}" if r"\n" in pattern else message
        if isinstance(error, kind) and re.search(pattern, text):
            return advice
    return ""


def _values_for(function: Any) -> str:
    names = list(inspect.signature(function).parameters)
    tip = " x and y are two separate numbers." if {"x", "y"} <= {*names} else ""
    return (
        f"Its def line is `{function.__name__}({', '.join(names)})`. "
        f"A call gives one value for each of those names.{tip}"
    )
