"""Why a function fails its check. What is certain comes first, and silence before a guess."""

import ast
import traceback

from gridkit.coach import (
    behavior,
    edits,
    effects,
    hunts,
    idle,
    lesson_words,
    nearest,
    omissions,
    paths,
    spelling,
    values,
    watching,
)
from gridkit.coach.behavior import Finding, common
from gridkit.coach.clues import WRONG_STORE
from gridkit.coach.evidence import (
    ONE_WORD,
    TELLING,
    VAGUE,
    Evidence,
    causing,
    error_lines,
    finding_of,
)
from gridkit.coach.plan import Step, Wrong
from gridkit.core.errors import is_learners

_IDEAS: dict[str, str] = {
    kind: idea
    for finder in (edits, effects, hunts, idle, omissions, paths, spelling, values, watching)
    for kind, idea in finder.IDEAS.items()
}


def general_advice(name: str, step: Step) -> str:
    """For the class report, whose records hold only a mistake's name."""
    if name in behavior.IDEAS:
        return common(name, step, "…").message
    idea = _IDEAS.get(name, "")
    return idea.format(*"…………").replace("This line", "A line").replace("this line", "a line")


def finding(facts: Evidence, with_line: bool = True) -> Finding:
    """Without `with_line`, a lesson's own mistake is named with no search for its line."""
    if facts.known and facts.resemblance == 1:
        if not with_line:
            return Finding(facts.known.name, facts.known.message)
        return lesson_words.in_them(facts, facts.known)
    surest_first = (
        _slip,
        _habit,
        lesson_words.find,
        _exact_repair,
        _misused_value,
        _how_it_behaves,
        _rough_repair,
        _gap,
        _as_it_runs,
    )
    found = next(filter(None, (look(facts) for look in surest_first)), None)
    return found or Finding(None, facts.with_difference(facts.failing_when()))


def _slip(facts: Evidence) -> Finding | None:
    if not facts.tree:
        return None
    if seen := facts.plain_slip:
        # What is new at each turn is right, if what uses it belongs in the loop.
        return (seen.kind in ("reset_in_loop", "last_turn_only") and _habit(facts)) or finding_of(
            seen
        )
    return behavior.leftover(facts.key, facts.function, facts.tree)


def _habit(facts: Evidence) -> Finding | None:
    change = facts.change
    return finding_of(change) if change and change.kind in TELLING else None


def _exact_repair(facts: Evidence) -> Finding | None:
    change = facts.change
    # A step's own words come first: with random numbers, a change can pass by luck.
    if not change or change.kind in VAGUE or isinstance(facts.got.error, Wrong):
        return None
    words = change.message if change.kind == "swapped" else facts.with_difference(change.message)
    return Finding(change.kind, words, change.line)


def _misused_value(facts: Evidence) -> Finding | None:
    if not (facts.tree and facts.watch):
        return None
    seen = facts.watch.misfit() or omissions.asked_twice(facts.tree, facts.key.tree)
    if isinstance(error := facts.got.error, Wrong):
        if seen:
            return Finding(seen.kind, f"{seen.message} {error}", seen.line)
        seen = omissions.dropped_result(facts.tree, facts.key.tree, facts.helpers)
        seen = seen or omissions.overwritten(facts.tree, nearest.right_trees(facts.key))
        return causing(seen, str(error)) if seen and not facts.line else None
    expected = facts.key.expected[facts.failures[0]]
    seen = seen or omissions.never_updated(facts.tree, facts.key.tree)
    seen = seen or watching.stored_kind(facts.tree, facts.got, expected)
    seen = seen or omissions.dropped_result(facts.tree, facts.key.tree, facts.helpers)
    seen = seen or values.wrong_argument(facts.key, facts.function, facts.failures[0], facts.got)
    return finding_of(seen) if seen else None


