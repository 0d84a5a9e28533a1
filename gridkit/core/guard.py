"""Stop a learner's function that runs too long or eats the memory.

Interrupt cannot reach code that the kernel's event loop calls, so the kit keeps its own watch, by
the best means that the platform has. Only the alarm can cut a `time.sleep` short.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from types import FrameType
from typing import Any, TypeVar

from gridkit.core import limits
from gridkit.core.errors import plain

_Result = TypeVar("_Result")
_POLL = 0.05
_local = threading.local()


class _Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow it."""


class _Budget:
    def __init__(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds
        self.process = _process(os.getpid())  # not in the alarm, which can interrupt an import
        self.memory: int | None = None
        self.out_of_memory = False

    def spent(self) -> bool:
        used = self.process.memory_info().rss if self.process else 0
        if self.memory is None:
            self.memory = used  # read at the first poll, so that a quick call never pays for it
        self.out_of_memory |= used - self.memory > limits.HOOK_BYTES
        return self.out_of_memory or time.monotonic() > self.deadline


def is_watching() -> bool:
    """Is this inside a hook or a check?"""
    return getattr(_local, "watching", False)


def guarded(call: Callable[[], _Result], seconds: float, tip: str = "") -> _Result:
    """Return `call()`, or raise TimeoutError or MemoryError from the line that it had reached."""
    if is_watching():
        return call()
    budget = _Budget(seconds)
    report = sys.unraisablehook
    # A stop that lands in a finalizer is lost, and the next poll sends another. Do not print it.
    sys.unraisablehook = lambda lost: lost.exc_type is _Stop or report(lost)
    _local.watching = True
    try:
        with _watcher()(budget):
            return call()
    except _Stop as stop:
        error: Exception = TimeoutError(
            f"This was still running after {seconds:g} seconds, so it was stopped. "
            "Is there a loop that never ends?"
        )
        vars(error)["tip"] = tip  # shown unless a `while` was running
        if budget.out_of_memory:
            error = MemoryError(
                f"This took over {limits.HOOK_BYTES // 10**6} MB of memory, so it was stopped. "
                "Is there a loop that adds to a list and never ends?"
            )
        raise plain(error).with_traceback(stop.__traceback__) from None
    finally:
        _local.watching = False
        sys.unraisablehook = report


def _watcher() -> Callable[[_Budget], AbstractContextManager[None]]:
    if sys.platform == "emscripten":
        return _by_tracing
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        return _by_alarm
    return _by_thread


@contextmanager
def _by_alarm(budget: _Budget) -> Iterator[None]:
    def ring(_signal: int, frame: FrameType | None) -> None:
        # Never raise into the lines that switch the alarm off.
        ours = frame is None or frame.f_globals.get("__name__") in (__name__, "contextlib")
        if not ours and budget.spent():
            raise _Stop

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, _POLL, _POLL)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _by_thread(budget: _Budget) -> Iterator[None]:
    import ctypes

    throw = ctypes.pythonapi.PyThreadState_SetAsyncExc
    target = ctypes.c_ulong(threading.get_ident())
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_POLL):
            if budget.spent() and not done.is_set():
                throw(target, ctypes.py_object(_Stop))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@contextmanager
def _by_tracing(budget: _Budget) -> Iterator[None]:
    next_poll = time.monotonic() + _POLL

    def trace(frame: FrameType, event: str, _arg: Any) -> Any:
        nonlocal next_poll
        if frame.f_globals.get("__name__", "").startswith(("gridkit", "numpy", "contextlib")):
            return None
        # Python 3.11 reports no new line for `while True: pass`.
        frame.f_trace_opcodes = sys.version_info < (3, 12)
        # A stop in place of another exception would not know which line it came from.
        if event != "exception" and time.monotonic() > next_poll:
            next_poll = time.monotonic() + _POLL
            if budget.spent():
                raise _Stop
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


@cache
def _process(pid: int) -> Any:
    try:
        import psutil  # comes with ipykernel; Pyodide has none
    except ImportError:
        return None
    return psutil.Process(pid)
