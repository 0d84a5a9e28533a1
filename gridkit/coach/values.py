"""What a faulty part of a line is worth in the failing case, beside what it should be worth."""

import ast
import inspect
import re
import traceback
from typing import Any

import numpy as np

from gridkit.coach.attempt import Attempt, attempt, comparable
from gridkit.coach.edits import Change, places, putting, setting
from gridkit.coach.key import Key
from gridkit.coach.watching import kind_of
from gridkit.core.errors import brief
from gridkit.core.slips import Slip, names

IDEAS = {"wrong_argument": "This line gives `{0}` {1} as its `{2}`, where it needs {3}."}
_UNREPEATABLE = re.compile(r"random|\.pop\(|\.(append|insert|remove|end|press|step)\(|screen\.")
_LONGEST = 45  # letters of a value that is shown


class _Seen(Exception):
    pass


def contrast(
    key: Key, tree: ast.FunctionDef, namespace: dict[str, Any], index: int, change: Change
) -> str:
    """Said of the first time that the change's two parts differ."""
    part, right = change.parts
    if _UNREPEATABLE.search(f"{ast.unparse(part)} {ast.unparse(right)}"):
        return ""
    read = sorted((names(part) | names(right)) & names(tree, ast.Store) | _given(tree, part, right))
    words = []

    def both(mine: Any, wanted: Any, *variables: Any) -> Any:
        if comparable(mine) != comparable(wanted):
            if isinstance(part, ast.Compare | ast.BoolOp) and isinstance(mine, bool | np.bool_):
                if bool(mine) == bool(wanted):
                    return mine
                words.append(_of_a_test(bool(wanted), dict(zip(read, variables))))
            elif not change.clue and comparable(wanted) != key.expected[index].key:
                is_fixed = not (names(part) and names(right))
                name = "the first" if change.kind == "two_lines" else "that"
                words.append(_of_values(name, mine, wanted, is_fixed))
            raise _Seen
        return mine

    looks = [part, right, *(ast.Name(name, ast.Load()) for name in read)]
    probe = ast.fix_missing_locations(ast.Call(ast.Name("_both", ast.Load()), looks, []))
    namespace = {**namespace, "_both": both}
    with setting(putting(next(p for p in places(tree) if p.node is part), probe)):
        exec(compile(ast.Module([tree], []), "<try>", "exec"), namespace)
    attempt(key.step, namespace[tree.name], key.cases[index], 0.05)
    return words[0] if words else ""


def _given(tree: ast.FunctionDef, *parts: Any) -> set[str]:
    return {arg.arg for arg in tree.args.args} & set().union(*map(names, parts))


def _of_a_test(wanted: bool, variables: dict[str, Any]) -> str:
    shown = [f"`{name}` is `{text}`" for name, v in variables.items() if (text := _shown(v))]
    when = f"When {' and '.join(shown[-4:])}" if shown else "In the case below"
    return f" {when}, that test says `{not wanted}`, and it should say `{wanted}`."


def _of_values(name: str, mine: Any, wanted: Any, is_fixed: bool) -> str:
    kinds, texts = (kind_of(mine), kind_of(wanted)), (_shown(mine), _shown(wanted))
    if all(texts) and not is_fixed:  # a fixed value would be the repair itself
        return f" In the case below {name} comes to `{texts[0]}`, where `{texts[1]}` is needed."
    if all(kinds) and kinds[0] != kinds[1]:
        return f" {name.capitalize()} is {kinds[0]}, where {kinds[1]} is needed."
    if all(texts) and not isinstance(mine, str) and sorted(texts[0]) == sorted(texts[1]):
        return f" {name.capitalize()} has the right values, in the wrong order."
    return ""


def _shown(value: Any) -> str:
    value = list(value) if isinstance(value, range) else value
    text = brief(value, 200) if isinstance(value, int | float | str | tuple | list) else ""
    return text if len(text) <= _LONGEST and "array" not in text else ""


def wrong_argument(key: Key, function: Any, index: int, got: Attempt) -> Slip | None:
    """An error inside a helper, which got a kind of value that the worked answer never gives it."""
    frames = list(traceback.walk_tb(got.error.__traceback__)) if got.error else []
    own = [n for n, (frame, _) in enumerate(frames[:-1]) if frame.f_code is function.__code__]
    name = frames[own[0] + 1][0].f_code.co_name if own else ""
    if name == key.step.function_name or not inspect.isfunction(key.namespace.get(name)):
        return None
    mine = _calls(key, function, name, index)
    right = _calls(key, key.answer, name, index)
    for parameter, kind in mine[-1].items() if mine and right else ():
        wanted = {call.get(parameter, "") for call in right}
        if kind and all(wanted) and kind not in wanted:
            words = IDEAS["wrong_argument"].format(name, kind, parameter, min(wanted))
            return Slip("wrong_argument", frames[own[0]][1], words)
    return None


def _calls(key: Key, function: Any, name: str, index: int) -> list[dict[str, str]]:
    """The kinds of the values in each call that `function` makes of the helper `name`."""
    calls, helper = [], key.namespace[name]

    def noted(*args: Any, **more: Any) -> Any:
        given = inspect.signature(helper).bind(*args, **more).arguments
        calls.append({parameter: kind_of(value) for parameter, value in given.items()})
        return helper(*args, **more)

    twin = type(function)(
        function.__code__,
        {**function.__globals__, name: noted},
        argdefs=function.__defaults__,
        closure=function.__closure__,
    )
    attempt(key.step, twin, key.cases[index], 0.05)
    return calls
