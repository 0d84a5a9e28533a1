"""Picks from a log the statements that some names depend on."""

import ast
from collections.abc import Collection, Iterable

from gridkit.program.log import Entry


def select(
    entries: list[Entry],
    wanted: Iterable[str],
    always: Collection[Entry] = (),
    given: Collection[str] = (),
) -> dict[Entry, set[str]]:
    """Each entry that is needed, in the order in which they ran, with the names it is needed for.

    Going backward, a statement is needed if it changed a name that is wanted. Then whatever it
    read is wanted too. The names in `given` come from elsewhere, and need no statement.
    """
    wanted, chosen = set(wanted).difference(given), {}
    for entry in reversed(entries):
        reasons = entry.writes & wanted
        if not entry.failed and (reasons or entry in always or _is_future_import(entry)):
            chosen[entry] = reasons
            wanted = (wanted - entry.replaces | entry.reads).difference(given)
    return dict(reversed(chosen.items()))


def _is_future_import(entry: Entry) -> bool:
    node = entry.statements[0].node
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
