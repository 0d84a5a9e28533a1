"""The text results that a built solution keeps, for nbval to compare with those of a new run.

The cells keep no execution count. That is how saved results differ from someone's own run.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from jupyter_client.manager import KernelManager

from gridkit import language
from gridkit.notebooks import schema
from gridkit.teacher import notebooks
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source

_COMPARED, _VARIES = "nbval-check-output", "nbval-ignore-output"  # nbval's own tags
_WIDGET = "application/vnd.jupyter.widget-view+json"
_SECONDS = 60  # for one cell


def text_results(outputs: Iterable[Any]) -> list[Any]:
    """Return what a cell printed, its values and its verdicts, each as plain text."""
    kept: list[Any] = []
    for output in outputs:
        if output.get("name") == "stdout":
            if not (kept and kept[-1].output_type == "stream"):  # it arrives in any pieces
                kept.append(nbformat.v4.new_output("stream", text=""))
            kept[-1].text += output["text"]
        elif _is_text(output):
            text = {"text/plain": output["data"]["text/plain"]}
            kept.append(nbformat.v4.new_output(output["output_type"], text))
    return kept


def _is_text(output: Any) -> bool:
    data = output.get("data", {})
    if _WIDGET in data or any(kind.startswith("image/") for kind in data):
        return False
    # Displayed HTML is a game's picture or a dated summary, unless it is a check's card.
    is_html = output["output_type"] == "display_data" and "text/html" in data
    return "text/plain" in data and (not is_html or schema.CHECK_TYPE in data)


def are_kept(solution: bytes) -> bool:
    """Return whether this solution has been given its results."""
    return all({_COMPARED, _VARIES} & {*cell.metadata.tags} for cell in _code(_read(solution)))


def carried_over(source: Source, solution: bytes, built: Path) -> bytes:
    """Return the solution with the results of the one at `built`, if that has the same code."""
    notebook = _tagged(source, solution)
    try:
        old = _code(_read(built.read_bytes()))
        if _inputs(old) != _inputs(_code(notebook)):
            return solution
        for cell, was in zip(_code(notebook), old):
            cell.outputs = text_results(was.outputs)
    except Exception:  # nbformat fails in many ways on a damaged file, which build then reports
        return solution
    return _written(notebook)


def from_a_run(source: Source, solution: bytes) -> bytes:
    """Run the solution in a new kernel, and return it with its results."""
    notebook = _tagged(source, solution)
    for cell, outputs in _run(source, _code(notebook)):
        if fault := fault_in(outputs):
            raise failure(source, cell, fault)
        cell.outputs = text_results(outputs) if _COMPARED in cell.metadata.tags else []
    return _written(notebook)


def fault_in(outputs: Iterable[Any]) -> str | None:
    """Return the first error, or the first verdict that is no pass."""
    for output in outputs:
        data = output.get("data", {})
        if output["output_type"] == "error":
            return f"{output['ename']}: {output['evalue']}"
        if data.get(schema.CHECK_TYPE, {}).get("result", "passed") != "passed":
            return str(data["text/plain"])
    return None


def failure(source: Source, cell: Any, fault: str) -> Failure:
    """Return the error that names a cell of the solution, and what went wrong in it."""
    first = next((line for line in cell.source.splitlines() if line[:1] != "#"), "")
    return Failure(f"{source.label}: in the solution, the cell “{first}” gives: {fault}")


def _run(source: Source, cells: list[Any]) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each cell with its outputs as nbval sees them. nbclient would apply later redraws."""
    manager = KernelManager()
    assert manager.kernel_spec
    manager.kernel_spec.argv[0] = sys.executable
    environment = os.environ | {language.SETTING: source.language}
    manager.start_kernel(cwd=source.out / "solutions", env=environment, stderr=subprocess.DEVNULL)
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(_SECONDS)
        for cell in cells:
            messages: list[Any] = []
            try:
                client.execute_interactive(
                    cell.source, allow_stdin=False, timeout=_SECONDS, output_hook=messages.append
                )
            except TimeoutError:
                raise failure(source, cell, "no answer for over a minute.") from None
            kinds = ("stream", "display_data", "execute_result", "error")
            yield cell, [nbformat.v4.output_from_msg(m) for m in messages if m["msg_type"] in kinds]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def _tagged(source: Source, solution: bytes) -> Any:
    """Return the notebook with nbval's tags. A block fenced as `python varies` is not compared."""
    notebook = _read(solution)
    blocks = _code(jupytext.reads(notebooks.read_text(source.text), fmt="md"))
    for cell, block in zip(_code(notebook), blocks, strict=True):
        tags = [tag for tag in cell.metadata.tags if tag not in (_COMPARED, _VARIES)]
        cell.metadata.tags = [*tags, _VARIES if "varies" in block.metadata else _COMPARED]
    return notebook


def _inputs(cells: list[Any]) -> list[tuple[str, list[str]]]:
    return [(cell.source, cell.metadata.tags) for cell in cells]


def _code(notebook: Any) -> list[Any]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _read(content: bytes) -> Any:
    return nbformat.reads(content.decode(), 4)


def _written(notebook: Any) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()
