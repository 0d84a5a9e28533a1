"""Save what a release promises in tests/released/NAME: its public names and its notebooks' code.

The package gets a table of its cells' hashes, by which start and update know its copies.
"""

import argparse
import json
import lzma
import shutil
from pathlib import Path

from gridkit.notebooks import editions
from gridkit.teacher.copies import built

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "released"


def code_cells(lessons):
    """{path in lessons/: {cell id: code}}"""
    found = {}
    for path in sorted([*lessons.glob("*.ipynb"), *lessons.glob("solutions/*.ipynb")]):
        cells = json.loads(path.read_bytes())["cells"]
        code = {c["id"]: "".join(c["source"]) for c in cells if c["cell_type"] == "code"}
        found[path.relative_to(lessons).as_posix()] = code
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the release's version or commit")
    parser.add_argument("--tree", type=Path, default=ROOT, help="a copy of that release")
    args = parser.parse_args()
    if (folder := RELEASED / args.name).exists():
        parser.error(f"{args.name} is frozen already, and is never written again")
    folder.mkdir(parents=True)
    shutil.copy(args.tree / "tests" / "public_names.txt", folder)
    notebooks = json.dumps(code_cells(args.tree / "lessons"), indent=0)
    (folder / "notebooks.json.xz").write_bytes(lzma.compress(notebooks.encode()))
    table = built.Lessons(args.tree / "lessons").table()
    (editions.RELEASED / f"{args.name}{editions.SUFFIX}").write_bytes(lzma.compress(table))


if __name__ == "__main__":
    main()
