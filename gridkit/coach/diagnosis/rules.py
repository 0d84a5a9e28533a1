"""The rules. Each looks at the evidence alone, and yields only what it can prove.

To add one, write a function here with `@rule` above it, and give its kind a sentence in words.py.
"""

import ast
import itertools
from collections.abc import Callable, Iterator

from gridkit.coach.checking.attempt import Attempt, comparable
from gridkit.coach.checking.trace import repeating
from gridkit.coach.diagnosis import nearby
from gridkit.coach.diagnosis.changes import IN_PLACE, is_value, slots, text
from gridkit.coach.diagnosis.evidence import Evidence, first_lines, stored
from gridkit.coach.diagnosis.finding import Finding, Proof
from gridkit.coach.diagnosis.repair import Search
from gridkit.coach.plan import Case, Wrong
from gridkit.core.errors import brief
from gridkit.core.world import World

Rule = Callable[[Evidence], Iterator[Finding]]
RULES: list[Rule] = []


def rule(function: Rule) -> Rule:
    RULES.append(function)
    return function


@rule
def known_mistake(facts: Evidence) -> Iterator[Finding]:
    """The function behaves as one of the lesson's own wrong answers does."""
    key, names = facts.key, {one.tree.name for one in facts.own}
    mine = {line for one in facts.own for line in first_lines(one.tree)}
    for mistake in facts.step.mistakes:
        other = key.with_code(mistake.code(facts.step.answer))
        if not all(
            _is_same(got, wrong := key.attempt_of(other, case))
            and key.is_right(case, got) == key.is_right(case, wrong)
            for case, got in facts.attempts.items()
        ):
            continue
        values = {"message": mistake.message}
        as_written = {text(f.tree) for f in other.code.functions if f.tree.name in names}
        if as_written and as_written <= {text(one.tree) for one in facts.own}:
            yield Finding(mistake.name, Proof.SAME_CODE, None, values)
            return
        theirs, right = (
            {line for tree in facts.in_their_names(one) for line in first_lines(tree)}
            for one in (other, key.answer)
        )
        if (right - theirs) & mine:  # its words may ask for a line that they have
            continue
        if (theirs - right or theirs) <= mine:
            yield Finding(mistake.name, Proof.SAME_CODE, None, values)
        elif _tells_much(facts):
            wrong_ones = (key.attempt_of(other, case) for case in nearby.cases(key))
            own = (facts.subject.attempt(case, facts.turns) for case in nearby.cases(key))
            if all(map(_is_same, own, wrong_ones)):
                yield Finding(mistake.name, Proof.SAME_RESULTS, None, values)


def _is_same(one: Attempt, other: Attempt) -> bool:
    never_end = (x.ran_away or isinstance(x.error, RecursionError) for x in (one, other))
    return one.agrees_with(other) or all(never_end)


def _tells_much(facts: Evidence) -> bool:
    """Return whether the results are more than an error, or always the same."""
    results = {repr(one.key) for one in facts.attempts.values() if not one.error}
    does_nothing = facts.step.watch and all(not _changed_values(facts, c) for c in facts.attempts)
    return (
        len(results) > 1 and not facts.got.error and facts.got.key is not None and not does_nothing
    )


@rule
def repair(facts: Evidence) -> Iterator[Finding]:
    """A change to one line mends the function."""
    if not (found := Search(facts).find()):
        return
    change, proof = found.change, Proof.SMALL_REPAIR if found.is_small else Proof.LARGE_REPAIR
    if found.rivals:
        numbers = ", ".join(str(line.number) for line in sorted([found.line, *found.rivals]))
        yield Finding("one_of", Proof.SEEN, None, {"lines": numbers})
        return
    more = []
    if found.contrast:
        values = {"part": text(change.node), "got": found.contrast[0], "needed": found.contrast[1]}
        more.append(Finding("contrast", proof, None, values))
    if found.then:
        more.append(Finding("not_all", proof))
    is_missing = change.kind.startswith("missing_") and not change.slot
    if change.kind == "missing_return" and facts.got.outcome is not None:
        return
    if is_missing and facts.got.error:  # the line that failed, with its values, says more
        proof = Proof.SEEN
    yield Finding(
        change.kind, proof, None if is_missing else found.line, change.values, tuple(more)
    )


