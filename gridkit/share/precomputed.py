"""Precomputes the values that need a library which a page lacks, such as a Pillow picture.

The page runs the program without the statements that make the value, and is given the value.
"""

import ast
import dataclasses
from collections.abc import Collection
from typing import Any

from gridkit.core import image_loader
from gridkit.core.image_loader import Sprite
from gridkit.program import extract, pieces, slicing, values
from gridkit.program.extract import Program
from gridkit.program.pieces import Piece
from gridkit.program.sandbox import Sandbox
from gridkit.share import libraries, trial

FOLDER = "made_by_the_code"  # such pictures go by names of files in this folder


def for_a_page(program: Program, files: Collection[str]) -> tuple[Program, dict[str, Sprite]]:
    """Return the program that a page runs, and the pictures that it is given, by name."""
    candidates = [name for name in sorted(program.needed) if _needs_a_library(program, name)]
    if not candidates:
        return program, {}
    pictures: dict[str, Sprite] = {}
    given = {}
    with trial.built(program, Sandbox(), files) as (_, namespace):
        for name in (name for name in candidates if name in namespace):
            try:
                text = repr(_plain(namespace[name], name, pictures))
                ast.literal_eval(text)
            except (ValueError, SyntaxError, RecursionError):
                continue
            given[name] = text
    rest = extract.extract(program.engine, given)
    future = [piece for piece in rest.pieces[:1] if piece.code.startswith("from __future__")]
    made = [Piece(f"{name} = {text}") for name, text in given.items()]
    return dataclasses.replace(rest, pieces=future + made + rest.pieces[len(future) :]), pictures


def _needs_a_library(program: Program, name: str) -> bool:
    if not any(libraries.missing(program, program.written)):
        return False
    chosen = slicing.select(program.log.entries, [name])
    parts = [piece for entry, reasons in chosen.items() for piece in pieces.of(entry, reasons)]
    return any(libraries.missing(program, parts))


def _plain(value: Any, name: str, pictures: dict[str, Sprite]) -> Any:
    """Return a copy in which each picture is the name under which it is added to `pictures`."""
    if values.is_picture(value):
        filename = f"{FOLDER}/{name}_{len(pictures) + 1}.png"
        pictures[filename] = image_loader.load(value)
        return filename
    if type(value) is dict:
        return {key: _plain(item, name, pictures) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_plain(item, name, pictures) for item in value)
    return value
