"""What a failing function leaves out. These are facts, though they may not be the cause."""

import ast

from gridkit.core.slips import Slip, names

IDEAS = {
    "never_used": "`{0}` gets a value on this line, but no line uses it. Where should it be used?",
    "loop_hides": "This loop gives `{0}` new values, so the `{0}` that the function was given is "
    "lost. Do you need this loop, or another name?",
    "never_stores": "Your function never changes `{0}`, which this step has to do.",
    "never_looks": "Your function never looks at `{0}`. Can it be right without that?",
    "never_calls": "Your function never calls `{0}`. Read the step again: what is it for?",
}


def find(tree: ast.FunctionDef, answer: ast.FunctionDef, helpers: set[str]) -> Slip | None:
    """Its line is 0 if it has none."""
    stores, reads = _of_world(tree, ast.Store), _of_world(tree, ast.Load)
    # A function that hands the world on may do anything to it.
    hands_on = any(
        isinstance(node, ast.Call) and "world" in map(ast.unparse, node.args)
        for node in ast.walk(tree)
    )
    unused = names(tree, ast.Store) - names(tree) - (names(answer, ast.Store) - names(answer))
    counters = {getattr(n.target, "id", "") for n in ast.walk(tree) if isinstance(n, ast.For)}
    given = {arg.arg for arg in tree.args.args}
    for node in ast.walk(tree):
        if isinstance(node, ast.For) and (hidden := names(node.target, ast.Store) & given):
            return Slip("loop_hides", node.lineno, IDEAS["loop_hides"].format(min(hidden)))
        if isinstance(node, ast.Tuple) and names(node, ast.Store) - unused:
            unused -= names(node, ast.Store)  # a pair is often taken apart for one of its parts
        if isinstance(node, ast.Name) and node.id in unused - counters - {"_"}:
            return Slip("never_used", node.lineno, IDEAS["never_used"].format(node.id))
    for kind, missing in {
        "never_stores": () if hands_on else _of_world(answer, ast.Store) - stores - reads,
        "never_calls": (names(answer) & helpers) - names(tree),
        "never_looks": () if hands_on else _of_world(answer, ast.Load) - stores - reads,
    }.items():
        if missing:
            return Slip(kind, 0, IDEAS[kind].format(min(missing)))
    return None


def _of_world(tree: ast.AST, how: type) -> set[str]:
    found = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, how))
    return {f"world.{node.attr}" for node in found if ast.unparse(node.value) == "world"}
