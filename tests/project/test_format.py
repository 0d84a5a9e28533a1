"""Every notebook that gridkit writes or upgrades fits the schema."""

import json
from pathlib import Path

import jsonschema
import pytest

from gridkit.notebooks import reader, schema

TESTS = Path(__file__).parents[1]
SAVED = sorted(TESTS.glob("project/saved_format_*.json"))


@pytest.mark.parametrize(
    "path", [*SAVED, TESTS.parent / "lessons/01_snake.ipynb"], ids=lambda path: path.stem
)
def test_it_reads_as_todays_format_with_every_text_as_it_was(path):
    notebook, raw = reader.read(path), json.loads(path.read_bytes())
    assert [cell["source"] for cell in notebook.cells] == [
        "".join(c["source"]) for c in raw["cells"]
    ]
    assert notebook.about["format"] == schema.FORMAT and not notebook.has_spoiled_records
    for cell in [*raw["cells"], *notebook.cells]:
        jsonschema.validate(reader.marks(cell), schema.PARTS["cell"])
    roles = [reader.marks(cell).get("role") for cell in notebook.code_cells]
    assert roles.count("start") == 1 and roles.count("step") >= 3
    assert reader.parse(reader.dump(notebook.metadata, notebook.cells)).cells == notebook.cells


def test_a_first_line_of_format_2_becomes_marks():
    cells = reader.read(SAVED[1]).code_cells
    assert ["next_row"] in [reader.marks(cell).get("after") for cell in cells]


@pytest.mark.parametrize("junk", [None, -1, "x", 1.5, [1], {"a": 1}, True])
def test_only_what_fits_the_schema_is_kept(junk):
    for name, part in schema.PARTS.items():
        kept = schema.fitting(name, dict.fromkeys([*part["properties"], "other"], junk))
        assert not kept or jsonschema.Draft202012Validator(part).is_valid(kept)
    assert schema.fitting("cell", {"role": "step", "after": junk}) == {"role": "step"}
