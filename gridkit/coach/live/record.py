"""The records that a check and a hand-in leave in their outputs, and so in the saved notebook."""

import time
from typing import Any

from gridkit.coach.live.step_status import StepStatus
from gridkit.coach.plan import Step
from gridkit.notebooks import schema


def make(lesson: str, step: Step, status: StepStatus) -> dict[str, Any]:
    """Return the record of a step's latest check."""
    assert status.verdict
    record = {
        "version": schema.CHECK_VERSION,
        "lesson": lesson,
        "step": step.name,
        "result": status.verdict.result,
        "mistake": status.verdict.mistake,
        "said": status.verdict.message,
        "line": status.verdict.code,
        "code": status.code,
        "tries": len(status.tried),
        "tried": list(status.tried),
        "hints": status.hints,
        "hint_count": len(step.hints),
        "jumble": status.jumbled,
        "answer": status.answer_shown,
        "at": round(time.time(), 4),
    }
    return schema.fitting("check", record)
