"""Errors in a beginner's words: the cause, the learner's own line, and no library frames."""

import ast
import difflib
import inspect
import linecache
import os
import re
import reprlib
import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from types import FrameType, TracebackType
from typing import Any, TypeVar

from gridkit.core import slips
from gridkit.core.notebook import shell

_Error = TypeVar("_Error", bound=BaseException)
_Class = TypeVar("_Class", bound=type)
_taught: dict[str, type] = {}
_LIBRARIES = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    *(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")),
    "<frozen",
)
RUN_ABOVE = "click the cell you are working on and choose Run ▸ Run All Above Selected Cell"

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
    (TypeError, "'tuple' object does not", "A pair cannot be changed. Make a new one: (x, y)."),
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
    (AttributeError, "'list' object has no", "A list has append, insert, pop and remove. Its "
        "length is len(the list)."),
    (TypeError, "positional argument", "Compare this call with the function's def line."),
    (TypeError, "not callable", "Round brackets call a function. Square ones pick from a list."),
    (TypeError, r"unpack non-iterable int.*\n.*\bfor ", "This takes one number apart as if it "
        "were a pair. Does your list hold positions? A single pair needs no loop: x, y = pair"),
    (TypeError, "unpack non-iterable int", "The names left of = need a value each, but the right "
        "side gives only one number."),
    (Exception, "unpack", "The names left of = (or after for) do not match the number of values."),
    (ValueError, "truth value", "if needs one answer. Ask an array for .any() or .all()."),
]  # fmt: skip


class Unwritten(Exception):
    """The program reached `lesson.todo(step)`."""

    def __init__(self, step: str) -> None:
        super().__init__(step)
        self.step = step


@dataclass(frozen=True)
class Explanation:
    headline: str
    advice: str = ""
    places: tuple[tuple[str, str], ...] = ()  # (where, the code there), innermost first
    unwritten: bool = False

    def __str__(self) -> str:
        places = [f"{where}:\n    {code}" for where, code in self.places]
        return "\n".join(filter(None, [self.headline, *places, self.advice]))


def taught(kind: _Class) -> _Class:
    """Marks a class that learners use: a wrong call of its methods is shown the right one."""
    _taught[kind.__name__] = kind
    return kind


def plain(error: _Error) -> _Error:
    """Make a notebook show `error` as its explanation, in place of a traceback."""
    error._render_traceback_ = partial(_as_lines, error)  # type: ignore[attr-defined]
    return error


def _as_lines(error: BaseException) -> list[str]:
    return str(explain(error)).splitlines()


