"""One rule, the loop of a text game, and a hunt in what a player types."""

import contextlib
import io
import re
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.language import tr, tr_later


def _played(function: Any, secret: int, typed: list[str]) -> dict[str, Any]:
    """Play with these answers. The question, and any words around a clue, are the learner's own."""
    left = list(typed)

    def ask(_question: str = "") -> str:
        if not left:
            raise Wrong(
                tr(
                    "The treasure is found, but the loop asks again. Store each clue in `answer`, "
                    "so that the `while` test can become false."
                )
            )
        return left.pop(0)

    with contextlib.redirect_stdout(io.StringIO()) as printed:
        digs = function(secret, ask)
    clues = re.findall("Go right|Go left|Found it", printed.getvalue())
    return {tr_later("clues printed"): clues, tr_later("returned"): digs}


CLUE = Check(
    "clue",
    cases=[
        Case("you dig at 2, and the treasure is at 7.", 2, 7),
        Case("you dig at 8, and the treasure is at 3.", 8, 3),
        Case("you dig in the right place.", 4, 4),
        Case("you dig one to the left of it.", 0, 1),
        Case("you dig one to the right of it.", 1, 0),
    ],
    hints=[
        "There are three answers, so use `if`, `elif` and `else`.",
        "Return each string exactly as the table has it, with its capital letter.",
        'Begin with `if guess < secret:`, and put `return "Go right"` under it.',
    ],
    mistakes=[
        Mistake(
            "wrong_way",
            ("(guess, secret)", "(secret, guess)"),
            "The clues point away from the treasure. If the guess is too small, go right.",
        ),
        Mistake(
            "never_found",
            ("guess > secret", "guess >= secret"),
            'A right guess is told to go left. When the two are equal, return `"Found it"`.',
        ),
    ],
)

PLAY = Check(
    "play",
    cases=[
        Case("the first dig is lucky.", 4, ["4"]),
        Case("the player digs at 5, 8 and 7.", 7, ["5", "8", "7"]),
        Case("the player digs twice in one wrong place.", 0, ["3", "3", "1", "0"]),
    ],
    trial=_played,
    hints=[
        "You need three lines, all lined up with `guess =`.",
        "`clue(guess, secret)` returns a string. Keep it in `answer`, which the `while` tests.",
        "After `answer = clue(guess, secret)` come a `print`, and a line that adds 1 to `digs`.",
    ],
    mistakes=[
        Mistake(
            "never_ends",
            ("answer = clue(guess, secret)", "clue(guess, secret)"),
            "`answer` never changes, so the loop never ends. Store the clue in it.",
        ),
        Mistake(
            "silent",
            ("print(answer)", "pass"),
            "The player sees no clues. Print `answer` inside the loop.",
        ),
        Mistake(
            "counts_once",
            ("        digs = digs + 1", "    digs = digs + 1"),
            "The count is always 1. Add 1 to `digs` inside the loop.",
        ),
    ],
)

IS_COLUMN = Check(
    "is_column",
    kind="bug hunt",
    cases=[
        *(
            Case(tr_later("the player types {text}.", text=text), text)
            for text in ("4", "four", "45", "x", "10")
        ),
        Case("the player presses Enter and nothing else.", ""),
        *(Case(tr_later("the player types {digit}.", digit=digit), digit) for digit in "012356789"),
    ],
    hints=[
        'With strings, `in` finds a piece of any length. `"45"` is a piece of `"0123456789"`.',
        "A column is exactly one character long. `len(text)` counts the characters.",
        "Join a second test on with `and`: `len(text) == 1`.",
    ],
    mistakes=[
        Mistake(
            "any_piece",
            ("len(text) == 1 and ", ""),
            "Any piece of the digits passes, even an empty one. How long must a column be?",
        ),
        Mistake(
            "empty",
            ("== 1", "< 2"),
            "An empty answer still passes. The length must be exactly 1.",
        ),
        Mistake(
            "any_character",
            (' and text in "0123456789"', ""),
            "A letter passes now. Keep the test for a digit as well.",
        ),
    ],
)
