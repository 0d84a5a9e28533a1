"""Put small faults into every worked answer, and list those that no case catches.

python -m scripts.survivors [LESSON ...]

Each needs a new case or, if it changes nothing that can be seen, a line in
tests/course/harmless/LESSON.txt: what is printed here, then ` # ` and the reason.
"""

import sys
from pathlib import Path

from gridkit.coach import proof
from gridkit.course import catalog

HARMLESS = Path(__file__).parent.parent / "tests" / "course" / "harmless"


def survivors(lesson):
    plan = catalog.find(lesson)
    return {f"{step.name}, {one}" for step in plan.steps for one in proof.survivors(plan, step)}


def harmless(lesson):
    """Each listed survivor, with its reason."""
    path = HARMLESS / f"{lesson}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return dict(line.rsplit(" # ", 1) for line in lines)


if __name__ == "__main__":
    for lesson in sys.argv[1:] or catalog.COURSE:
        print(f"{lesson}:", *sorted(survivors(lesson) - set(harmless(lesson))), sep="\n  ")
