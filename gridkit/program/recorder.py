"""Keeps the log of a running notebook, and makes one for a script."""

import contextlib
import linecache
from collections.abc import Iterator
from contextlib import AbstractContextManager
from types import CodeType
from typing import Any

from gridkit.core import guard
from gridkit.core.engine import Engine, all_engines, engine_of
from gridkit.core.notebook import request, shell
from gridkit.core.scripts import position_in
from gridkit.core.world import Kept
from gridkit.language import tr_later
from gridkit.notebooks import hashes, upgrade
from gridkit.program.log import Entry, Log
from gridkit.program.statements import Source, Statement, split


class Recorder:
    """Tells a log of each statement that a notebook runs."""

    def __init__(self, ipython: Any) -> None:
        self.edited: set[str] = set()  # ids of cells that were changed since they last ran
        self.starts: list[tuple[str | None, int]] = [(request().cell, 0)]  # of cells, in the log
        self.used_by_games: set[str] = set()  # at any time so far
        self._kept: dict[tuple[str | None, str | None], Kept] = {}  # by cell and game's name
        self._shell = ipython
        self._filename, self._is_importing, self._is_in_cell = "", True, True
        self._typed: str | None = None  # the running cell's text, before IPython changed it
        self._statements: list[Statement] = []  # of the cell that is running
        self.log = Log(ipython.user_ns, self._earlier())
        # IPython has events only for whole cells, but it runs each statement through this method.
        self._run_code, ipython.run_code = ipython.run_code, self._run
        ipython.events.register("pre_run_cell", self._begin_cell)
        ipython.events.register("post_run_cell", self._end_cell)

    def _begin_cell(self, info: Any) -> None:
        self._is_in_cell, self._typed = True, info.raw_cell
        self.edited.discard(request().cell or "")
        self.starts.append((request().cell, len(self.log.entries)))

    def _end_cell(self, _result: Any) -> None:
        self._is_in_cell = False  # what runs between cells is the workbench's, and is not logged

    async def _run(self, code: CodeType, *args: Any, **options: Any) -> Any:
        log, statement = self.log, self._statement_of(code) if self._is_in_cell else None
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
        self._pass_on_kept(entry)
        return entry.failed

    def _pass_on_kept(self, entry: Entry) -> None:
        """A cell that makes its game anew does not cost the learner their best score."""
        for engine in (one for one in all_engines() if one.number in entry.games):
            key = request().cell, entry.games[engine.number]
            engine.kept.update(self._kept.get(key, {}))
            self._kept[key] = engine.kept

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
        where = (
            _in_cell(label[1].removeprefix("In")) if label else tr_later("Line {line} of a cell")
        )
        marks = upgrade.running_cell("", text, request().marks)
        waits = "after" in marks or "needs" in marks
        typed = self._typed or text.removesuffix("\n")  # the first cell began before this did
        is_same = marks.get("original") == hashes.of_text(typed)
        return Source(text, filename, where, request().cell, waits, is_as_handed_out=is_same)

    def _earlier(self) -> Iterator[Statement]:
        """What ran before gridkit was imported, up to the statement that is importing it."""
        cells = self._shell.history_manager.input_hist_parsed
        running = next((name for name in list(linecache.cache) if self._is_running(name)), None)
        now = split(self._source(running)) if running else []
        is_in_history = bool(now) and cells[-1].strip() == now[0].source.text.strip()
        for number, text in enumerate(cells[: len(cells) - is_in_history]):
            name = f"<cell {number}>"
            linecache.cache[name] = 0, None, text.splitlines(True), name
            yield from split(Source(text, name, _in_cell(f"[{number}]")))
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
    where = tr_later("Line {line} of {file}", file=filename.replace("\\", "/").rpartition("/")[2])
    statements = split(Source(text, filename, where))
    return Log(namespace, _up_to(statements, position_in(filename)), is_watching=False)


def lending(
    namespace: dict[str, Any], code: str = "", is_borrowed: bool = False
) -> AbstractContextManager[None]:
    """Use this around any change that the kit makes to a learner's functions."""
    recorder = watch()
    if recorder and recorder.log.namespace is namespace:
        where = tr_later("Line {line} of a step")
        if is_borrowed:
            where = tr_later("Line {line} of a borrowed answer")
        source = Source(code, "<borrowed>", where, request().cell, is_borrowed=is_borrowed)
        return recorder.log.lending(source)
    return contextlib.nullcontext()


def _in_cell(number: str) -> str:
    return tr_later("Line {line} of cell {cell}", cell=number)


def _up_to(statements: list[Statement], place: tuple[int, int] | None) -> list[Statement]:
    return [one for one in statements if not place or (one.line, one.node.col_offset) <= place]
