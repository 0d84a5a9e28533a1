"""Runs a notebook in a shell, and shares the game that is showing at its end.

python -m rig.sharing NOTEBOOK FOLDER RUNTIME    In a notebook with no steps, it shares each game.
"""

import contextlib
import sys
import time
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from gridkit.share import writer
from gridkit.view.game_loop import the_game_loop
from rig.half_done import code_cells


def main(notebook, folder, runtime):
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.kernel, cells, engines = None, code_cells(notebook), []
    with contextlib.chdir(Path(notebook).parent):
        for cell in cells:
            with capture_output():
                shell.run_cell(cell.source, store_history=True).raise_error()
            if the_game_loop().active.slot:
                engines.append(the_game_loop().active.run.engine)
        has_steps = any("step" in cell.metadata.gridkit for cell in cells)
        for engine in engines[-1:] if has_steps else dict.fromkeys(engines):
            writer.write(engine, Path(folder, writer.file_name(engine, ".html")), runtime, (), "")


if __name__ == "__main__":
    time.sleep = lambda seconds: None  # nobody is watching the animations
    main(*sys.argv[1:])
