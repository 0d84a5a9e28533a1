"""Writing into a learner's folder: a file is there whole or not at all."""

import itertools
import os
import re
import secrets
import shutil
from pathlib import Path, PurePath

KEPT = re.compile(r"\.before-update(?:-\d+)?")


def is_kept(path: PurePath) -> bool:
    """Is this the old file that an update left beside a notebook?"""
    return bool(KEPT.search(path.name))


def create(target: Path, content: bytes) -> bool:
    """Write a file unless its name is taken."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        target.unlink()  # or half a notebook would be kept as the learner's work
        raise
    return True


def keep(path: Path, content: bytes) -> Path:
    """Save a file's old content beside it, under a name that is free."""
    ends = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (path.with_name(f"{path.stem}.before-update{end}{path.suffix}") for end in ends)
    kept = next(name for name in names if create(name, content))
    shutil.copystat(path, kept)
    return kept


def write(target: Path, content: bytes, instead_of: bytes | None = None) -> bool:
    """Write in one move. With `instead_of`, only if the file still holds that."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if instead_of is not None:
            shutil.copymode(target, draft)
            if target.read_bytes() != instead_of:
                return False
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return True
