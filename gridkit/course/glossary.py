"""The course's terms, and the links from each one's first use in a lesson to its meaning.

Each notebook ends with the terms that it uses, so the links need no other file.
"""

import re
import unicodedata

from gridkit.language import tr

HEADING = "## Glossary"
TERMS = {
    "argument": "A value that you hand to a function when you call it.",
    "array": "A block of numbers that numpy can work on all at once.",
    "attribute": "A variable that belongs to an object, such as `world.score`.",
    "bug": "A mistake in code.",
    "call": "To run a function, by writing its name and round brackets.",
    "canvas": "An area of the page that code can draw on.",
    "class": "A plan for objects: what each one holds, and what it can do.",
    "comment": "Words after a `#`. They are for people, and Python skips them.",
    "decorator": "A line that starts with `@`. It hands over the function below it.",
    "dictionary": "Values that you look up by name, and not by place.",
    "edge case": "A case at the limit of a rule, such as the last column.",
    "event": "Something that happens to a program, such as a click.",
    "f-string": "Text with an `f` in front. Python fills in the values between its curly brackets.",
    "flood fill": "Spreading from one cell to its neighbors, and then to theirs.",
    "function": "Some lines with a name. They run when you call it.",
    "hook": "A function that you hand over, to be called when an event happens.",
    "indented": "Moved in by spaces, to show which lines belong together.",
    "index": "The number of an item's place. The first is 0.",
    "inheritance": "Making a class that starts with all that another class has.",
    "item": "One of the values in a list.",
    "list": "Several values in order, between square brackets.",
    "list comprehension": "A loop inside square brackets, which builds a list.",
    "loop": "Code that repeats its indented lines.",
    "mask": "An array of `True` and `False` that picks items from another array.",
    "matrix": "Numbers in rows and columns.",
    "method": "A function that belongs to an object. You call it with a dot.",
    "milestone": "A small piece of a project that you can see working.",
    "numpy": "A library for working on many numbers at once.",
    "object": "A value that has its own attributes and methods.",
    "offset": "How far something is moved, across and down.",
    "parameter": "A variable in the brackets of a `def` line. Each call gives it a value.",
    "pixel": "One of the tiny dots that make up a picture.",
    "pseudocode": "A program in plain words, indented like Python.",
    "queue": "A list in which things wait. The first one in is the first one out.",
    "recursion": "When a function calls itself, on a smaller piece of the job.",
    "set": "Values with no order and no repeats.",
    "slice": "A part of a list or of some text, such as `snake[1:]`.",
    "sprite": "A small picture in a game.",
    "string": "Text, written between quotes.",
    "test": "Code that tries other code, and compares the result with what should happen.",
    "tick": "One beat of a game's clock.",
    "transpose": "To swap the rows of a matrix with its columns.",
    "tuple": "A few values in round brackets, such as `(x, y)`. It cannot be changed.",
    "variable": "A name for a value.",
    "velocity": "A speed with a direction.",
}
# These are everyday words too, so they count as terms only in bold.
_ONLY_IN_BOLD = {"call", "class", "object", "set", "test"}
_PLURALS = {"class": "classes", "dictionary": "dictionaries", "index": "indexes"}
_PLURALS |= {"matrix": "matrices", "canvas": "canvases", "velocity": "velocities"}
_NO_PLURAL = {"indented", "inheritance", "numpy", "pseudocode", "recursion", "transpose"}
# A link cannot stand in code, a heading, a choice, a picture, HTML or another link.
_NO_LINK = (
    r"^~~~(?s:.*?)^~~~|`[^`\n]*`|^#.*|!\[.*?\]\([^)]*\)|"
    r"<details>(?s:.*?)</details>|<[a-z!/][^>]*>|\[[^\]]*\]\([^)]*\)"
)


def forms(term: str) -> str:
    """Return a term and its plural. A translation of this may list more forms."""
    return term if term in _NO_PLURAL else f"{term}, {_PLURALS.get(term, f'{term}s')}"


class Linker:
    """Takes one lesson's Markdown cells in order, and links the first use of each term."""

    def __init__(self) -> None:
        self._first_under: dict[str, str] = {}  # a heading, by term
        self._heading = ""
        self._title = tr("Glossary")
        self._forms = {term: re.split(" *, *", tr(forms(term)).strip()) for term in TERMS}
        self._terms = {form.lower(): term for term in TERMS for form in self._forms[term]}
        words = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True)))
        self._use = re.compile(rf"{_NO_LINK}|(?<![\w-])({words})(?![\w-])", re.M | re.I)

    def link(self, text: str) -> str:
        # Jupyter makes an anchor from a heading's words. Markup and quotes would change it.
        if heading := re.match(r"#+ ([\w ,:().-]+)$", text, re.MULTILINE):
            self._heading = heading[1]
        return self._use.sub(self._link, text)

    def _link(self, use: re.Match[str]) -> str:
        term = self._terms.get((use[1] or "").lower())
        is_bold = use.string.endswith("**", 0, use.start()) and use.string.startswith(
            "**", use.end()
        )
        if not term or term in self._first_under or (term in _ONLY_IN_BOLD and not is_bold):
            return use[0]
        self._first_under[term] = self._heading
        meaning = re.sub('[`"]', "", tr(TERMS[term]))
        return f'[{use[0]}]({anchor(self._title)} "{meaning}")'

    def section(self) -> str:
        """Return the glossary of the terms that were linked, each with a way back, or ""."""
        if not self._first_under:
            return ""
        rows = [
            (self._forms[term][0], tr(TERMS[term]), f"[{tr('Back')}]({anchor(heading)})")
            for term, heading in self._first_under.items()
        ]
        rows.sort(key=lambda row: unicodedata.normalize("NFD", row[0]))  # í goes with i
        top = [f"## {self._title}", "", f"| {tr('Term')} | {tr('Meaning')} | |", "|---|---|---|"]
        return "\n".join([*top, *(f"| {' | '.join(row)} |" for row in rows)])


def anchor(heading: str) -> str:
    """Return the address that Jupyter gives a heading."""
    return "#" + heading.replace(" ", "-")


def unlinked(text: str) -> str:
    """Return Markdown without its links to the glossary."""
    return re.sub(r'\[([\w -]+)\]\(#Glossary "[^"]*"\)', r"\1", text)
