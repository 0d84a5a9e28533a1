"""Writes commands for a user to type, in a form that works however gridkit was started."""

import re
import shlex
import shutil
import sys
from pathlib import Path


def gridkit(*words: str | Path) -> str:
    return _line("gridkit", *words) if _is_ours("gridkit") else python("-m", "gridkit", *words)


def python(*words: str | Path) -> str:
    return _line("python" if _is_ours("python") else _interpreter(), *words)


def _is_ours(program: str) -> bool:
    """Return whether that name, typed in this terminal, runs this environment's program."""
    found = shutil.which(program)
    return bool(found and Path(found).parent == Path(sys.executable).parent)


def _interpreter() -> Path:
    """Return Python's path, relative if possible: PowerShell will not run a quoted path."""
    path = Path(sys.executable)
    return path.relative_to(Path.cwd()) if Path.cwd() in path.parent.parents else path


def _line(*words: str | Path) -> str:
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(re.sub(r"^(.*[^\w.:=\\/-].*)$", r'"\1"', str(word)) for word in words)
