"""Runs every rule, and chooses what the card says."""

import contextlib
import dataclasses

from gridkit.coach.diagnosis import rules
from gridkit.coach.diagnosis.evidence import Evidence
from gridkit.coach.diagnosis.finding import Finding, Proof


def best(facts: Evidence, with_repair: bool = True) -> Finding | None:
    """Return the finding with the strongest proof. Of equals, that is the earlier rule's."""
    found: list[Finding] = []
    for rule in (one for one in rules.RULES if with_repair or one is not rules.repair):
        with contextlib.suppress(Exception):  # the card does without that rule's finding
            found += rule(facts)
        if not with_repair and any(one.proof == Proof.SAME_CODE for one in found):
            break
    first = min(found, key=lambda finding: finding.proof, default=None)
    if first and first.proof in (Proof.SAME_CODE, Proof.SAME_RESULTS):
        # A lesson's words say what goes wrong, and a repair says where.
        line = next((one.line for one in found if one.proof == Proof.SMALL_REPAIR), None)
        return dataclasses.replace(first, line=line)
    if first and (
        first.proof >= Proof.LARGE_REPAIR or first.kind == "raised"
    ):  # which leaves room for one more fact
        facts_too = (one for one in found if one is not first and one.kind == "no_turn")
        return dataclasses.replace(first, more=(*first.more, *facts_too)[:2])
    return first
