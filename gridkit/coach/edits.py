"""A change to a function: edits to its tree that can be taken back, and what to say of it."""

import ast
import contextlib
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridkit.core import slips

# What to say of the line, once the change has made the function pass. It does not give the repair.
IDEAS = {
    **slips.IDEAS,
    "missing_world": "`{0}` alone is a variable of this function, which is forgotten when the "
    "function ends. The game's `{0}` is in `world`.",
    "indented_too_far": "This line is indented one level too far, so it runs as part of the `{}` "
    "above it.",
    "not_indented": "This line is not indented far enough to be part of the `{}` above it.",
    "else_misplaced": "This `else` lines up with the wrong `if` or loop.",
    "wrong_sign": "A sign is the wrong way round on this line. Check each `+` and `-`.",
    "wrong_operator": "One `{}` on this line is the wrong operation.",
    "wrong_bound": "The test with `{}` is wrong where both sides are equal. Which value is the "
    "last one that should count?",
    "wrong_test": "The test on this line asks the wrong question. Say it aloud, and try it on "
    "the case below.",
    "and_or": "Think about the `{}` on this line: must both sides be true, or is one enough?",
    "off_by_one": "Something on this line is off by one. Try it by hand with the first and the "
    "last value.",
    "wrong_number": "The number `{}` on this line is not the right one in every case.",
    "wrong_truth": "This line has `{}` the wrong way round.",
    "swapped": "`{}` and `{}` have changed places.",
    "backwards": "This line stores the wrong way round. What is left of the `=` gets the value.",
    "wrong_name": "`{}` is not the value that is needed on this line.",
    "forgets_old_value": "This line replaces `{}`. It should build on the value that it had.",
    "keeps_old_value": "This line works from the old `{}`. It should replace it with a new value.",
    "goes_on": "The lines after this one still run. Should they? An `else` or a `return` would "
    "keep them out.",
    "wrong_function": "Think again about which of `{}` and `{}` you need, and where.",
    "if_for_elif": "This test is tried even when the `if` above it has just done its work. Should "
    "only one of the two happen?",
    "if_or_while": "An `if` runs its lines once at most, and a `while` again and again. Which is "
    "needed here?",
    "wrong_order": "This line comes too early: it needs what a later line does.",
    "test_order": "This test comes too early. It also catches a case that a later one is for.",
    "extra_line": "The function works without this line. What does it do that it should not?",
    "extra_test": "This test keeps out a case that should be let in.",
    "brackets": "Python works this line out in another order than you mean. Are brackets missing?",
    "wrong_slice": "The slice on this line takes the wrong part of the list.",
    "needs_len": "`{}` is a whole collection, and this line needs a number: how many are in it.",
    "needs_int": "`{}` can have a fraction here, and a whole number is needed.",
    "wrong_line": "The trouble is in {}. The rest of your function works.",
    "missing_line": "Something is missing {}. It has to do with {}.",
}


class Change(NamedTuple):
    kind: str
    line: int
    words: tuple[str, ...] = ()
    also: int = 0  # the line of a second change like it

    @property
    def message(self) -> str:
        again = f" Line {self.also} has the same slip." if self.also > self.line else ""
        return IDEAS[self.kind].format(*self.words) + again


class Place(NamedTuple):
    """Where a node hangs in its tree."""

    node: Any
    parent: Any
    field: str
    position: int | None


def places(tree: ast.FunctionDef) -> list[Place]:
    found = []
    for parent in itertools.chain([tree], *map(ast.walk, tree.body)):
        for field, value in ast.iter_fields(parent):
            if isinstance(value, list) and (parent is not tree or field == "body"):
                found += [Place(one, parent, field, n) for n, one in enumerate(value)]
            elif parent is not tree:
                found.append(Place(value, parent, field, None))
    return [place for place in found if isinstance(place.node, ast.expr | ast.stmt)]


@contextlib.contextmanager
def setting(*edits: tuple[Any, str, Any]) -> Iterator[None]:
    old = [(node, field, getattr(node, field)) for node, field, _ in edits]
    for node, field, value in edits:
        setattr(node, field, value)
    try:
        yield
    finally:
        for node, field, value in reversed(old):
            setattr(node, field, value)


def putting(place: Place, *new: Any) -> tuple[Any, str, Any]:
    """The edit that puts `new` in a node's place."""
    if place.position is None:
        return place.parent, place.field, new[0]
    block = getattr(place.parent, place.field)
    block = [*block[: place.position], *new, *block[place.position + 1 :]]
    return place.parent, place.field, block or [ast.Pass()]


def expression(text: str) -> Any:
    return ast.parse(text, mode="eval").body


Edits = Iterator[tuple[Change, list[tuple[Any, str, Any]]]]