@rule
def raised(facts: Evidence) -> Iterator[Finding]:
    """Python stopped on one of the learner's lines."""
    error = facts.got.error
    if facts.error_frames and not (facts.got.ran_away or isinstance(error, Wrong)):
        # A name that does not exist is the cause itself.
        proof = Proof.SEEN_CAUSE if isinstance(error, NameError) else Proof.RAISED
        yield Finding("raised", proof, facts.error_frames[0][1])


@rule
def endless(facts: Evidence) -> Iterator[Finding]:
    """A loop never ends."""
    loops = [facts.line_of(n) for n in facts.nodes() if isinstance(n, ast.While | ast.For)]
    moments = facts.trace.moments if facts.got.ran_away else []
    running = [line for line in loops if any(one.line == line for one in moments[-100:])]
    if not running:
        return
    line = running[0]
    rounds = [one.values for one in moments if one.line == line][-3:]
    loop = next(
        n for n in facts.nodes() if isinstance(n, ast.While | ast.For) and facts.line_of(n) == line
    )
    head = loop.test if isinstance(loop, ast.While) else loop.iter
    read = dict.fromkeys(text(n) for n in ast.walk(head) if isinstance(n, ast.Name | ast.Attribute))
    now = ", ".join(
        f"`{name} = {rounds[-1][name].text[:60]}`" for name in read if name in rounds[-1]
    )
    is_stuck = len(rounds) > 2 and all(
        one.get(name) == rounds[0].get(name) for one in rounds for name in read
    )
    kind = "stuck" if now and is_stuck else "repeats" if repeating(moments) else "endless"
    yield Finding(kind, Proof.RAISED, line, {"values": now})


@rule
def no_result(facts: Evidence) -> Iterator[Finding]:
    """The function gives back None, where a result is wanted."""
    got, last = facts.got, facts.trace.moments[-1:]
    is_wanted = facts.expected.outcome is not None and got.outcome is None and not got.error
    if not (is_wanted and last and last[0].result == "None"):
        return
    returns = [n for n in facts.nodes() if isinstance(n, ast.Return) and n.value]
    returns = [n for n in returns if text(n) != "return None"]
    ended_at = [n for n in returns if facts.line_of(n) == last[0].line]
    name = {"function": facts.step.function_name}
    if ended_at:
        yield Finding(
            "returns_none",
            Proof.SEEN,
            last[0].line,
            {"part": text(ended_at[0].value or ended_at[0])},
        )
    elif got.printed.strip().endswith(str(facts.expected.outcome)):
        yield Finding("prints", Proof.SEEN_CAUSE, None, name)
    else:
        yield Finding(
            "no_return_here" if returns else "no_return",
            Proof.SEEN if returns else Proof.SEEN_CAUSE,
            None,
            name,
        )


@rule
def leftover_variable(facts: Evidence) -> Iterator[Finding]:
    """The function gets a value from some other cell, where a beginner would expect an error."""
    for function in facts.own:
        own = function.real.__code__.co_varnames
        for slot in slots(function.tree):
            name, line = getattr(slot.node, "id", "_"), facts.line_of(slot.statement)
            value = facts.subject.code.globals.get(name)
            is_plain = isinstance(value, int | float | str | tuple | list) and name.islower()
            is_given = name in own or name in facts.key.namespace
            if is_plain and not is_given and line in facts.trace.ran and not facts.set_here(name):
                yield Finding("leftover", Proof.SMALL_REPAIR, line, {"name": name})


@rule
def uses_none(facts: Evidence) -> Iterator[Finding]:
    """A line that ran uses the None of `sort` or `append`, and a None then shows up."""
    has_none = "None" in f"{facts.got.error} {brief(facts.got.outcome, 500)}"
    methods = IN_PLACE - {function.tree.name for function in facts.own}
    for slot in (slot for function in facts.own for slot in slots(function.tree) if has_none):
        name = getattr(getattr(slot.node, "func", None), "attr", "")
        is_used = name in methods and not isinstance(slot.parent, ast.Expr)
        if is_used and (line := facts.line_of(slot.statement)) in facts.trace.ran:
            yield Finding("gives_none", Proof.SEEN_CAUSE, line, {"name": name})


