"""Slips that can be seen in a function's code alone. Each is wrong in any program."""

import ast
import builtins
import difflib
import inspect
import keyword
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

IDEAS = {
    "not_called": "`{}` is named here, but not called. Calling a function takes `()`.",
    "thrown_away": "This line works out a value and then throws it away. Store it, or return it.",
    "compares": "`==` only asks whether two things are equal. It takes one `=` to store a value.",
    "lone_test": "This line asks a question, and nothing uses the answer. Does it need an `if`?",
    "stores_itself": "This line gives `{}` the value that it has already, so nothing changes.",
    "test_in_brackets": "The brackets of `{}` hold the whole test. They should close before the "
    "comparison.",
    "equals_plus": "`={0}` stores a new value, with `{0}` as its sign. To change the old value, "
    "the `{0}` goes before the `=`.",
    "plus_sign": "A `+` in front of a number changes nothing: a negative one stays negative.",
    "caret": "In Python, `^` is not a power. That is `**`.",
    "half_a_test": "Each side of `{}` must be a whole test. `{}` alone compares nothing.",
    "quoted": "`{}` in quotes is a piece of text. Without the quotes it is Python's own value.",
    "missing_f": "The curly brackets are filled in only if there is an `f` before the quotes.",
    "first_turn": "This loop never gets to its second turn, because this line always leaves it. "
    "Does it belong after the loop?",
    "overwrites": "This line gives `{0}` a new value, so the `{0}` that the function was given is "
    "lost. A later line still needs it.",
    "takes_itself": "`-=` takes `{}` away from itself, which leaves 0. It does not turn the sign.",
    "tests_itself": "Both sides of this test use the same `{}`, so it always comes out the same. "
    "Does one side need an older value, under a name of its own?",
    "gives_none": "`{0}` changes its list and gives back `None`. Call it on a line of its own.",
    "misspelled_word": "Python does not know the word `{}`. Did you mean `{}`?",
    "never_reached": "This line never runs, because line {} always leaves first.",
    "reset_in_loop": "`{}` starts afresh at every turn of the loop, and forgets the turns before.",
    "quoted_name": "In quotes, `{}` is a piece of text. Without them it is the value of that name.",
    "stuck_loop": "Nothing inside this loop changes {}, so once it starts it cannot end.",
    "not_raised": "This line makes an error and does nothing with it. It needs `raise` in front.",
    "last_turn_only": "Each turn of the loop replaces `{}`, so only the last turn counts.",
    "grows_while_looping": "Each turn of this loop adds to `{}`, the very list that it goes "
    "through, so it never gets to the end.",
    "changes_while_looping": "The loop takes items out of `{}` while it goes through them, which "
    "makes it skip some.",
}
_IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "shuffle", "clear"}
_PURE = {"abs", "int", "len", "list", "max", "min", "reversed", "round", "sorted", "str", "copy"}
_ITSELF = re.compile(r"([a-z_][\w.]*) [=!<>]=? \1(?: [-+] \d+)?")
_VALUES = ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.List, ast.Tuple


class Slip(NamedTuple):
    kind: str
    line: int
    message: str


def tree_of(function: Any) -> ast.FunctionDef | None:
    """A function or its code as a tree, with the lines numbered as in its cell."""
    try:
        lines, first = inspect.getsourcelines(function)
        node = ast.parse(textwrap.dedent("".join(lines))).body[0]
    except Exception:  # inspect has many ways to fail, and advice must not
        return None
    if not isinstance(node, ast.FunctionDef):
        return None
    node.decorator_list = []
    return ast.increment_lineno(node, first - 1)


def find(tree: ast.FunctionDef, namespace: dict[str, Any]) -> list[Slip]:
    known = {
        *names(tree, ast.Store),
        *(arg.arg for arg in tree.args.args),
        *namespace,
        *dir(builtins),
    }
    mine = names(tree, ast.Store) | {arg.arg for arg in tree.args.args}
    found = [
        Slip("not_called", name.lineno, IDEAS["not_called"].format(name.id))
        for name in _tested_names(tree)
        if name.id not in {*mine, tree.name} and inspect.isfunction(namespace.get(name.id))
    ]
    unused = {arg.arg for arg in tree.args.args} & names(tree)
    for line in tree.body:
        unused -= names(line)
        if isinstance(line, ast.Assign) and (lost := unused & names(line, ast.Store)):
            found.append(Slip("overwrites", line.lineno, IDEAS["overwrites"].format(min(lost))))
        unused -= names(line, ast.Store)
    for parent in ast.walk(tree):
        for node in ast.iter_child_nodes(parent):
            for look in (_statement, _expression, _loop):
                found += [
                    Slip(kind, at.lineno, IDEAS[kind].format(*words))
                    for kind, at, *words in look(node, parent, known)
                ]
    return sorted(found, key=lambda slip: slip.line)


