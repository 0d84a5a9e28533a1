"""Writes the report's files. An earlier report is replaced, but nothing else is."""

import hashlib
import json
import time
from pathlib import Path

from gridkit.teacher.copies import disk
from gridkit.teacher.failure import Failure
from gridkit.teacher.report import page, sheet
from gridkit.teacher.report.submissions import ClassResults

PAGE, SHEET = "report.html", "report.csv"
# A page opened from a file cannot fetch, but it can load a script. So no server is needed.
_STAMP, _NEWS = "report.stamp.js", "report.page.js"
_SIGNS = {PAGE: page.SIGN, _STAMP: b"gridkitStamp(", _NEWS: b"gridkitPage("}


def check_free(out: Path, is_live: bool = False) -> None:
    for name in (PAGE, SHEET, *[_STAMP, _NEWS] * is_live):
        _check(out / name)


def _check(path: Path) -> None:
    if path.exists() and not _is_ours(path):
        raise Failure(
            f"{path} is not a gridkit report, or has been changed. Move it, or use --out FOLDER."
        )


def _is_ours(path: Path) -> bool:
    """A sheet is ours while it has a hash that the page beside it names."""
    is_sheet = path.name == SHEET
    sign = _hash(path.read_bytes()).encode() if is_sheet else _SIGNS[path.name]
    signed = path.with_name(PAGE) if is_sheet else path
    return signed.exists() and sign in signed.read_bytes()[:300]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _put(path: Path, content: str | bytes) -> None:
    _check(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        disk.write(
            path, content.encode("utf-8", "replace") if isinstance(content, str) else content
        )
    except PermissionError:
        raise Failure(f"{path} cannot be written. Is it open in another program?") from None


def write(out: Path, found: ClassResults, is_live: bool = False) -> None:
    main, marks, old = page.sections(found), sheet.content(found), out / SHEET
    stamp = _hash(main.encode("utf-8", "replace")) if is_live else ""
    if is_live:
        _put(out / _NEWS, f"gridkitPage({json.dumps(stamp)}, {json.dumps(main)})")
        _put(out / _STAMP, f"gridkitStamp({json.dumps(stamp)}, {time.time()})")
    # The old sheet is named too, since it stays if a spreadsheet has it open.
    sheets = [marks, old.read_bytes()] if old.exists() and _is_ours(old) else [marks]
    _put(out / PAGE, page.whole(main, stamp, " ".join(map(_hash, sheets))))
    _put(old, marks)


def show_life(out: Path) -> None:
    """Renew the stamp's time, so that an open page knows that the watch is still running."""
    start = (out / _STAMP).read_text("utf-8").partition(",")[0]
    _put(out / _STAMP, f"{start}, {time.time()})")


def stop(out: Path) -> None:
    """Delete the live files, so that an open page says that it is no longer kept current."""
    for name in (_STAMP, _NEWS):
        (out / name).unlink(missing_ok=True)
