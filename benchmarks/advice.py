"""Score the coach on wrong and right answers whose faulty lines are known.

python -m benchmarks.advice benchmarks/answers/held_out.jsonl [CARDS.jsonl]

With a second file, each answer is saved there with its card, for a reader to judge the words.
"""

import json
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from gridkit.course import catalog

RECORD = "application/vnd.gridkit.check+json"


def checked(answer):
    """Run an answer in a new notebook that has the worked answers before it, and check it."""
    InteractiveShell.clear_instance()
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    plan = catalog.find(answer["lesson"])
    earlier = plan.steps[: plan.steps.index(plan.by_name[answer["step"]])]
    start = f"from gridkit import *\nlesson = Lesson({answer['lesson']!r})"
    with capture_output() as shown:
        shell.run_cell("\n\n".join([plan.given, *(step.answer for step in earlier), start]))
        shell.run_cell(answer["code"])
        began = time.perf_counter()
        shell.run_cell(f"lesson.check({answer['step']!r})")
    card = next(one.data for one in reversed(shown.outputs) if RECORD in one.data)
    found = {"result": card[RECORD]["result"], "blamed": card[RECORD]["line"]}
    return answer | found | {"card": card["text/plain"], "seconds": time.perf_counter() - began}


def outcome(row):
    if row["right"] or row["result"] == "passed":
        verdict = "passed" if row["result"] == "passed" else "refused"
        return f"{'Right' if row['right'] else 'Wrong'} answers {verdict}"
    faulty = [row["code"].splitlines()[number - 1].strip() for number in row["lines"]]
    which = "no" if not row["blamed"] else "a faulty" if row["blamed"] in faulty else "another"
    return f"Wrong answers refused, with {which} line named"


def main(answers, cards=None):
    rows = [checked(json.loads(line)) for line in Path(answers).read_text("utf-8").splitlines()]
    for name, count in sorted(Counter(map(outcome, rows)).items()):
        print(f"{name}: {count}")
    seconds = sorted(row["seconds"] for row in rows)
    print(f"Seconds a card: median {statistics.median(seconds):.2f}, slowest {seconds[-1]:.2f}")
    if cards:
        Path(cards).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
