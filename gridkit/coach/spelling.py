"""Misspellings that raise no error: a name stored in `world`, and text that is compared."""

import ast
import difflib

from gridkit.coach.key import Key
from gridkit.core.slips import Slip
from gridkit.core.world import World

IDEAS = {
    "misspelled_store": "`world` had no `{0}`, so this line makes a new one, which the game never "
    "looks at. Did you mean `world.{1}`?",
    "misspelled_text": "Text must match exactly. Did you mean `{1!r}`, where you have `{0!r}`?",
}


def find(key: Key, tree: ast.FunctionDef) -> Slip | None:
    worlds = [arg for got in key.expected for arg in got.args if isinstance(arg, World)]
    right, mine = _stored(key.tree), _stored(tree)
    known = {name for world in worlds for name in dir(world)} | {*right}
    for name, line in mine.items():
        if name not in known and (meant := _meant(name, {*right} - {*mine})):
            return Slip("misspelled_store", line, IDEAS["misspelled_store"].format(name, meant))
    given = {arg for case in key.cases for arg in case.args if isinstance(arg, str)}
    compared = _compared(tree)
    for text, line in compared.items():
        if text not in given and (meant := _meant(text, given - {*compared})):
            return Slip("misspelled_text", line, IDEAS["misspelled_text"].format(text, meant))
    return None


def _meant(word: str, known: set[str]) -> str:
    return next(iter(difflib.get_close_matches(word.lower(), sorted(known), 1, 0.75)), "")


def _stored(tree: ast.FunctionDef) -> dict[str, int]:
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    stores = (node for node in found if isinstance(node.ctx, ast.Store))
    return {n.attr: n.lineno for n in stores if ast.unparse(n.value).endswith("world")}


def _compared(tree: ast.FunctionDef) -> dict[str, int]:
    tests = (node for node in ast.walk(tree) if isinstance(node, ast.Compare))
    sides = (side for test in tests for side in test.comparators if isinstance(side, ast.Constant))
    return {side.value: side.lineno for side in sides if isinstance(side.value, str)}
