"""Which edition a copy began as, and what has become of each of its cells."""

from collections import Counter
from collections.abc import Sequence

from gridkit.coach.source import handed_out
from gridkit.teacher.copies import editions
from gridkit.teacher.copies.editions import Edition, Entry
from gridkit.teacher.copies.saved import Cell, Saved, marks

_HELP = ("hints", "answer", "borrowed")


def edition_of(copy: Saved, known: Sequence[Edition]) -> Edition | None:
    """The likeliest of those that it can have come from. Of equals, the first."""
    originals = {marks(cell).get("original") for cell in copy.cells} - {None}
    have = Counter(_original(cell) for cell in copy.cells)

    def lacks(edition: Edition) -> int:
        return (Counter(entry.original for entry in edition.entries) - have).total()

    fitting = [
        edition
        for edition in known
        if edition.format == copy.format and originals <= {e.original for e in edition.entries}
    ]
    return min(fitting, key=lacks, default=None)


def _original(cell: Cell) -> str:
    return str(marks(cell).get("original") or handed_out(cell["source"]))


def is_worked_in(copy: Saved, edition: Edition | None) -> bool:
    """Has a cell been run, typed in or added? Given the edition, also deleted or moved."""
    for cell in copy.cells:
        has_output = cell.get("outputs") and not copy.is_solution  # that is built with results
        was_run = cell.get("execution_count") is not None or has_output
        if was_run or cell.get("attachments") or any(name in marks(cell) for name in _HELP):
            return True
    now = [(cell["cell_type"], handed_out(cell["source"])) for cell in copy.cells]
    if edition:
        return now != [(entry.kind, entry.original) for entry in edition.entries]
    originals = [marks(cell).get("original") for cell in copy.cells]
    return copy.format > 1 and [text for _, text in now] != originals


def from_marks(copy: Saved, current: Edition) -> Edition:
    """What the cells themselves say of an edition that is in no table."""
    substances = {entry.original: entry.substance for entry in current.entries}
    entries: list[Entry] = []
    # A pasted or split cell has the marks of another, and an id that Jupyter made up.
    for index, cell in enumerate(copy.cells):
        if not (original := marks(cell).get("original")):
            continue
        twins = [i for i, one in enumerate(copy.cells) if marks(one).get("original") == original]
        built = [i for i in twins if not _is_made_up(copy.cells[i]["id"])]
        if index in (built or twins[:1]):
            now = editions.entry(cell)
            substance = now.substance if now.original == original else substances.get(original)
            entries.append(now._replace(original=original, substance=substance or original))
    return Edition(copy.format, tuple(entries))


def _is_made_up(cell_id: str) -> bool:
    return len(cell_id) >= 8 and not cell_id.strip("0123456789abcdef-")


def trace(copy: Saved, edition: Edition, functions: dict[str, str]) -> list[int | None]:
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

    free = dict(enumerate(edition.entries))
    for belongs in (is_same_id, is_same_origin, has_its_function):
        for index, cell in enumerate(copy.cells):
            if places[index] is None:
                place = next((at for at, entry in free.items() if belongs(cell, entry)), None)
                if place is not None:
                    places[index] = place
                    del free[place]
    return places
