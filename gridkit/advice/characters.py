"""Characters that look like Python's own, or like nothing at all, and are not."""

import re
import unicodedata

from gridkit.language import tr, tr_later

_TEXT_OR_COMMENT = re.compile(r"\".*?\"|'.*?'|#.*")
_LOOK_ALIKE_SCRIPTS = {
    "CYRILLIC": tr_later(
        "One letter of `{marked}` is Cyrillic, and only looks Latin. Type the name again."
    ),
    "GREEK": tr_later(
        "One letter of `{marked}` is Greek, and only looks Latin. Type the name again."
    ),
}
_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "×": "*", "÷": "/"}


def in_line(line: str) -> str:
    """Return advice that marks the first such character outside the line's texts, or nothing."""
    code = _TEXT_OR_COMMENT.sub(lambda found: " " * len(found[0]), line)
    for place, letter in enumerate(code):
        if letter.isascii() or f"a{letter}".isidentifier():
            continue
        name = unicodedata.name(letter, "").lower()
        if not letter.strip() or not letter.isprintable():
            marked = f"{line[:place]}▶␣◀{line[place + 1 :]}".strip()
            # Translators: {name} is a character's Unicode name, which is always in English.
            return tr(
                "This line has a {name} that you cannot see: `{marked}`. Type that part again.",
                name=name,
                marked=marked,
            )
        marked = f"{line[:place]}▶{letter}◀{line[place + 1 :]}".strip()
        plain = _PLAIN.get(letter) or unicodedata.normalize("NFKC", letter)
        how = (
            tr("Type `{plain}` in its place.", plain=plain)
            if plain.isascii()
            else tr("Take it out.")
        )
        # Translators: {name} is a character's Unicode name, which is always in English.
        return (
            tr("Python does not know this sign, a {name}: `{marked}`.", name=name, marked=marked)
            + " "
            + how
        )
    return ""


def in_name(name: str) -> str:
    """Return advice that marks a letter of another alphabet in a Latin name, or nothing."""
    for place, letter in enumerate(name) if re.search("[A-Za-z]", name) else ():
        if (script := unicodedata.name(letter, "?").split()[0]) in _LOOK_ALIKE_SCRIPTS:
            marked = f"{name[:place]}▶{letter}◀{name[place + 1 :]}"
            return tr(_LOOK_ALIKE_SCRIPTS[script], marked=marked)
    return ""
