"""A game as one program: its hooks, and the latest version of all that they use.

It starts from the functions that the game holds now, and follows each name that they take from
outside. So abandoned attempts and unrelated cells are never reached.
"""

import ast
import builtins
import contextlib
import functools
import inspect
import io
import itertools
import json
import re
import types
from typing import Any

from gridkit.core.engine import Engine, engine_of
from gridkit.share import controls, libraries, snippets
from gridkit.share.luggage import Luggage
from gridkit.share.refusal import CannotShare, Place
from gridkit.share.snippets import Snippet
from gridkit.share.values import NotPlain, Values

_HELP = ("hint", "jumble", "solution", "borrow", "check")
_USUAL = {"cell": 24, "interval": 0.1, "panel": 0, "seed": None, "title": None, "keys": None}


class _Cell(dict[str, Any]):
    """A variable of an enclosing function, as a namespace of one name."""

    def __init__(self, name: str, cell: types.CellType) -> None:
        super().__init__({name: cell.cell_contents})
        self._cell = cell

    def __setitem__(self, _name: str, value: Any) -> None:
        self._cell.cell_contents = value


class Program:
    def __init__(self, engine: Engine) -> None:
        self.luggage = Luggage()
        self.variables: list[tuple[dict[str, Any], str]] = []  # of the notebook, that it uses
        self._engine = engine
        self._imports = {"from gridkit import Game"}
        # Plain values and plain functions need nothing as they are defined, so they come first.
        self._constants: list[str] = []
        self._functions: list[str] = []
        self._parts: list[str] = []  # the rest, each after those that it uses
        self._cells: dict[int, _Cell] = {}
        self._names: dict[Any, str] = {}
        self._lists: dict[int, str] = {}
        self._being_written: Any = self
        self._taken = {"Game", "game"}
        self._alive: list[Any] = []  # so that no id is used twice
        self._place: Place | None = None
        self._space: dict[str, Any] = {}
        self._values = Values(self.luggage, self._name_of)
        self.text = self._write()

    def _write(self) -> str:
        engine = self._engine
        lines = []
        for hook, (function, _) in engine.hooks.items():
            own = getattr(function, "__name__", "")
            name = self._refer(function, own if own.isidentifier() else hook[3:], None)
            lines.append(f"game.{hook}({name})")
        for name, control in engine.controls.items():
            widget = self._refer(control.widget, f"{name}_control", None)
            lines.append(f'game.control("{name}", {widget}{", restart=True" * control.restart})')
        given = vars(engine.settings) | {"keys": engine.settings.keys and [*engine.settings.keys]}
        options = "".join(
            f", {name}={json.dumps(given[name], ensure_ascii=False)}"
            for name, usual in _USUAL.items()
            if given[name] != usual
        )
        game = f"game = Game({given['columns']}, {given['rows']}{options})"
        text = "\n".join(sorted(self._imports, key=lambda line: (line[0] == "f", line))) + "\n"
        for before, part in itertools.pairwise(
            ["", game, *self._constants, *self._functions, *self._parts]
        ):
            is_block = any(one.startswith(("def ", "class ", "@")) for one in (before, part))
            text += ("\n\n\n" if is_block else "\n") + part
        return "\n".join([text, "", "", *lines, ""])

    def _refer(self, value: Any, name: str, home: dict[str, Any] | None) -> str:
        """Bring `value`, which is called `name` in the namespace `home`, into the program."""
        if engine_of(value) is self._engine:
            return "game"
        is_plain = home is not None and not (callable(value) or _is_shared(value))
        key = (id(home), name) if is_plain else id(value)
        if is_plain and home is not None:
            self.variables.append((home, name))
        if key not in self._names:
            self._alive.append(value)
            new = self._names[key] = self._free(name, value)
            outer = self._place, self._space
            self._space = home or self._space
            self._define(value, name, new)
            self._place, self._space = outer
        elif home is not None and not is_plain:
            self.variables.append((home, name))
        return self._names[key]

    def _name_of(self, value: Any, name: str) -> str | None:
        if value is self._being_written:
            return None
        if id(value) in self._names or inspect.isroutine(value) or inspect.isclass(value):
            return self._refer(value, name if name.isidentifier() else "rule", None)
        if inspect.ismodule(value):
            return self._refer(value, name, None)
        # An object in a table may have a name of its own, as in WAYS = {"up": UP}.
        known = (n for n, other in self._space.items() if other is value and n[0] != "_")
        own = next((n for n in known if n != name), None)
        return own and self._refer(value, own, self._space)

    def _free(self, name: str, value: Any) -> str:
        names = itertools.chain([name], (f"{name}_{n}" for n in itertools.count(2)))
        if name == "Game" and getattr(value, "__module__", "") == "gridkit.game":
            return name
        self._taken.add(found := next(one for one in names if one not in self._taken))
        return found

    def _define(self, value: Any, name: str, new: str) -> None:
        inner = inspect.unwrap(value) if hasattr(type(value), "cache_info") else value
        if inspect.isfunction(inner) and libraries.is_written_here(inner.__module__):
            self._function(inner, new)
        elif inspect.isclass(value) and libraries.is_written_here(value.__module__):
            self._space = snippets.namespace_of(value, self._space)
            self._statement(value.__name__, new)
        elif inspect.ismethod(value) and libraries.is_written_here(value.__module__):
            self._space = value.__func__.__globals__
            owner = self._values.write(value.__self__, "")
            self._parts.append(f"{new} = {owner}.{value.__name__}")
        elif isinstance(value, functools.partial):
            parts = [self._values.write(part, name) for part in (value.func, *value.args)]
            parts += [f"{k}={self._values.write(v, name)}" for k, v in value.keywords.items()]
            self._parts.append(
                f"{new} = {self._name_of(functools.partial, 'partial')}({', '.join(parts)})"
            )
        elif any(value is control.widget for control in self._engine.controls.values()):
            kind, options = controls.describe(value)
            self._imports.add(f"from ipywidgets import {kind}")
            written = (f"{k}={self._values.write(v, name)}" for k, v in options.items())
            self._parts.append(f"{new} = {kind}({', '.join(written)})")
        elif line := libraries.import_line(value, new, self._place):
            self._imports.add(line)
        else:
            self._constant(value, name, new)

    def _constant(self, value: Any, name: str, new: str) -> None:
        if isinstance(value, io.IOBase):
            how = "Read it in a cell, and let the game use the text or list that you get."
            raise CannotShare(
                f"{name} is an open file, which cannot come along. {how}", self._place
            )
        if hasattr(type(value), "model_id"):
            how = "Give it to game.control, and read its value in world."
            raise CannotShare(f"{name} is a widget of the notebook. {how}", self._place)
        if engine_of(value):
            raise CannotShare(f"{name} is another game, which cannot come along.", self._place)
        if first := self._lists.get(id(value)):  # two names for one list stay so
            self._parts.append(f"{new} = {first}")
            return
        if type(value) in (list, dict, set):
            self._lists[id(value)] = new
        try:
            self._being_written = value
            text = self._values.write(value, name)
            names = {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}
            is_plain = names <= {"np", "set", "float", "range"}
            (self._constants if is_plain else self._parts).append(f"{new} = {text}")
        except NotPlain:
            self._statement(name, new)
        finally:
            self._being_written = self

    def _statement(self, name: str, new: str) -> None:
        """Take along the line that made it."""
        snippet = snippets.of_name(name, self._space)
        if snippet is None:
            how = f"Make it with a line of its own, {name} = …, outside any function."
            raise CannotShare(f"The line that makes {name} cannot be found. {how}", self._place)
        self._add(snippet, new, self._space, {})

    def _function(self, function: types.FunctionType, new: str) -> None:
        snippet = snippets.of_function(function)
        if snippet is None:
            how = "Run its cell again."
            raise CannotShare(
                f"The code of {function.__name__} cannot be found. {how}", self._place
            )
        if str(function.__module__).startswith("gridkit."):
            snippet.drop_annotations()
        # A hook is handed to the game at the program's end, so its @game line goes.
        decorators = getattr(snippet.node, "decorator_list", [])
        while decorators and ".on_" in ast.unparse(decorators[0]):
            decorators.pop(0)
        closure = {
            name: self._cells.setdefault(id(cell), _Cell(name, cell))
            for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ())
        }
        self._add(snippet, new, function.__globals__, closure)

    def _add(self, snippet: Snippet, new: str, space: dict[str, Any], closure: Any) -> None:
        is_block = isinstance(snippet.node, ast.stmt)
        if is_block:
            snippet.rename(new)
        wanted, done = snippet.global_names(), set[ast.AST]()
        for node in ast.walk(snippet.node):  # outer nodes first
            if node in done or not hasattr(node, "lineno"):
                continue
            self._place = snippet.place(node)
            if self._special(snippet, node, space):
                done.update(ast.walk(node))
            elif isinstance(node, ast.Name) and node.id in wanted:
                snippet.replace(node, self._global(node.id, space, closure))
            elif isinstance(node, ast.Global | ast.Nonlocal) and set(node.names) <= wanted:
                names = (self._global(name, space, closure) for name in node.names)
                snippet.replace(node, f"global {', '.join(names)}")
        text = snippet.text() if is_block else f"{new} = {snippet.text()}"
        is_plain = isinstance(snippet.node, ast.FunctionDef) and text.startswith("def ")
        is_plain = is_plain and not re.search("[=:]", ast.unparse(snippet.node.args))
        (self._functions if is_plain and not snippet.node.returns else self._parts).append(text)

    def _global(self, name: str, space: dict[str, Any], closure: Any) -> str:
        if name in closure:
            return self._refer(closure[name][name], name, closure[name])
        is_ipythons = name == "open" and hasattr(space.get(name), "__wrapped__")
        if name in space and space[name] is not getattr(builtins, name, self) and not is_ipythons:
            return self._refer(space[name], name, space)
        if name == "open":
            how = "For a best score, use world.kept. Read other files in a cell, before the game."
            raise CannotShare(f"A shared game cannot open files. {how}", self._place)
        return name

    def _special(self, snippet: Snippet, node: Any, space: dict[str, Any]) -> bool:
        """Deal with what is more than a name. True if there is nothing left to do inside it."""
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                libraries.check(getattr(node, "module", None) or alias.name, self._place)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("image", "sound"):
            if node.args and isinstance(given := getattr(node.args[0], "value", None), str):
                self.luggage.add_file(given)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            owner = space.get(node.value.id)
            if inspect.ismodule(owner) and libraries.is_written_here(owner.__name__):
                with contextlib.suppress(KeyError):
                    snippet.replace(
                        node, self._refer(vars(owner)[node.attr], node.attr, vars(owner))
                    )
                    return True
        elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith("lesson."):
            if ast.unparse(node.func) == "lesson.todo":
                step = ast.unparse(node.args[0]).strip("'") if node.args else ""
                raise CannotShare(
                    f'The step "{step}" is not written yet. Write or borrow it.', self._place
                )
            if ast.unparse(node.func).removeprefix("lesson.") in _HELP:
                snippet.replace(node, "True")
                return True
        return False


def _is_shared(value: Any) -> bool:
    """Is it one thing under all its names? A number or a list may be given another value later."""
    plain = int, float, bool, str, bytes, complex, tuple, list, dict, set, type(None)
    return type(value) not in plain
