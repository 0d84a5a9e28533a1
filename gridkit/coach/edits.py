"""A change to a function: edits to its tree that can be taken back, and what to say of it."""

import ast
import contextlib
import difflib
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridkit.core import slips

# What to say of the line, once the change has made the function pass. It does not give the repair.
IDEAS = {
    **slips.IDEAS,
    "missing_world": "`{0}` alone is a variable of this function, which is forgotten when the "
    "function ends. The game's `{0}` is in `world`.",
    "indented_too_far": "This line is indented too far, so it runs as part of the `{}` above it.",
    "not_indented": "This line is not indented far enough to be part of the `{}` above it.",
    "needless_else": "Under its `else`, this line runs in some cases only. It is needed in every "
    "case that gets this far, so is that `else` needed at all?",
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
    "wrong_number": "The number `{}` on this line is not the right one, at least for the case "
    "below.",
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
    "wrong_order": "This line comes too early. One of the lines below it must run first.",
    "test_order": "This test and a later one are in the wrong order. Which of them must have its "
    "say in the case below?",
    "extra_line": "Your function is right if this line never runs. What does it do that it "
    "should not?",
    "extra_test": "This test keeps out a case that should be let in.",
    "brackets": "Python works this line out in the wrong order. Where do brackets belong, and "
    "where not?",
    "wrong_slice": "The slice on this line takes the wrong part of the list.",
    "needs_len": "`{}` is a whole collection, and this line needs a number: how many are in it.",
    "needs_append": "This line adds each part of `{}` to the list on its own. It should go in as "
    "one item.",
    "needs_extend": "This line adds all of `{}` as one item, a list inside the list. Each of its "
    "items should go in on its own.",
    "needs_int": "`{}` can have a fraction here, and a whole number is needed.",
    "extra_part": "Your function works without the part `{}` of this test. What does that part do "
    "in the case below?",
    "extra_step": "Your function works without `{}` on this line. What does that do to the value?",
    "decimal_comma": "A comma makes two numbers. Python writes a fraction with a dot: `0.5`.",
    "new_list": "This line makes a new list, and the `{0}` that the function was given stays as it "
    "was. The game is still using that one.",
    "needs_abs": "A difference on this line can be below zero. Then it counts as small, however "
    "far apart the two are.",
    "extra_term": "`{}` is not needed on this line. Is it already part of the value beside it?",
    "elif_for_if": "This test is skipped whenever the one above it is true. Can both be true at "
    "once, and should both count?",
    "only_once": "This line runs only once, before the loop. Does each turn need its own?",
    "stores_none": "`{0}` does its work and gives back `None`, which this line then stores. Call "
    "it on a line of its own.",
    "truths_swapped": "`True` and `False` have changed places. Say aloud what each `return` means.",
    "one_or_all": "This loop gives its answer as soon as the test is true once. Is once enough, "
    "or must it be true every time?",
    "leaves_early": "This line ends the whole loop. Should only this turn of it end?",
    "spelling": "Text must match exactly, capitals and spaces too. Look at {}.",
    "half_the_cases": "The test {} is right, but not enough: one more thing must be tested. What "
    "is special about the case below?",
    "needs_test": "This line also runs in a case in which it should not, such as the one below.",
    "needs_else": "When this test is false, nothing happens. In the case below, something should.",
    "swapped_lines": "`{}` on this line and `{}` on line {} have changed places.",
    "starts_again": "Each time that this line runs, it replaces the list `{}`, and so forgets what "
    "was in it. It should add to the list.",
    "missing_case": "Your function has no test for the case below. What is special about it?",
    "two_lines": "Two things need changing: {}, and then {}.",
    "wrong_line": "The rest of your function works. The trouble is in {}.",
    "wrong_entry": "The entry {} is not right. Check the others against the step too.",
    "missing_line": "Something is missing {}. It has to do with {}.",
}


class Change(NamedTuple):
    kind: str
    line: int
    words: tuple[str, ...] = ()
    also: tuple[int, ...] = ()  # the lines of other changes like it
    clue: str = ""  # what kind of thing is amiss there
    is_nearer: bool = False  # it makes the code more like the worked answer
    parts: tuple[Any, ...] = ()  # the learner's value, and the answer's that works in its place

    @property
    def message(self) -> str:
        *some, last = sorted({line for line in self.also if line > self.line}) or [0]
        lines = f"Lines {', '.join(map(str, some))} and {last} have" if some else f"Line {last} has"
        again = f" {lines} the same slip." if last else ""
        return IDEAS[self.kind].format(*self.words) + self.clue + again


Edit = tuple[Any, str, Any]  # a node, one of its fields, and that field's new value
Edits = Iterator[tuple[Change, list[Edit]]]


class Place(NamedTuple):
    """Where a node hangs in its tree."""

    node: Any
    parent: Any
    field: str
    position: int | None


def places(tree: Any) -> list[Place]:
    found = []
    for parent in itertools.chain([tree], *map(ast.walk, tree.body)):
        for field, value in ast.iter_fields(parent):
            if isinstance(value, list) and (parent is not tree or field == "body"):
                found += [Place(one, parent, field, n) for n, one in enumerate(value)]
            elif parent is not tree:
                found.append(Place(value, parent, field, None))
    return [place for place in found if isinstance(place.node, ast.expr | ast.stmt)]


@contextlib.contextmanager
def setting(*edits: Edit) -> Iterator[None]:
    old = [(node, field, getattr(node, field)) for node, field, _ in edits]
    for node, field, value in edits:
        setattr(node, field, value)
    try:
        yield
    finally:
        for node, field, value in reversed(old):
            setattr(node, field, value)


def putting(place: Place, *new: Any) -> Edit:
    """The edit that puts `new` in a node's place."""
    if place.position is None:
        return place.parent, place.field, new[0]
    block = getattr(place.parent, place.field)
    block = [*block[: place.position], *new, *block[place.position + 1 :]]
    return place.parent, place.field, block or [ast.Pass()]


def together(*several: list[Edit]) -> list[Edit]:
    """Edits made at once, though some may replace items of the same list."""
    joined: dict[tuple[int, str], Edit] = {}
    for node, field, value in itertools.chain(*several):
        old, earlier = getattr(node, field), joined.get((id(node), field))
        if earlier and isinstance(old, list) and len(old) == len(value) == len(earlier[2]):
            value = [b if b is not was else a for was, a, b in zip(old, earlier[2], value)]
        joined[id(node), field] = node, field, value
    return list(joined.values())


def is_value(node: Any) -> bool:
    return isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def expression(text: str) -> Any:
    return ast.parse(text, mode="eval").body


def returns_a_value(tree: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(tree))


def lines_of(tree: ast.AST) -> dict[int, str]:
    """Each statement's first line, by number, and spelled in one way however it was typed."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.stmt))
    return dict(sorted((node.lineno, ast.unparse(node).split("\n")[0]) for node in found))


def likeness(one: ast.AST | str, other: ast.AST | str) -> float:
    a, b = (code if isinstance(code, str) else ast.unparse(code) for code in (one, other))
    return difflib.SequenceMatcher(None, a, b, autojunk=False).ratio()
