"""Stop a learner's function that runs too long or eats the memory.

Interrupt cannot reach code that the kernel's event loop calls, so the kit keeps its own watch, by
the best means that the platform has. Only the alarm can cut a `time.sleep` short.
"""

import builtins
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial
from types import FrameType
from typing import Any, NoReturn, TypeVar

from gridkit.core import limits
from gridkit.core.errors import friendly
from gridkit.core.notebook import shell
from gridkit.language import tr, tr_later

_Result = TypeVar("_Result")
_POLL = 0.05
_NO_EXIT = tr_later(
    'A game cannot exit or quit Python. To end the game, call world.end("Your message").'
)
_NO_INPUT = tr_later(
    "input() would freeze the game, so it cannot be used here. A function is given its values in "
    "its def line, and keys come to the game's on_key hook."
)
_local = threading.local()
# Entered around each hook and check, so that a notebook's log can tell play from setting up.
observer: Callable[[], AbstractContextManager[Any]] = nullcontext


class _Stop(BaseException):
    """Stops the learner's code. It is no Exception, so `except Exception` lets it through."""

    def __init__(self) -> None:
        self._budget = getattr(_local, "budget", None)

    def __del__(self) -> None:
        """Stop the next line that runs, if a bare `except:` has swallowed this stop."""
        if self._budget and not self._budget.is_over and is_guarding():
            frame: FrameType | None = sys._getframe(1)
            while frame and frame.f_code is not _run.__code__:
                frame.f_trace, frame = _stop_again, frame.f_back
            sys.settrace(lambda *_: None)


def _stop_again(frame: FrameType, event: str, _arg: Any) -> Any:
    if event == "line" and frame.f_globals.get("__name__") not in (__name__, "contextlib"):
        raise _Stop
    return _stop_again


class _Budget:
    def __init__(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds
        _process(os.getpid())  # not in the alarm, which can interrupt an import
        self.memory: int | None = None
        self.out_of_memory = False
        self.refusal: str | None = None
        self.is_over = False

    def spent(self) -> bool:
        used = memory_used()
        if self.memory is None:
            self.memory = used  # read at the first poll, so that a quick call never pays for it
        self.out_of_memory |= used - self.memory > limits.HOOK_BYTES
        return self.out_of_memory or time.monotonic() > self.deadline


def memory_used() -> int:
    process = _process(os.getpid())
    return int(process.memory_info().rss) if process else 0


@contextmanager
def time_limit_paused() -> Iterator[None]:
    """Pause the time limit during gridkit's own slow work in a hook, such as reading a photo."""
    budget = getattr(_local, "budget", None) or _Budget(0)
    left, budget.deadline = budget.deadline - time.monotonic(), math.inf
    try:
        yield
    finally:
        budget.deadline = time.monotonic() + left


def is_guarding() -> bool:
    """Return whether a hook or a check is running on this thread."""
    return getattr(_local, "budget", None) is not None


def guarded(call: Callable[[], _Result], seconds: float, tip: str = "") -> _Result:
    """Return `call()`, or raise an error from the line at which it had to be stopped."""
    if is_guarding():
        return call()
    with observer():
        return _limited(call, seconds, tip)


def _limited(call: Callable[[], _Result], seconds: float, tip: str) -> _Result:
    budget = _local.budget = _Budget(seconds)
    report, trace = sys.unraisablehook, sys.gettrace()
    # A stop that lands in a finalizer is lost, and another follows. Do not print it.
    sys.unraisablehook = lambda lost: lost.exc_type is _Stop or report(lost)
    try:
        with _refusing(budget), _watcher()(budget):
            return _run(call, budget)
    except (_Stop, SystemExit) as stop:
        error: Exception = TimeoutError(
            tr(
                "This was still running after {seconds} seconds, so it was stopped. Is there a "
                "loop that never ends?",
                seconds=f"{seconds:g}",
            )
        )
        vars(error)["tip"] = tr(tip)  # shown unless a `while` was running
        if budget.refusal or isinstance(stop, SystemExit):
            error = RuntimeError(tr(budget.refusal or _NO_EXIT))
        elif budget.out_of_memory:
            error = MemoryError(
                tr(
                    "This took over {size} MB of memory, so it was stopped. Is there a loop that "
                    "adds to a list and never ends?",
                    size=limits.HOOK_BYTES // 10**6,
                )
            )
        raise friendly(error).with_traceback(stop.__traceback__) from None
    finally:
        _local.budget = None
        sys.unraisablehook = report
        if sys.gettrace() is not trace:
            sys.settrace(trace)


def _run(call: Callable[[], _Result], budget: _Budget) -> _Result:
    try:
        result = call()
    finally:
        budget.is_over = True
    if budget.refusal:  # it was caught, and then the function ended
        raise _Stop
    return result


@contextmanager
def _refusing(budget: _Budget) -> Iterator[None]:
    """Make input() and exit() stop the call. They would wait forever, or end Python."""

    def refuse(words: str, *_args: Any) -> NoReturn:
        budget.refusal = words
        raise _Stop

    ipython, ask = shell(), builtins.input
    builtins.input = partial(refuse, _NO_INPUT)
    if ipython:
        ipython.ask_exit = partial(refuse, _NO_EXIT)
    try:
        yield
    finally:
        builtins.input = ask
        if ipython:
            del ipython.ask_exit


def _watcher() -> Callable[[_Budget], AbstractContextManager[None]]:
    if sys.platform == "emscripten":
        return _by_interrupt
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        return _by_alarm
    return _by_thread


@contextmanager
def _ringing(budget: _Budget) -> Iterator[None]:
    def ring(_signal: int, frame: FrameType | None) -> None:
        # Never raise into the lines that switch the alarm off.
        ours = frame is None or frame.f_globals.get("__name__") in (__name__, "contextlib")
        if not ours and budget.spent():
            raise _Stop

    handler = signal.signal(signal.SIGALRM, ring)
    try:
        yield
    finally:
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _by_alarm(budget: _Budget) -> Iterator[None]:
    with _ringing(budget):
        timer = signal.setitimer(signal.ITIMER_REAL, _POLL, _POLL)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)


