"""Imports point one way, toward the core, and each module keeps its private names to itself."""

import ast
import graphlib
import subprocess
import sys
from fnmatch import fnmatchcase
from importlib.util import resolve_name
from pathlib import Path

import pytest

import gridkit

PACKAGE = Path(gridkit.__file__).parent
PATHS = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
TREES = {module: ast.parse(path.read_bytes()) for module, path in PATHS.items()}
# Each may import those before it. A module is in the first one that it matches.
LAYERS = [
    "core",
    "paint",
    "grid",
    "play",
    "program",
    "share",
    "view",
    "game",
    "course.*.answers",
    "games",
    "coach",
    "course",
    "lesson",
    "server",
    "teacher",
    "cli",
    "__main__",
]
WIDGETS = {"ipywidgets", "ipycanvas", "anywidget", "traitlets"}
BY_STRING = {"import_module", "__import__", "resolve_name", "run_module", "import_item"}
NAMED_TUPLE = {"_asdict", "_field_defaults", "_fields", "_make", "_replace"}  # these are public
# These belong to Python and to ipycanvas.
NOT_OURS = {
    ("gridkit.lesson", "_getframe"),
    ("gridkit.view.canvas_channel", "_current_canvas"),
    ("gridkit.core.guard", "_getframe"),
    ("gridkit.core.snapshot", "_slotnames"),
}


def imports(module, tree):
    """(module, name or None) of each import, also those inside functions and relative ones."""
    package = module if PATHS[module].stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            home = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{home}.{alias.name}"
                yield (inner, None) if inner in PATHS else (home, alias.name)


def layer(module):
    if module == "gridkit":  # its lazy names lead to every layer
        return len(LAYERS)
    for index, name in enumerate(LAYERS):
        if fnmatchcase(f"{module}.", f"gridkit.{name}.*"):
            return index
    raise AssertionError(f"Give {module} a place in LAYERS, and in docs/architecture.md.")


def packages_above(module):
    parts = module.split(".")
    return {".".join(parts[:end]) for end in range(2, len(parts))}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE


def foreign_private_names(module, tree):
    """Those that it imports from gridkit, and attributes that it never defines for itself."""
    for home, name in imports(module, tree):
        if home in PATHS and name and is_private(name):
            yield name
    own, used = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(body=body):
                for part in body:
                    targets = getattr(part, "targets", [getattr(part, "target", part)])
                    own |= {getattr(one, "name", getattr(one, "id", None)) for one in targets}
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                own.add(name)
            case ast.Attribute(attr=name):
                used.add(name)
            case ast.Call(
                ast.Name("getattr" | "setattr" | "hasattr"), [_, ast.Constant(str(name)), *_]
            ):
                used.add(name)
    # _ipython_display_ and its like are Jupyter's protocols.
    yield from (name for name in used - own if is_private(name) and not name.endswith("_"))


GRAPH = {module: {home for home, _ in imports(module, tree)} for module, tree in TREES.items()}
OURS = {module: found & set(PATHS) for module, found in GRAPH.items()}


def test_no_module_imports_from_a_later_layer():
    places = {module: layer(module) for module in OURS}
    # An example game is a learner's program: it imports only gridkit, and nothing imports it.
    programs = {
        m for m in OURS if m.startswith("gridkit.course.examples.") and OURS[m] == {"gridkit"}
    }
    places |= dict.fromkeys(programs, len(LAYERS) + 1)
    assert [(a, b) for a in OURS for b in OURS[a] if places[b] > places[a]] == []


def test_no_imports_go_in_a_circle():
    # To import a module from outside its package is to run that package's __init__.py too.
    entered = {
        module: {above for one in found for above in packages_above(one)}
        - {module, *packages_above(module)}
        for module, found in OURS.items()
    }
    graphlib.TopologicalSorter({one: OURS[one] | entered[one] for one in OURS}).prepare()


def test_only_the_lazy_names_are_imported_by_a_string():
    found = sorted(
        (module, ast.unparse(node))
        for module, tree in TREES.items()
        if not module.startswith(("gridkit.share.", "gridkit.program."))  # a learner's modules
        for node in ast.walk(tree)
        if BY_STRING & {getattr(node, field, None) for field in ("id", "attr", "name")}
        or (isinstance(node, ast.Attribute) and node.attr == "modules")
    )
    assert found == [
        ("gridkit", "importlib.import_module"),
        ("gridkit", "sys.modules"),
        ("gridkit.cli", "sys.modules"),  # keeps a slow module from being imported
        ("gridkit.core.notebook", "sys.modules"),  # asks if IPython is loaded
        ("gridkit.course.catalog", "sys.modules"),  # puts a teacher's checks file there
    ]


def test_no_private_name_is_used_from_another_module():
    used = [(m, name) for m, tree in TREES.items() for name in foreign_private_names(m, tree)]
    assert set(used) - NOT_OURS == set()


@pytest.mark.parametrize(
    ("module", "code", "expected"),
    [
        ("gridkit.core.world", "from ..view import game_loop", "gridkit.view.game_loop"),
        ("gridkit.core.world", "def f():\n    from .engine import Engine", "gridkit.core.engine"),
        ("gridkit.core", "from . import engine", "gridkit.core.engine"),
        ("gridkit.grid", "from . import Lesson", "gridkit"),
    ],
)
def test_a_relative_import_is_seen(module, code, expected):
    assert [home for home, _ in imports(module, ast.parse(code))] == [expected]


@pytest.mark.parametrize(
    "code",
    [
        "from .core.world import _kit",
        "world._kit.ending",
        "world._kit = 1",
        "getattr(world, '_kit')",
        "class Mine(World):\n    def f(self):\n        return self._kit",
    ],
)
def test_a_private_name_is_seen(code):
    assert list(foreign_private_names("gridkit.grid", ast.parse(code))) == ["_kit"]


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
