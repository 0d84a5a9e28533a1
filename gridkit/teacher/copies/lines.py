"""The lines of a code cell that mean something to gridkit."""

import re

from gridkit.coach import waiting_cells

_STRING = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
# The second group is the learner's name, with its quotes.
NAME = re.compile(rf"^([^#\n]*\bLesson\([^()]*?\blearner *= *)({_STRING})", re.M)
LESSON = re.compile(rf"^lesson = Lesson\({_STRING}, *learner *= *{_STRING} *\) *(?:\n|\Z)", re.M)
WAITS = re.compile(rf"\A# This cell (?:{'|'.join(waiting_cells.WORDS.values())}) steps? .*\n")
CALL = re.compile(r"""^ *lesson\.(check|hint|solution|borrow)\( *["']?(\w+)["']? *\)""", re.M)
_ALONE = r"""\( *["']?\w+["']? *\) *(?:\n|\Z)"""
CHECK = re.compile(rf"^lesson\.check{_ALONE}", re.M)
# What the card's buttons do, and the comment that stood above such a line in format 1.
HELP = re.compile(
    rf"^(?:#? *lesson\.(?:hint|solution|borrow){_ALONE}|# Stuck\? Delete the # .*\n?)", re.M
)


def nameless(text: str) -> str:
    return NAME.sub(r'\1""', text)


def substance(kind: str, text: str) -> str:
    """What is left of a cell without its layout, its comments and the line for the name."""
    if kind != "code":
        return " ".join(text.split())
    for rest in (LESSON.sub("", text), text):
        lines = [line.rstrip() for line in rest.splitlines()]
        if code := [line for line in lines if line and not line.lstrip().startswith("#")]:
            return "\n".join(code)
    return text
