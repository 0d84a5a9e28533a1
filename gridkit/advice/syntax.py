"""Why Python could not read a cell, in a beginner's words."""

import ast
import difflib
import keyword
import re

from gridkit.advice import characters

_COLON = "A line that begins with `def`, `if`, `else`, `for` or `while` ends with `:`."
_ADVICE = [
    ("instead of '='", "To compare two values, write `==`. One `=` stores a value."),
    ("expected ':'", _COLON),
    ("f-string", "In an f-string, each `{` needs its `}`, with a whole value between them."),
    ("line continuation", "To divide, write `/`. Python has no use for a `\\` here."),
    ("illegal expression for augmented", "`+=` changes one variable. Give x and y a line each."),
    ("not properly in loop|outside loop", "This word works only inside a `for` or a `while`. To "
        "leave a function early, use `return`."),
    ("expected an indented block", "The lines under a `:` must start four spaces further in."),
    ("unexpected indent", "This line starts further in than the one before it. Line them up."),
    ("unindent|inconsistent use", "This line does not start in the same column as the lines that "
        "it belongs with. Each level is four spaces."),
    ("outside function", "This line is outside the function. Start it four spaces further in."),
    ("never closed", "A bracket opens on this line and never closes."),
    ("does not match", "One bracket is still open when another kind closes. Pair them up from the "
        "inside out: each `(` with a `)`, and each `[` with a `]`."),
    ("unmatched", "A closing bracket here has no opening one of its kind."),
    ("unterminated", "Some text opens with a quote, and has no quote at its end."),
    ("forget parentheses", "A pair needs its round brackets here: `(x, y)`."),
    ("forgot a comma", "Is a comma or an operator missing between two values?"),
    ("invalid character|non-printable", "Python does not know one of the signs here. If you "
        "pasted the line, type it again."),
    ("invalid decimal", "A name cannot begin with a digit. To multiply, write `*`."),
]  # fmt: skip
# These are surer than Python's own guess.
_FIRST = [
    (r"=[<>]|=!", "The `=` comes second: `<=`, `>=` and `!=`."),
    (r"^\s*else +if\b", "Python writes `else if` as one word: `elif`."),
    (r"^\s*else +[^\s:]", "`else` takes no test. For one more test, there is `elif`."),
    (r"^\s+def \w+\(.*\)\s*:?\s*$", "`def` makes a new function. To call one, write only its "
        "name and its brackets."),
    (r"\w\. +\d", "A comma, and not a dot, goes between two values."),
]  # fmt: skip
_SLIPS = [
    (r"\b(if|elif|while)\b.*[^=!<>]=[^=<>]", _ADVICE[0][1]),
    (r"^\s*(def|if|elif|else|for|while)\b[^:]*;\s*$", f"{_COLON} This one has a `;`."),
    (r"(?<!if|nd|or|is|le|rn) +not +(?!in\b)\w", "To ask whether two values differ, write `!=`."),
    (r"^\s*(if|elif|while) +\w+, *\w+ ", "A pair needs its round brackets here: `(x, y)`."),
    (r"^\s*(if|elif|while) [^(]*[=!]= *[^,(]+,", "A pair needs its round brackets here: `(x, y)`."),
    (r"&&|\|\|", "Python joins tests with the words `and` and `or`."),
    (r"\+\+\s*$", "Python has no `++`. To add one, write `+= 1`."),
    (r"\b(or|and) +[<>=!]", "Each side of `and` or `or` must be a whole test, with its own name."),
    (r"^\s*(else|elif)\b.*:", "An `else` or `elif` starts in the same column as its `if`, and "
        "follows right after that `if`'s lines. `else` takes no test."),
    (r"[=(] *[\w.]+ +x +[\w(]", "To multiply, write `*`. To Python, `x` is only a name."),
    (r"\breturn *=", "`return` takes no `=`. The value goes straight after it."),
    (r"\breturn\b[^(]*[^=!<>]=[^=]", "A `return` line cannot store with `=`. It takes only the "
        "value."),
]  # fmt: skip


def advise(error: SyntaxError, cell: str) -> tuple[str, int, str, str]:
    """Return the error's headline, its line's number and code, and advice."""
    if "incomplete input" in error.msg:  # that is all that IPython says, and at the cell's end
        try:
            ast.parse(cell)
        except SyntaxError as fuller:
            error = fuller
    lines = cell.splitlines() or [""]
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1]
    advice = characters.in_line(line) or _advise(error.msg, line)
    indents = "".join(re.findall(r"(?m)^[ \t]+", cell))
    if isinstance(error, IndentationError) and "\t" in indents and " " in indents:
        tabbed = next(n for n, one in enumerate(lines, 1) if re.match(" *\t", one))
        marked = lines[tabbed - 1].replace("\t", "▶⇥◀")
        advice = (
            f"Line {tabbed} starts with a tab, and other lines with spaces: `{marked}`. "
            f"Put four spaces in place of each tab."
        )
    elif isinstance(error, IndentationError) and next(filter(str.strip, lines), "x")[0] == " ":
        advice = (
            "The first line starts with spaces, as pasted code often does. Select the "
            "pasted lines, and press Shift+Tab until that one starts at the left edge."
        )
    if "indented block" in error.msg and re.match(r"\s*(else|elif)\b", line):
        advice = "The test above this line needs a line of code under it. A comment is not enough."
    return f"{type(error).__name__}: {error.msg}", number, line.strip()[:200], advice


def _advise(message: str, line: str) -> str:
    # Two words side by side, of which the first is nearly one of Python's own.
    if (first := re.match(r"\s*([A-Za-z]+)(?: +[\w\"'(\[-]|:\s*$)", line)) and (
        not keyword.iskeyword(first[1])
        and (close := difflib.get_close_matches(first[1].lower(), keyword.kwlist, 1, 0.66))
        and "indent" not in message
    ):
        return f"Python does not know the word `{first[1]}`. Did you mean `{close[0]}`?"
    if "cannot assign" in message and not re.match(r"\s*(if|elif|while|return)\b", line):
        return "Left of `=` goes the place to store in: a name, or an item in square brackets."
    code = re.sub("\".*?\"|'.*?'", "text", line).partition("#")[0]
    if re.search(r"[(,=] *#[0-9a-fA-F]{3,8}\b", re.sub("\".*?\"|'.*?'", "text", line)):
        return "A color needs quotes. Without them, `#` turns the rest of the line into a comment."
    for patterns, text in ((_FIRST, code), (_ADVICE, message), (_SLIPS, code)):
        for pattern, advice in patterns:
            if re.search(pattern, text):
                return advice
    return "Look at this line and the one before it. Is a `:`, a bracket or a quote missing?"
