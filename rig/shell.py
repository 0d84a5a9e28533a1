"""Runs a notebook's cells in a plain IPython shell, which is quicker than a kernel.

As a program, it reads {"cells": {id: code}, "expected": [patterns]} and prints a JSON report.
"""

import json
import sys
import time

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from gridkit.notebooks import schema
from gridkit.teacher.board_tester import BoardTester


def run(cells, expected):
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.kernel = None  # enough for game.play(), though no clock runs
    watcher, results = BoardTester(shell, expected), []
    for name, code in cells.items():
        with capture_output() as shown:
            done = shell.run_cell(code, store_history=True)
        if not done.success or shown.stderr:
            error = done.error_before_exec or done.error_in_exec or shown.stderr
            watcher.problems.append(f"Cell {name}: {error!r}")
        results += [
            out.data[schema.CHECK_TYPE] for out in shown.outputs if schema.CHECK_TYPE in out.data
        ]
    return {"problems": watcher.problems, "played": sorted(watcher.played), "records": results}


if __name__ == "__main__":
    time.sleep = lambda seconds: None  # nobody is watching the animations
    print(json.dumps(run(**json.load(sys.stdin))))
