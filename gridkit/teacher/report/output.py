"""The report as a page and as a spreadsheet. What a learner wrote is only ever text in either."""

import csv
import io
import re
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from gridkit.coach.diagnosis import general_advice
from gridkit.coach.plan import Plan, Step
from gridkit.course import catalog
from gridkit.paint import markup
from gridkit.teacher.failure import Failure
from gridkit.teacher.report import roster
from gridkit.teacher.report.files import LeftOut
from gridkit.teacher.report.roster import Learner
from gridkit.teacher.report.work import Mark

_RESULTS = {
    "passed": ("✓", "passed"),
    "not_right": ("✗", "not right yet"),
    "borrowed": ("⇄", "borrowed"),
    "not_tried": ("○", "not tried"),
    "not_run": ("–", "not run"),
}
_SIGNS = {"report.html": b'content="gridkit report"', "report.csv": b"Learner"}
_TOP = 10


class _Finding(NamedTuple):
    plan: Plan
    step: Step
    learners: list[Learner]
    advice: str = ""


def check_free(out: Path) -> None:
    """An earlier report is replaced, but nothing else is."""
    for name, sign in _SIGNS.items():
        if (out / name).exists() and sign not in (out / name).read_bytes()[:300]:
            raise Failure(f"{out / name} is not a gridkit report. Move it, or use --out FOLDER.")


def write(out: Path, learners: list[Learner], left_out: list[LeftOut]) -> None:
    found = {lesson: work.plan for one in learners for lesson, work in one.works.items()}
    plans = {name: found[name] for name in [*catalog.COURSE, *sorted(found)] if name in found}
    paths = [item.path for item in left_out]
    top = roster.common_folder(paths + [w.path for one in learners for w in one.works.values()])
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters["words"] = lambda text: Markup(markup.words(text))
    pages.filters["place"] = lambda path: roster.within(path, top)
    page = pages.get_template("report.html.jinja").render(
        learners=learners,
        plans=plans,
        left_out=sorted(left_out),
        results=_RESULTS,
        say=_say,
        advice=_advice,
        date=time.strftime("%Y-%m-%d %H:%M"),
        **_findings(learners, plans),
    )
    out.mkdir(parents=True, exist_ok=True)
    (out / "report.html").write_bytes(page.encode("utf-8", "replace"))
    # Excel takes a CSV for UTF-8 only if it has a byte-order mark.
    (out / "report.csv").write_bytes(_sheet(learners, plans).encode("utf-8-sig", "replace"))


def _say(mark: Mark) -> str:
    return _RESULTS[mark.result][1] + (" (edited since)" if mark.edited else "")


def _advice(step: Step, mistake: str | None) -> str:
    """Always from the teacher's side: a record holds only the mistake's name."""
    known = {known.name: known.message for known in step.mistakes}
    return known.get(mistake or "") or general_advice(mistake or "", step)


def _findings(learners: list[Learner], plans: dict[str, Plan]) -> dict[str, Any]:
    stuck, mistakes = [], []
    for lesson, plan in plans.items():
        for step in plan.steps:
            marks = {x: x.works[lesson].marks[step.name] for x in learners if lesson in x.works}
            if who := [x for x, mark in marks.items() if mark.result in ("not_right", "borrowed")]:
                stuck.append(_Finding(plan, step, who))
            for name in Counter(marks[one].mistake for one in who):
                if advice := _advice(step, name):
                    makers = [one for one in who if marks[one].mistake == name]
                    mistakes.append(_Finding(plan, step, makers, advice))
    return {
        name: sorted(found, key=lambda finding: -len(finding.learners))[:_TOP]
        for name, found in [("stuck", stuck), ("mistakes", mistakes)]
    }


def _sheet(learners: list[Learner], plans: dict[str, Plan]) -> str:
    steps = [(lesson, step.name) for lesson, plan in plans.items() for step in plan.steps]
    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(["Learner", *(_text(f"{lesson}: {step}") for lesson, step in steps)])
    for one in learners:
        name = f"{one.name} ({one.where})" if one.where else one.name
        marks = [
            one.works[x].marks[step] if x in one.works else Mark("not_run") for x, step in steps
        ]
        rows.writerow([_text(name), *map(_say, marks)])
    return file.getvalue()


def _text(value: str) -> str:
    """With an apostrophe wherever a spreadsheet might see a formula, a number or a date begin.

    That includes after a semicolon, where Excel splits cells in many countries.
    """
    value = re.sub(r"""(?<=;)(?=[\s"]*[=+\-@])""", "'", value)
    return value if value[:1].isalpha() else f"'{value}"
