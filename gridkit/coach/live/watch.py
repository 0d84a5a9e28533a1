"""A run of the learner's function on one case, as data for the Watch view to step through."""

import linecache
from typing import Any

from gridkit.coach.checking.answer_key import key_of
from gridkit.coach.checking.subject import Subject
from gridkit.coach.checking.trace import Moment, Trace, repeating
from gridkit.coach.judge import Verdict
from gridkit.coach.live import scene
from gridkit.coach.plan import Plan, Step, Wrong
from gridkit.core.errors import explain
from gridkit.language import tr

_ROUNDS = 3  # of a loop that never ends
_OF_AN_ENDLESS_RUN = 60  # moments, if no round repeats exactly


def run(plan: Plan, step: Step, namespace: dict[str, Any], verdict: Verdict) -> dict[str, Any]:
    """Return the run of the case that fails, or of the last case if none does."""
    key = key_of(plan, step)
    case = verdict.case or key.cases[-1]
    with Subject(step, namespace).isolated() as subject:
        trace = Trace(subject, case, 2_000 if verdict.ran_away else 0)
    got, moments = trace.attempt, trace.moments
    ending = {"wanted": scene.as_text((verdict.expected or key.expected[case]).outcome)}
    if got.ran_away:
        start, end = repeating(moments) or (0, _OF_AN_ENDLESS_RUN // _ROUNDS)
        moments = moments[: start + _ROUNDS * (end - start) + 1]
        same = tr("From here on, the same turns repeat, and no variable ever gets a new value.")
        ending["words"] = (
            same if repeating(moments) else tr("It goes on like this, and never ends.")
        )
    elif got.error:
        is_trials = isinstance(got.error, Wrong)
        ending["words"] = str(got.error) if is_trials else explain(got.error).headline
    else:
        ending["got"] = scene.as_text(got.outcome)
    used = {(one.line.filename, one.calls[-1]) for one in moments if one.calls}
    functions = [one for one in subject.code.functions if (one.filename, one.tree.name) in used]
    lines = [
        (one.filename, number)
        for one in functions
        for number in range(one.tree.lineno, (one.tree.end_lineno or 0) + 1)
    ]
    return {
        "title": step.title,
        "story": case.story,
        "lines": [[number, linecache.getline(name, number).rstrip()] for name, number in lines],
        "moments": [_moment(step, one, lines) for one in moments if one.line in lines],
        "skipped": 0 if got.ran_away else trace.skipped,
        "ending": ending,
    }


def _moment(step: Step, moment: Moment, lines: list[Any]) -> dict[str, Any]:
    return {
        "event": moment.event,
        "line": lines.index(moment.line),
        "calls": moment.calls,
        "values": [[name, one.text, one.cells] for name, one in moment.values.items()],
        "result": moment.result,
        "board": scene.board_html(step, moment.args) if moment.args and step.board else "",
    }


def as_text(watched: dict[str, Any]) -> str:
    """Return a run as plain lines, each with the variables that the line before it changed."""
    rows, before = [tr("The check tried this: {story}", story=watched["story"])], []
    for moment in watched["moments"]:
        rows += [f"        {one[0]} = {one[1]}" for one in moment["values"] if one not in before]
        number, code = watched["lines"][moment["line"]]
        if moment["event"] == "line":
            rows.append(tr("Line {number}: {code}", number=number, code=code.strip()))
        before = moment["values"]
    ending = watched["ending"]
    rows.append(ending.get("words") or tr("Yours: {value}", value=ending["got"]))
    return "\n".join([*rows, tr("Expected: {value}", value=ending["wanted"])])
