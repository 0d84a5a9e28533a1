"""Python source as text: picking definitions out of it, running it, and telling if it changed."""

import ast
import hashlib
import inspect
import linecache
import re
import textwrap
from functools import lru_cache
from types import CodeType
from typing import Any

from gridkit.notebooks import code_lines
from gridkit.notebooks.hashes import fingerprint


def tidy(source: str) -> str:
    return textwrap.dedent(source).strip("\n").rstrip()


def run(source: str, namespace: dict[str, Any], label: str = "answer") -> None:
    """exec, in such a way that errors and checks can still read the lines."""
    filename = f"<{label} {hashlib.sha256(source.encode()).hexdigest()[:8]}>"
    linecache.cache[filename] = (len(source), None, (source + "\n").splitlines(True), filename)
    exec(_compiled(source, filename), namespace)


@lru_cache(maxsize=256)
def _compiled(source: str, filename: str) -> CodeType:
    return compile(source, filename, "exec", dont_inherit=True)


@lru_cache(maxsize=256)
def definitions(source: str) -> dict[str, str]:
    """Each top-level function and constant, by name, with the comments that belong to it."""
    lines = source.splitlines()
    found = {}
    for node in ast.parse(source).body:
        target = node.targets[0] if isinstance(node, ast.Assign) else node
        if name := getattr(target, "name", None) or getattr(target, "id", None):
            first = min(one.lineno for one in [node, *getattr(node, "decorator_list", ())]) - 1
            while first and lines[first - 1].startswith("#"):
                first -= 1
            last = node.end_lineno or node.lineno
            while last < len(lines) and re.match(" +#", lines[last]):
                last += 1
            found[name] = "\n".join(lines[first:last])
    return found


def pick(source: str, *names: str) -> str:
    found = definitions(source)
    if missing := [name for name in names if name not in found]:
        raise ValueError(f"The given code does not define {', '.join(missing)}.")
    text = ""
    for name in names:
        is_function = "def " in found[name] or "def " in text.rpartition("\n\n\n")[2]
        text += ("\n\n\n" if is_function else "\n") + found[name]
    return text.lstrip("\n")


def parses(source: str) -> bool:
    try:
        compile(source, "<cell>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


def of(function: Any) -> str:
    """Return a function's or a class's code, or an empty text if that cannot be found."""
    try:
        if isinstance(function, type):  # inspect cannot find a class that a cell made
            method = next(one for one in vars(function).values() if inspect.isfunction(one))
            cell = "".join(linecache.getlines(method.__code__.co_filename))
            return definitions(cell)[function.__name__]
        return textwrap.dedent(inspect.getsource(function))
    except Exception:  # inspect has many ways to fail, and a check must not
        return ""


def fingerprint_of(function: Any) -> str | None:
    return fingerprint(code) if (code := of(function)) else None


def is_same(one: str, other: str) -> bool:
    """Return whether two pieces of code differ only in comments, which may be in any language."""

    def bare(code: str) -> str:
        return fingerprint(code_lines.COMMENT.sub(lambda m: "" if m["comment"] else m[0], code))

    return bare(one) == bare(other)
