"""The record that a check leaves in its output, and so in the saved notebook."""

import time
from typing import Any

MIME = "application/vnd.gridkit.check+json"
VERSION = 1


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
