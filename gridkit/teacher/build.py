"""`gridkit build`: from a lesson's text and checks to its notebooks and pictures."""

import io
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from gridkit.coach import proof
from gridkit.course import catalog
from gridkit.language import ENGLISH, speaking
from gridkit.notebooks import reader
from gridkit.teacher import built_folders, notebooks, rehearsal, results
from gridkit.teacher.copies import disk, origin
from gridkit.teacher.failure import Failure
from gridkit.teacher.sources import Source, reporting_errors


def products(source: Source) -> Iterator[tuple[Path, bytes]]:
    """Each file that one lesson's source gives, and what it should hold."""
    folder, name = source.out, f"{source.stem}.ipynb"
    plan = source.plan()
    yield folder / name, notebooks.notebook(source, plan, solved=False).encode()
    if source.written_in == source.language:
        solved = notebooks.notebook(source, plan, solved=True).encode()
        yield _solution(source), results.carried_over(source, solved, _solution(source))
    diagrams = notebooks.diagrams(source, plan)
    for own, text in diagrams.values():
        # The English folder has every language's, so that a learner there can switch.
        yield from ((one / "pictures" / own, text.encode()) for one in (folder, folder.parent))
    for file_name, draw in plan.pictures.items():
        if file_name not in diagrams:
            yield folder / "pictures" / file_name, _picture(file_name, draw)


@cache
def _picture(name: str, draw: Callable[[], Any]) -> bytes:
    with speaking(ENGLISH):
        picture = draw()
    if not isinstance(picture, Image.Image):
        return str(picture).encode()
    picture.save(file := io.BytesIO(), Image.registered_extensions()[Path(name).suffix])
    return file.getvalue()


def _solution(source: Source) -> Path:
    return source.out / "solutions" / f"{source.stem}.ipynb"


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


def build(source: Source, new_results: bool = False) -> list[Path]:
    """Prove one lesson, then write what is out of date. If it has a fault, nothing is written.

    The solution's results are saved anew if its code has changed, or if `new_results` is set.
    """
    solution = _solution(source)
    with reporting_errors(source):
        plan = source.plan()
        made = dict(products(source))
        faults = [
            f'{source.label}, step "{step.name}": {problem}'
            for step in plan.steps
            if source.language == ENGLISH  # a translation has the same code
            for problem in proof.problems(plan, step)
        ]
        if source.has_own_checks:  # the course's own are held by its tests
            faults += (f"{source.label}: {fault}" for fault in rehearsal.faults(source, made))
        if faults:
            raise Failure("\n".join(faults))
        stale = {target: data for target, data in made.items() if not is_current(target, data)}
        unsure = [t for t in stale if t.suffix == ".ipynb" and t.exists() and _may_hold_work(t)]
        pictures = {target: data for target, data in stale.items() if target.suffix != ".ipynb"}
        with rehearsal.for_now(solution.parent, pictures):
            if source.has_own_checks:
                rehearsal.run(source, plan)
            if solution in made and (new_results or not results.are_kept(made[solution])):
                made[solution] = results.from_a_run(source, made[solution])
        if solution in made and not is_current(solution, made[solution]):
            stale[solution] = made[solution]
        if source.has_own_checks:
            built_folders.remember(source.out)
    for target in unsure:
        print(f"The old {target.name} is kept as {disk.keep(target, target.read_bytes()).name}.")
    for target, data in stale.items():
        disk.write(target, data)
    return list(stale)


def weak_cases(source: Source) -> Iterator[str]:
    """For a teacher's own answers. The course's are held by its tests."""
    plan = source.plan()
    for step in plan.steps if source.has_own_checks else ():
        is_own = not step.like or step.answer != catalog.model_of(step).answer
        right = {line.strip() for other in step.others for line in other.splitlines()}
        found = proof.survivors(plan, step) if is_own else []
        if found := [line for line in found if line.partition(": ")[2].strip() not in right]:
            yield f'Step "{step.name}" still passes with each of these faults in its answer.'
            yield from (f"  {line}" for line in found)
            yield "Add a case that catches each, unless it makes no difference."


def _may_hold_work(notebook: Path) -> bool:
    """Return whether nobody can tell if it has work in it. Raise Failure if it surely has."""
    how = "Move it away or delete it, then build."
    try:
        old = reader.read(notebook)
    except reader.Unfit as why:
        raise Failure(f"{notebook} is in the way. {why} {how}") from None
    if origin.is_worked_in(old, None):
        raise Failure(f"{notebook} has been worked in. {how}")
    return not origin.is_traceable(old)
