"""The records that a check and a hand-in leave in their outputs, and so in the saved notebook."""

import time
from typing import Any

from gridkit.coach.plan import Step
from gridkit.coach.standing import Standing
from gridkit.notebooks import schema


def make(lesson: str, step: Step, standing: Standing) -> dict[str, Any]:
    """Return the record of a step's latest check."""
    assert standing.verdict
    record = {
        "version": schema.CHECK_VERSION,
        "lesson": lesson,
        "step": step.name,
        "result": standing.verdict.result,
        "mistake": standing.verdict.mistake,
        "said": standing.verdict.message,
        "line": standing.verdict.code,
        "code": standing.code,
        "tries": len(standing.tried),
        "tried": list(standing.tried),
        "hints": standing.hints,
        "hint_count": len(step.hints),
        "jumble": standing.jumbled,
        "answer": standing.answer_shown,
        "at": round(time.time(), 4),
    }
    return schema.fitting("check", record)


def lacks(game: dict[str, Any]) -> list[str]:
    """Why a hand-in is not complete. It is complete only if its record says so."""
    has = {
        "unchanged": game.get("changed") is True,
        "broken": game.get("runs") is True,
        "wordless": any(letter.isalpha() for letter in game["about"]),
    }
    return [name for name, is_there in has.items() if not is_there]
