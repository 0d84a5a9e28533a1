"""Every notebook runs from top to bottom, its checks say what they should, and its games play.

Today's learner's notebooks run in a real kernel, and nbval runs the solutions in one. The games of
the solutions, and the notebooks of each release, which teachers have handed out, play in a shell.
"""

import json
import lzma
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from gridkit.course import catalog
from gridkit.notebooks import schema
from gridkit.teacher.start import copy_lessons
from scripts.freeze_release import RELEASED, ROOT, code_cells

EXAMPLES = "09_examples.ipynb"
NAMES = sorted({path.name for path in (ROOT / "lessons").glob("*.ipynb")} - {EXAMPLES})
HANDED_OUT = {
    (release.name, name): cells
    for release in sorted(RELEASED.glob("*/"))
    for name, cells in json.loads(
        lzma.decompress((release / "notebooks.json.xz").read_bytes())
    ).items()
}
TODAY = {
    ("today", name): cells
    for name, cells in code_cells(ROOT / "lessons").items()
    if (name == EXAMPLES or name.startswith("solutions/")) and cells not in HANDED_OUT.values()
}
WATCH_BOARDS = """
__import__("sys").path.append({root!r})
_watcher = __import__("gridkit.teacher.board_tester").teacher.board_tester.BoardTester(
    get_ipython(), {expected!r})
"""
ON_PURPOSE = {"minesweeper": ["^RecursionError.*, in spread:"]}  # on the 100 × 100 board
ASK_WATCHER = "assert _watcher.played and not _watcher.problems, _watcher.problems"


@pytest.fixture
def folder(tmp_path):
    copy_lessons(tmp_path, solutions=True)
    return tmp_path


def expected_errors(lesson, result):
    """Those inside a bug hunt's function while it is unsolved, and those that the text promises."""
    if lesson not in catalog.COURSE:  # the example games
        return []
    hunts = [step for step in catalog.find(lesson).steps if step.kind == "bug hunt"]
    unsolved = [f", in {step.function_name}:" for step in hunts if result != "passed"]
    return unsolved + ON_PURPOSE.get(lesson, [])


def in_a_shell(cells, folder, expected=()):
    done = subprocess.run(
        [sys.executable, "-m", "rig.shell"],
        input=json.dumps({"cells": cells, "expected": expected}),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "IPYTHONDIR": str(folder / ".ipython")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", NAMES)
def test_an_untouched_notebook_runs_and_has_no_step_tried(folder, name):
    notebook, result = nbformat.read(folder / name, 4), "not_tried"
    lesson = notebook.metadata.gridkit.lesson
    watch = WATCH_BOARDS.format(root=str(ROOT), expected=expected_errors(lesson, result))
    notebook.cells.insert(0, nbformat.v4.new_code_cell(watch))
    notebook.cells.append(nbformat.v4.new_code_cell(ASK_WATCHER))
    resources = {"metadata": {"path": folder}}
    NotebookClient(notebook, timeout=120, resources=resources, store_widget_state=False).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [f"{o.ename}: {o.evalue}" for o in outputs if o.output_type == "error"] == []
    records = [o.data[schema.CHECK_TYPE] for o in outputs if schema.CHECK_TYPE in o.get("data", {})]
    steps = catalog.find(lesson).steps
    assert {(r["step"], r["result"]) for r in records} == {(step.name, result) for step in steps}
    assert [o.text for o in outputs if o.get("name") == "stderr"] == []


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks a shell at each step.")
@pytest.mark.parametrize("name", NAMES)
def test_run_all_on_a_half_done_notebook_leaves_its_games_as_they_were(name):
    command = [sys.executable, "-m", "rig.half_done", name, "4"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_first_release_has_all_its_notebooks():
    assert sum(release == "bcb4474" for release, _ in HANDED_OUT) == 18


@pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, marks=[pytest.mark.slow] * ("solutions" not in name))
        for release, name in [*HANDED_OUT, *TODAY]
    ],
)
def test_a_released_notebook_still_runs(folder, release, name):
    """So does each of today's solutions, unless a release has the same code.

    CI has time only for the solutions, which run all that the learners' notebooks do.
    """
    cells, path = (HANDED_OUT | TODAY)[release, name], Path(name)
    result = "passed" if path.parent.name == "solutions" else "not_tried"
    expected = expected_errors(re.sub(r"^\d+[a-z]?_", "", path.stem), result)
    got = in_a_shell(cells, folder / path.parent, expected)
    assert got["problems"] == []
    steps = re.findall(r'^lesson\.check\("(\w+)"\)', "\n".join(cells.values()), re.M)
    assert got["played"] and (steps or path.name == EXAMPLES)
    assert {(r["step"], r["result"]) for r in got["records"]} == {(s, result) for s in steps}


def test_the_watcher_finds_an_error_behind_any_input_and_excuses_only_a_hunt(tmp_path):
    faults = {
        "on_tick": ("world", "world.ticks == 5"),
        "on_key": ("world, key", "key == 'q'"),
        "on_key_up": ("world, key", "key == 'space'"),
        "on_click": ("world, x, y, button", "(x, button) == (0, 'right')"),
        "on_move": ("world, x, y", "x == 4"),
    }
    cells = {"top": "from gridkit import Game"}
    for hook, (arguments, when) in faults.items():
        cells[hook] = f"""
hunt = Game(5, 5)
@hunt.{hook}
def fails_{hook}({arguments}):
    assert not ({when})
hunt.show()
"""
    problems = in_a_shell(cells, tmp_path, [", in fails_on_move:"])["problems"]
    assert [re.search(r"fails_(\w+)", problem)[1] for problem in problems] == [*faults][:-1]
