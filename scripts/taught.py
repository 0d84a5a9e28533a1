"""Finds the Python that a lesson's code uses before any lesson's words have taught it.

A piece is a statement, operator or kind of value, a built-in function, or a method of a built-in
type. Words teach a piece when they give its term in bold, or show it as inline code. That shows
that it is introduced, and not how well. `python -m scripts.taught` lists the faults.
"""

import ast
import builtins
import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache

from gridkit.course import glossary
from gridkit.teacher import notebooks
from scripts.course_plan import all_parts, lessons

# What the course asks of a learner who skips the warm-up.
BASICS = frozenset(["variable", "if", "else", "==", "<", ">", "for", "range()", "print()"])
BASICS |= {"list", "index", "def", "return"}
# After these words, the cells up to the next words are only to be run.
_UNREAD = re.compile("need not understand|do not have to study")
_KEYWORDS = (
    "If For While Break Continue Pass Return Assert With Try Raise Global Lambda And Or Not In Is"
)
# Each kind of node that has a keyword or a sign, which the words must show as code.
_SIGNS = {
    **{name: name.lower() for name in _KEYWORDS.split()},
    "FunctionDef": "def", "ClassDef": "class", "Delete": "del", "NotIn": "not in", "IsNot": "is",
    "Eq": "==", "NotEq": "!=", "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "Mult": "*",
    "Div": "/", "FloorDiv": "//", "Mod": "%", "Pow": "**", "BitAnd": "&", "BitOr": "|",
    "Invert": "~",
}  # fmt: skip
_TERMS = {
    "Assign": "variable", "List": "list", "Subscript": "index", "Tuple": "tuple", "Slice": "slice",
    "Dict": "dictionary", "Set": "set", "JoinedStr": "f-string", "ListComp": "comprehension",
    "GeneratorExp": "comprehension", "DictComp": "comprehension", "SetComp": "comprehension",
    "IfExp": "a if b else c", "AugAssign": "+=",
}  # fmt: skip
# What needs no words of its own. Any other kind of node is a piece, under its name in `ast`.
_PLAIN = (
    "Module Expr Name Load Store Del Constant Call Attribute keyword arguments arg Import "
    "ImportFrom alias BinOp UnaryOp BoolOp Compare Add Sub USub UAdd FormattedValue comprehension "
    "withitem ExceptHandler"
)
_SHOWN_AS = {
    "a if b else c": r"\S if .+ else \S",
    "+=": r"[-+*]=",
    "comprehension": r"\S for .+ in ",
    "a < b < c": r"[<>]=? [\w.]+ [<>]",
    "Starred": r"(?<![\w *])\*\w|, \*\w",
}
_METHODS = {name for kind in (str, list, dict, set) for name in dir(kind) if name[0] != "_"}


def used(code: str) -> set[str]:
    """Return the pieces of Python in some code."""
    nodes = list(ast.walk(ast.parse(code)))
    return {piece for node in nodes for piece in _pieces(node)}


def _pieces(node: ast.AST) -> Iterator[str]:
    kind = type(node).__name__
    if kind not in _PLAIN.split():
        yield _SIGNS.get(kind) or _TERMS.get(kind, kind)
    match node:
        case ast.If(orelse=[ast.If() as inner]) if inner.col_offset == node.col_offset:
            yield "elif"
        case ast.If(orelse=[_, *_]):
            yield "else"
        case ast.Compare(ops=[_, _, *_]):
            yield "a < b < c"
        case ast.FunctionDef(decorator_list=[_, *_]):
            yield "decorator"
        case ast.Constant(value=None):
            yield "None"
        case ast.Call(func=ast.Name(id=name)) if hasattr(builtins, name):
            yield f"{name}()"
        case ast.Call(func=ast.Attribute(attr=name)) if name in _METHODS:
            yield f".{name}()"


