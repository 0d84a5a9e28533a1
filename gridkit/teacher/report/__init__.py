"""`gridkit report`: files → each notebook's work → learners → a page and a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from gridkit.teacher.failure import Failure
from gridkit.teacher.report import files, output, roster, work


def report(paths: Sequence[Path], out: Path, folders: Sequence[Path]) -> str:
    """Write the report and sum it up in words. `folders` hold the teacher's own checks."""
    output.check_free(out)
    works: list[work.Work] = []
    left_out: list[files.LeftOut] = []
    read = work.Reader(folders)
    with files.find(paths) as found:
        for file in tqdm(found, "Reading", unit=" files", delay=1, leave=False, mininterval=0.5):
            try:
                works += read(file)
            except files.Unusable as reason:
                left_out.append(files.LeftOut(file.path, str(reason)))
    learners, copies = roster.gather(works)
    left_out += copies
    if not learners:
        reasons = [f"\n  {item.path.name}: {item.reason}" for item in left_out[:10]]
        raise Failure("There is no learner's notebook to report on." + "".join(reasons))
    output.write(out, learners, left_out)
    return (
        f"Learners: {len(learners)}. Files left out: {len(left_out)}. "
        f"Open {out / 'report.html'}, or {out / 'report.csv'} for a spreadsheet."
    )
