"""A learner's record of one lesson, to which the workbench adds Print and Download."""

import time
from collections.abc import Sequence
from html import escape

from gridkit.coach.live.cards import LABELS, Card
from gridkit.coach.live.step_status import StepStatus
from gridkit.coach.plan import Plan, Step
from gridkit.notebooks.effort import help_taken
from gridkit.paint import markup

_CELL = 'style="text-align:left;padding:2px 16px 2px 0"'
_SAVED = "Your tries and the help that you took are saved in this notebook, for your teacher."


def card(plan: Plan, learner: str, rows: Sequence[tuple[Step, StepStatus]]) -> Card:
    core = [m.result for step, m in rows if not (step.name in plan.optional or m.is_optional)]
    heading = f"{plan.title}: {core.count('passed')} of {len(core)} steps passed"
    who = ", ".join(filter(None, [learner.strip(), time.strftime("%Y-%m-%d")]))
    table = [
        (
            step.title + ("" if step.kind == "step" else f" ({step.kind})"),
            step.name,
            LABELS.get(mine.result or "", "– Not checked"),
            str(len(mine.tried) or ""),
            ", ".join(help_taken(mine.hints, mine.jumbled, mine.answer_shown)),
        )
        for step, mine in rows
    ]
    body = f"<div>{escape(who)}</div><table><tr>"
    headings = "Step", "Name", "Result", "Tries", "Help"
    body += "".join(f"<th {_CELL}>{name}</th>" for name in headings)
    for row in table:
        body += "</tr><tr>" + "".join(f"<td {_CELL}>{escape(part)}</td>" for part in row)
    text = "\n".join([heading, who, *(f"{result}: {step}" for step, _, result, *_ in table)])
    html = markup.card("calm", heading, f"{body}</tr></table>{markup.words(_SAVED)}")
    return Card(markup.marked("gk-progress", html), text)
