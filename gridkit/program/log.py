"""The statements that have run in one namespace, and which variables each of them changed.

The log looks at every variable after each statement, so it knows what a statement changed, even
through another name or inside a function. Whatever changes while a hook or a check runs, or
between statements, was changed by play, and is no part of the program.

A game's hooks, controls and settings count as variables too, with names such as "3.on_tick".
"""

import ast
import contextlib
import re
import types
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from gridkit.core.engine import Engine, all_engines, engine_of
from gridkit.program import names, values
from gridkit.program.sandbox import random_state
from gridkit.program.statements import Source, Statement, split, without_magic
from gridkit.program.values import Description

SEED = "<seed>"  # stands for the random numbers, once a statement has seeded them
_NOT_THE_LEARNERS = re.compile(r"_+|_i+|_i?\d+|_[dio]h|__\w+__|_gridkit_.*|In|Out|_exit_code")
_IPYTHONS = {"exit", "quit", "get_ipython", "open"}
_MOST_PLAYS = 12  # in one statement, around which the log looks
_SETS_UP = re.compile(r"on_\w+|control|resize")


@dataclass(eq=False)
class Entry:
    """One statement that has run."""

    statements: list[Statement]  # several if a magic such as %%time ran them
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    replaces: set[str] = field(default_factory=set)  # whose earlier value no longer matters
    games: dict[int, str | None] = field(default_factory=dict)  # that it made, and their names
    random_state: Any = None  # as it began, if it used random numbers
    shows: int | None = None  # the game that was its value
    played: bool = False  # a hook ran inside it
    failed: bool = False
    is_lent: bool = False  # the kit did this, and no cell has it


