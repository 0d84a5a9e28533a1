"""What the rules can look at. Each fact is worked out once, and only if a rule asks for it."""

import ast
import copy
import itertools
import linecache
import traceback
from collections import defaultdict
from functools import cached_property
from types import FrameType

from gridkit.coach.checking.answer_key import AnswerKey
from gridkit.coach.checking.attempt import Attempt
from gridkit.coach.checking.code import Function
from gridkit.coach.checking.subject import Subject
from gridkit.coach.checking.trace import Line, Trace
from gridkit.coach.plan import Case

_EARLY = 60  # moments of a run, by which variables are matched


class Evidence:
    """It is used while the subject is isolated."""

    def __init__(
        self, key: AnswerKey, subject: Subject, attempts: dict[Case, Attempt], case: Case
    ) -> None:
        """`case` is the failing one that the card shows."""
        self.key, self.step, self.subject = key, key.step, subject
        self.attempts, self.case = attempts, case
        self.got, self.expected = attempts[case], key.expected[case]
        usual = [one.turns for one in attempts.values() if not one.ran_away]
        self.turns = 200 + 4 * max([key.turns, *usual])  # enough for any changed version

    @cached_property
    def own(self) -> list[Function]:
        """The functions that were written for this step. Earlier steps' have their own checks."""
        earlier = self.key.namespace.keys() - set(self.step.names)
        return [
            f
            for f in self.subject.code.functions
            if f.real.__qualname__.split(".")[0] not in earlier
        ]

    @cached_property
    def trace(self) -> Trace:
        return Trace(self.subject, self.case, self.turns)

    @cached_property
    def error_frames(self) -> list[tuple[FrameType, Line]]:
        """The learner's own lines that were running when the error came, the innermost first."""
        own = {(one.filename, one.tree.name) for one in self.own}
        return [
            (frame, Line(frame.f_code.co_filename, number))
            for frame, number in traceback.walk_tb(getattr(self.got.error, "__traceback__", None))
            if number and (frame.f_code.co_filename, frame.f_code.co_name) in own
        ][::-1]

    def line_of(self, node: ast.AST) -> Line:
        home = next(one for one in self.own if node in ast.walk(one.tree))
        return Line(home.filename, getattr(node, "lineno", home.tree.lineno))

    def set_here(self, name: str) -> bool:
        """Return whether a cell that holds one of the functions gives this variable a value."""
        cells = ("".join(linecache.getlines(one.filename)) for one in self.own)
        return any(name in stored(ast.parse(cell)) for cell in cells)

    def nodes(self) -> list[ast.AST]:
        return [node for one in self.own for node in ast.walk(one.tree)]

    @cached_property
    def answers(self) -> list[ast.FunctionDef]:
        """The functions of each right answer, with their variables named as the learner's are."""
        return [tree for one in self.key.right_answers for tree in self.in_their_names(one)]

    def in_their_names(self, other: Subject) -> list[ast.FunctionDef]:
        """Return the step's functions of another subject, renamed by the values that they held."""
        with other.isolated():
            held = _held(Trace(other, self.case, self.turns, _EARLY))
        trees = []
        for function in other.code.of_step(self.step.names):
            tree = copy.deepcopy(function.tree)
            mine = next((f.tree for f in self.own if f.tree.name == tree.name), None)
            names = _matched(tree, mine, held, _held(self.trace)) if mine else {}
            for node in (node for node in ast.walk(tree) if isinstance(node, ast.Name)):
                node.id = names.get(node.id, node.id)
            trees.append(tree)
        return trees


def stored(tree: ast.AST) -> list[str]:
    """Return the variables that a tree gives values to, in the order in which it first does."""
    names = (n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return list(dict.fromkeys(n.id for n in sorted(names, key=lambda n: (n.lineno, n.col_offset))))


def first_lines(tree: ast.AST) -> list[str]:
    """Return each statement's first line, spelled in one way however it was typed."""
    return [first_line(node) for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def first_line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _held(trace: Trace) -> dict[str, set[str]]:
    held = defaultdict(set)
    for moment in trace.moments[:_EARLY]:
        for name, value in moment.values.items():
            held[name].add(value.text)
    return held


def _matched(
    theirs: ast.FunctionDef, mine: ast.FunctionDef, a: dict[str, set[str]], b: dict[str, set[str]]
) -> dict[str, str]:
    names = {old.arg: new.arg for old, new in zip(theirs.args.args, mine.args.args)}
    read = {n.id for n in ast.walk(mine) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    pairs = list(itertools.product(stored(theirs), (name for name in stored(mine) if name in read)))
    share = {(x, y): len(a[x] & b[y]) / (len(a[x] | b[y]) or 1) for x, y in pairs}
    # Those that had no value in common are paired in the order in which they appear.
    for old, new in sorted(pairs, key=lambda pair: -share[pair]):
        if old not in names and new not in names.values():
            names[old] = new
    return {name: f"_{name}" for name in stored(theirs)} | names
