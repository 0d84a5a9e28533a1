"""Variables that are changed in vain. That may be harmless, so it is a last resort."""

import ast
import itertools

from gridkit.core.slips import Slip, names

IDEAS = {
    "never_read": "This line gives `{}` a value that nothing uses afterward.{}",
    "replaced": "This line replaces `{}` without using it, so the work of line {} is lost.",
    "other_branch": "This line gives `{0}` a value, but the only line that uses `{0}`, line {1}, "
    "is under another test. Should it be?",
}
_ONLY_A_COPY = " Changing `{}` does not change the place that its value came from."


def find(tree: ast.FunctionDef) -> Slip | None:
    return _never_read(tree) or _replaced(tree) or _other_branch(tree)


def _never_read(tree: ast.FunctionDef) -> Slip | None:
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)]
    uses = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Assign)):
        stored = names(node, ast.Store)
        around = [one for one in loops if node in ast.walk(one)]
        if any(stored & names(one.target, ast.Store) for one in around if type(one) is ast.For):
            around = []  # the loop gives it a new value before the next turn
        start = min((one.lineno for one in around), default=(node.end_lineno or 0) + 1)
        mine = [use for use in uses if use.id in stored]
        is_read = any(isinstance(u.ctx, ast.Load) and u.lineno >= start for u in mine)
        if not is_read and any(use.lineno < node.lineno for use in mine):
            name = min(stored)
            is_given = name in [arg.arg for arg in tree.args.args]
            why = "" if is_given or len(stored) > 1 else _ONLY_A_COPY.format(name)
            return Slip("never_read", node.lineno, IDEAS["never_read"].format(name, why))
    return None


def _replaced(tree: ast.FunctionDef) -> Slip | None:
    for (n, one), (m, two) in itertools.combinations(enumerate(tree.body), 2):
        read = set().union(*map(names, tree.body[n + 1 : m + 1]))
        lost = (names(one, ast.Store) & names(two, ast.Store)) - read
        if lost and isinstance(one, ast.Assign) and isinstance(two, ast.Assign):
            return Slip("replaced", two.lineno, IDEAS["replaced"].format(min(lost), one.lineno))
    return None


def _other_branch(tree: ast.FunctionDef) -> Slip | None:
    """Two tests each begin by setting it, and it is read under only one of them."""
    tests = [n for n in ast.walk(tree) if isinstance(n, ast.If) and type(n.body[0]) is ast.Assign]
    uses = [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
    for one, two in itertools.permutations(tests, 2):
        for name in names(one.body[0], ast.Store) & names(two.body[0], ast.Store):
            lines = {use.lineno for use in uses if use.id == name}
            if len(lines) == 1 and lines <= {line.lineno for line in two.body[1:]}:
                words = IDEAS["other_branch"].format(name, *lines)
                return Slip("other_branch", one.body[0].lineno, words)
    return None
