"""`gridkit report`: sums up a class's notebooks as a page and a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from gridkit.teacher.report import output
from gridkit.teacher.report.lessons import LessonFinder
from gridkit.teacher.report.submissions import Submissions


def report(paths: Sequence[Path], out: Path, lessons: Sequence[Path]) -> str:
    """Write the report and sum it up in words. `lessons` hold the teacher's own checks."""
    from tqdm import tqdm  # the report in a browser has no need of it

    submissions = Submissions(paths, LessonFinder(lessons))
    output.check_free(out)
    with tqdm(desc="Reading", total=1, delay=2, leave=False, bar_format="{l_bar}{bar}") as bar:
        submissions.read(tell=lambda share: bar.update(share - bar.n))
    found = submissions.sorted()
    found.refuse_if_empty()
    output.write(out, found)
    where = f"Open {out / output.PAGE}, or {out / output.SHEET} for a spreadsheet."
    return "\n".join([*found.warnings, f"{found.summary} {where}"])
