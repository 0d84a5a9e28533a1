"""Runs a game's program in a sandbox, and compares its values and its play with the notebook's."""

import __future__

import contextlib
import dataclasses
import linecache
import sys
import time
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from types import CodeType
from typing import Any

from gridkit.core import capture
from gridkit.core.engine import Engine
from gridkit.core.errors import Explanation, explain
from gridkit.core.guard import guarded
from gridkit.language import tr, tr_later
from gridkit.program import sandbox, values
from gridkit.program.errors import CannotShare, CodeLine
from gridkit.program.extract import Program
from gridkit.program.log import parts_of
from gridkit.program.pieces import Piece
from gridkit.program.sandbox import Blocked, Sandbox
from gridkit.share import autoplay, loading
from gridkit.share.autoplay import Playback

_SECONDS = 20  # for one statement
_SLOW = tr_later("A friend would have to wait as long.")
_RUN_AGAIN = tr_later(
    "Run that cell again, and then the game's cells below it. If you have changed a file that it "
    "reads or imports, restart Python first. If that does not help, set the value up in on_start."
)


@dataclass
class Trial:
    """What came of running a program and playing its game."""

    box: Sandbox
    engine: Engine
    made: dict[str, Any]  # the content of each variable and hook, before any play
    after: dict[str, Any]  # the same, after it
    play: Playback

    @property
    def crash(self) -> Explanation | None:
        return explain(self.play.error) if self.play.error else None


def run(
    program: Program, box: Sandbox, files: Collection[str], like: Playback | None = None
) -> Trial:
    """Build the program and play it. `files` are in the sandbox from the start."""
    with built(program, box, files) as (engine, namespace):
        made = _contents(program, engine, namespace)
        with sandbox.swapped(engine.settings, "seed", engine.settings.seed):
            play = autoplay.play(engine, like)
        trial = Trial(box, engine, made, _contents(program, engine, namespace), play)
    if isinstance(play.error, Blocked):
        raise _blocked(play.error)
    return trial


def verify(program: Program, files: Collection[str] = ()) -> Trial:
    """Run the program. Raise CannotShare unless it makes the same game as the notebook has."""
    trial = run(program, Sandbox(), files)
    _compare_values(program, trial, files)
    if _is_safe_to_play_in_place(program, trial):
        with Sandbox().entered(files):
            own = autoplay.play(_spare(program.engine), trial.play)
        # A game that reads the clock differs even from itself. Then only its values count.
        if not own.is_like(trial.play) and _repeats(program, trial, files):
            hook = program.last_to_change(f"{program.engine.number}.on_draw")
            place = hook.statements[0].place() if hook else None
            reason = tr("Apart from this notebook, the game plays differently.")
            raise CannotShare(reason, place, tr("Restart Python, and run the game's cells again."))
    return trial


@contextlib.contextmanager
def built(
    program: Program, box: Sandbox, files: Collection[str], by_chance: bool = False
) -> Iterator[tuple[Engine, dict[str, Any]]]:
    """Give the program's game and variables, inside the sandbox.

    Each statement gets the random numbers that it had in the notebook, unless `by_chance` is set.
    """
    with box.entered(files), _own_modules(program), capture.shown_games() as shown:
        namespace = loading.namespace()
        is_lazy = any(piece.code.startswith("from __future__") for piece in program.pieces)
        for piece in program.pieces:
            if by_chance:
                sandbox.seed_random(time.monotonic_ns() % 2**32)
            elif piece.entry and piece.entry.random_state:
                sandbox.set_random_state(piece.entry.random_state)
            try:
                code = _compiled(piece, __future__.annotations.compiler_flag * is_lazy)
                guarded(partial(exec, code, namespace), _SECONDS, tr(_SLOW))
            except Blocked as error:
                raise _blocked(error) from None
            except (Exception, SystemExit) as error:
                problem = dataclasses.replace(explain(error), advice="")  # it would speak of cells
                reason = tr("Apart from this notebook, the game fails as it starts.")
                raise CannotShare(f"{reason}\n{problem}", None, tr(_RUN_AGAIN)) from None
        if not shown:
            raise CannotShare(
                tr("The program never shows this game."), None, tr("Add game.show() to it.")
            )
        yield shown[-1], namespace


