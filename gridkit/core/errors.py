"""Explains errors in a beginner's words, with the learner's own lines and no library frames."""

import ast
import inspect
import linecache
import os
import re
import reprlib
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from types import FrameType, TracebackType
from typing import Any, TypeVar

from gridkit.advice import errors as error_advice
from gridkit.advice import spelling, syntax, unknown_names, values
from gridkit.core.notebook import shell
from gridkit.language import ENGLISH, current, one_of, tr, tr_later

_Error = TypeVar("_Error", bound=BaseException)
_Class = TypeVar("_Class", bound=type)
_helped: dict[str, type] = {}
KIT_PREFIX = os.path.dirname(os.path.dirname(__file__)) + os.sep
_LIBRARIES = KIT_PREFIX, os.path.dirname(ast.__file__) + os.sep, "<frozen"
_INSTALLED = re.compile(r"(site|dist)-packages")


class StepNotWritten(Exception):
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
    values: str = ""  # that the first of those lines had

    def __str__(self) -> str:
        places = [f"{where}:\n    {code}" for where, code in self.places]
        return "\n".join(filter(None, [self.headline, *places, self.values, self.advice]))


def with_usage_help(kind: _Class) -> _Class:
    """Mark a class, so that the error from a wrong call of a method shows the right call."""
    _helped[kind.__name__] = kind
    return kind


def friendly(error: _Error) -> _Error:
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
        text = f"<{type(value).__name__}>"
    return text if len(text) <= size else text[: size - 1] + "…"


def grouped(number: float) -> str:
    """Return a number for a sentence. Only English gets commas: elsewhere 2,000 can mean two."""
    text = f"{number:,}" if isinstance(number, int) else f"{number:,.10g}"
    return text if current() == ENGLISH else text.replace(",", "")


