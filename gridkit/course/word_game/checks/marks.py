"""Part 2: marking a guess, and testing."""

from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check, starter
from gridkit.course.word_game.answers import mark_letter
from gridkit.language import tr_later


def guesses(*pairs: str) -> list[Case]:
    """Return a case for each text such as "STORM TIGER": a guess, and then the secret."""
    return [
        Case(
            tr_later(
                "the guess is {guess}, and the secret is {secret}.", guess=guess, secret=secret
            ),
            guess,
            secret,
        )
        for guess, secret in map(str.split, pairs)
    ]


def tested(function: Any, never_says: str | None) -> str:
    """Run the learner's tests on a marker that gets one mark wrong, or with None on a right one."""

    def mark(letter: str, place: int, secret: str) -> str:
        right: str = mark_letter(letter, place, secret)
        return right if right != never_says else "miss" if right == "near" else "near"

    try:
        function(mark)
    except AssertionError:
        return tr_later("a test fails")
    return tr_later("every test passes")


MARK_LETTER = Check(
    "mark_letter",
    cases=[
        Case("T is in the right place.", "T", 0, "TIGER"),
        Case("T is in the wrong place.", "T", 1, "TIGER"),
        Case("Z is not in the secret.", "Z", 2, "TIGER"),
        Case("the last letter is in the right place.", "E", 4, "HORSE"),
        Case("the last letter comes too early.", "E", 0, "HORSE"),
        Case("the secret has two Es, and this is the second.", "E", 3, "SHEEP"),
    ],
    hints=[
        "The secret's letter in this place is `secret[place]`. If it equals `letter`, it is a hit.",
        "If it is not a hit, ask whether the letter is `in` the secret. That is your `elif`.",
        'Begin with `if letter == secret[place]:`, and under it `return "hit"`. End with `else:`.',
    ],
    mistakes=[
        Mistake(
            "near_first",
            ('return "hit"', 'return "near"'),
            "A hit is marked as near. A hit is `in` the secret too, so test for a hit first.",
        ),
        Mistake(
            "first_place",
            ("secret[place]", "secret[0]"),
            "You always compare with the secret's first letter. Use the index in `place`.",
        ),
        Mistake(
            "never_near",
            ("letter in secret", "letter == secret"),
            'Nothing is ever `"near"`. `letter in secret` asks whether the secret has the letter.',
        ),
        Mistake(
            "no_miss",
            ('return "miss"', "pass"),
            'A letter that is not in the secret gets no mark. Return `"miss"` for it.',
        ),
    ],
)

MARK_GUESS = Check(
    "mark_guess",
    cases=guesses("TOWER TIGER", "STORM TIGER", "CLOUD TIGER", "SHORE HORSE", "SHEEP SHEEP"),
    hints=[
        "`for place in range(len(guess)):` counts through the indexes.",
        "`mark_letter` needs three things: the guess's letter at `place`, `place`, and the secret.",
        "In the loop, write `marks.append(mark_letter(guess[place], ...))`, and fill in the rest.",
    ],
    mistakes=[
        Mistake(
            "returns_early",
            ("    return marks", "        return marks"),
            "Only the first letter is marked. `return` belongs after the loop, not inside it.",
        ),
        Mistake(
            "secrets_letter",
            ("guess[place]", "secret[place]"),
            "Every letter is a hit, because you mark the secret's own. Take it from `guess`.",
        ),
        Mistake(
            "one_short",
            ("len(guess)", "len(guess) - 1"),
            "The last letter has no mark. `range(len(guess))` already stops in the right place.",
        ),
    ],
)

TEST_LETTER = Check(
    "test_letter",
    cases=[
        Case("a right function. Your tests should all pass.", None),
        *(
            Case(
                tr_later(
                    'a broken function, which never says "{mark}". A test should fail.', mark=mark
                ),
                mark,
            )
            for mark in ("hit", "near", "miss")
        ),
    ],
    trial=tested,
    hints=[
        "Copy the first `assert` twice. In each copy, change the letter and the mark.",
        "Which letter is in TIGER, but not at index 0? Which is not in TIGER at all?",
        'One test is `assert mark("R", 0, "TIGER") == "near"`.',
    ],
    mistakes=[
        Mistake(
            "wrong_test",
            ('"R"', '"T"'),
            "A right function fails your tests, so one test is wrong. Work out each mark by hand. "
            "Use capitals, and count the places from 0.",
        ),
        Mistake(
            "no_near",
            ('assert mark("R"', 'mark("R"'),
            'A function that never says `"near"` gets through. Add an `assert` that expects it.',
        ),
        Mistake(
            "no_miss",
            ('assert mark("Z"', 'mark("Z"'),
            'A function that never says `"miss"` gets through. Add an `assert` that expects it.',
        ),
        Mistake(
            "tests_nothing_new",
            'def test_letter(mark):\n    assert mark("T", 0, "TIGER") == "hit"',
            "Only hits are tested. Each new line must begin with `assert`, and call `mark`, "
            "not `mark_letter`.",
        ),
    ],
)

SPARE_LETTERS = Check(
    "spare_letters",
    cases=guesses("GREEN TIGER", "TOWER TIGER", "TIGER TIGER", "CLOUD SHEEP", "STEAM SHEEP"),
    hints=[
        "It has the shape of `mark_guess`: an empty list, a loop over the indexes, and a `return`.",
        "In the loop, test `if guess[place] != secret[place]:`",
        "Under that `if`, append `secret[place]` to your list. Return the list after the loop.",
    ],
    mistakes=[
        Mistake(
            "from_the_guess",
            ("append(secret", "append(guess"),
            "Those are the guess's letters. The spare ones come from the secret.",
        ),
        Mistake(
            "keeps_hits",
            ("!=", "=="),
            "Those are the letters that the hits have used. Keep the others, with `!=`.",
        ),
        Mistake(
            "returns_early",
            ("    return spare", "        return spare"),
            "Only the first place is looked at. `return` belongs after the loop, not inside it.",
        ),
    ],
)

FAIR_MARKS = Check(
    "fair_marks",
    kind="bug hunt",
    cases=guesses(
        "EAGLE TIGER", "GREEN TIGER", "STORM TIGER", "EAGLE SHEEP", "EERIE SHEEP", "MELON LEMON"
    ),
    hints=[
        "TIGER has one spare E. After the first E of EAGLE has used it, is it still in `spare`?",
        'When a letter is marked `"near"`, it must leave the list `spare`.',
        'Under `marks.append("near")`, and lined up with it, add `spare.remove(letter)`.',
    ],
    mistakes=[
        Mistake(
            "used_twice",
            starter("word_game", "fair_marks"),
            "One spare letter still makes two letters near. Once it is used, it is not spare.",
        ),
        Mistake(
            "all_removed",
            ("spare.remove(letter)", "spare = []"),
            "One near letter uses up all of the spare ones. Remove that letter alone.",
        ),
        Mistake(
            "quoted",
            ("remove(letter)", 'remove("E")'),
            "That always takes out an E. Take out the letter that is in the variable `letter`.",
        ),
    ],
)
