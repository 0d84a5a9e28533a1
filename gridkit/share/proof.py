"""Plays the notebook's game and the extracted program on one seed and one input, and compares."""

import ast
import contextlib
import io
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.core import files
from gridkit.core.engine import Engine
from gridkit.core.errors import Explanation, explain
from gridkit.core.history import TICK, Event
from gridkit.core.snapshot import Snapshot
from gridkit.core.world import ending
from gridkit.share import loading
from gridkit.share.program import Program
from gridkit.share.refusal import CannotShare

_EVENTS = 240
_SECONDS = 1.0  # after which a slow game has had enough of them


class Trial(NamedTuple):
    seen: list[Any]  # after each event: the frame, the sounds and the ending
    problem: Explanation | None
    kept: str


def prove(engine: Engine, program: Program) -> tuple[Any, str]:
    """Gives the game's first frame as data, and a warning if there is cause for one."""
    here = _in_the_notebook(engine, program, None)
    if here.problem and (not here.seen or here.problem.unwritten):
        raise CannotShare(f"The game has to run before it can be shared.\n{here.problem}")
    count = len(here.seen) + bool(here.problem)
    there = _apart(engine, program, count)
    if there.problem and (not here.problem or there.problem.headline != here.problem.headline):
        problem = replace(there.problem, advice="")  # which would speak of cells
        raise CannotShare(f"Apart from this notebook, the game fails.\n{problem}")
    # A game that reads the time of day differs even from itself.
    if here.seen != there.seen and here.seen == _in_the_notebook(engine, program, count).seen:
        raise CannotShare(
            "Apart from this notebook, the game plays differently. Does another cell change "
            "something that it uses? Set that up in on_start, or in the line that makes it."
        )
    warning = f"A trial of the game met an error, and so may a friend:\n{here.problem}"
    try:
        ast.literal_eval(there.kept)
    except (ValueError, SyntaxError):
        raise CannotShare("world.kept can hold only numbers, text, lists and the like.") from None
    return there.seen[0][0], warning if here.problem else ""


def _in_the_notebook(engine: Engine, program: Program, count: int | None) -> Trial:
    """The learner's own game and variables are left as they were."""
    values = [space[name] for space, name in program.variables]
    before = Snapshot(values)
    try:
        with engine.set_aside():
            return _play(engine, count, program)
    finally:
        before.restore()
        for (space, name), value in zip(program.variables, values):
            space[name] = value


def _apart(engine: Engine, program: Program, count: int) -> Trial:
    luggage, given = program.luggage, engine.settings
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
        files.packed = {**luggage.pictures, **luggage.sounds}
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                other = loading.load(program.text, given.time_limit, 0)
            return _play(other, count, None)
        except Exception as error:
            return Trial([], explain(error), "{}")
        finally:
            files.packed = None


def _play(engine: Engine, count: int | None, program: Program | None) -> Trial:
    """With `program`, every file that the game asks for is added to its luggage."""
    seen: list[Any] = []
    problem, deadline = None, time.monotonic() + _SECONDS
    files.asked = set()
    with _seeded(engine), contextlib.redirect_stdout(io.StringIO()):
        try:
            for event in _events(engine):
                if len(seen) == (count or _EVENTS) or (not count and time.monotonic() > deadline):
                    break
                engine.restart() if event is None or engine.world.ended else engine.handle(event)
                sounds = [Path(sound).name for sound in engine.take_sounds()]
                seen.append((loading.as_data(engine.frame()), sounds, ending(engine.world)))
        except Exception as error:
            problem = explain(error)
    for name in files.asked if program else ():
        program.luggage.add_file(name)  # type: ignore[union-attr]
    files.asked = None
    return Trial(seen, problem, repr(dict(engine.kept)))


def _events(engine: Engine) -> Iterator[Event | None]:
    dice = random.Random(1)
    yield None  # a new game
    while True:
        if keys := engine.keys_wanted():
            key = dice.choice(keys)
            yield from (Event("on_key", (key,)), TICK, TICK, Event("on_key_up", (key,)))
        for hook in ("on_move", "on_click", "on_move", "on_click_up"):
            if hook in engine.hooks or engine.uses("pointer") or engine.uses("button"):
                place = dice.randrange(engine.world.columns), dice.randrange(engine.world.rows)
                button = dice.choice(["left", "left", "right"])
                yield Event(hook, place if hook == "on_move" else (*place, button))
        yield from (TICK, TICK)


@contextlib.contextmanager
def _seeded(engine: Engine) -> Iterator[None]:
    """Learners also use the random numbers of Python and of numpy."""
    numpy = sys.modules.get("numpy")
    state, numpys = random.getstate(), numpy and numpy.random.get_state()
    engine.reseed(1 if engine.settings.seed is None else engine.settings.seed)
    random.seed(1)
    if numpy:
        numpy.random.seed(1)
    try:
        yield
    finally:
        random.setstate(state)
        if numpy:
            numpy.random.set_state(numpys)