def closest(word: Any, names: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """Return the name that `word` may be a slip for, or a pair such as head_x and head_y."""
    spelled = {name.lower(): name for name in names if not name.startswith("_")}
    close = spelling.nearest(str(word), spelled, cutoff)
    if close and f"{word}_x" in spelled and f"{word}_y" in spelled:
        close = [f"{word}_x", f"{word}_y"]
    return [spelled[name] for name in close]


def suggest(word: Any, names: Iterable[str], form: str = "{}", cutoff: float = 0.7) -> str:
    """' Did you mean …?' if one of `names` is close to `word`, and otherwise nothing."""
    close = [form.format(name) for name in closest(word, names, cutoff)]
    return " " + tr("Did you mean {name}?", name=one_of(close)) if close else ""


def no_such(owner: str, name: str, names: Iterable[str], otherwise: str = "") -> AttributeError:
    if name.startswith("_"):  # copy, pickle and IPython all probe for such names
        return AttributeError(name)
    tip = suggest(name, names, owner + ".{}") or otherwise
    error = AttributeError(_there_is_no(owner, name) + tip)
    vars(error)["gridkit_lacks"] = owner, name  # for `error_advice.lacking`
    return friendly(error)


def _there_is_no(owner: str, name: str) -> str:
    return tr("There is no {owner}.{name}.", owner=owner, name=name)


def explain(error: BaseException, is_own: Callable[[FrameType], bool] | None = None) -> Explanation:
    """Return an error in a beginner's words. `is_own` picks the frames whose lines are shown."""
    if isinstance(error, StepNotWritten):
        return Explanation(
            tr('This needs the step "{step}", which is not written yet.', step=error.step),
            tr(
                'Write that step and run its cell, or use lesson.borrow("{step}").', step=error.step
            ),
            unwritten=True,
        )
    frames = [one for one in _places(error.__traceback__) if is_learners(one[0].f_code.co_filename)]
    inner = frames[-1][0] if frames else None
    frames = [one for one in reversed(frames) if not is_own or is_own(one[0])]
    advice, held = _advise(error, frames), ""
    if frames and not isinstance(error, NameError | TimeoutError | MemoryError):
        held = values.on_line(*frames[0], brief)
        if inner and inner is not frames[0][0] and not inner.f_code.co_name.startswith("<"):
            advice = tr(
                "The error came inside `{function}`. Check what this line gives it.",
                function=inner.f_code.co_name,
            )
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
    owner, name = error_advice.lacking(error)
    is_own_line = owner.isidentifier() and frames and inner is frames[0][0]
    if is_own_line and error_advice.is_own_function(name, frames[0][0], places[0][1]):
        headline = f"AttributeError: {_there_is_no(owner, name)}"  # its tip does not fit a function
    if type(error) is NameError:
        headline = f"NameError: {error}"  # newer Pythons add a suggestion of their own
    headline = re.sub(r"\.__init__(?=\(\))|(?<=World\.)_", "", headline)
    return Explanation(headline, advice, tuple(places[:3]), values=held)


def explain_syntax(error: SyntaxError, cell: str) -> Explanation:
    """Return why Python could not read a cell, in a beginner's words."""
    headline, number, code, advice = syntax.advise(error, cell)
    return Explanation(headline, advice, ((tr("Line {line}", line=number), code),))


def _places(trace: TracebackType | None) -> Iterator[tuple[FrameType, int]]:
    """Yield each frame and its line. An instruction with no line gets the line before it."""
    while trace:
        line = trace.tb_lineno or 0
        if line <= 0:
            code = trace.tb_frame.f_code
            before = [n for start, _, n in code.co_lines() if n and start <= trace.tb_lasti]
            line = before[-1] if before else code.co_firstlineno
        yield trace.tb_frame, line
        trace = trace.tb_next


def is_learners(filename: str) -> bool:
    return not filename.startswith(_LIBRARIES) and not _INSTALLED.search(filename)


def running_line() -> tuple[str, str] | None:
    """Return the place and the code of the learner's innermost line that is running."""
    frames = traceback.walk_stack(inspect.currentframe())
    own = (one for one in frames if one[1] and is_learners(one[0].f_code.co_filename))
    return next((_place(*one) for one in own), None)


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
    label = getattr(getattr(shell(), "compile", None), "format_code_name", lambda _: None)
    cell = found[1].removeprefix("In") if (found := label(code.co_filename)) else ""
    if code.co_name.startswith("<"):
        where = tr_later("Line {line} of cell {cell}") if cell else tr_later("Line {line}")
    elif cell:
        where = tr_later("Line {line} of cell {cell}, in {function}")
    else:
        where = tr_later("Line {line}, in {function}")
    where = tr(where, line=line, cell=cell, function=code.co_name)
    return where, linecache.getline(code.co_filename, line).strip()[:200]


def _advise(error: BaseException, frames: list[tuple[FrameType, int]]) -> str:
    try:
        message = str(error)
    except Exception:
        return ""
    if (ours := re.match(r"(\w+)\.(\w+)\(\) ", message)) and ours[1] in _helped:
        return _usage(ours[1], ours[2])
    frame, code = (frames[0][0], _place(*frames[0])[1]) if frames else (None, "")
    if isinstance(error, NameError):
        return unknown_names.advise(error, frame, code)
    return error_advice.advise(error, frame, code)


def _usage(owner: str, name: str) -> str:
    """How to call one of the kit's methods, whose def line a learner cannot see."""
    kind = _helped.get(owner)
    method = getattr(kind, name, None)
    if not inspect.isfunction(method):
        return ""
    parts = [
        f"{part.name}=…" if part.kind is part.KEYWORD_ONLY else part.name
        for part in list(inspect.signature(method).parameters.values())[1:]
    ]
    tip = " " + tr("x and y are two separate numbers.") if "x" in parts else ""
    called = owner if name == "__init__" else f"{owner.lower()}.{name.lstrip('_')}"
    return tr("Call it like this: {call}.", call=f"{called}({', '.join(parts)})") + tip