class Log:
    def __init__(
        self, namespace: dict[str, Any], earlier: Iterable[Statement] = (), is_watching: bool = True
    ) -> None:
        """Begin a log. `earlier` are statements that have run already: in a script, all."""
        self.namespace, self.is_watching = namespace, is_watching
        self.entries: list[Entry] = []
        self.now: dict[str, Description] = {}
        self.as_written: dict[str, Description] = {}  # after the last statement that changed each
        self.played: set[str] = set()  # changed by play since it was made
        self.unknown: set[str] = set()  # made from what play had changed, so not as written
        self.current: Entry | None = None
        self._held: dict[str, Any] = {}
        self._given_to: dict[str, set[str]] = {}  # names handed to a value that is out of sight
        self._made_from: dict[str, set[str]] = {}
        self._plays, self._is_only_play, self._is_seeded = 0, False, False
        # Games from before this log are another notebook's, unless a variable here holds them.
        mine = [engine_of(value) for value in namespace.values()]
        self._others = {one.number for one in all_engines() if is_watching and one not in mine}
        self._look()
        self.as_written = dict(self.now)
        for statement in earlier:
            self._add_unseen(statement)

    def reach(self, start: Iterable[str], with_games: bool = False) -> set[str]:
        """These names, and every global name that the functions in them can come to use."""
        found, waiting = set(), list(start)
        while waiting:
            if (name := waiting.pop()) in found:
                continue
            found.add(name)
            waiting += self._given_to.get(name, ())
            for one in filter(None, (self.now.get(name), self.as_written.get(name))):
                waiting += one.uses
                waiting += (n for game in one.games if with_games for n in self.of_game(game))
        return {name for name in found if not values.is_lesson(self.namespace.get(name))}

    def of_game(self, number: int) -> set[str]:
        """The names that stand for a game's hooks, controls and settings."""
        return {name for name in self.now if name.startswith(f"{number}.")}

    def notice_import(self) -> None:
        """Record the changes made by the statement that imported gridkit and began this log."""
        changed = self._look()
        for entry in self.entries[-1:]:
            entry.writes |= changed
            self._note_written(entry, changed, changed)

    def notice_play(self) -> None:
        """Record everything that has changed since the last look as changed by play."""
        self.played |= self._look()

    @contextlib.contextmanager
    def running(self, statement: Statement) -> Iterator[Entry]:
        """Watch one statement run."""
        entry = self.current = self._begin(statement)
        self.entries.append(entry)
        self._plays, self._is_only_play = 0, self._only_plays(statement.node)
        before = random_state()
        try:
            yield entry
        finally:
            self.notice_statement()
            if not entry.failed:
                self._note_written(entry, entry.writes, entry.replaces)
            self.current = None
            if not self._is_only_play and random_state() != before:
                entry.random_state = before
            self._note_seed(entry)

    @contextlib.contextmanager
    def playing(self) -> Iterator[None]:
        """Watch a hook or a check run. What it changes is not the running statement's doing."""
        self._plays += 1
        if not self.current or self._is_only_play or self._plays > _MOST_PLAYS:
            yield
            return
        self.current.played = True
        self.current.reads |= self.reach(self.current.reads, with_games=True)
        self.notice_statement()
        try:
            yield
        finally:
            self.notice_play()

    def notice_statement(self) -> None:
        """Note what the running statement, if there is one, has changed so far."""
        entry, held = self.current, self._held
        changed = self._look()
        if entry is None:
            self.played |= changed
            return
        of_games = {name for name in changed if "." in name}
        if self._is_only_play or self._plays > _MOST_PLAYS:
            self.played |= changed - entry.writes - of_games
            changed = of_games
        entry.writes |= changed
        is_block = isinstance(entry.statements[0].node, ast.If | ast.For | ast.While | ast.Try)
        for name in of_games:
            if name.endswith(".settings") and name not in held:
                entry.games[int(name.partition(".")[0])] = None
            elif self._held.get(name) is not held.get(name) and not is_block:
                entry.replaces |= {name} if ".on_" in name else set()
        entry.games = {game: old or self.name_of(game) for game, old in entry.games.items()}
        if entry.failed or self._plays:
            self._note_written(entry, changed, set())

    @contextlib.contextmanager
    def lending(self, source: Source) -> Iterator[None]:
        """Watch the kit put the function of `source` in place, and swap it into any hooks."""
        self.notice_statement()
        yield
        changed = self._look()
        for statement in split(source):
            self._add_lent(statement, set())
        for name in sorted(changed & self.now.keys()):
            game, _, hook = name.partition(".")
            if hook.startswith("on_") and (owner := self.name_of(int(game))):
                line = f"{owner}.{hook}({self._held[name].function.__name__})"
                self._add_lent(split(Source(line, source.filename, source.where))[0], {name})

    def name_of(self, game: int) -> str | None:
        """An expression that gives the game with this number, such as `game` or `levels[0]`."""
        holders = [name for name, one in self.now.items() if game in one.games and "." not in name]
        places = [(name, self.namespace[name]) for name in holders]
        for _ in range(3):
            for text, value in places:
                if (engine := engine_of(value)) and engine.number == game:
                    return text
            places = [inner for text, value in places for inner in _places_in(text, value)]
        return None

    def _look(self) -> set[str]:
        """Describe every variable again, and give the names of those that have changed."""
        held = {
            name: value
            for name, value in list(self.namespace.items())
            if not _NOT_THE_LEARNERS.fullmatch(name) and not _is_ipythons(name, value)
        }
        now = {name: values.describe(value, self.namespace) for name, value in held.items()}
        named = {number for one in now.values() for number in one.games}
        for engine in (one for one in all_engines() if one.number not in self._others):
            # IPython's Out keeps every old game, and each would make every statement slower.
            if engine.number in named or not engine.is_put_away:
                for part, value in parts_of(engine).items():
                    held[name := f"{engine.number}.{part}"] = value
                    now[name] = values.describe(value, self.namespace)
        for name in self.now.keys() - now.keys():
            if "." in name:
                self.as_written.pop(name, None)
        kept = now.keys() & self.now.keys()
        changed = now.keys() ^ self.now.keys()
        changed |= {name for name in kept if not now[name].is_unchanged_from(self.now[name])}
        self.now, self._held = now, held
        return changed

    def _begin(self, statement: Statement) -> Entry:
        """An entry with what the statement's text says, before it is known what it changes."""
        entry = Entry(without_magic(statement) or [statement])
        for node in (one.node for one in entry.statements):
            reads, sets, always = names.of(node)
            stored, called = names.changed_in_place(node)
            # Such a line may happen to change nothing here, and yet matter in a new game.
            is_block = hasattr(node, "body")
            unsure = {n for n in called if is_block or n in self.played or self._is_partial(n)}
            if names.may_call(node):
                inner = () if isinstance(node, names.DEFINITIONS) else names.in_functions(node)
                reads = self.reach(reads.union(inner))
                if self._is_bare_call(node) and not any(map(self._holds_game, reads)):
                    unsure |= reads & self.played
            for name in filter(self._is_partial, called):
                self._given_to.setdefault(name, set()).update(reads)
            entry.reads |= reads - entry.replaces
            entry.writes |= sets | set(filter(self._can_change, stored | unsure))
            entry.replaces |= set() if _imports_part(node) else always
        return entry

    def _note_written(self, entry: Entry, changed: set[str], replaced: set[str]) -> None:
        stale = {name for name in self.played | self.unknown if "." not in name}
        is_from_play = bool(entry.reads & stale)
        for name in changed:
            is_import = isinstance(entry.statements[0].node, ast.Import | ast.ImportFrom)
            is_new = name in replaced and not is_import
            if is_from_play or (name in self.played and not is_new):
                self.unknown.add(name)
            elif is_new:
                self.unknown.discard(name)
                self.played.discard(name)
                self._given_to.pop(name, None)
            if name in self.now:
                self.as_written[name] = self.now[name]
            else:
                self.as_written.pop(name, None)

    def _note_seed(self, entry: Entry) -> None:
        calls = (part for one in entry.statements for part in ast.walk(one.node))
        seeds = any(ast.unparse(c.func).endswith("seed") for c in calls if isinstance(c, ast.Call))
        seeds = seeds and not isinstance(entry.statements[0].node, names.DEFINITIONS)
        self._is_seeded |= seeds
        if seeds or (self._is_seeded and entry.random_state):
            entry.reads.add(SEED)
            entry.writes.add(SEED)

    def _add_lent(self, statement: Statement, hooks: set[str]) -> None:
        reads, sets, _ = names.of(statement.node)
        self.entries.append(entry := Entry([statement], reads, sets | hooks, sets | hooks))
        entry.is_lent = True
        self._note_written(entry, entry.writes, entry.replaces)

    def _add_unseen(self, statement: Statement) -> None:
        """Log a statement from its text alone, as if it changed whatever it can reach."""
        node, entry = statement.node, self._begin(statement)
        if self._only_plays(node) or _only_prints(node):
            return
        acts = any(isinstance(part, ast.Call) for part in names.running(node))
        if acts or getattr(node, "decorator_list", None) or any(names.changed_in_place(node)):
            touched = entry.reads.union(*(self._made_from.get(name, ()) for name in entry.reads))
            has_code = any(self.now[name].uses for name in touched & self.now.keys())
            entry.writes |= {
                name
                for name in touched & self.now.keys()
                if self._holds_game(name)
                or (self._can_change(name) and (has_code or self.now[name].parts))
            }
        for name in names.of(node).sets:
            self._made_from[name] = entry.reads.union(
                *(self._made_from.get(other, ()) for other in entry.reads)
            )
        self.entries.append(entry)
        self._note_seed(entry)

    def _only_plays(self, node: ast.stmt) -> bool:
        """Return whether this is a line like `game.step(3)`, `game` or `lesson.check("move")`."""
        if isinstance(node, ast.If):
            return all(map(self._only_plays, [ast.Expr(node.test), *node.body, *node.orelse]))
        if not isinstance(node, ast.Expr):
            return False
        for call in (part for part in ast.walk(node) if isinstance(part, ast.Call)):
            match call.func:
                case ast.Attribute(ast.Name(name), method) if not _SETS_UP.fullmatch(method):
                    owner = self.namespace.get(name)
                    if engine_of(owner) or values.is_lesson(owner):
                        continue
            return False
        return True

    def _is_bare_call(self, node: ast.stmt) -> bool:
        """Return whether this is a line like `reset()`, which only calls the learner's code."""
        call = node.value if isinstance(node, ast.Expr) else None
        return isinstance(call, ast.Call) and names.root(call) in self.now

    def _holds_game(self, name: str) -> bool:
        return name in self.now and bool(self.now[name].games)

    def _is_partial(self, name: str) -> bool:
        return name in self.now and self.now[name].is_partial

    def _can_change(self, name: str) -> bool:
        """Return whether a change to this variable counts. Games and libraries are left out."""
        value = self.namespace.get(name)
        if isinstance(value, type):
            return values.is_own_class(value)
        if isinstance(value, types.ModuleType):
            return values.is_own_module(value)
        is_routine = callable(value) and hasattr(value, "__name__")
        return not (is_routine or engine_of(value) or values.is_lesson(value))


def parts_of(engine: Engine) -> dict[str, Any]:
    """All that a program gives a game: its settings, hooks and controls."""
    controls = {f"control {k}": (one.widget, one.restart) for k, one in engine.controls.items()}
    return {"settings": tuple(vars(engine.settings).items()), **engine.hooks, **controls}


def _is_ipythons(name: str, value: Any) -> bool:
    home = getattr(value, "__module__", "") or ""
    return name in _IPYTHONS and home.startswith(("IPython", "ipykernel", "pyodide", "io", "_io"))


def _places_in(text: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list | tuple):
        yield from ((f"{text}[{index}]", item) for index, item in enumerate(value))
    elif isinstance(value, dict):
        yield from ((f"{text}[{key!r}]", item) for key, item in value.items())
    elif not engine_of(value):
        yield from ((f"{text}.{k}", item) for k, item in getattr(value, "__dict__", {}).items())


def _imports_part(node: ast.stmt) -> bool:
    """Return whether this is like `import a.b`, which adds to `a` and does not replace it."""
    return isinstance(node, ast.Import) and any("." in one.name for one in node.names)


def _only_prints(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and names.root(node.value) in ("print", "display")
