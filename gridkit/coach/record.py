"""The record that a check leaves in its output, and so in the saved notebook."""

import time
from typing import Any

MIME = "application/vnd.gridkit.check+json"
VERSION = 1
NOTEBOOK_FORMAT = 1  # in the metadata of each built notebook
RESULTS = ("passed", "not_right", "not_tried", "borrowed")


def make(lesson: str, step: str, result: str, mistake: str | None, code: str | None) -> Any:
    """`code` is the function's fingerprint, and `at` orders two records of one step."""
    return {
        "version": VERSION,
        "lesson": lesson,
        "step": step,
        "result": result,
        "mistake": mistake,
        "code": code,
        "at": round(time.time(), 4),
    }


def is_whole(saved: dict[str, Any]) -> bool:
    """A saved notebook is only text, and anything may have happened to it."""
    return (
        all(isinstance(saved.get(key), str) for key in ("lesson", "step"))
        and all(isinstance(saved.get(key, 0), str | None) for key in ("mistake", "code"))
        and isinstance(saved.get("at"), int | float)
        and saved.get("result") in RESULTS
    )
