"""Part 1: strings, and typing."""

from typing import Any

from gridkit.coach import Case, Mistake, make_world
from gridkit.course.folder import Check, starter
from gridkit.course.tools import drawn
from gridkit.language import tr_later


def written(function: Any, word: str, y: int) -> list[tuple[Any, ...]]:
    """Return the x, y and text of all that is written. Color and size are the learner's choice."""
    frame = drawn(lambda screen: function(screen, word, y), 6, 6)
    texts = (item for batch in frame.batches if batch.kind == "texts" for item in batch.items)
    return sorted((round(x, 2) if x % 1 else int(x), int(y), text) for x, y, text in texts)


DRAW_WORD = Check(
    "draw_word",
    cases=[
        Case("HI, in the top row.", "HI", 0),
        Case("TIGER, in row 3.", "TIGER", 3),
        Case("a word with a repeated letter.", "SHEEP", 1),
        Case("nothing has been typed yet.", "", 2),
    ],
    trial=written,
    hints=[
        "`screen.text` needs four things: a column, a row, what to write, and a color.",
        "The column is `x`, and the row is `y`. Which letter of `word` belongs in column `x`?",
        "That letter is `word[x]`. Begin with `screen.text(x, y, `",
    ],
    mistakes=[
        Mistake(
            "whole_word",
            ("word[x]", "word"),
            "Every cell gets the whole word. Pick one letter out of it, with the index `x`.",
        ),
        Mistake(
            "first_letter",
            ("word[x]", "word[0]"),
            "Every cell gets the first letter. The index must change as the loop goes on: use `x`.",
        ),
        Mistake(
            "quoted",
            ("word[x]", '"word[x]"'),
            "With quotes, Python writes those very characters. Leave them off to get the letter.",
        ),
        Mistake("top_row", ("(x, y,", "(x, 0,"), "The word is always in row 0. Use the row `y`."),
    ],
)

ADD_LETTER = Check(
    "add_letter",
    cases=[
        Case("g is typed after TI.", "TI", "g"),
        Case("the first letter is typed, as a capital.", "", "T"),
        Case("the fifth letter is typed.", "TIGE", "r"),
        Case("a sixth letter is typed.", "TIGER", "s"),
        Case("a digit is typed.", "TI", "7"),
        Case("a space is typed.", "TI", " "),
        Case("a letter with an accent is typed.", "CAF", "é"),
    ],
    hints=[
        "Write one `if` with two tests, joined by `and`. One uses `isalpha`, and one uses `len`.",
        "The test is `letter.isalpha() and len(typed) < 5`.",
        "Under the `if`, return `typed +` the capital. `letter.upper()` makes the capital.",
    ],
    mistakes=[
        Mistake(
            "small_letter",
            ("letter.upper()", "letter"),
            "The letter stays small. Add what `letter.upper()` returns.",
        ),
        Mistake(
            "six_letters",
            ("< 5", "< 6"),
            "A sixth letter gets in. There is room only while `len(typed)` is less than 5.",
        ),
        Mistake(
            "any_character",
            ("isalpha()", "isalpha"),
            "Digits and spaces get in. Test `letter.isalpha()`, with its round brackets.",
        ),
        Mistake(
            "in_front",
            ("typed + letter.upper()", "letter.upper() + typed"),
            "The new letter goes in front. Put `typed` first, and the letter after it.",
        ),
        Mistake(
            "either_test",
            (" and ", " or "),
            "One true test is enough for your function. Both must be true, so use `and`.",
        ),
    ],
)

