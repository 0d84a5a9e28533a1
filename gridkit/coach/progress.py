"""A learner's record of one lesson, to which the workbench adds Print and Download."""

import time
from collections.abc import Sequence
from html import escape

from gridkit.coach.cards import LABELS, Card
from gridkit.coach.plan import Step
from gridkit.paint import markup

_CELL = 'style="text-align:left;padding:2px 16px 2px 0"'


def card(title: str, learner: str, rows: Sequence[tuple[Step, str | None]]) -> Card:
    core = [result for step, result in rows if step.kind != "further"]
    heading = f"{title}: {core.count('passed')} of {len(core)} steps passed"
    who = ", ".join(filter(None, [learner.strip(), time.strftime("%Y-%m-%d")]))
    table = [
        (
            step.title + ("" if step.kind == "step" else f" ({step.kind})"),
            step.name,
            LABELS.get(result or "", "– Not checked"),
        )
        for step, result in rows
    ]
    body = f"<div>{escape(who)}</div><table><tr>"
    body += "".join(f"<th {_CELL}>{name}</th>" for name in ("Step", "Name", "Result"))
    for row in table:
        body += "</tr><tr>" + "".join(f"<td {_CELL}>{escape(part)}</td>" for part in row)
    text = "\n".join([heading, who, *(f"{result}: {step}" for step, _, result in table)])
    html = markup.card("calm", heading, f"{body}</tr></table>")
    return Card(markup.marked("gk-progress", html), text)