@rule
def changed_argument(facts: Evidence) -> Iterator[Finding]:
    """The function changes something that it should only look at."""
    place = facts.key.changed_argument(facts.case, facts.got)
    if place is None or facts.got.error:
        return
    moments = facts.trace.moments
    changing = [before.line for before, one in itertools.pairwise(moments) if one.args]
    is_only_fault = facts.got.agrees_with(facts.expected)
    values = {"function": facts.step.function_name, "name": facts.step.parameters[place]}
    is_clear = sum(map(_can_change, facts.case.args)) == 1
    yield Finding(
        "changes_argument",
        Proof.SEEN_CAUSE if is_only_fault else Proof.SEEN,
        changing[0] if changing and is_clear else None,
        values,
    )


def _can_change(value: object) -> bool:
    return not isinstance(value, int | float | str | tuple | None)


@rule
def unchanged_world(facts: Evidence) -> Iterator[Finding]:
    """A value in the world should change, and never does."""
    if facts.got.error or not isinstance(facts.got.key, dict) or not facts.step.watch:
        return
    changed = {name for case in facts.attempts for name in _changed_values(facts, case)}
    if not changed and facts.got.returned is not None and facts.expected.returned is None:
        yield Finding("returns", Proof.SEEN_CAUSE, None, {"function": facts.step.function_name})
    variables = {name for one in facts.own for name in stored(one.tree)}
    for name, value in facts.expected.key.items():
        is_stored = any(getattr(n, "attr", "") == name and not is_value(n) for n in facts.nodes())
        if name not in changed and not is_stored and facts.got.key[name] != value:
            kind = "only_a_variable" if name in variables else "never_changed"
            yield Finding(kind, Proof.SEEN, None, {"name": name})


def _changed_values(facts: Evidence, case: Case) -> set[str]:
    world, got = case.args[0], facts.attempts[case]
    if got.error or not isinstance(world, World) or not isinstance(got.key, dict):
        return set(facts.step.watch)
    return {name for name, now in got.key.items() if comparable(getattr(world, name, None)) != now}


@rule
def unused_argument(facts: Evidence) -> Iterator[Finding]:
    """The function never looks at something that every right answer uses."""
    for function in (one for one in facts.own if one.tree.name == facts.step.function_name):
        answers = [tree for tree in facts.answers if tree.name == function.tree.name]
        for arg in function.tree.args.args:
            mine, *right = (
                any(getattr(n, "id", None) == arg.arg and is_value(n) for n in ast.walk(tree))
                for tree in (function.tree, *answers)
            )
            if not mine and all(right) and not facts.got.error:
                yield Finding(
                    "unused", Proof.SEEN, None, {"function": function.tree.name, "name": arg.arg}
                )


@rule
def skipped_loop(facts: Evidence) -> Iterator[Finding]:
    """A loop has nothing to go through, and the function then has no result, or always the same."""
    is_lost = isinstance(facts.got.error, UnboundLocalError) or not (
        facts.got.error or facts.got.key
    )
    for loop in (n for n in facts.nodes() if isinstance(n, ast.For) and is_lost):
        head, first = facts.line_of(loop), facts.line_of(loop.body[0])
        if head in facts.trace.ran and first not in facts.trace.ran:
            values = {"number": head.number, "part": text(loop.iter)}
            yield Finding("no_turn", Proof.SEEN, None, values)


@rule
def idle_loop(facts: Evidence) -> Iterator[Finding]:
    """A loop always leaves in its first turn."""
    for loop in (n for n in facts.nodes() if isinstance(n, ast.For)):
        exit_ = _always_leaves(loop.body)
        if exit_ and facts.line_of(exit_) in facts.trace.ran and not facts.got.error:
            yield Finding("first_turn", Proof.SEEN, facts.line_of(loop))


def _always_leaves(block: list[ast.stmt]) -> ast.stmt | None:
    for statement in block:
        if any(isinstance(node, ast.Continue) for node in ast.walk(statement)):
            return None
        if isinstance(statement, ast.Return | ast.Break):
            return statement
        if (
            isinstance(statement, ast.If)
            and _always_leaves(statement.body)
            and _always_leaves(statement.orelse)
        ):
            return statement
    return None