def _tested_names(tree: ast.FunctionDef) -> Iterator[ast.Name]:
    """Names that stand alone where a yes, a no or a result is wanted."""
    for node in ast.walk(tree):
        tests = [getattr(node, "test", None), getattr(node, "operand", None)]
        tests += [node.value] if isinstance(node, ast.Return) else []
        tests += node.values if isinstance(node, ast.BoolOp) else []
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            tests += [node.left, *node.comparators]
        yield from (test for test in tests if isinstance(test, ast.Name))


def names(node: ast.AST, how: type = ast.Load) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, how)}


def _called(node: ast.AST | None) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "attr", None) or getattr(function, "id", "")


def _statement(node: Any, parent: Any, known: set[str]) -> Iterator[tuple[Any, ...]]:
    value = getattr(node, "value", None)
    if isinstance(node, ast.Expr):
        first = re.split(r"[(\[ ]", ast.unparse(node))[0]
        close = first not in known and difflib.get_close_matches(
            first.lower(), keyword.kwlist, 1, 0.66
        )
        if close and first.isidentifier():
            yield "misspelled_word", node, first, close[0]
        elif (isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq)) or (
            isinstance(value, ast.Tuple) and any(isinstance(e, ast.Compare) for e in value.elts)
        ):
            yield "compares", node
        elif isinstance(value, ast.Compare):
            yield "lone_test", node
        elif isinstance(value, ast.Attribute) and value.attr in (*_IN_PLACE, "end", "pop"):
            yield "not_called", node, ast.unparse(value)
        elif _called(value).endswith("Error"):
            yield "not_raised", node
        elif isinstance(value, _VALUES) or _called(value) in _PURE:
            yield "thrown_away", node
    if isinstance(node, ast.Assign) and isinstance(value, ast.UnaryOp | ast.BinOp):
        while isinstance(value, ast.BinOp):
            value = value.left
        sign = type(getattr(value, "op", None))
        # `x =- 1`, but not `x = -1` or `x=-1`
        is_tight = value.col_offset - 2 == node.targets[0].end_col_offset
        is_itself = ast.unparse(value) == f"+{ast.unparse(node.targets[0])}"
        if isinstance(value, ast.UnaryOp) and sign is ast.UAdd and not is_itself:
            yield "equals_plus", node, "+"
        elif is_itself:
            yield "plus_sign", node
        elif isinstance(value, ast.UnaryOp) and sign is ast.USub and is_tight:
            yield "equals_plus", node, "-"
    is_same = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(
        node.value
    )
    if is_same and node not in getattr(parent, "orelse", ()):  # there, it means "do nothing"
        yield "stores_itself", node, ast.unparse(node.value)
    if re.fullmatch(r"(\S+) -= \1", ast.unparse(node)):
        yield "takes_itself", node, ast.unparse(node.value)
    if isinstance(node, ast.Assign | ast.Return) and _called(node.value) in _IN_PLACE:
        yield "gives_none", node, _called(node.value)
    leaving: ast.stmt | None = node if isinstance(node, ast.Continue) else None
    if isinstance(node, ast.Return | ast.Break | ast.If):
        leaving = _leaving([node])
    if leaving:
        for block in (getattr(parent, part, []) for part in ("body", "orelse")):
            after = block[block.index(node) + 1 :] if node in block else []
            if after and not ast.unparse(after[0]).startswith("lesson."):
                yield "never_reached", after[0], leaving.lineno


def _expression(node: Any, parent: Any, known: set[str]) -> Iterator[tuple[Any, ...]]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
        if (
            getattr(node.right, "value", None) in (2, 3, 0.5)
            or getattr(node.left, "value", None) == 2
        ):
            yield "caret", node
    elif isinstance(node, ast.Compare) and (same := _ITSELF.fullmatch(ast.unparse(node))):
        yield "tests_itself", node, same[1]
    elif isinstance(parent, ast.Compare) and _called(node) in _IN_PLACE:
        yield "gives_none", node, _called(node)
    elif _called(node) in ("abs", "len", "round", "range") and node.args:
        if isinstance(node.args[0], ast.Compare):
            yield "test_in_brackets", node, _called(node)
    elif isinstance(node, ast.BoolOp) and any(isinstance(v, ast.Compare) for v in node.values):
        for part in node.values:
            is_fixed = isinstance(part, ast.Constant) and not isinstance(part.value, bool)
            if is_fixed or (isinstance(part, ast.Name) and part.id.isupper()):
                yield "half_a_test", node, type(node.op).__name__.lower(), ast.unparse(part)
                break
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        inside = re.findall(r"\{\s*([A-Za-z_]\w*)[^{}]*\}", node.value)
        if node.value in ("True", "False", "None") and not isinstance(parent, ast.Call):
            yield "quoted", node, node.value
        elif re.fullmatch(r"world\.\w+", node.value):
            yield "quoted_name", node, node.value
        elif node.value.isupper() and len(node.value) > 2 and node.value in known:
            if isinstance(parent, ast.Compare | ast.Return | ast.Assign):
                yield "quoted_name", node, node.value
        elif known & {*inside} and not isinstance(parent, ast.Attribute | ast.JoinedStr | ast.Expr):
            yield "missing_f", node
    elif (
        isinstance(node, ast.Name) and node.id in ("true", "false", "none") and node.id not in known
    ):
        yield "misspelled_word", node, node.id, node.id.title()


