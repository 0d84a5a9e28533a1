"""Why Python could not read a cell, in a beginner's words."""

import ast
import keyword
import re

from gridkit.advice import characters, spelling
from gridkit.language import tr, tr_later

_ADVICE = [
    ("instead of '='", tr_later("To compare two values, write `==`. One `=` stores a value.")),
    ("expected ':'",
        tr_later("A line that begins with `def`, `if`, `else`, `for` or `while` ends with `:`.")),
    ("f-string",
        tr_later("In an f-string, each `{` needs its `}`, with a whole value between them.")),
    ("line continuation", tr_later("To divide, write `/`. Python has no use for a `\\` here.")),
    ("illegal expression for augmented",
        tr_later("`+=` changes one variable. Give x and y a line each.")),
    ("not properly in loop|outside loop",
        tr_later("This word works only inside a `for` or a `while`. To leave a function early, "
            "use `return`.")),
    ("expected an indented block",
        tr_later("The lines under a `:` must start four spaces further in.")),
    ("unexpected indent",
        tr_later("This line starts further in than the one before it. Line them up.")),
    ("unindent|inconsistent use",
        tr_later("This line does not start in the same column as the lines that it belongs "
            "with. Each level is four spaces.")),
    ("outside function",
        tr_later("This line is outside the function. Start it four spaces further in.")),
    ("never closed", tr_later("A bracket opens on this line and never closes.")),
    ("does not match",
        tr_later("One bracket is still open when another kind closes. Pair them up from the "
            "inside out: each `(` with a `)`, and each `[` with a `]`.")),
    ("unmatched", tr_later("A closing bracket here has no opening one of its kind.")),
    ("unterminated", tr_later("Some text opens with a quote, and has no quote at its end.")),
    ("forget parentheses", tr_later("A pair needs its round brackets here: `(x, y)`.")),
    ("forgot a comma",
        tr_later("Is a comma or an operator missing between two values? If they are words of a "
            "text, put the text in quotes.")),
    ("positional argument follows keyword",
        tr_later("A comma begins a new value, so a decimal number takes a point: `0.5`. After a "
            "value with a name and `=`, each value needs a name.")),
    ("invalid character|non-printable",
        tr_later("Python does not know one of the signs here. If you pasted the line, type it "
            "again.")),
    ("invalid decimal", tr_later("A name cannot begin with a digit. To multiply, write `*`.")),
]  # fmt: skip
# These are surer than Python's own guess.
_FIRST = [
    (r"=[<>]|=!", tr_later("The `=` comes second: `<=`, `>=` and `!=`.")),
    (r"^\s*else +if\b", tr_later("Python writes `else if` as one word: `elif`.")),
    (r"^\s*else +[^\s:]", tr_later("`else` takes no test. For one more test, there is `elif`.")),
    (r"^\s+def \w+\(.*\)\s*:?\s*$",
        tr_later("`def` makes a new function. To call one, write only its name and its brackets.")),
    (r"\w\. +\d", tr_later("A comma, and not a dot, goes between two values.")),
]  # fmt: skip
_SLIPS = [
    (r"\b(if|elif|while)\b.*[^=!<>]=[^=<>]", _ADVICE[0][1]),
    (r"^\s*(def|if|elif|else|for|while)\b[^:]*;\s*$",
        tr_later("A line that begins with `def`, `if`, `else`, `for` or `while` ends with `:`. "
            "This one has a `;`.")),
    (r"(?<!if|nd|or|is|le|rn) +not +(?!in\b)\w",
        tr_later("To ask whether two values differ, write `!=`.")),
    (r"^\s*(if|elif|while) +\w+, *\w+ ",
        tr_later("A pair needs its round brackets here: `(x, y)`.")),
    (r"^\s*(if|elif|while) [^(]*[=!]= *[^,(]+,",
        tr_later("A pair needs its round brackets here: `(x, y)`.")),
    (r"&&|\|\|", tr_later("Python joins tests with the words `and` and `or`.")),
    (r"\+\+\s*$", tr_later("Python has no `++`. To add one, write `+= 1`.")),
    (r"\b(or|and) +[<>=!]",
        tr_later("Each side of `and` or `or` must be a whole test, with its own name.")),
    (r"^\s*(else|elif)\b.*:",
        tr_later("An `else` or `elif` starts in the same column as its `if`, and follows right "
            "after that `if`'s lines. `else` takes no test.")),
    (r"[=(] *[\w.]+ +x +[\w(]", tr_later("To multiply, write `*`. To Python, `x` is only a name.")),
    (r"\breturn *=", tr_later("`return` takes no `=`. The value goes straight after it.")),
    (r"\breturn\b[^(]*[^=!<>]=[^=]",
        tr_later("A `return` line cannot store with `=`. It takes only the value.")),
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
        advice = tr(
            "Line {tabbed} starts with a tab, and other lines with spaces: `{marked}`. Put four "
            "spaces in place of each tab.",
            tabbed=tabbed,
            marked=marked,
        )
    elif isinstance(error, IndentationError) and next(filter(str.strip, lines), "x")[0] == " ":
        advice = tr(
            "The first line starts with spaces, as pasted code often does. Select the pasted "
            "lines, and press Shift+Tab until that one starts at the left edge."
        )
    if "indented block" in error.msg and re.match(r"\s*(else|elif)\b", line):
        advice = tr(
            "The test above this line needs a line of code under it. A comment is not enough."
        )
    return f"{type(error).__name__}: {error.msg}", number, line.strip()[:200], advice


def _advise(message: str, line: str) -> str:
    # Two words side by side, of which the first is nearly one of Python's own.
    if (first := re.match(r"\s*([A-Za-z]+)(?: +[\w\"'(\[-]|:\s*$)", line)) and (
        not keyword.iskeyword(first[1])
        and (close := spelling.nearest(first[1], keyword.kwlist, 0.66))
        and "indent" not in message
    ):
        return tr(
            "Python does not know the word `{word}`. Did you mean `{keyword}`?",
            word=first[1],
            keyword=close[0],
        )
    if "cannot assign" in message and not re.match(r"\s*(if|elif|while|return)\b", line):
        return tr("Left of `=` goes the place to store in: a name, or an item in square brackets.")
    code = re.sub("\".*?\"|'.*?'", "text", line).partition("#")[0]
    if re.search(r"[(,=] *#[0-9a-fA-F]{3,8}\b", re.sub("\".*?\"|'.*?'", "text", line)):
        return tr(
            "A color needs quotes. Without them, `#` turns the rest of the line into a comment."
        )
    for patterns, text in ((_FIRST, code), (_ADVICE, message), (_SLIPS, code)):
        for pattern, advice in patterns:
            if re.search(pattern, text):
                return tr(advice)
    return tr("Look at this line and the one before it. Is a `:`, a bracket or a quote missing?")
