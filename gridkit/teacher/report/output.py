"""Writes the report's files. An earlier report is replaced, but nothing else is."""

import hashlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from gridkit.teacher.copies import disk
from gridkit.teacher.failure import Failure
from gridkit.teacher.report import page, sheet
from gridkit.teacher.report.submissions import ClassResults

PAGE, SHEET = "report.html", "report.csv"
# A page opened from a file cannot fetch, but it can load a script. So no server is needed.
_STAMP, _NEWS = "report.stamp.js", "report.page.js"
_IS_OURS: dict[str, Callable[[bytes], bool]] = {
    PAGE: lambda content: page.SIGN in content[:300],
    SHEET: sheet.is_ours,
    _STAMP: lambda content: content.startswith(b"gridkitStamp("),
    _NEWS: lambda content: content.startswith(b"gridkitPage("),
}


def check_free(out: Path, is_live: bool = False) -> None:
    for name in _IS_OURS if is_live else (PAGE, SHEET):
        _check(out / name)


def _check(path: Path) -> None:
    if path.exists() and not _IS_OURS[path.name](path.read_bytes()):
        raise Failure(
            f"{path} is not a gridkit report, or has been added to. Move it, or use --out FOLDER."
        )


def _put(path: Path, text: str, encoding: str = "utf-8") -> None:
    _check(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        disk.write(path, text.encode(encoding, "replace"))
    except PermissionError:
        raise Failure(f"{path} cannot be written. Is it open in another program?") from None


def write(out: Path, found: ClassResults, is_live: bool = False) -> None:
    main = page.sections(found)
    stamp = hashlib.sha256(main.encode("utf-8", "replace")).hexdigest()[:16] if is_live else ""
    if is_live:
        _put(out / _NEWS, f"gridkitPage({json.dumps(stamp)}, {json.dumps(main)})")
        _put(out / _STAMP, f"gridkitStamp({json.dumps(stamp)}, {time.time()})")
    _put(out / PAGE, page.whole(main, stamp))
    # Excel takes a CSV for UTF-8 only if it has a byte-order mark.
    _put(out / SHEET, sheet.text(found), "utf-8-sig")


def show_life(out: Path) -> None:
    """Renew the stamp's time, so that an open page knows that the watch is still running."""
    start = (out / _STAMP).read_text("utf-8").partition(",")[0]
    _put(out / _STAMP, f"{start}, {time.time()})")


def stop(out: Path) -> None:
    """Delete the live files, so that an open page says that it is no longer kept current."""
    for name in (_STAMP, _NEWS):
        (out / name).unlink(missing_ok=True)