def _leaving(block: list[ast.stmt]) -> ast.stmt | None:
    """The statement by which a block is sure to leave its loop."""
    for statement in block:
        if any(isinstance(node, ast.Continue) for node in ast.walk(statement)):
            return None
        if isinstance(statement, ast.Return | ast.Break):
            return statement
        if (
            isinstance(statement, ast.If)
            and _leaving(statement.body)
            and _leaving(statement.orelse)
        ):
            return _leaving(statement.orelse)
    return None


def _always_stored(statement: ast.stmt) -> set[str]:
    """The names that it sets, whichever way it goes."""
    if isinstance(statement, ast.If) and statement.orelse:
        return _always_stored(statement.body[-1]) & _always_stored(statement.orelse[-1])
    if isinstance(statement, ast.If) and isinstance(statement.body[-1], ast.If):
        return _always_stored(statement.body[-1])  # the outer test only picks the turns that count
    return names(statement, ast.Store) if isinstance(statement, ast.Assign) else set()


def _loop(node: Any, parent: Any, _known: set[str]) -> Iterator[tuple[Any, ...]]:
    if not isinstance(node, ast.For | ast.While):
        return
    inside = [one for statement in node.body for one in ast.walk(statement)]
    if leaving := _leaving(node.body):
        yield "first_turn", leaving
    later = [n for n in ast.walk(parent) if getattr(n, "lineno", 0) > (node.end_lineno or 0)]
    for statement in node.body:
        if isinstance(statement, ast.Assign) and ast.unparse(statement.value) in ("0", "[]"):
            name = ast.unparse(statement.targets[0])
            is_read_later = any(isinstance(n, ast.Name) and n.id == name for n in later)
            grows = rf"\b{re.escape(name)}( \+=|\.append| = {re.escape(name)} \+)"
            if is_read_later and re.search(grows, ast.unparse(node)):
                yield "reset_in_loop", statement, name
        if isinstance(statement, ast.Assign) and ast.unparse(statement.value) in ("True", "False"):
            name = ast.unparse(statement.targets[0])
            uses = [n for n in [*inside, *later] if isinstance(n, ast.Name) and n.id == name]
            uses.sort(key=lambda use: use.lineno)
            # What the last line stores was meant for the next turn.
            if uses[2:] and uses[0] in statement.targets and isinstance(uses[-1].ctx, ast.Store):
                yield "reset_in_loop", statement, name
    for name in _always_stored(node.body[-1]) - names(node):
        again = [n for n in later if isinstance(n, ast.Name) and n.id == name]
        is_read_later = bool(again) and all(isinstance(n.ctx, ast.Load) for n in again)
        is_a_walk = isinstance(node, ast.While)  # its last turn is the one that is wanted
        is_left = any(isinstance(n, ast.Break | ast.Continue | ast.Return) for n in inside)
        if is_read_later and not (is_a_walk or is_left):
            yield "last_turn_only", node.body[-1], name
    if isinstance(node, ast.While):
        tested = sorted(names(node.test) - set(dir(builtins)))
        changed = set().union(*(names(statement, ast.Store) for statement in node.body))
        may_end = (ast.Call, ast.Return, ast.Break, ast.Raise, ast.Delete)
        is_written_to = any(
            isinstance(getattr(n, "ctx", 0), ast.Store) and not isinstance(n, ast.Name)
            for n in inside
        )
        if tested and not (
            changed & {*tested} or is_written_to or any(isinstance(n, may_end) for n in inside)
        ):
            yield "stuck_loop", node, "what its test looks at"
    else:
        over = ast.unparse(node.iter)
        calls = [n for n in inside if isinstance(n, ast.Call)]
        takes_out = any(
            ast.unparse(call.func) in (f"{over}.remove", f"{over}.pop") for call in calls
        )
        if takes_out and not any(isinstance(n, ast.Return | ast.Break) for n in inside):
            yield "changes_while_looping", node, over
        if any(ast.unparse(line).startswith(f"{over}.append(") for line in node.body):
            yield "grows_while_looping", node, over
