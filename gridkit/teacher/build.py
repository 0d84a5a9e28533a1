"""`gridkit build`: from lessons/source to the notebooks and pictures that a class opens."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from gridkit.coach import catalog, proof
from gridkit.teacher import notebooks
from gridkit.teacher.failure import Failure


def sources(folder: Path) -> list[Path]:
    found = sorted((folder / "source").glob("*.md"))
    if not found:
        raise Failure(f"There are no lessons to build in {folder / 'source'}.")
    return found


def products(path: Path) -> Iterator[tuple[Path, bytes]]:
    """Each file that one lesson's source gives, and what it should hold."""
    folder, name = path.parent.parent, f"{path.stem}.ipynb"
    plan = catalog.find(notebooks.lesson_name(path))
    yield folder / name, notebooks.notebook(path, plan, solved=False).encode()
    yield folder / "solutions" / name, notebooks.notebook(path, plan, solved=True).encode()
    for file_name, draw in plan.pictures.items():
        target, picture = folder / "pictures" / file_name, draw()
        if isinstance(picture, Image.Image):
            file = io.BytesIO()
            picture.save(file, Image.registered_extensions()[target.suffix])
            yield target, file.getvalue()
        else:
            yield target, str(picture).encode()


def is_current(target: Path, content: bytes) -> bool:
    if not target.exists():
        return False
    if target.suffix in (".ipynb", ".svg"):
        return target.read_bytes().replace(b"\r\n", b"\n") == content
    # Each version of Pillow paints and packs a little differently.
    with Image.open(target) as old, Image.open(io.BytesIO(content)) as new:
        if old.size != new.size:
            return False
        return bool(np.abs(np.asarray(old.convert("RGB"), int) - new.convert("RGB")).mean() < 0.5)


def build(path: Path) -> list[Path]:
    """Prove one lesson's checks, then write what is out of date."""
    plan = catalog.find(notebooks.lesson_name(path))
    faults = [
        f'{path.name}, step "{step.name}": {problem}'
        for step in plan.steps
        for problem in proof.problems(plan, step)
    ]
    if faults:
        raise Failure("\n".join(faults))
    stale = [(target, data) for target, data in products(path) if not is_current(target, data)]
    for target, _ in stale:
        if target.suffix == ".ipynb" and _has_been_run(target):
            raise Failure(f"{target} has been worked in. Move it away or delete it, then build.")
    for target, data in stale:
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(data)
    return [target for target, _ in stale]


def _has_been_run(notebook: Path) -> bool:
    if not notebook.exists():
        return False
    text = notebook.read_bytes()
    return text.count(b'"execution_count"') != text.count(b'"execution_count": null')
