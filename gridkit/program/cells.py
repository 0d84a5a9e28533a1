"""What each cell of a notebook has set, by which the workbench knows the stages of a game."""

import ast
import itertools
from collections.abc import Iterator

from gridkit.program.log import Entry
from gridkit.program.recorder import Recorder


def sets(recorder: Recorder) -> dict[str, list[str]]:
    """Return what the latest run of each cell set, by the cell's id.

    That is its games and their hooks, as "game" and "game.on_tick", its plain functions, and any
    other variable that a game has used.
    """
    log = recorder.log
    recorder.used_by_games |= log.reach(name for name in log.now if ".on_" in name)
    games = {number: name for entry in log.entries for number, name in entry.games.items()}
    bounds = itertools.pairwise([*recorder.starts, (None, len(log.entries))])
    runs = {cell: log.entries[start:end] for (cell, start), (_, end) in bounds if cell}
    return {cell: sorted(_of_run(run, games, recorder.used_by_games)) for cell, run in runs.items()}


def _of_run(run: list[Entry], games: dict[int, str | None], used: set[str]) -> set[str]:
    found: set[str] = set()
    for entry in run:
        names = set(_of_entry(entry, games, used))
        # The kit may have put another function in place of the one that this cell made.
        found = found - (names & used) if entry.is_lent else found | names
    return found


def _of_entry(entry: Entry, games: dict[int, str | None], used: set[str]) -> Iterator[str]:
    node = entry.statements[0].node
    if isinstance(node, ast.Import | ast.ImportFrom):
        return
    if isinstance(node, ast.FunctionDef) and not node.decorator_list:
        yield node.name
    for name in entry.writes:
        number, _, part = name.partition(".")
        game = games.get(int(number)) if part else None
        if game and game.isidentifier():
            yield game if int(number) in entry.games and part == "settings" else f"{game}.{part}"
        elif name in used and name not in games.values():
            yield name
