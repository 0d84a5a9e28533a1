"""Judging a function by what it does: the same as the worked answer, or which mistake."""

import dis
import inspect
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np

from gridkit.coach import source
from gridkit.coach.attempt import Attempt, attempt, comparable
from gridkit.coach.plan import Case, Mistake, Plan, Step, Wrong
from gridkit.core.errors import Unwritten, brief, suggest
from gridkit.core.world import World
from gridkit.grid import Grid

Result = Literal["passed", "not_right", "not_tried", "borrowed"]

# Mistakes that can happen at any step.
COMMON = {
    "syntax": "Python could not read the cell with `{function}`, so it did not run.",
    "arguments": "The def line has changed. It must be `{def_line}`",
    "prints": "`{function}` prints its answer. `print` only shows it to you; "
    "use `return` to hand it to the game.",
    "no_return": "`{function}` gives back `None`. Is a `return` line missing, or indented too far?",
    "returns": "`{function}` returns something, but leaves `world` as it was. "
    "Store the result in `world`.",
    "swaps": "x and y are swapped. A position is `(x, y)`: across first, then down.",
    "changes_argument": "`{function}` changes the `{argument}` that it was given, which the "
    "caller still needs. Leave it as it is, and work on a new one.",
}


@dataclass
class Verdict:
    result: Result
    message: str = ""
    mistake: str | None = None
    case: Case | None = None
    expected: Attempt | None = None
    got: Attempt | None = None
    waits_for: str | None = None  # another step, which must be mended first

    @property
    def ran_away(self) -> bool:
        return bool(self.got and self.got.ran_away)


class _Key:
    """The worked answer's results for one step, worked out once."""

    def __init__(self, plan: Plan, step: Step) -> None:
        self.step = step
        self.namespace = plan.namespace(step)
        self.answer = self.namespace[step.function_name]
        self.cases = list(step.cases() if callable(step.cases) else step.cases)
        self.given = [comparable(case.args) for case in self.cases]
        self.expected = [attempt(step, self.answer, case) for case in self.cases]
        for case, expected in zip(self.cases, self.expected):
            if expected.error:
                raise RuntimeError(f'The worked answer fails at "{case.story}"') from expected.error

    def changed_argument(self, index: int, got: Attempt) -> str | None:
        """The name of an argument that `got` changed although the answer leaves it alone."""
        if self.step.trial:  # its arguments need not be the function's
            return None
        wanted = self.expected[index].args_key
        for name, before, right, after, value in zip(
            self.step.parameters, self.given[index], wanted, got.args_key, got.args
        ):
            if isinstance(value, World):  # a world may gain values of the learner's own
                if self.step.watch:
                    continue
                after = {key: after.get(key) for key in before}
            if before == right != after:
                return name
        return None

    def is_right(self, index: int, got: Attempt) -> bool:
        return got.agrees_with(self.expected[index]) and not self.changed_argument(index, got)

    def behaves_like(self, mistake: Mistake, attempts: list[Attempt]) -> bool:
        if mistake.endless != attempts[-1].ran_away:
            return False
        namespace = dict(self.namespace)
        source.run(mistake.code(self.step.answer), namespace)
        for index, (case, got) in enumerate(zip(self.cases, attempts)):
            seconds = 0.1 if got.ran_away else None  # the learner has waited long enough
            wrong = attempt(self.step, namespace[self.step.function_name], case, seconds)
            if got.ran_away or wrong.ran_away:
                return got.ran_away and wrong.ran_away
            if not got.agrees_with(wrong) or self.is_right(index, got) != self.is_right(
                index, wrong
            ):
                return False
        return True


_key = cache(_Key)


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


