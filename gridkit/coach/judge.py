"""Judging a function by what it does: is it the same as the worked answer?"""

import inspect
import linecache
from dataclasses import dataclass
from typing import Any, Literal

from gridkit.coach import behavior, diagnosis, source
from gridkit.coach.attempt import Attempt, attempt
from gridkit.coach.evidence import Evidence
from gridkit.coach.key import key_of
from gridkit.coach.plan import Case, Plan, Step
from gridkit.core.errors import StepNotWritten, brief, suggest

Result = Literal["passed", "not_right", "not_tried", "borrowed"]
_NO_FALSE = (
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
    line: int | None = None  # of the learner's cell, where the fault is
    code: str = ""  # on that line

    @property
    def ran_away(self) -> bool:
        return bool(self.got and self.got.ran_away)


def is_untouched(step: Step, function: Any) -> bool:
    starter = source.definitions(step.starter)[step.function_name]
    return source.fingerprint_of(function) == source.fingerprint(starter)


def judge(plan: Plan, step: Step, namespace: dict[str, Any]) -> Verdict:
    name = step.function_name
    function = namespace.get(name)
    if function is None:
        others = {other.function_name for other in plan.steps} | set(source.definitions(plan.given))
        mine = [key for key, value in namespace.items() if inspect.isfunction(value)]
        tip = suggest(name, set(mine) - others, "`{}`").replace(
            "Did you mean", "Is it misspelled as"
        )
        return Verdict(
            "not_tried",
            f"There is no function `{name}` yet. Run the cell that has `{step.def_line}`{tip}",
        )
    if not callable(function):
        return Verdict(
            "not_right",
            f"`{name}` is now {brief(function)}, not a function. Give that value another name, "
            f"then run the cell that has `{step.def_line}` again.",
        )
    if is_untouched(step, function):
        task = f"Write `{name}`, then run its cell again."
        if step.kind == "bug hunt":
            task = f"`{name}` still has its bug. Make it happen in the game, and find its cause."
        return Verdict("not_tried", task)
    return judge_behavior(plan, step, namespace)


def judge_behavior(
    plan: Plan, step: Step, namespace: dict[str, Any], with_line: bool = True
) -> Verdict:
    function, key = namespace[step.function_name], key_of(plan, step)
    try:
        inspect.signature(function).bind(*step.parameters)
    except (TypeError, ValueError):
        return Verdict("not_right", behavior.common("arguments", step).message, "arguments")
    attempts: list[Attempt] = []
    for case in key.cases:
        attempts.append(got := attempt(step, function, case))
        if isinstance(got.error, StepNotWritten):
            return Verdict(
                "not_tried", _waiting_for(got.error.step, step), waits_for=got.error.step
            )
        if got.ran_away:
            break
    failures = [index for index, got in enumerate(attempts) if not key.is_right(index, got)]
    if not failures:
        is_silent = any(key.is_silent_no(index, got) for index, got in enumerate(attempts))
        return Verdict("passed", _NO_FALSE if is_silent else "")
    if attempts[-1].ran_away:
        failures.insert(0, failures.pop())
    index = failures[0]
    scene = key.cases[index], key.expected[index], attempts[index]
    if not attempts[-1].ran_away and (helper := _failing_helper(plan, step, namespace)):
        message = (
            f"`{step.function_name}` uses `{helper.function_name}`, which is not right yet. "
            f'Go back and mend the step "{helper.name}" first.'
        )
        return Verdict("not_right", message, None, *scene, waits_for=helper.name)
    facts = Evidence(key, function, attempts, failures)
    mistake, message, line = diagnosis.finding(facts, with_line)
    code = linecache.getline(function.__code__.co_filename, line).strip() if line else ""
    return Verdict("not_right", message, mistake, *scene, line=line, code=code)


def _waiting_for(name: str, step: Step) -> str:
    if name == step.name:
        return (
            "The `lesson.todo` line is still there. Replace it with your code, and run that cell."
        )
    return (
        f'`{step.function_name}` needs the step "{name}", which is not written yet. '
        f"Go back and write it, or borrow it."
    )


def _failing_helper(plan: Plan, step: Step, namespace: dict[str, Any]) -> Step | None:
    used = getattr(getattr(namespace[step.function_name], "__code__", None), "co_names", ())
    earlier = {other.function_name: other for other in plan.steps[: plan.steps.index(step)]}
    for name, other in earlier.items():
        is_helper = name in used and name != step.function_name
        if is_helper and judge(plan, other, namespace).result == "not_right":
            return other
    return None