ERASE = Check(
    "erase",
    cases=[
        Case("five letters have been typed.", "TIGER"),
        Case("the last letter is also earlier in the word.", "SEE"),
        Case("one letter has been typed.", "T"),
        Case("nothing has been typed.", ""),
    ],
    hints=[
        "You need a slice. It begins at the start, and stops before the last character.",
        "The last character's index is -1. The snake without its tail was `snake[:-1]`.",
    ],
    mistakes=[
        Mistake(
            "only_last",
            ("[:-1]", "[-1]"),
            "That is the last letter alone. A slice has a colon: stop before index -1.",
        ),
        Mistake(
            "drops_first",
            ("[:-1]", "[1:]"),
            "The first letter is erased. Keep the start, and stop before the last letter.",
        ),
        Mistake(
            "always_four",
            ("[:-1]", "[:4]"),
            "That works only for five letters. Count from the back, with -1.",
        ),
    ],
)

CLUE = Check(
    "clue",
    cases=[
        Case(tr_later("the word {word}.", word=word), word)
        for word in ("TIGER", "HORSE", "CAT", "GIRAFFE")
    ],
    hints=[
        "The first letter has index 0. Which index is the last, however long the word is?",
        "Return an f-string with two pairs of curly brackets, and three dots between them.",
        'Begin with `return f"{word[0]}...`',
    ],
    mistakes=[
        Mistake(
            "no_f",
            ('f"{', '"{'),
            "The curly brackets are not filled in. Put an `f` before the first quote.",
        ),
        Mistake("second_letter", ("[0]", "[1]"), "That is the second letter. Indexes begin at 0."),
        Mistake(
            "always_five",
            ("[-1]", "[4]"),
            "Index 4 is the last only in a word of five letters. Index -1 is always the last.",
        ),
    ],
)

SUBMIT = Check(
    "submit",
    cases=[
        Case(story, make_world(5, 6, typed=typed, guesses=guesses, secret="TIGER"))
        for story, typed, guesses in [
            ("the first guess is ready.", "HORSE", []),
            ("the second guess is ready.", "MOUSE", ["HORSE"]),
            ("only four letters have been typed.", "MOUS", ["HORSE"]),
            ("nothing has been typed.", "", []),
        ]
    ],
    watch=["guesses", "typed"],
    hints=[
        "Begin with an `if` that compares `len(world.typed)` with 5.",
        "Two lines go under the `if`. The first is `world.guesses.append(world.typed)`.",
        'The empty string is two quotes with nothing between them: `world.typed = ""`',
    ],
    mistakes=[
        Mistake(
            "not_cleared",
            ('world.typed = ""', "pass"),
            'The letters stay, and fill the next row too. Set `world.typed` to `""`.',
        ),
        Mistake(
            "any_length",
            ("len(world.typed) == 5", "True"),
            "A short word counts as a guess. First test that it has 5 letters.",
        ),
        Mistake(
            "always_cleared",
            ('        world.typed = ""', '    world.typed = ""'),
            "Enter wipes a half-typed word. Indent that line, so that it is under the `if`.",
        ),
        Mistake(
            "cleared_first",
            (".append(world.typed)", '.append("")'),
            "The guess in the list is empty. Append `world.typed` before you clear it.",
        ),
    ],
)

OPENS_DOOR = Check(
    "opens_door",
    kind="bug hunt",
    cases=[
        Case("the password is typed in small letters.", "open", "OPEN"),
        Case("the password is typed in capitals.", "OPEN", "OPEN"),
        Case("a wrong word is typed.", "shut", "OPEN"),
        Case("half of the password is typed.", "OP", "OPEN"),
        Case("another password is typed, in a mix of both.", "Tiger", "TIGER"),
    ],
    hints=[
        "Only capitals open the door. So is `typed` in capitals when it is compared?",
        "`typed.upper()` returns a new string, and leaves `typed` as it was. Where does it go?",
        "Store the new string: begin that line with `typed = `",
    ],
    mistakes=[
        Mistake(
            "thrown_away",
            starter("word_game", "opens_door"),
            "Small letters still fail. `upper` returns a new string, and nothing keeps it.",
        ),
        Mistake(
            "small_only",
            ("upper", "lower"),
            "Now nothing opens the door. The password is in capitals, so `typed` must be too.",
        ),
    ],
)