def _compare_values(program: Program, trial: Trial, files: Collection[str]) -> None:
    log, number = program.log, program.engine.number
    skipped = set(log.unknown)
    if any(piece.entry and piece.entry.played for piece in program.pieces):
        skipped |= log.played
    if not log.is_watching:  # nothing saw what a script's values were before it played
        skipped |= {name for name, one in trial.made.items() if one != trial.after.get(name)}
    # The program leaves out a line such as lesson.hint("move") from inside a function.
    skipped |= {
        name
        for name, one in log.as_written.items()
        if any(values.is_lesson(log.namespace.get(used)) for used in one.uses)
    }
    wanted = (program.needed | log.of_game(number)) & log.as_written.keys()
    different = [
        name
        for name in sorted(wanted - skipped)
        if not values.is_same(log.as_written[name].content, trial.made.get(name, ...))
    ]
    if different:
        again = _made_by_chance(program, files)
        for name in (name for name in different if again.get(name) == trial.made.get(name)):
            raise _differs(program, name)


def _made_by_chance(program: Program, files: Collection[str]) -> dict[str, Any]:
    """Build the program at another time, with other random numbers and fewer files in view."""
    box = Sandbox(shows_folders=False)
    try:
        with _later(), built(program, box, files, by_chance=True) as (engine, namespace):
            return _contents(program, engine, namespace)
    except CannotShare:
        if box.has_hidden_a_folder:
            return {}
        raise


def _differs(program: Program, name: str) -> CannotShare:
    entry = program.last_to_change(name)
    place = entry.statements[0].place() if entry else None
    what = _as_code(program, name)
    if entry and entry.failed:
        reason = tr("This line stopped with an error, after it had changed {name}.", name=what)
        return CannotShare(
            reason, place, tr("Mend it, and run the game's cells again from the top.")
        )
    reason = tr(
        "Apart from this notebook, {name} comes out differently. This line last changed it.",
        name=what,
    )
    return CannotShare(reason, place, tr(_RUN_AGAIN))


def _as_code(program: Program, name: str) -> str:
    """Return a variable's name, or the code that stands for one of a game's `parts_of`."""
    part, _, control = name.partition(".")[2].partition(" ")
    if part == "settings":
        return "Game(…)"
    if control:
        part += f'("{control}", …)'
    return f"{program.name or 'game'}.{part}" if part else name


def _is_safe_to_play_in_place(program: Program, trial: Trial) -> bool:
    """Return whether the notebook's own hooks start afresh, and can change nothing by playing."""
    log = program.log
    used = [log.now[name] for name in program.needed & log.now.keys()]
    names = program.needed | {n for n in log.of_game(program.engine.number) if ".on_" in n}
    return (
        trial.made == trial.after
        and not trial.box.listed
        and not names & (log.played | log.unknown)
        and not any(one.games or one.is_partial for one in used)
        and all(log.now[n].content == trial.made.get(n) for n in names & log.now.keys())
    )


def _spare(engine: Engine) -> Engine:
    """Return another game with the same hooks, whose controls stand as the program sets them."""
    spare = Engine(dataclasses.replace(engine.settings), object())
    for name, hook in engine.hooks.items():
        spare.set_hook(name, hook.function)
    spare.controls = dict(engine.controls)
    return spare


def _repeats(program: Program, trial: Trial, files: Collection[str]) -> bool:
    with _later():
        return run(program, Sandbox(), files, trial.play).play.is_like(trial.play)


def _later() -> contextlib.AbstractContextManager[None]:
    """Put the clock forward, so that whatever depends on the time shows it."""
    now = time.time
    return sandbox.swapped(time, "time", lambda: now() + 10**6 + 61.37)


def _contents(program: Program, engine: Engine, namespace: dict[str, Any]) -> dict[str, Any]:
    held = {name: namespace[name] for name in program.needed & namespace.keys()}
    held |= {f"{program.engine.number}.{k}": part for k, part in parts_of(engine).items()}
    return {name: values.describe(value, namespace).content for name, value in held.items()}


def _compiled(piece: Piece, flags: int) -> CodeType:
    """Compile a piece so that an error names the cell and the line that the learner knows."""
    statement, code = piece.statement, piece.code
    if statement and linecache.getline(filename := statement.source.filename, statement.line):
        code = "\n" * (statement.line - 1) + code
    else:
        filename = loading.remember(f"<program {zlib.crc32(ascii(code).encode())}>", code)
    compiled: CodeType = compile(code, filename, "exec", flags, dont_inherit=True)
    return compiled


@contextlib.contextmanager
def _own_modules(program: Program) -> Iterator[None]:
    """Put back the learner's real modules, which the program replaces with its own copies."""
    real = {module.name: sys.modules.pop(module.name, None) for module in program.modules}
    for module in program.modules:
        loading.remember(module.filename, f"\n{module.text}")
    try:
        yield
    finally:
        for name, module_object in real.items():
            sys.modules.pop(name, None)
            if module_object:
                sys.modules[name] = module_object


def _blocked(error: Blocked) -> CannotShare:
    places = explain(error).places
    advice = tr("A shared game can use only the files beside it. For a best score, use world.kept.")
    return CannotShare(str(error), CodeLine(*places[0]) if places else None, advice)
