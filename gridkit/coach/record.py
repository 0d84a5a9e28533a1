"""The record that a check leaves in its output, and so in the saved notebook."""

import time
from typing import Any

from gridkit.coach.plan import Step
from gridkit.coach.standing import Standing

MIME = "application/vnd.gridkit.check+json"
VERSION = 2
NOTEBOOK_FORMAT = 2  # in the metadata of each built notebook
RESULTS = ("passed", "not_right", "not_tried", "borrowed")


def make(lesson: str, step: Step, standing: Standing) -> dict[str, Any]:
    """`code` is the function's fingerprint, and `at` orders two records of one step."""
    assert standing.verdict
    return {
        "version": VERSION,
        "lesson": lesson,
        "step": step.name,
        "result": standing.verdict.result,
        "mistake": standing.verdict.mistake,
        "code": standing.code,
        "hints": standing.hints,
        "hint_count": len(step.hints),
        "jumble": standing.jumbled,
        "answer": standing.answer_shown,
        "at": round(time.time(), 4),
    }


def is_whole(saved: dict[str, Any]) -> bool:
    """A saved notebook is only text, and anything may have happened to it.

    The static site drops each key whose value is None, so read `mistake` and `code` with `get`.
    """
    return (
        all(isinstance(saved.get(key), str) for key in ("lesson", "step"))
        and all(isinstance(saved.get(key), str | None) for key in ("mistake", "code"))
        and is_time(saved.get("at"))
        and saved.get("result") in RESULTS
    )


def is_time(value: Any) -> bool:
    return isinstance(value, int | float) and 0 <= value < 10**10