def teaches(words: str, piece: str) -> bool:
    """Return whether some Markdown introduces a piece."""
    if piece in (*_TERMS.values(), "decorator", "class") and re.search(
        rf"\*\*[\w ]*{re.escape(piece)}s?\*\*", words
    ):
        return True
    name = re.escape(piece.removesuffix("()").removeprefix("."))
    edge = r"\w" if piece[-1].isalpha() or piece.endswith("()") else r"[-+*/<>=!]"
    if piece in _TERMS.values() and piece not in _SHOWN_AS:
        return False
    shown = _SHOWN_AS.get(piece, rf"(?<!{edge}){name}(?!{edge})")
    return any(re.search(shown, code) for code in re.findall(r"`([^`\n]+)`", words))


@cache
def sections(lesson: str) -> list[tuple[str, bool, list[tuple[str, set[str]]]]]:
    """Return each section's part, whether all who take that part read it, and its cells.

    A cell is its words, and the pieces that its code uses. The opening belongs to part 1, and a
    section such as "Further" to the part above it.
    """
    source, plan, _ = lessons()[lesson]
    both = (
        json.loads(notebooks.notebook(source, plan, solved))["cells"] for solved in (False, True)
    )
    found: list[tuple[str, bool, list[tuple[str, set[str]]]]] = [(f"{lesson} 1", True, [])]
    words = ""
    for blank, solved in zip(*both):
        text = "".join(solved["source"])
        if solved["cell_type"] == "code":
            codes = [] if _UNREAD.search(words) else ["".join(blank["source"]), text]
            found[-1][2].append(("", _in_any(codes)))
            continue
        if text.startswith(glossary.HEADING):
            break
        if heading := re.match(r"## (?:Part (\d+))?", text):
            is_opening = len(found) == 1
            part = f"{lesson} {heading[1]}" if heading[1] else found[-1][0]
            if heading[1] or not is_opening:
                found.append((part, bool(heading[1]), []))
        samples = re.findall(r"^~~~python\n(.*?)^~~~", text, re.M | re.S)
        words = re.sub(r"^~~~.*?^~~~", "", glossary.unlinked(text), flags=re.M | re.S)
        found[-1][2].append((words, _in_any(map(textwrap.dedent, samples))))
    return found


def _in_any(codes: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for code in codes:
        try:
            found |= used(code)
        except SyntaxError:  # a fragment, or a starter with a bug
            continue
    return found


def words_of(parts: Iterable[str]) -> str:
    """Return all the words that a learner reads in these parts."""
    return "\n".join(
        words
        for name in parts
        for part, is_read, cells in sections(name.split()[0])
        if part == name and is_read
        for words, _ in cells
    )


def needed_by(name: str) -> set[str]:
    """Return the parts that every route takes before this one."""
    near = all_parts()[name].listed("needs")
    return {*near, *(far for one in near for far in needed_by(one))}


def known_in(lesson: str) -> frozenset[str]:
    """Return the pieces that a lesson may take as known."""
    return frozenset() if lesson in ("welcome", "warm_up") else BASICS


def faults(name: str, before: Iterable[str] = ()) -> list[str]:
    """Return what a part uses untaught, after only the parts `before`, or else those it needs."""
    lesson = name.split()[0]
    read, seen, found = words_of(before or needed_by(name)), set(known_in(lesson)), []
    for part, is_read, cells in sections(lesson):
        if part != name:
            continue
        if not is_read:  # it follows all of the lesson's parts above it
            above = list(all_parts())[: list(all_parts()).index(name)]
            read += words_of(one for one in above if one.split()[0] == lesson)
        heading = ""
        for words, pieces in cells:
            read += "\n" + words
            heading = words.partition("\n")[0] if words.startswith("#") else heading
            found += [
                f"{name}, {heading}: {p}" for p in sorted(pieces - seen) if not teaches(read, p)
            ]
            seen |= pieces
    return found


if __name__ == "__main__":
    for name in all_parts():
        for fault in faults(name):
            print(fault)
