"""Makes a copy of a notebook that holds its cells' text, and no trace of who worked in it."""

import secrets
from typing import Any

from gridkit.notebooks import code_lines, reader, schema

SITTING = "handout-"  # how the id of such a copy's only sitting begins


def clean(notebook: reader.Notebook) -> bytes:
    """Return the copy's file."""
    about = _lessons_own("notebook", notebook.about)
    about["sittings"] = [SITTING + secrets.token_hex(4)]
    metadata = {key: value for key, value in notebook.metadata.items() if key != "widgets"}
    return reader.dump(metadata | {"gridkit": about}, [_cell(cell) for cell in notebook.cells])


def _cell(cell: reader.Cell) -> reader.Cell:
    marks = _lessons_own("cell", reader.marks(cell))
    cell = cell | {"metadata": cell["metadata"] | {"gridkit": marks}}
    if cell["cell_type"] != "code":
        return cell
    text = code_lines.nameless(cell["source"])
    text = code_lines.HELP.sub("", text) if "step" in marks else text
    return cell | {"source": text, "outputs": [], "execution_count": None}


def _lessons_own(part: str, values: dict[str, Any]) -> dict[str, Any]:
    worked = schema.learners(part, values)
    return {key: value for key, value in values.items() if key not in worked}
