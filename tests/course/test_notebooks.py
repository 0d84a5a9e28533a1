"""Every notebook runs from top to bottom in a real kernel, and its checks say what they should."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from gridkit.coach import record
from gridkit.course import catalog
from gridkit.teacher.start import copy_lessons

LESSONS = Path(__file__).parents[2] / "lessons"
NAMES = sorted(path.name for path in LESSONS.glob("*.ipynb"))
# An error inside a game shows under its board and raises nothing, so ask each board in turn.
WATCH_BOARDS = """
from gridkit.view.player import the_player as _player
_problems = []
def _play_a_little(result):
    if _player().seating.slot and _player().seating.slot.number != _play_a_little.last:
        _play_a_little.last, run = _player().seating.slot.number, _player().seating.run
        run.attempt(run.engine.step)
        run.draw()
        draw = run.engine.hooks.get("on_draw")
        if draw and not run.engine.ticks and {"ticks", "time"} & {*draw.function.__code__.co_names}:
            _problems.append(f"{draw.name} shows a clock that never ticks")
        if run.problem and not run.problem.unwritten and "hunt" not in result.info.raw_cell:
            _problems.append(str(run.problem))
_play_a_little.last = None
get_ipython().events.register("post_run_cell", _play_a_little)
"""


@pytest.fixture
def folder(tmp_path):
    copy_lessons(tmp_path, solutions=True)
    return tmp_path


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("place", "result"), [(".", "not_tried"), ("solutions", "passed")])
def test_every_check_gives_the_expected_result(folder, name, place, result):
    notebook = nbformat.read(folder / place / name, 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(WATCH_BOARDS))
    notebook.cells.append(nbformat.v4.new_code_cell("assert not _problems, _problems"))
    resources = {"metadata": {"path": folder / place}}
    NotebookClient(notebook, timeout=120, resources=resources, store_widget_state=False).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    records = [o.data[record.MIME] for o in outputs if record.MIME in o.get("data", {})]
    steps = catalog.find(notebook.metadata.gridkit.lesson).steps
    assert {(r["step"], r["result"]) for r in records} == {(step.name, result) for step in steps}
    assert [o.text for o in outputs if o.get("name") == "stderr"] == []


def test_nbval_runs_every_notebook(folder):
    command = [sys.executable, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-3000:]
