"""Run All on a notebook that is solved up to some step, and says what that does to its games.

python -m rig.half_done 01_snake.ipynb [N]    tries it before every Nth step
"""

import contextlib
import os
import sys
import types

import nbformat
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from gridkit import Game
from gridkit.core import guard
from gridkit.core.engine import engine_of
from gridkit.teacher.start import bundled_lessons


def code_cells(path):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def names_in(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from names_in(inner)


def games_as_they_are(namespace):
    """Each game's hooks, and all that they use of the notebook."""
    found = {}
    for name, game in list(namespace.items()):
        if isinstance(game, Game) and not name.startswith("_"):
            hooks = {f"{name}.{key}": hook.function for key, hook in engine_of(game).hooks.items()}
            found |= {name: game, f"{name}'s hooks": sorted(hooks), **hooks}
    waiting = list(found.values())
    while waiting:
        if getattr(function := waiting.pop(), "__globals__", None) is namespace:
            for name in set(names_in(function.__code__)) & set(namespace) - set(found):
                waiting.append(found.setdefault(name, namespace[name]))
    return found


def run(shell, cell):
    with capture_output():
        result = shell.run_cell(cell.source, store_history=True)
    return result.error_before_exec or result.error_in_exec


def harm_done(shell, untouched):
    before = games_as_they_are(shell.user_ns)
    for cell in untouched:
        if error := run(shell, cell):
            yield f"the cell {cell.id} fails with {error!r}"
        now = games_as_they_are(shell.user_ns)
        for name, old in before.items():
            if (new := now.get(name)) is not old and repr(new) != repr(old):
                yield f"the cell {cell.id} changes {name}"
        before = {name: now[name] for name in before if name in now}


def main(name, every="1"):
    guard.memory_used()  # A fork would hang if another thread were making its import.
    folder = bundled_lessons()
    solved, untouched = code_cells(folder / "solutions" / name), code_cells(folder / name)
    stops = [i for i, cell in enumerate(solved) if "step" in cell.metadata.gridkit][:: int(every)]
    config = InteractiveShell.config.default()
    config.HistoryManager.enabled = False
    shell, failed = InteractiveShell.instance(config=config), False
    for index, cell in enumerate(solved[: stops[-1] + 1]):
        if index in stops:
            if not os.fork():
                with contextlib.chdir(folder):
                    harm = list(harm_done(shell, untouched[index:]))
                print(*(f"Solved up to {cell.id}: {line}\n" for line in harm), sep="", end="")
                sys.stdout.flush()
                os._exit(bool(harm))
            failed |= bool(os.wait()[1])
        with contextlib.chdir(folder / "solutions"):
            assert not run(shell, cell), cell.id
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
