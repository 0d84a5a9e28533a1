"""`gridkit report --watch`: keeps the report current as notebooks are saved."""

import contextlib
import time
from collections.abc import Generator, Sequence
from pathlib import Path

from gridkit.teacher.failure import Failure
from gridkit.teacher.report import output
from gridkit.teacher.report.lessons import LessonFinder
from gridkit.teacher.report.submissions import Submissions

# It polls, because a network share does not announce what other computers write.
_PAUSE = 1.0  # seconds
_SUFFIXES = (".ipynb", ".zip")


def watch(paths: Sequence[Path], out: Path, lessons: Sequence[Path]) -> None:
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(rounds(paths, out, lessons)) as each,
    ):
        for lines in each:
            for line in lines:
                print(line, flush=True)
            time.sleep(_PAUSE)


def rounds(
    paths: Sequence[Path], out: Path, lessons: Sequence[Path]
) -> Generator[list[str], None, None]:
    """Update the report once for each item, and yield the new lines to print."""
    submissions = Submissions(paths, LessonFinder(lessons))
    output.check_free(out, is_live=True)
    out.mkdir(parents=True, exist_ok=True)
    welcome = (
        f"Open {(out / output.PAGE).resolve()} in a browser. It follows the notebooks as they "
        "are saved. Leave this window open. To stop, press Ctrl+C."
    )
    said: list[str] = []
    is_due = True
    try:
        while True:
            lines = said
            if submissions.read(_SUFFIXES) or is_due:
                found = submissions.sorted()
                lines = [welcome, *found.warnings, f"Learners: {len(found.learners)}."]
                try:
                    output.write(out, found, is_live=True)
                    is_due = False
                except (Failure, OSError) as error:  # a spreadsheet may have the CSV open
                    lines, is_due = [*lines, str(error)], True
            else:
                with contextlib.suppress(Failure, OSError):
                    output.show_life(out)
            yield [line for line in lines if line not in said]
            said = lines
    finally:
        output.stop(out)
