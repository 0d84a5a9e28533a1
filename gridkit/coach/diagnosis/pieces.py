"""Changes that put a piece of a right answer into the learner's function, to find where it errs."""

import ast
import difflib
from collections.abc import Iterator

from gridkit.coach.diagnosis.changes import Change, Slot, is_value, slots, text
from gridkit.coach.diagnosis.evidence import first_line

_SIMPLE = ast.Assign, ast.AugAssign, ast.Expr, ast.Return


class Pieces:
    def __init__(self, answers: list[ast.FunctionDef], tree: ast.FunctionDef) -> None:
        """`answers` have the learner's names, and an underscore before any that they lack."""
        self._written = {text(slot.node) for slot in slots(tree)}
        self._subjects = {_what_it_is(slot.node)[1] for slot in slots(tree)}
        found = {(text(slot.node), slot.field): slot for one in answers for slot in slots(one)}
        self._slots = [slot for slot in found.values() if not _lacks_a_name(slot.node)]

    def constants(self, slot: Slot) -> Iterator[Change]:
        """One of the answers' numbers, texts or named values, in place of a number or a text."""
        node = slot.node
        is_named = isinstance(node, ast.Name) and node.id.isupper() and is_value(node)
        if not (is_named or isinstance(node, ast.Constant)):
            return
        is_text = isinstance(getattr(node, "value", 0), str)
        for code, other in {text(one.node): one.node for one in self._slots}.items():
            if isinstance(other, ast.Constant) and isinstance(other.value, str) == is_text:
                yield slot.change("wrong_text" if is_text else "wrong_value", code)
            elif isinstance(other, ast.Name | ast.Attribute) and not is_text:
                yield slot.change("wrong_value", code)

    def values(self, slot: Slot) -> Iterator[Change]:
        """A value or a line of the answers' that is much like this one, and has the same job."""
        node = slot.node
        if not (is_value(node) or isinstance(node, _SIMPLE)):
            return
        for other in (one for one in self._slots if text(one.node) != text(node)):
            if isinstance(other.node, ast.Call) and text(other.node.func) == text(node):
                yield slot.change("not_called", text(other.node))
            has_same_job = other.field == slot.field and type(other.parent) is type(slot.parent)
            if isinstance(node, ast.stmt):
                has_same_job = (
                    isinstance(other.node, _SIMPLE) and text(other.node) not in self._written
                )
            if (
                has_same_job
                and is_value(node) == is_value(other.node)
                and _are_alike(node, other.node)
            ):
                yield slot.change(
                    "wrong_value" if is_value(node) else "wrong_line", text(other.node)
                )
            if slot.field == "test" and isinstance(other.node, ast.Compare):
                for word in ("and", "or") if text(other.node) not in self._written else ():
                    yield slot.change("half_the_cases", f"({text(node)}) {word} {text(other.node)}")

    def missing(self, slot: Slot) -> Iterator[Change]:
        """A line of the answers', or a short `if`, about something that the learner leaves out."""
        node = slot.node
        have = {code.partition("\n")[0] for code in self._written}
        for extra in (one.node for one in self._slots) if isinstance(node, ast.stmt) else ():
            kind, name = _what_it_is(extra)
            if kind and first_line(extra) not in have and name not in self._subjects:
                for both in ((text(extra), node), (node, text(extra))):
                    yield slot.change(kind, *both, name=name)._replace(slot=None)
            if isinstance(extra, ast.If) and isinstance(node, _SIMPLE):
                yield slot.change("needs_test", f"if {text(extra.test)}: {text(node)}")


def _what_it_is(statement: ast.AST) -> tuple[str, str]:
    """Return the kind of change that adds this statement, and what the statement is about."""
    match statement:
        case ast.Assign([target]) | ast.AugAssign(target):
            return "missing_store", text(target)
        case ast.Expr(ast.Call(called)):
            return "missing_call", text(called)
        case ast.Return(value):
            return "missing_return", text(value or statement)
        case ast.If(test, [_], []):
            return "missing_case", text(test)
    return "", ""


def _lacks_a_name(node: ast.AST) -> bool:
    names = [one for one in ast.walk(node) if isinstance(one, ast.Name) and one.id.startswith("_")]
    return bool(
        {one.id for one in names if is_value(one)} - {one.id for one in names if not is_value(one)}
    )


def _are_alike(one: ast.AST, other: ast.AST) -> bool:
    """A piece that is quite unlike theirs may do the whole job, and leave the fault in place."""
    a, b = (
        [
            getattr(n, "id", None) or getattr(n, "attr", None) or type(n).__name__
            for n in ast.walk(tree)
            if not isinstance(n, ast.expr_context)
        ]
        for tree in (one, other)
    )
    return difflib.SequenceMatcher(None, a, b, autojunk=False).quick_ratio() >= 0.45
