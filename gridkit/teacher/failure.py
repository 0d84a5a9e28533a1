"""The error that a command reports in one line."""

import sys

_LONGEST_ON_WINDOWS = 247  # of a folder's path, unless an admin has allowed more


class Failure(Exception):
    """An error whose message is all that the user needs to see."""


def reason(error: OSError) -> str:
    """Return an OSError's reason. Windows misreports a path that is too long as not found."""
    if sys.platform == "win32" and len(str(error.filename)) > _LONGEST_ON_WINDOWS:
        return "the path is too long for Windows; use a folder near the top, like C:\\gridkit"
    return error.strerror or str(error)
