"""`gridkit report`: sums up a class's notebooks as a page and a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from gridkit.teacher.failure import Failure
from gridkit.teacher.report import output
from gridkit.teacher.report.submissions import Submissions


def report(paths: Sequence[Path], out: Path, lessons: Sequence[Path]) -> str:
    """Write the report and sum it up in words. `lessons` hold the teacher's own checks."""
    submissions = Submissions(paths, lessons)
    output.check_free(out)
    submissions.read()
    found = submissions.sorted()
    if not found.learners:
        reasons = [f"{item.path.name}: {item.reason}" for item in found.left_out[:10]]
        lines = ["There is no learner's notebook to report on.", *reasons, *found.warnings]
        raise Failure("\n  ".join(lines))
    output.write(out, found)
    summary = (
        f"Learners: {len(found.learners)}. Files left out: {len(found.left_out)}. "
        f"Open {out / output.PAGE}, or {out / output.SHEET} for a spreadsheet."
    )
    return "\n".join([*found.warnings, summary])
