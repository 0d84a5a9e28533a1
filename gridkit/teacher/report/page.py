"""Renders the report as an HTML page. Whatever a learner wrote is escaped."""

import base64
import hashlib
import time
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from gridkit.notebooks import effort
from gridkit.paint import markup
from gridkit.teacher import rubric
from gridkit.teacher.report import marks, path_names, priorities
from gridkit.teacher.report.roster import Learner
from gridkit.teacher.report.submissions import ClassResults

SIGN = b'content="gridkit report"'
_FOLDER = Path(__file__).parent / "templates"
_SIGNS = {"passed": "✓", "not_right": "✗", "borrowed": "⇄", "not_tried": "○", "not_run": "–"}
_SIGNS["given"] = "="


@cache
def template(name: str) -> jinja2.Template:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters["words"] = lambda text: Markup(markup.words(text))
    pages.filters["when"] = lambda at: time.strftime("%b %d, %H:%M", time.localtime(at))
    pages.filters["anchor"] = _anchor
    pages.globals.update(
        signs=_SIGNS,
        results=marks.WORDS,
        advice=priorities.advice,
        help_taken=effort.help_taken,
        levels=rubric.LEVELS,
        rubric=rubric.RUBRIC,
    )
    return pages.get_template(name)


def _anchor(one: Learner) -> str:
    """Return a learner's id in the page, which stays the same as others join the class."""
    place = f"{one.place} {one.name}".encode("utf-8", "replace")
    return f"learner-{hashlib.sha256(place).hexdigest()[:10]}"


def sections(found: ClassResults) -> str:
    next_steps = priorities.next_steps(found.learners, found.lessons)
    return template("sections.html.jinja").render(
        **found._asdict(),
        place=lambda path: path_names.within(path, found.root),
        next_steps=next_steps,
        first=sorted((one for one in next_steps if one.urgency), key=lambda one: -one.urgency),
        stuck=priorities.stuck(found.learners, found.lessons),
        mistakes=priorities.mistakes(found.learners, found.lessons),
        date=time.strftime("%Y-%m-%d %H:%M"),
    )


def whole(main: str, stamp: str = "", sheets: str = "") -> str:
    """Return the whole page. With a stamp, it has a script that follows `watch`'s updates.

    `sheets` has the hashes of the spreadsheets that the next report may replace.
    """
    script = (_FOLDER / "live.js").read_text("utf-8") if stamp else ""
    return template("report.html.jinja").render(
        main=Markup(main),
        stamp=stamp,
        sheets=sheets,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
