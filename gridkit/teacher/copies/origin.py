"""Which edition a copy began as, and what has become of each of its cells."""

from collections import Counter
from collections.abc import Sequence

from gridkit.notebooks import editions, hashes, schema
from gridkit.notebooks.editions import Edition, Entry
from gridkit.notebooks.reader import Cell, Notebook, marks


def is_traceable(copy: Notebook) -> bool:
    """Return whether each of the lesson's cells says how it was handed out."""
    return all("original" in marks(cell) for cell in copy.cells if "role" in marks(cell))


def edition_of(copy: Notebook, known: Sequence[Edition]) -> Edition | None:
    """Return the likeliest edition that it can have come from. Of equals, that is the first."""
    originals = {marks(cell).get("original") for cell in copy.cells} - {None}
    have = Counter(_original(cell) for cell in copy.cells)

    def lacks(edition: Edition) -> int:
        return (Counter(entry.original for entry in edition) - have).total()

    fitting = [one for one in known if originals <= {entry.original for entry in one}]
    return min(fitting, key=lacks, default=None) if is_traceable(copy) else None


def _original(cell: Cell) -> str:
    return str(marks(cell).get("original") or hashes.of_text(cell["source"]))


def is_worked_in(copy: Notebook, edition: Edition | None) -> bool:
    """Return whether a cell was run, typed in or added or, given the edition, deleted or moved."""
    for cell in copy.cells:
        has_output = cell.get("outputs") and not copy.is_solution  # that is built with results
        was_run = cell.get("execution_count") is not None or has_output
        if was_run or cell.get("attachments") or schema.learners("cell", marks(cell)):
            return True
    now = [(cell["cell_type"], hashes.of_text(cell["source"])) for cell in copy.cells]
    if edition:
        return now != [(entry.kind, entry.original) for entry in edition]
    originals = [marks(cell).get("original") for cell in copy.cells]
    return is_traceable(copy) and [text for _, text in now] != originals


def from_marks(copy: Notebook, current: Edition) -> Edition:
    """Return what the cells themselves say of an edition that is in no table."""
    substances = {entry.original: entry.substance for entry in current}
    entries: list[Entry] = []
    # A pasted or split cell has the marks of another, and an id that Jupyter made up.
    for index, cell in enumerate(copy.cells):
        if not (original := marks(cell).get("original")):
            continue
        twins = [i for i, one in enumerate(copy.cells) if marks(one).get("original") == original]
        built = [i for i in twins if not editions.is_made_up(copy.cells[i]["id"])]
        if index in (built or twins[:1]):
            now = editions.entry(cell)
            substance = now.substance if now.original == original else substances.get(original)
            entries.append(now._replace(original=original, substance=substance or original))
    return tuple(entries)


def trace(copy: Notebook, edition: Edition, functions: dict[str, str]) -> list[int | None]:
    """For each cell, its place in the edition, or None for a cell of the learner's own.

    `functions` has the name of each step's function.
    """
    places: list[int | None] = [None] * len(copy.cells)

    def is_same_id(cell: Cell, entry: Entry) -> bool:
        return bool(cell["id"] == entry.id)

    def is_same_origin(cell: Cell, entry: Entry) -> bool:
        return _original(cell) == entry.original

    def has_its_function(cell: Cell, entry: Entry) -> bool:
        is_code = cell["cell_type"] == "code" and entry.step in functions
        return is_code and f"\ndef {functions[entry.step]}(" in f"\n{cell['source']}"

    free = dict(enumerate(edition))
    for belongs in (is_same_id, is_same_origin, has_its_function):
        for index, cell in enumerate(copy.cells):
            if places[index] is None:
                place = next((at for at, entry in free.items() if belongs(cell, entry)), None)
                if place is not None:
                    places[index] = place
                    del free[place]
    return places
