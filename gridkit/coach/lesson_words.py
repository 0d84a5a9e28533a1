"""When a lesson's words for a known mistake are true of a learner's code, and with which line."""

from gridkit.coach import edits, known, omissions
from gridkit.coach.attempt import Attempt
from gridkit.coach.behavior import Finding
from gridkit.coach.evidence import BESIDE, ONE_WORD, VAGUE, Evidence, causing, finding_of
from gridkit.coach.key import Key
from gridkit.coach.plan import Mistake


def find(facts: Evidence) -> Finding | None:
    mistake, change = facts.known, facts.change
    if not mistake or _gives_nothing(facts.key, facts.attempts, facts.failures):
        return None
    # With no likeness in the code, only the result is the same. Every endless loop has that.
    too_vague = BESIDE if mistake.endless else VAGUE
    if not facts.resemblance and change and change.kind not in too_vague:
        return None
    first, *rest = facts.attempts
    # A row of yeses and noes is easily the same by chance.
    if facts.resemblance < 0.5 and isinstance(first.key, bool) and facts.tree:
        is_one_word = change and change.kind in (*ONE_WORD, "wrong_test")
        if is_one_word or omissions.never_used(facts.tree, facts.key.tree):
            return None
    # So is one answer that never changes.
    is_fixed = isinstance(first.outcome, bool) and all(map(first.agrees_with, rest))
    if is_fixed and facts.line and len(facts.tree.body if facts.tree else ()) > 1:
        return None
    return in_them(facts, mistake)


def in_them(facts: Evidence, mistake: Mistake) -> Finding:
    """They tell what goes wrong. A cause that is plain to see in this code comes first."""
    key, tree, line = facts.key, facts.tree, facts.line
    if not tree:
        return Finding(mistake.name, mistake.message)
    if seen := facts.plain_slip:
        if not known.has_too(key, mistake, seen.kind):
            return finding_of(seen)
        return Finding(mistake.name, mistake.message, line or seen.line)
    if (change := facts.change) and line:
        is_other_cause = change.kind in ONE_WORD and (
            mistake.endless or known.is_about_a_number(key, mistake, tree)
        )
        if is_other_cause or change.kind == "needs_len":
            return finding_of(change)
    if change and facts.resemblance < 1:
        is_exact = mistake.endless and change.kind not in VAGUE
        is_way_out = edits.lines_of(tree).get(change.line) in ("return", "break")
        if is_exact or (change.kind == "extra_line" and not is_way_out):
            return causing(change, mistake.message)
    if stale := omissions.never_updated(tree, key.tree):
        return causing(stale, mistake.message)._replace(mistake=mistake.name)
    if facts.watch and (misfit := facts.watch.misfit()):
        return Finding(mistake.name, f"{misfit.message} {mistake.message}", misfit.line)
    if line and known.is_elsewhere(key, mistake, tree, line):
        line = None
    return Finding(mistake.name, mistake.message, line)


def _gives_nothing(key: Key, attempts: list[Attempt], failures: list[int]) -> bool:
    """It returns where it should store, or fails to return. Many mistakes look like that."""
    if key.step.watch:
        return (
            all(one.returned is not None for one in attempts) and key.expected[0].returned is None
        )
    is_yes_or_no = all(isinstance(one.outcome, bool) for one in key.expected)
    tried = [attempts[index] for index in failures] if is_yes_or_no else attempts
    return all(one.outcome is None and not one.error for one in tried)
