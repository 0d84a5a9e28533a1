"""A learner's record of one lesson, to which the workbench adds Print and Download."""

import time
from collections.abc import Sequence
from html import escape

from gridkit.coach.live.cards import LABELS, Card
from gridkit.coach.live.step_status import StepStatus
from gridkit.coach.plan import Plan, Step
from gridkit.language import tr, tr_count, tr_in, tr_later
from gridkit.paint import markup

_CELL = 'style="text-align:left;padding:2px 16px 2px 0"'
_SAVED = tr_later(
    "Your tries and the help that you took are saved in this notebook, for your teacher."
)
_KINDS = {"bug hunt": tr_later("{title} (bug hunt)"), "further": tr_later("{title} (further)")}


def card(plan: Plan, learner: str, rows: Sequence[tuple[Step, StepStatus]]) -> Card:
    core = [m.result for step, m in rows if not (step.name in plan.optional or m.is_optional)]
    heading = tr_count(
        "{title}: {passed} of {count} step passed",
        "{title}: {passed} of {count} steps passed",
        len(core),
        title=plan.title,
        passed=core.count("passed"),
    )
    who = ", ".join(filter(None, [learner.strip(), time.strftime("%Y-%m-%d")]))
    table = [
        (
            tr(_KINDS[step.kind], title=step.title) if step.kind in _KINDS else step.title,
            step.name,
            tr(LABELS[mine.result]) if mine.result else tr("– Not checked"),
            str(len(mine.tried) or ""),
            _help_taken(mine),
        )
        for step, mine in rows
    ]
    body = f"<div>{escape(who)}</div><table><tr>"
    headings = tr_in("of a lesson", "Step"), tr("Name"), tr("Result"), tr("Tries"), tr("Help")
    body += "".join(f"<th {_CELL}>{escape(name)}</th>" for name in headings)
    for row in table:
        body += "</tr><tr>" + "".join(f"<td {_CELL}>{escape(part)}</td>" for part in row)
    text = "\n".join([heading, who, *(f"{result}: {step}" for step, _, result, *_ in table)])
    html = markup.card("calm", heading, f"{body}</tr></table>{markup.words(tr(_SAVED))}")
    return Card(markup.marked("gk-progress", html), text)


def _help_taken(mine: StepStatus) -> str:
    taken = {
        tr_count("{count} hint", "{count} hints", mine.hints): mine.hints,
        tr_in("help taken", "jumble"): mine.jumbled,
        tr_in("help taken", "saw the answer"): mine.answer_shown,
    }
    return ", ".join(name for name, is_taken in taken.items() if is_taken)