@contextmanager
def _by_thread(budget: _Budget) -> Iterator[None]:
    watched, is_wanted = _watchman(os.getpid())
    watched[threading.get_ident()] = budget
    is_wanted.set()
    try:
        yield
    finally:
        watched.pop(threading.get_ident())


@cache
def _watchman(_pid: int) -> tuple[dict[int, _Budget], threading.Event]:
    """Start the one thread that watches all calls, since starting one for each is too slow."""
    import ctypes

    throw = ctypes.pythonapi.PyThreadState_SetAsyncExc
    watched: dict[int, _Budget] = {}
    is_wanted = threading.Event()

    def watch() -> None:
        while is_wanted.wait():
            time.sleep(_POLL)
            is_wanted.clear()
            for thread, budget in watched.copy().items():
                is_wanted.set()
                if budget.spent() and not budget.is_over:
                    throw(ctypes.c_ulong(thread), ctypes.py_object(_Stop))

    threading.Thread(target=watch, daemon=True).start()
    return watched, is_wanted


@contextmanager
def _by_interrupt(budget: _Budget) -> Iterator[None]:
    with _ringing(budget):
        stop = _pyodides_alarm()(_POLL * 1000)
        try:
            yield
        finally:
            stop()


@cache
def _pyodides_alarm() -> Any:
    """Return a function that starts a repeating alarm in Pyodide, through its interrupt buffer."""
    import pyodide_js
    from pyodide.code import run_js

    script = """(pyodide, signal) => (gap) => {
        const before = pyodide._module.Py_EmscriptenSignalBuffer;
        let looks = 0, next = performance.now() + gap;
        pyodide.setInterruptBuffer({
            get 0() {
                if (++looks % 8 || performance.now() < next) return 0;
                next = performance.now() + gap;
                return signal;
            },
            set 0(_) {},
        });
        return () => pyodide.setInterruptBuffer(before);
    }"""
    return run_js(script)(pyodide_js, int(signal.SIGALRM))


@cache
def _process(pid: int) -> Any:
    try:
        import psutil  # comes with ipykernel; Pyodide has none
    except ImportError:
        return None
    return psutil.Process(pid)
