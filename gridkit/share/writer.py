"""Writes a game as one HTML file."""

import base64
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.core import limits
from gridkit.core.engine import Engine
from gridkit.core.errors import brief
from gridkit.share import html, proof
from gridkit.share.program import Program
from gridkit.share.refusal import CannotShare, Place
from gridkit.share.values import NotPlain

_NEEDS_NUMPY = re.compile(r"\bnumpy\b|\bGrid\b|\.(grid|circles|lines)\(")


class Page(NamedTuple):
    html: str
    warning: str


def write(engine: Engine, path: Any, runtime: str | None) -> Page:
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() not in (
        ".html",
        ".htm",
    ):
        raise ValueError(f'End the name with .html, as in "my-game.html", not {brief(path)}.')
    path = Path(path)
    if path.exists() and html.SIGN not in path.read_bytes()[:300]:
        raise FileExistsError(f'"{path}" is not a shared game, so it stays. Choose another name.')
    made = page(engine, runtime)
    path.write_bytes(made.html.encode())
    return made


def file_name(engine: Engine) -> str:
    words = re.findall(r"[^\W_]+", (engine.settings.title or "").lower())
    return ("-".join(words)[:60] or "my-game") + ".html"


def page(engine: Engine, runtime: str | None = None) -> Page:
    if not isinstance(runtime, str | None):
        raise TypeError(f"runtime is the web address of a Pyodide folder, not {brief(runtime)}.")
    if "on_draw" not in engine.hooks:
        raise CannotShare("The game has no on_draw yet, so there would be nothing to see.")
    with engine.lock:
        try:
            program = Program(engine)
        except NotPlain:
            how = "Give it a name, with a line of its own outside any function."
            raise CannotShare(
                f"A hook or a control uses an object that has no name. {how}"
            ) from None
        _check_for_paths(program.text)
        frame, warning = proof.prove(engine, program)
    given = engine.settings
    sounds = program.luggage.sounds
    contents = html.Contents(
        title=given.title or "My game",
        about="",
        code=[("", program.text)],
        frame=frame,
        pictures=program.luggage.pictures,
        packages=["numpy"] if _NEEDS_NUMPY.search(program.text) else [],
        archive={},
        launch={
            "program": program.text,
            "timeLimit": given.time_limit,
            "getReady": given.get_ready,
            "sounds": {n: base64.b64encode(p.read_bytes()).decode() for n, p in sounds.items()},
        },
    )
    text = html.shared_page(contents, runtime)
    if len(text) > limits.PAGE_BYTES:
        most = f"{limits.PAGE_BYTES // 10**6} MB"
        raise CannotShare(
            f"The page would be over {most}. Use fewer or smaller pictures and sounds."
        )
    return Page(text, warning)


def _check_for_paths(program: str) -> None:
    folders = [str(folder) for folder in (Path.home(), Path.cwd()) if len(folder.parts) > 2]
    for number, line in enumerate(program.splitlines(), 1):
        if any(folder in line.replace("\\\\", "\\") for folder in folders):
            how = "Keep the file beside the notebook, and use its name alone."
            place = Place(f"Line {number} of the shared program", line.strip())
            raise CannotShare(f"This names a folder of your computer. {how}", place)
