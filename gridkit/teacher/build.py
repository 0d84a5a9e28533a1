"""`gridkit build`: from a lesson's text and checks to its notebooks and pictures."""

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

from gridkit.coach import proof, record
from gridkit.coach.plan import Plan
from gridkit.course import catalog
from gridkit.teacher import built_folders, notebooks
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source


def products(source: Source) -> Iterator[tuple[Path, bytes]]:
    """Each file that one lesson's source gives, and what it should hold."""
    folder, name = source.out, f"{source.stem}.ipynb"
    plan = source.plan()
    yield folder / name, notebooks.notebook(source, plan, solved=False).encode()
    yield folder / "solutions" / name, notebooks.notebook(source, plan, solved=True).encode()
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


def build(source: Source) -> list[Path]:
    """Prove one lesson's checks, then write what is out of date."""
    try:
        return _build(source)
    except (Failure, OSError):
        raise
    except Exception as error:  # in a teacher's own file, or in code that it holds
        lines = [f for f in traceback.extract_tb(error.__traceback__) if _is_checks(f.filename)]
        where = (
            f"{Path(lines[-1].filename).name}, line {lines[-1].lineno}" if lines else source.label
        )
        cause = f" {error.__cause__!r}" if error.__cause__ else ""
        raise Failure(f"{where}: {type(error).__name__}: {error}{cause}") from None


def weak_cases(source: Source) -> Iterator[str]:
    """For a teacher's own lesson. The course's are held by its tests."""
    if (source.out / f"{source.lesson}{catalog.SUFFIX}").exists():
        plan = source.plan()
        for step in plan.steps:
            if found := proof.survivors(plan, step):
                yield f'Step "{step.name}" still passes with each of these faults in its answer.'
                yield from (f"  {line}" for line in found)
                yield "Add a case that catches each, unless it makes no difference."


def _is_checks(filename: str) -> bool:
    return filename.endswith(catalog.SUFFIX) or Path(filename).parent.name == "checks"


def _build(source: Source) -> list[Path]:
    plan = source.plan()
    faults = [
        f'{source.label}, step "{step.name}": {problem}'
        for step in plan.steps
        for problem in proof.problems(plan, step)
    ]
    if faults:
        raise Failure("\n".join(faults))
    stale = [(target, data) for target, data in products(source) if not is_current(target, data)]
    for target, _ in stale:
        if target.suffix == ".ipynb" and _has_been_run(target):
            raise Failure(f"{target} has been worked in. Move it away or delete it, then build.")
    for target, data in stale:
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(data)
    if (source.out / f"{source.lesson}{catalog.SUFFIX}").exists():
        _run_solution(source, plan)  # the course's own are run by its tests
        built_folders.remember(source.out)
    return [target for target, _ in stale]


def _run_solution(source: Source, plan: Plan) -> None:
    """Run the solution notebook in a new kernel, as a learner would, and see every check pass."""
    notebook = nbformat.reads(notebooks.notebook(source, plan, solved=True), 4)
    manager = AsyncKernelManager()
    assert manager.kernel_spec
    manager.kernel_spec.argv[0] = sys.executable
    client = NotebookClient(notebook, manager, timeout=60, allow_errors=True)
    client.store_widget_state = False
    try:
        client.execute(cwd=source.out / "solutions", cleanup_kc=True, stderr=subprocess.DEVNULL)
    except CellTimeoutError:
        raise Failure(f"{source.label}: a cell of the solution ran for over a minute.") from None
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
            raise Failure(f"{source.label}: in the solution, the cell “{first}” gives: {what}")


def _has_been_run(notebook: Path) -> bool:
    if not notebook.exists():
        return False
    text = notebook.read_bytes()
    return text.count(b'"execution_count"') != text.count(b'"execution_count": null')
