"""A learner's record of one lesson, to print or to hand in."""

import json
import time
from collections.abc import Sequence
from html import escape

from gridkit.coach.cards import LABELS, Card
from gridkit.coach.plan import Step
from gridkit.paint import markup

_CELL = 'style="text-align:left;padding:2px 16px 2px 0"'
# Printing the page itself would print the whole lesson.
_PRINT = """
const frame = document.body.appendChild(document.createElement('iframe'));
frame.style.cssText = 'position:fixed;width:0;height:0;border:0';
const record = this.closest('.gk-card').cloneNode(true);
record.querySelector('.gk-actions').remove();
frame.contentDocument.body.style.font = '12pt sans-serif';
frame.contentDocument.body.append(record);
frame.contentWindow.onafterprint = () => setTimeout(() => frame.remove(), 1000);
frame.contentWindow.print();
"""
# Jupyter downloads the file as it was last saved, so save first. Only its own notebook pages have
# these commands, and so only they show the button.
_DOWNLOAD = {"commands": ["docmanager:save", "docmanager:download"]}
_BUTTONS = f"""<div class="gk-actions"><style>
.gk-actions button {{font:inherit;margin:8px 8px 0 0;padding:4px 12px;cursor:pointer}}
.gk-download {{display:none}} .jp-NotebookPanel .gk-download {{display:inline-block}}
</style><button onclick="{escape(_PRINT)}">Print this record</button><button class="gk-download"
data-commandlinker-command="apputils:run-all-enabled"
data-commandlinker-args="{escape(json.dumps(_DOWNLOAD))}">Download my notebook</button></div>"""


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
    return Card(markup.card("calm", heading, f"{body}</tr></table>{_BUTTONS}"), text)
