"""Remembers the folders in which this user has built lessons of their own.

The report runs a lesson's checks file. It looks here, and never in the current folder, because
that may be one that a learner handed in.
"""

import contextlib
from pathlib import Path


def _list() -> Path:
    from jupyter_core.paths import jupyter_data_dir  # the report in a browser lacks it

    return Path(jupyter_data_dir()) / "gridkit" / "lesson-folders.txt"


def folders() -> list[Path]:
    """Return the remembered folders, the latest first."""
    with contextlib.suppress(OSError):
        return [Path(line) for line in _list().read_text("utf-8").splitlines() if line]
    return []


def remember(folder: Path) -> None:
    still_there = [known for known in [folder.resolve(), *folders()] if known.is_dir()]
    with contextlib.suppress(OSError):  # the report then asks for --lessons
        _list().parent.mkdir(parents=True, exist_ok=True)
        _list().write_text("\n".join(map(str, dict.fromkeys(still_there))), "utf-8")
