"""Changes that take pieces of the worked answer, to find where a function goes wrong."""

import ast
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from gridkit.coach import clues
from gridkit.coach.edits import (
    Change,
    Edits,
    Place,
    is_value,
    likeness,
    places,
    putting,
    returns_a_value,
    together,
)
from gridkit.coach.nearest import written_out
from gridkit.core.slips import names

_SIMPLE = ast.Assign, ast.AugAssign, ast.Expr, ast.Return


class Pieces:
    """The parts of `answer` that could stand in the learner's function, `tree`."""

    def __init__(self, answer: ast.FunctionDef, tree: ast.FunctionDef) -> None:
        self._tree, self._mine = tree, places(tree)
        # A piece can work only if the learner's function has the variables that it reads.
        has = names(tree, ast.Store) | {arg.arg for arg in tree.args.args}
        lacking = names(answer, ast.Store) - has
        self._fits = [
            p for p in places(answer) if not (names(p.node) - names(p.node, ast.Store)) & lacking
        ]
        written = {ast.unparse(place.node) for place in self._mine}
        ends = [[p.node for p in places(one) if _returns(p.node)] for one in (answer, tree)]
        self._gives = returns_a_value(answer)
        self._lacks = _subjects(answer) - _subjects(tree)
        self._sound = _sound_variables(answer, tree)
        # An answer's only return, in place of one of several, would do the others' work too.
        self._all_in_one = (
            [ends[0][0], ends[0][0].value] if len(ends[0]) == 1 < len(ends[1]) else []
        )
        self._new = [place for place in self._fits if ast.unparse(place.node) not in written]

    def numbers(self) -> Edits:
        """Another amount for a number, in one place or wherever it stands. Or one for a name."""
        amounts = list(_once(p.node for p in self._fits if _is_amount(p.node)))
        numbers = [p for p in self._mine if type(getattr(p.node, "value", None)) in (int, float)]
        for place in numbers:
            same = [p for p in numbers if p.node.value == place.node.value]
            change = Change("wrong_number", place.node.lineno, (ast.unparse(place.node),))
            for amount in amounts:
                yield change, [putting(place, amount)]
                if len(same) > 1 and place is same[0]:
                    edits = together(*([putting(one, amount)] for one in same))
                    yield change._replace(also=tuple(one.node.lineno for one in same)), edits
        fixed = [one for one in amounts if type(getattr(one, "value", None)) is int]
        for place in self._mine:
            if isinstance(place.node, ast.Name) and place.field == "args":
                change = Change("wrong_name", place.node.lineno, (place.node.id,))
                yield from ((change, [putting(place, number)]) for number in fixed)

    def lines(self) -> Edits:
        """The answer's test, value or line in place of one of the learner's."""
        for place in self._mine:
            if isinstance(place.node, ast.Compare):  # `mines[x, y] == MINE`, for `mines[x, y]`
                yield Change("wrong_test", place.node.lineno), [putting(place, place.node.left)]
            for other in self._for(place):
                if change := self._named(place, other):
                    yield change, [putting(place, other)]
        values = [p for p in self._mine if isinstance(p.parent, ast.Assign) and p.field == "value"]
        parts = _once(p.node for p in self._new if _is_part(p))
        for place, part in itertools.product(values, parts):
            if clues.shape(place.node) == clues.shape(part) and (
                change := self._named(place, part)
            ):
                yield change, [putting(place, part)]

    def two_lines(self) -> Edits:
        """Two of the learner's lines, each changed for the answer's line that is most like it."""
        best = []
        for place in (place for place in self._mine if not isinstance(place.node, ast.Return)):
            scored = [(likeness(place.node, other), other) for other in self._for(place)]
            share, other = max(scored, key=lambda pair: pair[0], default=(0, None))
            line = place.parent if isinstance(place.parent, ast.Assign) else place.node
            is_sound = names(line, ast.Store) & self._sound
            if share > 0.5 and not is_sound and (change := self._named(place, other)):
                best.append((change, [putting(place, other)]))
        best.sort(key=lambda pair: pair[0].line)
        for (one, first), (two, second) in itertools.combinations(best, 2):
            if one.line < two.line:
                second_place = f"{two.words[0]} on line {two.line}".removeprefix("this line on ")
                words = one.words[0], second_place
                yield one._replace(kind="two_lines", words=words), together(first, second)

    def halves(self) -> Edits:
        """One more of the answer's comparisons in a test, or an `else` for an `if` with none."""
        tests = [p for p in self._fits if isinstance(p.node, ast.Compare)]
        # An answer's only test would do the whole job, and leave the fault in place.
        extras = list(_once(p.node for p in tests if p in self._new and tests[1:]))
        for place in (p for p in self._mine if p.field == "test"):
            change = Change("half_the_cases", place.node.lineno, (self._shown(place.node),))
            for extra, op in itertools.product(extras, (ast.Or(), ast.And())):
                yield change, [putting(place, ast.BoolOp(op, [place.node, extra]))]
        lines = list(_once(p.node for p in self._mine if isinstance(p.node, _SIMPLE)))
        for node in (p.node for p in self._mine if isinstance(p.node, ast.If)):
            is_plain = not node.orelse and not _returns(node.body[-1])
            for line in (one for one in lines if is_plain and one in ast.walk(node)):
                if line not in node.body:
                    yield Change("needs_else", node.lineno), [(node, "orelse", [line])]

    def missing(self, lines: int) -> Edits:
        """So many lines of the answer's added, or one of its tests put round a line."""
        statements = [place.node for place in self._new if isinstance(place.node, ast.stmt)]
        short = [one for one in statements if len(ast.unparse(one).splitlines()) == lines]
        # One more line about something that they have dealt with would only paper over the fault.
        short = [one for one in short if self._lacks[_subject(one)]]
        for place in (place for place in self._mine if isinstance(place.node, ast.stmt)):
            node = place.node
            after = "after this line"
            if node.lineno != node.end_lineno:
                after = "after the block that this line begins"
            for extra in short:
                # A line that does the whole job would pass, and leave the fault in place.
                if not (isinstance(extra, ast.Return) and _returns(self._tree.body[-1])):
                    ways = {after: (node, extra)}
                    ways |= {} if place.position else {"before this line": (extra, node)}
                    for where, both in ways.items():
                        words = where, _subject(extra)
                        yield Change("missing_line", node.lineno, words), [putting(place, *both)]
            for test in (one.test for one in statements if isinstance(one, ast.If)):
                if lines == 1 and isinstance(node, (*_SIMPLE, ast.For)):
                    yield (
                        Change("needs_test", node.lineno),
                        [putting(place, ast.If(test, [node], []))],
                    )

    def _for(self, place: Place) -> Iterator[Any]:
        """The pieces that have the same role."""
        is_whole = isinstance(place.parent, ast.stmt) and place.field in ("test", "iter", "value")
        returns = _returns(place.node) or _returns(place.parent)
        if self._is_decided_by_a_test(place.parent if _returns(place.parent) else place.node):
            return  # the answer's value would work there, and leave the faulty test in place
        for other in (p for p in self._new if not (returns and p.node in self._all_in_one)):
            if self._is_the_whole_job(place, other):
                continue
            is_returned_test = _returns(other.parent) and isinstance(other.node, ast.Compare)
            field = "test" if place.field == "test" and is_returned_test else other.field
            if isinstance(other.parent, ast.Expr) and not isinstance(place.parent, ast.Expr):
                continue  # a call that is made for what it does is no value
            if is_whole and field == place.field and isinstance(other.parent, ast.stmt):
                yield other.node
            elif isinstance(place.node, _SIMPLE) and isinstance(other.node, _SIMPLE):
                is_last = place.node is self._tree.body[-1]
                if _returns(place.node) and self._gives and not _returns(other.node):
                    continue  # its None could pass for a False
                if _returns(place.node) or is_last or not _returns(other.node):
                    yield other.node

    def _is_the_whole_job(self, place: Place, other: Place) -> bool:
        """The answer's result, in one of the variables that theirs is put together from."""
        last: Any = self._tree.body[-1]
        is_a_part = isinstance(place.parent, ast.Assign) and _returns(last)
        if not (is_a_part and _returns(other.parent)):
            return False
        stores = [p for p in self._mine if isinstance(p.node, ast.Name) and not is_value(p.node)]
        return [p.node.id for p in stores].count(getattr(last.value, "id", "")) != 1

    def _is_decided_by_a_test(self, node: Any) -> bool:
        """Is it a `return True` or `return False` that is all that stands under an `if`?"""
        is_truth = _returns(node) and isinstance(getattr(node.value, "value", None), bool)
        tests = (p.node for p in self._mine if isinstance(p.node, ast.If))
        return is_truth and any(test.body == [node] for test in tests)

    def _named(self, place: Place, other: Any) -> Change | None:
        """What to say if `other` works here. None if that would show nothing about this line."""
        part, right = _where_differs(place.node, other)
        inside = {id(node) for node in ast.walk(place.node)}
        rest = (p.node for p in self._mine if id(p.node) not in inside)
        read = {n.id for n in rest if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
        if (names(place.node) & names(self._tree, ast.Store)) - read - names(other) - self._sound:
            return None  # it goes round the learner's own work, which may hold the fault
        text = ast.unparse(part)
        gives = place.node.value if _returns(place.node) else _returns(place.parent) and place.node
        if isinstance(gives, ast.Name) and gives.id in names(self._tree, ast.Store) - names(other):
            return None  # the same, where their work ends in that variable
        if text == "[]" and not isinstance(right, ast.List):
            return None  # it fills in one go a list that their loop is meant to fill
        is_other_job = isinstance(part, _SIMPLE) and _subject(part) != _subject(right)
        if is_other_job and not self._lacks[_subject(right)]:
            return None  # they have a line for that job, and the fault is more likely there
        shown = self._shown(part)
        if text.lower().replace(" ", "") == ast.unparse(right).lower().replace(" ", ""):
            return Change("spelling", part.lineno, (shown,))
        if isinstance(right, ast.BoolOp) and _terms(part) < _terms(right):
            return Change("half_the_cases", part.lineno, (shown,))
        where = self._place_of(part)
        if isinstance(where.parent, ast.Dict):
            return Change("wrong_entry", part.lineno, (shown,))
        clue = clues.find(where, right, self._tree)
        has_value = is_value(part) and where.field != "func" and not clues.is_small(where)
        has_value &= not isinstance(part, ast.Slice) and not isinstance(where.parent, ast.Expr)
        parts = (part, right) * has_value
        return Change("wrong_line", part.lineno, (shown,), clue=clue, parts=parts)

    def _place_of(self, node: Any) -> Place:
        return next(place for place in self._mine if place.node is node)

    def _shown(self, part: Any) -> str:
        """A number or a slice is shown with what is round it, by which it can be found."""
        place = self._place_of(part)
        if clues.is_small(place) and place.field == "args" and place.parent.args[2:]:
            return f"value {(place.position or 0) + 1} in the brackets, `{ast.unparse(part)}`"
        part = place.parent if clues.is_small(place) else part
        text = ast.unparse(part)
        return f"`{text}`" if len(text) < 50 and isinstance(part, ast.expr) else "this line"


def _sound_variables(answer: ast.FunctionDef, tree: ast.FunctionDef) -> set[str]:
    """Those of the learner's that stand for a value which the answer works out too."""
    whole = places(written_out(answer, set()))
    # A difference is not yet right without the `abs` that is round it.
    right = {ast.unparse(p.node) for p in whole if clues.shape(p.parent) != (ast.Call, "abs")}
    sound = set()
    for name in names(tree, ast.Store):
        lines = [
            p.node for p in places(written_out(tree, {name})) if isinstance(p.node, ast.Assign)
        ]
        values = [ast.unparse(one.value) for one in lines if name in names(one, ast.Store)]
        if len(values) == 1 and {*"(["} & {*values[0]} and values[0] != "[]" and values[0] in right:
            sound.add(name)
    return sound


def _where_differs(mine: Any, right: Any) -> tuple[Any, Any]:
    """The smallest parts that hold all the difference, or the first of it in a long table."""
    parts = [
        [n for n in ast.iter_child_nodes(one) if isinstance(n, ast.expr)] for one in (mine, right)
    ]
    odd = [(a, b) for a, b in zip(*parts) if ast.unparse(a) != ast.unparse(b)]
    if isinstance(mine, ast.Call) and odd[1:]:  # a color or a label is often the learner's choice
        odd = [(a, b) for a, b in odd if not isinstance(getattr(b, "value", None), str)] or odd
    is_one = len(odd) == 1 or (odd and isinstance(mine, ast.Dict))
    signs = [
        [type(getattr(one, "op", 0)), *map(type, getattr(one, "ops", ()))] for one in (mine, right)
    ]
    if (
        type(mine) is type(right)
        and len(parts[0]) == len(parts[1])
        and is_one
        and signs[0] == signs[1]
    ):
        return _where_differs(*odd[0])
    return mine, right


def _terms(test: Any) -> set[str]:
    return set(map(ast.unparse, test.values if isinstance(test, ast.BoolOp) else [test]))


def _returns(node: ast.AST) -> bool:
    return isinstance(node, ast.Return)


def _is_part(place: Place) -> bool:
    is_inner = isinstance(place.parent, ast.expr) and place.field != "func"
    is_read = not isinstance(getattr(place.node, "ctx", None), ast.Store)
    return is_inner and is_read and isinstance(place.node, ast.Tuple | ast.BinOp | ast.Call)


def _is_amount(node: ast.AST) -> bool:
    is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
    return is_read and isinstance(
        node, ast.Name | ast.Attribute | ast.Constant | ast.Call | ast.BinOp
    )


def _once(nodes: Iterable[Any]) -> Iterable[Any]:
    return {ast.unparse(node): node for node in nodes}.values()


def _subjects(tree: ast.FunctionDef) -> Counter[str]:
    return Counter(
        _subject(node) for node in ast.walk(tree) if isinstance(node, (*_SIMPLE, ast.If))
    )


def _subject(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign | ast.AugAssign):
        target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
        return f"`{ast.unparse(target).partition('[')[0].strip('()')}`"
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return f"`{ast.unparse(statement.value.func)}`"
    if isinstance(statement, ast.For | ast.While):
        return _subject(statement.body[0])
    return "what to return" if _returns(statement) else "the case below, which needs a test"
