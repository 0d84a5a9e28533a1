"""Short names for texts. Saved notebooks hold them, so neither function may ever change."""

import hashlib
import textwrap


def of_text(text: str) -> str:
    """Return the hash by which anyone can tell later whether a cell has been changed."""
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:10]


def fingerprint(code: str) -> str:
    """Return a hash of code that ignores its comments, decorators and empty lines."""
    lines = [line.rstrip() for line in textwrap.dedent(code).splitlines()]
    kept = [line for line in lines if line and not line.lstrip().startswith(("#", "@"))]
    return hashlib.sha256("\n".join(kept).encode("utf-8", "replace")).hexdigest()[:16]