def brief(value: Any, size: int = 80) -> str:
    """A repr that fits in a sentence, whatever the value."""
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = short.maxset = short.maxdict = max(6, size // 10)
    short.maxstring = short.maxother = size
    try:
        text = short.repr(value)
    except Exception:
        text = f"a {type(value).__name__}"
    return text if len(text) <= size else text[: size - 1] + "…"


def suggest(word: Any, names: Iterable[str], form: str = "{}", cutoff: float = 0.7) -> str:
    """' Did you mean …?' if one of `names` is close to `word`, and otherwise nothing."""
    spelled = {name.lower(): name for name in names if not name.startswith("_")}
    close = difflib.get_close_matches(str(word).lower(), spelled, 1, cutoff)
    return f" Did you mean {form.format(spelled[close[0]])}?" if close else ""


def no_such(owner: str, name: str, names: Iterable[str], otherwise: str = "") -> AttributeError:
    if name.startswith("_"):  # copy, pickle and IPython all probe for such names
        return AttributeError(name)
    tip = suggest(name, names, owner + ".{}") or otherwise
    return plain(AttributeError(f"There is no {owner}.{name}.{tip}"))


def explain(error: BaseException, only_in: str = "") -> Explanation:
    """With `only_in`, the functions which that one calls are known to work."""
    if isinstance(error, Unwritten):
        return Explanation(
            f'This needs the step "{error.step}", which is not written yet.',
            f'Write that step and run its cell, or use lesson.borrow("{error.step}").',
            unwritten=True,
        )
    frames = [
        place for place in _places(error.__traceback__) if is_learners(place[0].f_code.co_filename)
    ][::-1]
    advice = _slip(error, frames) or _advise(error, frames)
    called = [frame.f_code.co_name for frame, _ in frames]
    inner = called.index(only_in) if only_in in called else 0
    if inner and not called[inner - 1].startswith("<") and not isinstance(error, TimeoutError):
        frames = frames[inner:]
        advice = f"The error came inside `{called[inner - 1]}`. Check what this line gives it."
    if isinstance(error, TimeoutError | MemoryError):
        loop = _from_the_loop(frames)
        frames, advice = (loop, "") if loop else (frames, getattr(error, "tip", ""))
    lines = {(frame.f_code.co_filename, line): frame for frame, line in frames[:50]}
    places = [_place(frame, line) for (_, line), frame in lines.items()]
    headline = traceback.format_exception_only(error)[-1].strip()[:1000]
    if type(error).__name__ == "CannotShare":  # it names its own line
        return Explanation(str(error))
    if isinstance(error, KeyError):
        headline = "KeyError: " + re.sub(r"np\.\w+\((.*?)\)", r"\1", str(error)[:1000])
    lacking = re.match(r"AttributeError: There is no world\.(\w+)\.", headline)
    if lacking and frames and inspect.isfunction(frames[0][0].f_globals.get(lacking[1])):
        headline, advice = lacking[0], f"{lacking[1]} is a function of its own, with no `world.`"
    if type(error) is NameError:
        headline = f"NameError: {error}"  # newer Pythons add a suggestion of their own
    headline = re.sub(r"\.__init__(?=\(\))|(?<=World\.)_", "", headline)
    return Explanation(headline, advice, tuple(places[:3]))


def _places(trace: TracebackType | None) -> Iterator[tuple[FrameType, int]]:
    """A stop can land on an instruction that has no line. Then the one before it serves."""
    while trace:
        line = trace.tb_lineno or 0
        if line <= 0:
            code = trace.tb_frame.f_code
            before = [n for start, _, n in code.co_lines() if n and start <= trace.tb_lasti]
            line = before[-1] if before else code.co_firstlineno
        yield trace.tb_frame, line
        trace = trace.tb_next


def is_learners(filename: str) -> bool:
    return not filename.startswith(_LIBRARIES) and "site-packages" not in filename


def _from_the_loop(frames: list[tuple[FrameType, int]]) -> list[tuple[FrameType, int]]:
    """Point at the `while` that was running, not at the line that the stop happened to hit."""
    for index, (frame, line) in enumerate(frames):
        try:
            tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        except SyntaxError:
            continue
        for node in ast.walk(tree):
            if isinstance(node, ast.While) and node.lineno <= line <= (node.end_lineno or 0):
                return [(frame, node.lineno), *frames[index + 1 :]]
    return []


def _place(frame: FrameType, line: int) -> tuple[str, str]:
    code = frame.f_code
    where = f"Line {line}"
    label = getattr(getattr(shell(), "compile", None), "format_code_name", lambda _: None)
    if cell := label(code.co_filename):
        where += f" of cell {cell[1].removeprefix('In')}"
    if not code.co_name.startswith("<"):
        where += f", in {code.co_name}"
    return where, linecache.getline(code.co_filename, line).strip()[:200]


def _slip(error: BaseException, frames: list[tuple[FrameType, int]]) -> str:
    """One on the line that failed, or an earlier one that explains this kind of error."""
    tree = frames and slips.tree_of(frames[0][0].f_code)
    if not tree:
        return ""
    causes = {"gives_none": "NoneType", "stuck_loop": "still running"}
    for slip in slips.find(tree, frames[0][0].f_globals):
        if slip.line == frames[0][1] and slip.kind not in ("thrown_away", "compares", "first_turn"):
            return slip.message
        if causes.get(slip.kind) and causes[slip.kind] in brief(error.args, 500):
            return f"Look at line {slip.line}. {slip.message}"
    return ""


def _unbound(name: str, frame: FrameType) -> str:
    if name in getattr(frame.f_locals.get("world"), "__dict__", ()):
        return f"Did you mean world.{name}? Without `world.`, it is a new variable with no value."
    if inspect.isfunction(frame.f_globals.get(name)):
        return f"{name} is a function, and a variable here too. Give the variable another name."
    first = f"{name} has no value yet when this line runs. Give it one on an earlier line"
    if name in frame.f_globals and "world" in frame.f_locals:
        return f"{first} or, if it must last from one call to the next, keep it in world.{name}."
    return f"{first} that runs in every case."


def _advise(error: BaseException, frames: list[tuple[FrameType, int]]) -> str:
    if (
        isinstance(error, UnboundLocalError)
        and frames
        and (name := re.search("'(.+?)'", str(error)))
    ):
        return _unbound(name[1], frames[0][0])
    if type(error) is NameError and error.name:
        local = frames[0][0].f_locals if frames else {}
        if error.name == "world":
            if "game" in local:
                return "Here, the world is game.world."
            return "A function can use world only if world is in its def line."
        if local.get("world") is not None and error.name in dir(local["world"]):
            return f"Did you mean world.{error.name}?"
        known = [name for frame, _ in frames[:1] for name in (*frame.f_locals, *frame.f_globals)]
        known += ["True", "False", "None", "print", "range", "len"]
        if close := suggest(error.name, known, cutoff=0.8):
            return close.strip()
        return (
            f"If {error.name} is meant as text, put it in quotes. If it is a variable, give it a "
            f"value on an earlier line. If another cell makes it, {RUN_ABOVE}."
        )
    try:
        message = str(error)
    except Exception:
        return ""
    if (ours := re.match(r"(\w+)\.(\w+)\(\) ", message)) and ours[1] in _taught:
        return _usage(ours[1], ours[2])
    with_code = f"{message}\n{_place(*frames[0])[1]}" if frames else message
    for kind, pattern, advice in _ADVICE:
        if isinstance(error, kind) and re.search(
            pattern, with_code if r"\n" in pattern else message
        ):
            return advice
    return ""


def _usage(owner: str, name: str) -> str:
    """How to call one of the kit's methods, whose def line a learner cannot see."""
    kind = _taught.get(owner)
    method = getattr(kind, name, None)
    if not inspect.isfunction(method):
        return ""
    parts = [
        f"{part.name}=…" if part.kind is part.KEYWORD_ONLY else part.name
        for part in list(inspect.signature(method).parameters.values())[1:]
    ]
    tip = " x and y are two separate numbers." if "x" in parts else ""
    called = owner if name == "__init__" else f"{owner.lower()}.{name.lstrip('_')}"
    return f"Call it like this: {called}({', '.join(parts)}).{tip}"