def judge_behavior(plan: Plan, step: Step, namespace: dict[str, Any]) -> Verdict:
    function, key = namespace[step.function_name], _key(plan, step)
    try:
        inspect.signature(function).bind(*step.parameters)
    except (TypeError, ValueError):
        return Verdict("not_right", describe_common("arguments", step), "arguments")
    attempts: list[Attempt] = []
    for case in key.cases:
        attempts.append(got := attempt(step, function, case))
        if isinstance(got.error, Unwritten):
            return Verdict(
                "not_tried", _waiting_for(got.error.step, step), waits_for=got.error.step
            )
        if got.ran_away:
            break
    failures = [index for index, got in enumerate(attempts) if not key.is_right(index, got)]
    if not failures:
        return Verdict("passed")
    index = failures[-1 if attempts[-1].ran_away else 0]
    mistake, message = _diagnose(key, attempts, failures)
    if leftover := _leftover(function, key.namespace):
        message = (
            f"`{step.function_name}` uses `{leftover}` without giving it a value, so it gets "
            f"an old one from another cell. {message}"
        ).strip()
    scene = key.cases[index], key.expected[index], attempts[index]
    if not attempts[-1].ran_away and (helper := _failing_helper(plan, step, namespace)):
        message = (
            f"`{step.function_name}` uses `{helper.function_name}`, which is not right yet. "
            f'Go back and mend the step "{helper.name}" first.'
        )
        return Verdict("not_right", message, None, *scene, waits_for=helper.name)
    return Verdict("not_right", message, mistake, *scene)


def _waiting_for(name: str, step: Step) -> str:
    if name == step.name:
        return (
            "The `lesson.todo` line is still there. Replace it with your code, and run that cell."
        )
    return (
        f'`{step.function_name}` needs the step "{name}", which is not written yet. '
        f"Go back and write it, or borrow it."
    )


def _leftover(function: Any, wanted: dict[str, Any]) -> str | None:
    """A variable from an earlier example, where a beginner would expect a NameError."""
    if not inspect.isfunction(function):
        return None
    for op in dis.get_instructions(function):
        if op.opname == "LOAD_GLOBAL" and op.argval.islower() and op.argval not in wanted:
            value = function.__globals__.get(op.argval)
            if isinstance(value, int | float | str | tuple | list | Grid | np.ndarray):
                return str(op.argval)
    return None


def _failing_helper(plan: Plan, step: Step, namespace: dict[str, Any]) -> Step | None:
    used = getattr(getattr(namespace[step.function_name], "__code__", None), "co_names", ())
    earlier = {other.function_name: other for other in plan.steps[: plan.steps.index(step)]}
    for name, other in earlier.items():
        is_helper = name in used and name != step.function_name
        if is_helper and judge(plan, other, namespace).result == "not_right":
            return other
    return None


def _diagnose(key: _Key, attempts: list[Attempt], failures: list[int]) -> tuple[str | None, str]:
    step, first = key.step, failures[0]
    got = attempts[first]
    if all(a.outcome is None and not a.error for a in attempts):
        name = "prints" if got.printed else "no_return"
        return name, describe_common(name, step)
    only_returns = got.returned is not None and got.args_key == key.given[first]
    if step.watch and only_returns and key.expected[first].returned is None:
        return "returns", describe_common("returns", step)
    for mistake in step.mistakes:
        if key.behaves_like(mistake, attempts):
            return mistake.name, mistake.message
    if got.error or attempts[-1].ran_away:
        return None, str(got.error) if isinstance(got.error, Wrong) else ""
    if argument := key.changed_argument(first, got):
        return "changes_argument", describe_common("changes_argument", step, argument)
    if got.outcome is None:
        name = "prints" if got.printed else "no_return"
    elif all(_is_swapped(key, index, attempts[index]) for index in failures):
        name = "swaps"
    else:
        return None, ""
    return name, describe_common(name, step)


def _is_swapped(key: _Key, index: int, got: Attempt) -> bool:
    if got.error:
        return False
    if _swap_pairs(got.key) == key.expected[index].key:
        return True
    names, args = key.step.parameters, list(key.cases[index].args)
    if key.step.trial or not {"x", "y"} <= set(names[: len(args)]):
        return False
    x, y = names.index("x"), names.index("y")
    args[x], args[y] = args[y], args[x]
    # With a yes or a no, agreeing on the failures alone is no evidence.
    return not isinstance(got.key, int) and got.agrees_with(
        attempt(key.step, key.answer, Case("", *args))
    )


def _swap_pairs(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _swap_pairs(item) for key, item in value.items()}
    if not isinstance(value, tuple):
        return value
    if len(value) == 2 and all(isinstance(item, int | float) for item in value):
        return value[::-1]
    return tuple(map(_swap_pairs, value))


def describe_common(name: str, step: Step, argument: str = "") -> str:
    return COMMON[name].format(
        function=step.function_name, def_line=step.def_line, argument=argument
    )
