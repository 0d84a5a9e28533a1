"""Keeps the log of a running notebook, and makes one for a script."""

import contextlib
import linecache
from collections.abc import Iterator
from contextlib import AbstractContextManager
from types import CodeType
from typing import Any

from gridkit.core import guard
from gridkit.core.engine import Engine, engine_of
from gridkit.core.notebook import request, shell
from gridkit.core.scripts import position_in
from gridkit.program.log import Log
from gridkit.program.statements import Source, Statement, split


class Recorder:
    """Tells a log of each statement that a notebook runs."""

    def __init__(self, ipython: Any) -> None:
        self.edited: set[str] = set()  # ids of cells that were changed since they last ran
        self._shell = ipython
        self._filename, self._is_importing = "", True
        self._statements: list[Statement] = []  # of the cell that is running
        self.log = Log(ipython.user_ns, self._earlier())
        # IPython has events only for whole cells, but it runs each statement through this method.
        self._run_code, ipython.run_code = ipython.run_code, self._run
        ipython.events.register("pre_run_cell", self._begin_cell)

    def _begin_cell(self, _info: Any) -> None:
        self.edited.discard(request().cell or "")

    async def _run(self, code: CodeType, *args: Any, **options: Any) -> Any:
        log, statement = self.log, self._statement_of(code)
        if log.current or statement is None:  # a magic is running code of its own
            return await self._run_code(code, *args, **options)
        if self._is_importing:
            self._is_importing = False
            log.notice_import()
        log.notice_play()
        with log.running(statement) as entry:
            entry.failed = True
            entry.failed = await self._run_code(code, *args, **options)
            entry.shows = getattr(engine_of(self._shell.user_ns.get("_")), "number", None)
        return entry.failed

    def _statement_of(self, code: CodeType) -> Statement | None:
        if code.co_filename != self._filename:
            self._filename = code.co_filename
            self._statements = split(self._source(code.co_filename))
        for line, _, column, end in code.co_positions():
            for statement in self._statements if line and end else ():
                if statement.holds(line or 0, column or 0):
                    return statement
        return None

    def _source(self, filename: str) -> Source:
        text = "".join(linecache.getlines(filename))
        label = self._shell.compile.format_code_name(filename)
        cell = f"cell {label[1].removeprefix('In')}" if label else "a cell"
        return Source(text, filename, cell, request().cell)

    def _earlier(self) -> Iterator[Statement]:
        """What ran before gridkit was imported, up to the statement that is importing it."""
        cells = self._shell.history_manager.input_hist_parsed
        running = next((name for name in list(linecache.cache) if self._is_running(name)), None)
        now = split(self._source(running)) if running else []
        is_in_history = bool(now) and cells[-1].strip() == now[0].source.text.strip()
        for number, text in enumerate(cells[: len(cells) - is_in_history]):
            name = f"<cell {number}>"
            linecache.cache[name] = 0, None, text.splitlines(True), name
            yield from split(Source(text, name, f"cell [{number}]"))
        yield from _up_to(now, position_in(running or ""))

    def _is_running(self, filename: str) -> bool:
        return bool(self._shell.compile.format_code_name(filename) and position_in(filename))


def watch() -> Recorder | None:
    """The notebook's recorder, which begins at the first call. Outside a notebook there is none."""
    if not (ipython := shell()):
        return None
    if not isinstance(recorder := getattr(ipython.run_code, "__self__", None), Recorder):
        recorder = Recorder(ipython)
    guard.observer = recorder.log.playing
    return recorder


def log_of(engine: Engine) -> Log:
    """The log of the notebook or the script that made this game."""
    recorder, script = watch(), engine.script
    if recorder and (script is None or script.namespace is recorder.log.namespace):
        recorder.log.notice_statement()
        return recorder.log
    if script is None:
        return Log({})
    return log_of_file(script.filename, script.namespace)


def log_of_file(filename: str, namespace: dict[str, Any]) -> Log:
    """A log of a Python file's statements, as far as they have run."""
    linecache.checkcache(filename)
    text = "".join(linecache.getlines(filename))
    statements = split(Source(text, filename, filename.replace("\\", "/").rpartition("/")[2]))
    return Log(namespace, _up_to(statements, position_in(filename)), is_watching=False)


def lending(namespace: dict[str, Any], code: str) -> AbstractContextManager[None]:
    """Return a context that logs gridkit's change to a learner's functions, such as a borrow."""
    recorder = watch()
    if recorder and recorder.log.namespace is namespace:
        return recorder.log.lending(code)
    return contextlib.nullcontext()


def _up_to(statements: list[Statement], place: tuple[int, int] | None) -> list[Statement]:
    return [one for one in statements if not place or (one.line, one.node.col_offset) <= place]
