"""`gridkit build`: from lessons/source to the notebooks and pictures that a class opens."""

import io
import subprocess
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

import nbformat
import numpy as np
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError
from PIL import Image

from gridkit.coach import catalog, proof, record
from gridkit.coach.plan import Plan
from gridkit.teacher import notebooks, shelf
from gridkit.teacher.failure import Failure


def sources(folder: Path) -> list[Path]:
    found = sorted((folder / "source").glob("*.md"))
    if not found:
        raise Failure(f"There are no lessons to build in {folder / 'source'}.")
    return found


def products(path: Path) -> Iterator[tuple[Path, bytes]]:
    """Each file that one lesson's source gives, and what it should hold."""
    folder, name = _folder(path), f"{path.stem}.ipynb"
    plan = _plan(path)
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
    try:
        return _build(path)
    except (Failure, OSError):
        raise
    except Exception as error:  # in a teacher's own file, or in code that it holds
        lines = [f for f in traceback.extract_tb(error.__traceback__) if _is_checks(f.filename)]
        where = f"{Path(lines[-1].filename).name}, line {lines[-1].lineno}" if lines else path.name
        cause = f" {error.__cause__!r}" if error.__cause__ else ""
        raise Failure(f"{where}: {type(error).__name__}: {error}{cause}") from None


def _is_checks(filename: str) -> bool:
    return filename.endswith(catalog.SUFFIX)


def _folder(path: Path) -> Path:
    return path.resolve().parent.parent


def _plan(path: Path) -> Plan:
    return catalog.find(notebooks.lesson_name(path), [_folder(path)])


def _build(path: Path) -> list[Path]:
    plan = _plan(path)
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
    if (_folder(path) / f"{notebooks.lesson_name(path)}{catalog.SUFFIX}").exists():
        _run_solution(path, plan)  # the course's own are run by its tests
        shelf.remember(_folder(path))
    return [target for target, _ in stale]


def _run_solution(path: Path, plan: Plan) -> None:
    """Run the solution notebook in a new kernel, as a learner would, and see every check pass."""
    notebook = nbformat.reads(notebooks.notebook(path, plan, solved=True), 4)
    manager = AsyncKernelManager()
    assert manager.kernel_spec
    manager.kernel_spec.argv[0] = sys.executable
    client = NotebookClient(notebook, manager, timeout=60, allow_errors=True)
    client.store_widget_state = False
    try:
        client.execute(cwd=_folder(path) / "solutions", cleanup_kc=True, stderr=subprocess.DEVNULL)
    except CellTimeoutError:
        raise Failure(f"{path.name}: a cell of the solution ran for over a minute.") from None
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if output.output_type == "error":
                what = f"{output.ename}: {output.evalue}"
            elif data.get(record.MIME, {}).get("result", "passed") != "passed":
                what = data["text/plain"]
            else:
                continue
            first = cell.source.splitlines()[0]
            raise Failure(f"{path.name}: in the solution, the cell “{first}” gives: {what}")


def _has_been_run(notebook: Path) -> bool:
    if not notebook.exists():
        return False
    text = notebook.read_bytes()
    return text.count(b'"execution_count"') != text.count(b'"execution_count": null')
