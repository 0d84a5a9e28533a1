"""Makes a game's program from the log of its notebook or script."""

import ast
import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from gridkit.core.engine import Engine
from gridkit.language import tr, tr_later
from gridkit.program import modules, names, pieces, recorder, slicing
from gridkit.program.errors import CannotShare, CodeLine
from gridkit.program.log import SEED, Entry, Log
from gridkit.program.modules import Module
from gridkit.program.pieces import Piece
from gridkit.program.statements import Statement

EDITED = tr_later(
    "You have changed the cell with this line, and not run it. The game has its old code."
)
_NO_NAME = tr_later(
    "Make it with a line of its own, such as game = Game(20, 20), outside any function."
)


@dataclass
class Program:
    engine: Engine
    log: Log
    pieces: list[Piece]
    modules: list[Module]
    needed: set[str]  # the variables that the game's hooks can come to use
    name: str | None = None  # of the game

    @cached_property
    def text(self) -> str:
        return pieces.join(self.pieces)

    @property
    def written(self) -> list[Piece]:
        """The pieces that the learner wrote, with those of their modules."""
        everything = [*(one for module in self.modules for one in module.pieces), *self.pieces]
        return [piece for piece in everything if piece.statement]

    def nodes(self) -> Iterator[tuple[Statement, ast.AST]]:
        """Every part of every statement that the learner wrote."""
        for statement in filter(None, (piece.statement for piece in self.written)):
            yield from ((statement, node) for node in ast.walk(statement.node))

    def last_to_change(self, name: str) -> Entry | None:
        return next((one for one in reversed(self.log.entries) if name in one.writes), None)

    def in_use(self) -> Iterator[tuple[Statement, ast.AST]]:
        """As `nodes`, without the functions that have since been written again."""
        for statement, node in self.nodes():
            if name := getattr(statement.node, "name", None):
                entry = self.last_to_change(name)
                if entry and name in entry.replaces and statement not in entry.statements:
                    continue
            yield statement, node


def extract(engine: Engine, given: Collection[str] = ()) -> Program:
    """The statements that the game needs, and a last line that shows it.

    No statement is taken for the names in `given`.
    """
    log = recorder.log_of(engine)
    maker = next((entry for entry in log.entries if engine.number in entry.games), None)
    name = log.name_of(engine.number)
    wanted = log.reach(log.of_game(engine.number), with_games=True)
    needed = {one for one in wanted if "." not in one}
    wanted |= {SEED} if any(map(_is_random, map(log.namespace.get, needed))) else set()
    if name:
        wanted.add(names.root(ast.parse(name, mode="eval").body))
    elif not (name := maker.games[engine.number] if maker else None):
        if engine.recipe and len(_changers(log, engine)) <= 1:
            lines = ["from gridkit import games", f"game = {engine.recipe}", "game.show()"]
            return Program(engine, Log({}), [Piece(line) for line in lines], [], set())
        if not log.is_watching:  # in a script, such as one whose last line is main()
            maker = maker or next(reversed(log.entries), None)
        if not maker:
            raise CannotShare(
                tr("The line that makes this game cannot be found."), None, tr(_NO_NAME)
            )
    chosen = slicing.select(log.entries, wanted, [maker] if maker else [], given)
    new_name = None
    if not name and maker and _gives(maker, engine):
        taken = {one for entry in chosen for one in entry.reads | entry.writes} | needed
        name = new_name = next(one for one in _game_names() if one not in taken)
    parts = [
        piece
        for entry, reasons in chosen.items()
        for piece in pieces.of(entry, reasons, new_name if entry is maker else None)
    ]
    own = modules.used_by(parts)
    future = [piece for piece in parts if piece.code.startswith("from __future__")]
    parts = [*future[:1], *modules.as_pieces(own), *(p for p in parts if p not in future)]
    parts += [Piece(f"{name}.show()")] * bool(name)
    return Program(engine, log, parts, own, needed, name)


def check(program: Program) -> None:
    """Refuse a program whose text shows that it is unfinished, or works only in this notebook."""
    for statement, node in program.in_use():
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.Call) and called == "lesson.todo":
            step = ast.unparse(node.args[0]).strip("'") if node.args else ""
            reason = tr('The step "{step}" is not written yet. Write or borrow it.', step=step)
            raise CannotShare(reason, statement.place(node))
        if called == "globals":
            reason = tr("With globals(), gridkit cannot tell which variables the game needs.")
            raise CannotShare(
                reason, statement.place(node), tr("Put them in a dictionary instead.")
            )
        if called == "get_ipython":
            reason = tr("A line that begins with % or ! works only in a notebook.")
            raise CannotShare(
                reason, statement.place(node), tr("Write it in plain Python instead.")
            )
        if called == "input" and node in names.running(statement.node):
            how = tr('Write the answer in its place, such as "Ada", and run that cell again.')
            raise CannotShare(
                tr("A shared game cannot ask with input()."), statement.place(node), how
            )
    _check_that_all_is_made(program)


def edited_place(program: Program) -> CodeLine | None:
    """A line of the program whose cell has been changed on the page, and not run since."""
    edited = watcher.edited if (watcher := recorder.watch()) else set()
    statements = (piece.statement for piece in program.pieces if piece.statement)
    return next((one.place() for one in statements if one.source.cell in edited), None)


def _check_that_all_is_made(program: Program) -> None:
    made = {name for piece in program.pieces if piece.entry for name in piece.entry.writes}
    for _, node in program.nodes():
        made.update(node.names if isinstance(node, ast.Global) else ())
    unmade = (program.needed - made) & program.log.now.keys()
    for statement, node in program.in_use():
        if isinstance(node, ast.Name) and node.id in unmade:
            how = tr(
                "Make it with a line of its own, {name} = …, outside any function.", name=node.id
            )
            reason = tr("The line that makes {name} cannot be found.", name=node.id)
            raise CannotShare(reason, statement.place(node), how)


def _changers(log: Log, engine: Engine) -> list[Entry]:
    return [entry for entry in log.entries if entry.writes & log.of_game(engine.number)]


def _gives(entry: Entry, engine: Engine) -> bool:
    """Return whether this is a line like `make()` or `make().show()`, whose value is the game."""
    statement = entry.statements[-1]
    made = pieces.game_expression(statement)
    is_whole_line = made is getattr(statement.node, "value", None)
    return bool(made) and (not is_whole_line or entry.shows == engine.number)


def _game_names() -> Iterator[str]:
    return itertools.chain(["game"], (f"game_{number}" for number in itertools.count(2)))


def _is_random(value: object) -> bool:
    """Return whether this is `random`, numpy, or one of their functions for random numbers."""
    owner = type(getattr(value, "__self__", None)).__module__
    return (
        getattr(value, "__name__", "") in ("random", "numpy", "numpy.random") or "random" in owner
    )
