"""The lines of Python in a cell that mean something to gridkit. The cell may have errors."""

import re

_STRING = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
_VERBS = "check|hint|jumble|solution|borrow"
_ALONE = r"""\( *["']?\w+["']? *\) *(?:\n|\Z)"""

# Lesson("snake"), with the lesson's name as its group.
LESSON = re.compile(r"""^[^#\n]{0,80}?\bLesson\(\s*["'](\w+)["']""", re.M)
# The second group is the learner's name, with its quotes.
NAME = re.compile(rf"^([^#\n]{{0,200}}?\blearner\s*=\s*)({_STRING})", re.M)
# A whole line that only makes the lesson.
START = re.compile(rf"^lesson = Lesson\({_STRING}, *learner *= *{_STRING} *\) *(?:\n|\Z)", re.M)
# lesson.hint("move"), to the end of its line. The groups are the method and the step.
CALL = re.compile(rf"""^[ \t]*lesson\.({_VERBS})\(\s*["']?(\w+)["']?\s*\).*""", re.M)
CHECK = re.compile(rf"^lesson\.check{_ALONE}", re.M)
# A line that does what a card's button does, even if it is switched off with a #.
HELP = re.compile(rf"^#? *lesson\.(?:hint|jumble|solution|borrow){_ALONE}", re.M)
# A comment is the group "comment". A # inside quotes is matched with its string, and so skipped.
COMMENT = re.compile(rf"(?s:\"{{3}}.*?\"{{3}}|'{{3}}.*?'{{3}})|{_STRING}|(?P<comment>#.*)")


def learner(code: str) -> str:
    """Return the first name that is given as `learner=`, or an empty text."""
    names = (re.sub(r"\\(.)", r"\1", name[1:-1]).strip() for _, name in NAME.findall(code))
    return next(filter(None, names), "")[:200]


def nameless(code: str) -> str:
    """Return the code without the learner's name."""
    return NAME.sub(r'\1""', code)


def without_comments(code: str) -> str:
    """Return the code without the lines that are empty or only a comment."""
    lines = (line.rstrip() for line in code.splitlines())
    return "\n".join(line for line in lines if line and not line.lstrip().startswith("#"))
