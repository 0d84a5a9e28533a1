"""Makes fresh inputs near a step's cases, on which a change that passes by luck is likely to fail.

Nothing says which inputs a step allows. So these stay close to the cases, and one is kept only if
every right answer of the step gives the same result on it.
"""

import contextlib
import copy
import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from gridkit.coach.checking.answer_key import AnswerKey
from gridkit.coach.checking.attempt import comparable
from gridkit.coach.plan import Case
from gridkit.core.world import World

_MOST = 16


@cache
def cases(key: AnswerKey) -> list[Case]:
    """Return fresh cases. The key then knows what to expect of each."""
    dice, seen = random.Random(1), {repr(comparable(case.args)) for case in key.cases}
    found: list[Case] = []
    with contextlib.ExitStack() as stack:
        answers = [stack.enter_context(one.isolated()) for one in key.right_answers]
        for _ in range(3 * _MOST):
            case = copy.copy(dice.choice(key.cases))
            alike = [one.args for one in key.cases if one.function == case.function]
            case.args = tuple(
                _varied(
                    dict(enumerate(case.args)), [dict(enumerate(a)) for a in alike], dice
                ).values()
            )
            if len(found) == _MOST or (text := repr(comparable(case.args))) in seen:
                continue
            seen.add(text)
            right, *others = (one.attempt(case, 10 * key.turns + 100) for one in answers)
            if not right.error and all(map(right.agrees_with, others)):
                key.expected[case] = right
                found.append(case)
    return found


def _varied(
    parts: dict[Any, Any], alike: list[dict[Any, Any]], dice: random.Random
) -> dict[Any, Any]:
    """Return the arguments, or a world's values, with one of them changed."""
    if not parts:
        return parts
    name = dice.choice(list(parts))
    value, others = parts[name], [one[name] for one in alike if name in one]
    if isinstance(value, World):
        new = copy.deepcopy(value)
        vars(new).update(_varied(vars(new), [vars(one) for one in others], dice))
    else:
        new = dice.choice([value, *_near(value, others, list(parts.values()))])
    return parts | {name: new}


def _near(value: Any, others: list[Any], beside: list[Any]) -> Iterator[Any]:
    if type(value) in (int, float) and all(type(one) in (int, float) for one in others):
        items = [item for one in beside if isinstance(one, list | tuple) for item in one]
        numbers = [
            value - 1,
            value + 1,
            *others,
            *(one for one in items if type(one) is type(value)),
        ]
        yield from (one for one in numbers if min(others) <= one <= max(others))
    elif isinstance(value, list) and len(value) > 1:  # which keeps it sorted, or joined up
        yield from (value[1:], value[:-1])
    elif isinstance(value, str | bool | tuple):
        yield from others
