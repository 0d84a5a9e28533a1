"""The records that a check and a hand-in leave in their outputs, and so in the saved notebook."""

import time
from typing import Any

from gridkit.coach.plan import Step
from gridkit.coach.standing import Standing

MIME = "application/vnd.gridkit.check+json"
VERSION = 2
NOTEBOOK_FORMAT = 2  # in the metadata of each built notebook
RESULTS = ("passed", "not_right", "not_tried", "borrowed")
MOST_SAID = 500  # characters of a card's advice

GAME_MIME = "application/vnd.gridkit.hand-in+json"
GAME_VERSION = 1
MOST_TITLE, MOST_WORDS, MOST_CODE = 100, 3_000, 50_000  # characters


def make(lesson: str, step: Step, standing: Standing) -> dict[str, Any]:
    """`code` is the function's fingerprint, and `at` orders two records of one step."""
    assert standing.verdict
    return {
        "version": VERSION,
        "lesson": lesson,
        "step": step.name,
        "result": standing.verdict.result,
        "mistake": standing.verdict.mistake,
        "said": standing.verdict.message[:MOST_SAID],
        "line": standing.verdict.code[:MOST_SAID],
        "code": standing.code,
        "tries": len(standing.tried),
        "tried": list(standing.tried),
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


def is_whole_game(saved: Any) -> bool:
    return (
        isinstance(saved, dict)
        and all(isinstance(saved.get(key), str) for key in ("lesson", "title", "about", "code"))
        and is_time(saved.get("at"))
    )


def lacks(game: dict[str, Any]) -> list[str]:
    """Why a hand-in is not complete. It is complete only if its record says so."""
    has = {
        "unchanged": game.get("changed") is True,
        "broken": game.get("runs") is True,
        "wordless": any(letter.isalpha() for letter in game["about"]),
    }
    return [name for name, is_there in has.items() if not is_there]


def is_time(value: Any) -> bool:
    return isinstance(value, int | float) and 0 <= value < 10**10
