"""Imports point one way, toward the core."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import gridkit

PACKAGE = Path(gridkit.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
# Each may import those before it. Every other module is the core.
LAYERS = ["core", "view", "game", "games", "coach", "course", "teacher", "cli", "__main__"]
WIDGETS = {"ipywidgets", "ipycanvas", "anywidget", "traitlets"}


def imports(module):
    """All of them, also those inside functions."""
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for inner in (f"{node.module}.{alias.name}" for alias in node.names):
                yield inner if inner in MODULES else node.module


def layer(module):
    name = module.split(".")[1]
    return LAYERS.index(name) if name in LAYERS else 0


GRAPH = {module: set(imports(module)) for module in MODULES if module != "gridkit"}


def test_no_module_imports_from_a_later_layer_or_in_a_circle():
    ours = {module: found & set(MODULES) for module, found in GRAPH.items()}
    assert [(a, b) for a in ours for b in ours[a] if layer(b) > layer(a)] == []
    graphlib.TopologicalSorter(ours).prepare()


def test_only_the_view_names_a_widget_library():
    users = [m for m, found in GRAPH.items() if WIDGETS & {name.split(".")[0] for name in found}]
    assert {module.split(".")[1] for module in users} == {"view"}


def test_games_and_checks_run_without_loading_one():
    code = """
import sys
from gridkit import Lesson, games
for name in games.__all__:
    getattr(games, name)().picture()
Lesson("snake").check("move")
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code]).decode().split())
    assert "gridkit.core.engine" in loaded and not loaded & WIDGETS