def _how_it_behaves(facts: Evidence) -> Finding | None:
    if not (found := behavior.find(facts.key, facts.tree, facts.attempts, facts.failures)):
        return None
    tree = facts.tree
    if found.mistake == "swaps" and len(facts.failures) == 1 and facts.change:
        return None  # one swapped pair may be chance
    if found.mistake == "no_return" and tree and behavior.says_none(tree):
        return None  # it may have got to that line by mistake
    unread = tree and not facts.line and idle.find(tree)
    cause = tree and (unread or omissions.after_the_loop(tree))
    if tree and facts.watch and isinstance(facts.got.error, Wrong) and not facts.line:
        cause = cause or paths.no_turn(tree, facts.watch.paths, facts.failures[0])
        cause = cause or effects.origin(
            facts.key, facts.function, tree, facts.failures[0], found.message
        )
    if cause:
        return Finding(cause.kind, f"{cause.message} {found.message}", cause.line)
    if found.mistake == "unused":
        found = found._replace(message=facts.with_difference(found.message))
    line = found.line or facts.line
    if found.mistake == "changes_argument" and (effect := facts.effect()):
        line = line or effect.line
    return found._replace(line=line or None)


def _rough_repair(facts: Evidence) -> Finding | None:
    change, error = facts.change, facts.got.error
    if not change:
        return None
    # An error's own advice says more, unless the cause is one word or on another line.
    helper = _helper_of(error)
    is_sharper = change.kind in ONE_WORD or change.line not in error_lines(error) or helper
    has_clue = isinstance(error, ValueError) and bool(change.clue)
    if error and (isinstance(error, NameError | AttributeError) or not (is_sharper or has_clue)):
        return None
    # Another line can do a variable's job. Then the trouble is that the variable is idle.
    is_a_name = change.parts and isinstance(change.parts[0], ast.Name)
    if facts.tree and (change.kind == "missing_line" or change.clue == WRONG_STORE or is_a_name):
        unread = idle.find(facts.tree) or omissions.never_used(facts.tree, facts.key.tree)
        if unread:
            return facts.with_its_result(unread)
    if facts.tree and change.words == ("this line",):
        unstored = omissions.never_stores(facts.tree, nearest.right_trees(facts.key))
        if unstored:
            return facts.with_its_result(unstored)
    words = f"{change.message} {facts.failing_when() if not change.line else ''}".strip()
    if facts.tree and change.parts:
        words += values.contrast(facts.key, facts.tree, facts.namespace, facts.failures[0], change)
    words += f" The error came inside `{helper}`." * bool(helper)
    return Finding(change.kind, facts.with_difference(words), change.line or None)


def _gap(facts: Evidence) -> Finding | None:
    key, tree = facts.key, facts.tree
    error = facts.got.error
    if tree and facts.got.ran_away:
        seen = omissions.not_stopped(tree, key.tree)
        return finding_of(seen) if seen else None
    # Most errors lie in the line where they happen, and that has to be mended first.
    if not tree or (error and not isinstance(error, LookupError | RecursionError)):
        return None
    if unread := idle.find(tree):
        return finding_of(unread)
    # An error leaves nothing to watch, so the worked answer's own way is the best guide.
    answers = [key.tree] if error else nearest.right_trees(key)
    return facts.with_its_result(omissions.find(tree, answers, facts.helpers))


def _as_it_runs(facts: Evidence) -> Finding | None:
    key, tree, failing = facts.key, facts.tree, facts.failures[0]
    if not (tree and facts.watch) or facts.got.error:
        return None
    path, effect = facts.watch.paths[failing], facts.effect()
    return facts.with_its_result(
        paths.too_soon(key, tree, path)
        or paths.cut_short(key, tree, path)
        or paths.no_turn(tree, facts.watch.paths, failing)
        or paths.never_taken(tree, facts.watch.paths)
        or paths.wrong_end(key, facts.function, tree, failing, path)
        or hunts.find(key, tree, facts.attempts, failing)
        or (effect if effect and effect.kind in effects.PLAIN else None)
        or omissions.left_out(tree, [key.tree], facts.helpers)
        or effect
    )


def _helper_of(error: BaseException | None) -> str:
    """The function that the learner's own had called, if the error came in there."""
    places = traceback.walk_tb(error.__traceback__) if error else ()
    own = [f.f_code.co_name for f, _ in places if is_learners(f.f_code.co_filename)]
    return next((name for name in own if name != own[0] and not name.startswith("<")), "")
