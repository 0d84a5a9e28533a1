"""Judges a function by what it does: is that the same as what the worked answer does?"""

import ast
import inspect
import linecache
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from gridkit.coach import source
from gridkit.coach.checking.answer_key import AnswerKey, key_of
from gridkit.coach.checking.attempt import Attempt
from gridkit.coach.checking.subject import Subject
from gridkit.coach.checking.trace import Line
from gridkit.coach.diagnosis import difference, ranking, words
from gridkit.coach.diagnosis.evidence import Evidence
from gridkit.coach.diagnosis.finding import Finding, Proof
from gridkit.coach.plan import Case, Plan, Step, Wrong
from gridkit.core.errors import Explanation, StepNotWritten, brief, closest, explain
from gridkit.language import one_of, tr, tr_later

Result = Literal["passed", "not_right", "not_tried", "borrowed"]
_NO_FALSE = tr_later(
    "One thing to tidy: where the answer is no, your function gives `None`. An `if` takes that "
    "for a no, but a test with `== False` does not. It is safer to `return False`."
)


@dataclass
class Verdict:
    result: Result
    message: str = ""
    mistake: str | None = None
    case: Case | None = None
    expected: Attempt | None = None
    got: Attempt | None = None
    waits_for: str | None = None  # another step, which must be mended first
    blamed: Line | None = None
    error: Explanation | None = None  # that the case stopped with

    @property
    def ran_away(self) -> bool:
        return bool(self.got and self.got.ran_away)

    @property
    def line(self) -> int | None:
        """The number of the blamed line, in its cell."""
        return self.blamed.number if self.blamed else None

    @property
    def code(self) -> str:
        """The text of the blamed line."""
        return linecache.getline(*self.blamed).strip() if self.blamed else ""


def is_untouched(step: Step, function: Any) -> bool:
    """Return whether the step's code is still its starter."""
    starter, home = source.definitions(step.starter), getattr(function, "__globals__", {})
    now = {name: home.get(name) for name in step.names} | {step.function_name: function}
    return all(
        source.is_same(source.of(now[name]), code) for name, code in starter.items() if name in now
    )


def judge(plan: Plan, step: Step, namespace: dict[str, Any], advice: bool = True) -> Verdict:
    """Judge the learner's code for a step. Without `advice`, no repair is looked for."""
    for name in reversed(step.names):
        if (function := namespace.get(name)) is None:
            others = {other.function_name for other in plan.steps} | set(
                source.definitions(plan.given)
            )
            mine = {key for key, value in namespace.items() if inspect.isfunction(value)} - others
            return Verdict("not_tried", _not_there(name, step, closest(name, mine)))
        if not callable(function):
            said = tr(
                "`{name}` is now {value}, not a function. Give that value another name, "
                "then run the cell that has `{def_line}` again.",
                name=name,
                value=brief(function),
                def_line=step.def_lines[name],
            )
            return Verdict("not_right", said)
    name = step.function_name
    if is_untouched(step, namespace[name]):
        task = tr("Write `{name}`, then run its cell again.", name=name)
        if step.kind == "bug hunt":
            task = tr(
                "`{name}` still has its bug. Make it happen in the game, and find its cause.",
                name=name,
            )
        return Verdict("not_tried", task)
    return judge_behavior(plan, step, namespace, advice)


def judge_behavior(
    plan: Plan, step: Step, namespace: dict[str, Any], advice: bool = True
) -> Verdict:
    """Judge code that is known to be there, even if it is the starter."""
    try:
        if not step.inherits_init:
            inspect.signature(namespace[step.function_name]).bind(*step.parameters)
    except (TypeError, ValueError):
        return _refusal(Finding("arguments", Proof.SEEN, None, {"def_line": step.call_line}))
    key, subject = key_of(plan, step), Subject(step, namespace)
    for finding in _forbidden(key, subject):
        return _refusal(finding)
    subject.most_turns = max(subject.most_turns, 50 * key.turns)
    with subject.isolated():
        attempts = _attempts(key, subject)
    for got in attempts.values():
        if isinstance(got.error, StepNotWritten):
            return Verdict(
                "not_tried", _waiting_for(got.error.step, step), waits_for=got.error.step
            )
    failing = [case for case, got in attempts.items() if not key.is_right(case, got)]
    if not failing:
        is_silent = any(key.is_silent_no(case, got) for case, got in attempts.items())
        return Verdict("passed", tr(_NO_FALSE) if is_silent else "")
    # A case that stops with an error has a line to show, even if nothing else can be proved.
    stopped = [c for c in failing if attempts[c].error and not isinstance(attempts[c].error, Wrong)]
    case = max(stopped or failing, key=lambda one: attempts[one].ran_away)
    verdict = Verdict("not_right", "", None, case, key.expected[case], attempts[case])
    if helper := _failing_helper(plan, step, subject):
        verdict.waits_for = helper.name
        verdict.message = tr(
            "`{function}` uses `{helper}`, which is not right yet. "
            'Go back and mend the step "{step}" first.',
            function=step.function_name,
            helper=helper.function_name,
            step=helper.name,
        )
        return verdict
    with subject.isolated():
        _explain(verdict, Evidence(key, subject, attempts, case), advice)
    return verdict


