"""Trying a teacher's own lesson as a learner would, before its notebooks are written."""

import contextlib
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError

from gridkit.coach.plan import Plan
from gridkit.course import catalog
from gridkit.notebooks import code_lines
from gridkit.teacher import notebooks, results
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source

_TESTER = '__import__("gridkit.teacher.board_tester").teacher.board_tester.BoardTester'
_WATCH = f"_watcher = {_TESTER}(get_ipython(), {{}})"
_PICTURE = re.compile(r"""!\[.*?\]\(\s*(?:<(.*?)>|([^\s)]+))|<img\b[^>]*\bsrc=["'](.*?)["']""")
_CODE = re.compile(r"~~~.*?~~~|`[^`\n]*`", re.DOTALL)


class _Client(NotebookClient):
    """Except on Windows, nbclient takes Ctrl+C, ends its kernel, and fails in some other way."""

    was_stopped = False

    async def async_start_new_kernel(self, **options: Any) -> None:
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, lambda *_: setattr(self, "was_stopped", True))
        await super().async_start_new_kernel(**options)


def faults(source: Source, made: dict[Path, bytes]) -> Iterator[str]:
    """What the text itself shows. `made` holds the files that are about to be written."""
    for kind, text in notebooks.read_cells(source.text):
        if kind == "code":
            for name in code_lines.LESSON.findall(text):
                if name != source.lesson:
                    yield f'Lesson("{name}") names another lesson. Write Lesson("{source.lesson}").'
            continue
        for name in map("".join, _PICTURE.findall(_CODE.sub("", text))):
            path = source.out / unquote(name)
            if not re.match(r"\w\w+:|//", name) and not (path in made or path.is_file()):
                yield f"There is no picture {name}. Keep pictures in {source.out / 'pictures'}."


def run(source: Source, plan: Plan) -> None:
    """Run the solution in a new kernel. Every check must pass, and every board must play."""
    notebook = nbformat.reads(notebooks.notebook(source, plan, solved=True), 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    # The course shows what happens when recursion goes too deep.
    copied = [s for s in plan.steps if s.like and s.answer == catalog.model_of(s).answer]
    expected = [f"^RecursionError.*, in {step.function_name}:" for step in copied]
    asks = [f"_watcher.raise_first({'fails' in cell.metadata.gridkit})" for cell in code]
    pairs = list(zip(code, map(nbformat.v4.new_code_cell, asks)))
    notebook.cells = [nbformat.v4.new_code_cell(_WATCH.format(expected))]
    notebook.cells += [cell for pair in pairs for cell in pair]
    manager = AsyncKernelManager()
    assert manager.kernel_spec
    manager.kernel_spec.argv[0] = sys.executable
    client = _Client(notebook, manager, timeout=60, allow_errors=True)
    client.store_widget_state = False
    try:
        client.execute(cwd=source.out / "solutions", cleanup_kc=True, stderr=subprocess.DEVNULL)
    except CellTimeoutError:
        raise Failure(f"{source.label}: a cell of the solution ran for over a minute.") from None
    finally:
        if client.was_stopped:
            raise KeyboardInterrupt
    for cell, ask in pairs:
        if fault := results.fault_in(cell.outputs):
            raise results.failure(source, cell, fault)
        for error in (output.evalue for output in ask.outputs if output.output_type == "error"):
            how = "If you mean it to, put the line #! fails in that cell."
            raise results.failure(source, cell, f"a game that stops with an error. {how}\n{error}")


@contextlib.contextmanager
def for_now(folder: Path, files: dict[Path, bytes]) -> Iterator[None]:
    """The folder and the files are there while this lasts, and then all is as it was."""
    with contextlib.ExitStack() as undo:
        for needed in sorted({folder.parent, folder, *(path.parent for path in files)}):
            if not needed.exists():
                needed.mkdir()
                undo.callback(_remove_if_empty, needed)
        for path, content in files.items():
            if path.exists():
                undo.callback(path.write_bytes, path.read_bytes())
            else:
                undo.callback(path.unlink)
            path.write_bytes(content)
        yield


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):  # the solution may have saved something there
        folder.rmdir()
