"""Finds the files that were handed in, in folders and zips. Nothing is unpacked to disk."""

import contextlib
import io
import os
import stat
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple, NoReturn

FILE_BYTES = 50_000_000  # a notebook, or a zip inside a zip
ZIP_BYTES = 2_000_000_000  # unpacked, with the zips inside it
ZIP_FILES = 50_000
_ZIP_DEPTH = 3
# What systems, and the course itself, put beside a learner's notebooks.
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "site-packages", "node_modules"}
_CLUTTER |= {"report.html", "report.csv", "report.stamp.js", "report.page.js"}
_PICTURES = (".svg", ".png")


class Unusable(Exception):
    """Why one file is left out."""


class LeftOut(NamedTuple):
    path: PurePath
    reason: str


class File(NamedTuple):
    path: PurePath  # a zip counts as a folder
    size: int
    open: Callable[[], IO[bytes]]
    changed: int = 0  # when, for a file on disk
    share: float = 0  # of the outermost zip's files that come before it

    def read(self, starts: tuple[bytes, ...] = (b"",)) -> bytes:
        """The whole file, if it begins with one of `starts`, and otherwise only its beginning."""
        try:
            with self.open() as stream:
                head = stream.read(64)
                if not head.lstrip().startswith(starts):
                    return head
                if self.size > FILE_BYTES:
                    raise Unusable(f"It is over the limit of {FILE_BYTES // 10**6} MB for a file.")
                return head + stream.read(FILE_BYTES)
        except Unusable:
            raise
        except Exception as error:  # each way of packing has errors of its own
            why = "it needs a password" if "password" in str(error) else error
            raise Unusable(f"It cannot be read: {getattr(error, 'strerror', why)}.") from None


def on_disk(paths: Sequence[Path]) -> list[File]:
    return list({file.path: file for path in paths for file in _walk(path.resolve())}.values())


def inside(file: File) -> Iterator[File]:
    """The file, or a zip's files. Each can be read only until the next is asked for."""
    return _expand(file, _ZipBudget(), 0)


def _is_clutter(path: PurePath) -> bool:
    hidden = any(part.startswith(".") or part.lower() in _CLUTTER for part in path.parts)
    return hidden or (path.parent.name == "pictures" and path.suffix in _PICTURES)


def _refused(path: PurePath, reason: str) -> File:
    def refuse() -> NoReturn:
        raise Unusable(reason)

    return File(path, 0, refuse)


def _walk(path: Path) -> Iterator[File]:
    try:
        found = path.lstat()
        names = sorted(os.listdir(path)) if stat.S_ISDIR(found.st_mode) else []
    except FileNotFoundError:  # it went a moment ago
        return
    except OSError as error:
        yield _refused(path, f"It cannot be read: {error.strerror}.")
        return
    if stat.S_ISLNK(found.st_mode):
        yield _refused(path, "It is a link, and links are not followed.")
    elif stat.S_ISREG(found.st_mode):
        yield File(path, found.st_size, lambda: path.open("rb"), found.st_mtime_ns)
    if {"gridkit", "lessons", "pyproject.toml"} <= set(names):  # a hub's copy of the repository
        names = [name for name in names if name.endswith(("lessons", ".ipynb"))]
    for name in names:
        if not _is_clutter(PurePath("pictures" if path.name == "pictures" else "", name)):
            yield from _walk(path / name)


class _ZipBudget:
    """What is left of one zip's limits."""

    size, count = ZIP_BYTES, ZIP_FILES

    def take(self, entries: list[zipfile.ZipInfo]) -> None:
        self.size -= sum(entry.file_size for entry in entries)
        self.count -= len(entries)
        if self.size < 0 or self.count < 0:
            limit = f"{ZIP_BYTES // 10**9} GB or {ZIP_FILES:,} files"
            raise Unusable(f"Unpacked, it is over the limit of {limit} for a zip.")


def _expand(file: File, budget: _ZipBudget, depth: int) -> Iterator[File]:
    if file.path.suffix.lower() != ".zip":
        yield file
        return
    with contextlib.ExitStack() as opened:
        try:
            if depth == _ZIP_DEPTH:
                raise Unusable(f"It lies inside {_ZIP_DEPTH} other zips, which is the limit.")
            if file.size > ZIP_BYTES:
                raise Unusable(f"It is over the limit of {ZIP_BYTES // 10**9} GB for a zip.")
            stream = io.BytesIO(file.read()) if depth else opened.enter_context(file.open())
            archive = opened.enter_context(zipfile.ZipFile(stream))
            budget.take(archive.infolist())
        except Unusable as reason:
            yield _refused(file.path, str(reason))
            return
        except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
            yield _refused(file.path, "It is a damaged zip, or not a zip. Download it again.")
            return
        for index, entry in enumerate(archive.infolist()):
            name = _name(entry).replace("\\", "/")
            path = PurePath(*(part for part in name.split("/") if part.strip(".")))
            if not name.endswith("/") and not _is_clutter(path):
                share = file.share if depth else index / len(archive.infolist())
                inner = File(
                    file.path / path, entry.file_size, partial(archive.open, entry), 0, share
                )
                yield from _expand(inner, budget, depth + 1)


def _name(entry: zipfile.ZipInfo) -> str:
    """Return a zip entry's name. A Mac writes UTF-8 names without marking them so."""
    if not entry.flag_bits & 0x800:
        with contextlib.suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename
