"""Proving that a lesson's checks do what its data says."""

from collections.abc import Iterator
from typing import Any

from gridkit.coach import source, weak_cases
from gridkit.coach.checking.answer_key import key_of
from gridkit.coach.judge import Verdict, judge, judge_behavior
from gridkit.coach.plan import Plan, Step


def problems(plan: Plan, step: Step) -> Iterator[str]:
    def with_code(code: str) -> dict[str, Any]:
        namespace = plan.namespace(step)
        source.run(source.tidy(code), namespace)
        return namespace

    later = plan.steps[plan.steps.index(step) + 1 :]
    right = {"the answer": with_code(step.answer)}
    right |= {f"other answer {n}": with_code(code) for n, code in enumerate(step.others, 1)}
    right |= {
        f'the version in step "{other.name}"': plan.namespace(other)
        for other in later
        if other.function_name == step.function_name
    }
    for label, namespace in right.items():
        if (verdict := judge(plan, step, namespace)).result != "passed":
            yield f"{label} does not pass: {_why(verdict)}"
    for mistake in step.mistakes:
        verdict = judge_behavior(plan, step, with_code(mistake.code(step.answer)), advice=False)
        if verdict.result == "passed":
            yield f'mistake "{mistake.name}" passes: add a case that catches it'
        elif verdict.mistake != mistake.name:
            yield f'mistake "{mistake.name}" is taken for {verdict.mistake}: {_why(verdict)}'
    nothing = with_code(f"{step.def_line}\n    pass")
    if _passes(plan, step, nothing):
        yield "a function that does nothing passes: add a case, or `watch` what it changes"
    if step.kind == "bug hunt":
        if _passes(plan, step, with_code(step.starter)):
            yield "the starter has no bug that a case catches"
    elif f'lesson.todo("{step.name}")' not in step.starter:
        yield f'the starter needs the line lesson.todo("{step.name}")'
    if not 1 <= len(step.hints) <= 3:
        yield "give it one to three hints"


def _passes(plan: Plan, step: Step, namespace: dict[str, Any]) -> bool:
    return judge_behavior(plan, step, namespace, advice=False).result == "passed"


def survivors(plan: Plan, step: Step) -> list[str]:
    """Small faults in the worked answer that its cases let through."""
    return [f"line {line}: {code}" for line, code in weak_cases.survivors(key_of(plan, step))]


def _why(verdict: Verdict) -> str:
    if not (verdict.case and verdict.got and verdict.expected):
        return verdict.message
    got = verdict.got.error or verdict.got.outcome
    return f"{verdict.case.story} Expected {verdict.expected.outcome!r}, got {got!r}."