def _attempts(key: AnswerKey, subject: Subject) -> dict[Case, Attempt]:
    attempts = {}
    for case in key.cases:
        attempts[case] = got = subject.attempt(case)
        if got.ran_away or isinstance(got.error, StepNotWritten):
            return attempts
    if all(key.is_right(case, got) for case, got in attempts.items()):
        for case in key.by_chance(subject):
            if not key.is_right(case, got := subject.attempt(case)):
                return attempts | {case: got}
    return attempts


def _explain(verdict: Verdict, facts: Evidence, with_repair: bool) -> None:
    got, finding = facts.got, ranking.best(facts, with_repair)
    said = [words.say(finding)] if finding else []
    is_lessons = finding and "message" in finding.values
    if facts.case.seed:
        said.insert(0, tr(words.WORDS["by_chance"]))
    if isinstance(got.error, Wrong) and not is_lessons:
        said.append(str(got.error))
    elif not got.error and not (finding and finding.proof < Proof.LARGE_REPAIR):
        said.append(difference.describe(got.outcome, facts.expected.outcome))
    if got.error and not isinstance(got.error, Wrong):
        own = {id(frame) for frame, _ in facts.error_frames}
        verdict.error = explain(got.error, lambda frame: id(frame) in own)
    verdict.message = " ".join(filter(None, said))
    verdict.mistake, verdict.blamed = (finding.kind, finding.line) if finding else (None, None)


def _refusal(finding: Finding) -> Verdict:
    return Verdict("not_right", words.say(finding), finding.kind, blamed=finding.line)


def _forbidden(key: AnswerKey, subject: Subject) -> Iterator[Finding]:
    """Yield each use of a name that the step forbids, unless the learner has defined that name."""
    own = {function.tree.name for function in subject.code.functions}
    for function in subject.code.functions if key.step.forbid else ():
        if function.tree.name in key.namespace.keys() - set(key.step.names):
            continue
        variables = function.real.__code__.co_varnames
        for node in ast.walk(function.tree):
            name = getattr(node, "attr", None) or getattr(node, "id", None)
            is_theirs = isinstance(node, ast.Name) and (name in own or name in variables)
            if name in key.step.forbid and not is_theirs:
                line = Line(function.filename, getattr(node, "lineno", 0))
                yield Finding("forbidden", Proof.SEEN, line, {"name": name})


def _not_there(name: str, step: Step, alike: list[str]) -> str:
    # Translators: {def_line} ends with a colon, so no full stop follows it.
    said = tr(
        "There is no `{name}` yet. Run the cell that has `{def_line}`",
        name=name,
        def_line=step.def_lines[name],
    )
    tip = tr("Is it misspelled as {names}?", names=one_of(f"`{one}`" for one in alike))
    return f"{said} {tip}" if alike else said


def _waiting_for(name: str, step: Step) -> str:
    if name == step.name:
        return tr(
            "The `lesson.todo` line is still there. Replace it with your code, and run that cell."
        )
    return tr(
        '`{function}` needs the step "{step}", which is not written yet. '
        "Go back and write it, or borrow it.",
        function=step.function_name,
        step=name,
    )


def _failing_helper(plan: Plan, step: Step, subject: Subject) -> Step | None:
    earlier = {other.function_name: other for other in plan.steps[: plan.steps.index(step)]}
    for name, other in earlier.items():
        is_helper = name in subject.code.globals and name not in step.names
        if is_helper and judge(plan, other, subject.namespace, advice=False).result == "not_right":
            return other
    return None
