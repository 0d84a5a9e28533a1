"""The two rules on imports that import-linter and ruff cannot hold. See pyproject.toml."""

import ast
import subprocess
import sys
from pathlib import Path

import gridkit


def test_no_private_name_is_imported_from_another_module():
    private = [
        (path.name, alias.name)
        for path in Path(gridkit.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and (node.level or node.module.startswith("gridkit"))
        for alias in node.names
        if alias.name.startswith("_")
    ]
    assert private == []


def test_games_and_checks_run_without_loading_a_widget_library():
    code = """
import sys
from gridkit import Lesson, games
for name in games.__all__:
    getattr(games, name)().picture()
Lesson("snake").check("move")
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code]).decode().split())
    assert "gridkit.game" in loaded
    assert not loaded & {"ipywidgets", "ipycanvas", "anywidget", "traitlets"}
