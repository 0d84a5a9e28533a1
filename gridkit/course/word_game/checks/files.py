"""Part 3: lists of words, files, and the table of scores."""

from pathlib import Path
from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check, starter
from gridkit.program import sandbox


def loaded(function: Any, name: str, text_in_file: str) -> Any:
    """Return what the function loads from a file that holds this text."""
    with sandbox.current_or_new():
        Path(name).write_text(text_in_file, "utf-8")
        return function(name)


def added(function: Any, name: str, word: str, text_in_file: str) -> str:
    """Return the file's text after the function has added the word to it."""
    with sandbox.current_or_new():
        Path(name).write_text(text_in_file, "utf-8")
        function(name, word)
        return Path(name).read_text("utf-8")


GOOD_WORDS = Check(
    "good_words",
    cases=[
        Case("two good words.", "lemon mango"),
        Case("words that are too short or too long.", "a ripe peach and one banana"),
        Case("five characters that are not all letters.", "a lemon for 12345 cats!"),
        Case("words on two lines.", "Tiger horse\nZEBRA\n"),
        Case("no text at all.", ""),
    ],
    hints=[
        "`for word in text.split():` gives you one word at a time.",
        "Test two things, joined by `and`: its `len` is 5, and `word.isalpha()`.",
        "Under the `if`, append `word.upper()` to `words`.",
    ],
    mistakes=[
        Mistake(
            "small_letters",
            ("word.upper()", "word"),
            "The words stay in small letters, so no guess could match. Append them in capitals.",
        ),
        Mistake(
            "not_split",
            ("text.split()", "text"),
            "No word is found. A loop over a string gives single characters: `split` it first.",
        ),
        Mistake(
            "spaces_only",
            ("split()", 'split(" ")'),
            "Words at the end of a line are lost. With empty brackets, `split()` cuts there too.",
        ),
        Mistake(
            "any_characters",
            (" and word.isalpha()", ""),
            "Digits and signs get in, and the player cannot type those. Test `word.isalpha()` too.",
        ),
        Mistake(
            "any_length",
            ("len(word) == 5 and ", ""),
            "Words of every length get in. Keep only those whose `len` is 5.",
        ),
    ],
)

LOAD_WORDS = Check(
    "load_words",
    cases=[
        Case("a file with two words.", "fruit.txt", "lemon mango"),
        Case("a file with three lines.", "zoo.txt", "tiger cat\nhorse\nzebra\n"),
        Case("an empty file.", "empty.txt", ""),
    ],
    trial=loaded,
    hints=[
        "Begin like the cell that wrote the file. Use `name`, with no quotes, and another mode.",
        'Under `with open(name, "r", encoding="utf-8") as file:`, store `file.read()` in `text`.',
        "Then return `good_words(text)`.",
    ],
    mistakes=[
        Mistake(
            "one_string",
            ("good_words(text)", "text"),
            "That is the whole file as one string. `good_words` makes the list from it.",
        ),
        Mistake(
            "only_split",
            ("good_words(text)", "text.split()"),
            "Those are all of the words, as they are. `good_words` picks the good ones.",
        ),
        Mistake(
            "writing",
            ('"r"', '"w"'),
            'The mode `"w"` empties the file, and cannot read it. Use `"r"`. If your own file is '
            "empty now, run the cell that writes it again.",
        ),
        Mistake(
            "quoted",
            ("open(name", 'open("name"'),
            "The file is not found. Its name is in the variable `name`, so use no quotes.",
        ),
    ],
)

ADD_WORD = Check(
    "add_word",
    kind="bug hunt",
    cases=[
        Case("the file has one word.", "fruit.txt", "LEMON", "APPLE\n"),
        Case("the file has two words.", "zoo.txt", "ZEBRA", "TIGER\nHORSE\n"),
        Case("the file is empty.", "empty.txt", "MANGO", ""),
    ],
    trial=added,
    hints=[
        "Only the last word is left. What happens to the file each time that it is opened?",
        "Look at the three modes in step 11's table. Which one keeps what is there?",
        'Change the mode from `"w"` to `"a"`.',
    ],
    mistakes=[
        Mistake(
            "still_emptied",
            starter("word_game", "add_word"),
            "The old words are still lost. The file is emptied as soon as it is opened.",
        ),
        Mistake(
            "no_newline",
            (' + "\\n"', ""),
            "The next word would be stuck to this one. Keep the newline after it.",
        ),
    ],
)

TOP_FIVE = Check(
    "top_five",
    cases=[
        Case("the new score belongs in the middle.", [9, 4], 6),
        Case("the very first race.", [], 3),
        Case("a new record, and the table is full.", [9, 8, 6, 4, 2], 12),
        Case("the score is too low for a full table.", [9, 8, 6, 4, 2], 1),
        Case("the score equals an old one.", [7, 5], 7),
    ],
    changes_arguments=True,
    hints=[
        "Do three things, in this order: add the new score, sort, and keep the first five.",
        "`scores + [score]` is a list of them all. Give it to `sorted`, with `reverse=True`.",
        "Store the sorted list in a variable, and return its slice `[:5]`.",
    ],
    mistakes=[
        Mistake(
            "lowest_first",
            (", reverse=True", ""),
            "The lowest score comes first. Add `reverse=True` in the brackets of `sorted`.",
        ),
        Mistake("too_many", ("[:5]", ""), "The table grows past five. Return a slice of it."),
        Mistake(
            "top_four",
            ("[:5]", "[:4]"),
            "Only four are kept. A slice stops before its number, so `[:5]` has five items.",
        ),
        Mistake(
            "not_added",
            (" + [score]", ""),
            "The new score is left out. Add it to the list before you sort.",
        ),
    ],
)

SCORE_TABLE = Check(
    "score_table",
    cases=[
        Case("two scores.", [12, 9]),
        Case("one score.", [7]),
        Case("a full table, with a tie.", [15, 11, 11, 8, 3]),
        Case("nobody has raced yet.", []),
    ],
    hints=[
        "Begin with `lines = []`, and loop with `for index in range(len(scores)):`",
        'The table counts from 1, so a line is `f"{index + 1}. {scores[index]}"`.',
        'Append each line to `lines`. After the loop, return `"\\n".join(lines)`.',
    ],
    mistakes=[
        Mistake(
            "from_zero",
            ("index + 1", "index"),
            "The table begins at 0. Add 1 to the index for the number that is shown.",
        ),
        Mistake(
            "not_joined",
            ('"\\n".join(lines)', "lines"),
            "That is a list of lines. `join` them, to make one string.",
        ),
        Mistake(
            "no_glue",
            ('"\\n".join', '"".join'),
            'The scores are all on one line. The glue must be a newline, `"\\n"`.',
        ),
        Mistake("no_space", ("}. {", "}.{"), "Put one space after each dot."),
    ],
)
