"""Part 2: a piece that falls, and the keys."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World, pass_tick
from gridkit.course.folder import Check
from gridkit.course.tetris_falling.checks import scenes
from gridkit.course.tetris_falling.checks.scenes import T
from gridkit.language import tr, tr_later


def _in_the_air(x: int, y: int, wait: float) -> World:
    return make_world(scenes.COLUMNS, scenes.ROWS, piece=T, x=x, y=y, wait=wait)


FALL = Check(
    "fall",
    cases=[
        Case("the piece has waited 1 second at the top.", _in_the_air(1, 0, 1)),
        Case("the piece has waited 0.6 seconds at y = 3.", _in_the_air(2, 3, 0.6)),
        Case("the piece has not waited at all.", _in_the_air(0, 1, 0)),
    ],
    watch=["x", "y", "wait"],
    board=scenes.world_picture,
    hints=[
        "Two values in `world` change. Does y get bigger or smaller on the way down?",
        "Add 1 to `world.y` and store the result in `world.y`. Then set `world.wait`.",
    ],
    mistakes=[
        Mistake("rises", ("+ 1", "- 1"), "The piece goes up. On a screen, y grows downward."),
        Mistake(
            "not_stored",
            ("world.y = world.y", "world.y"),
            "The piece has not moved. Store the new row: `world.y = ...`.",
        ),
        Mistake(
            "keeps_waiting",
            ("world.wait = 0", "pass"),
            "The piece falls, but the wait does not start again. Set `world.wait` to 0, "
            "with `world.` in front.",
        ),
    ],
)


def _timed(function: Any, world: World, interval: float, ticks: int) -> Any:
    world.interval = interval
    answers, row = [], world.y
    for _ in range(ticks):
        pass_tick(world)
        answers.append(function(world))
        if world.y != row:
            raise Wrong(
                tr("The piece moved. Only say whether it is time: `tick` then calls `fall`.")
            )
        if answers[-1]:
            world.wait = 0
    if all(answer is None for answer in answers):
        return None
    return {tr_later("True at ticks"): [tick for tick, answer in enumerate(answers, 1) if answer]}


TIME_IS_UP = Check(
    "time_is_up",
    cases=[
        Case(
            tr_later(
                "{ticks} ticks of {interval} seconds, from a wait of {wait}. After each `True`, "
                "the wait goes back to 0.",
                ticks=ticks,
                interval=interval,
                wait=wait,
            ),
            _in_the_air(1, 2, wait),
            interval,
            ticks,
        )
        for wait, interval, ticks in [
            (0, 0.25, 10),
            (0.5, 0.25, 7),
            (0, 0.1, 22),
            (0, 0.05, 42),
            (0, 0.3, 9),
        ]
    ],
    trial=_timed,
    hints=[
        "First store the new total in `world.wait`. Then compare it with 1.",
        "The new total is `round(world.wait + world.dt, 6)`.",
        "A comparison is already `True` or `False`, so you can end with `return world.wait >= 1`.",
    ],
    mistakes=[
        Mistake(
            "not_rounded",
            ("round(world.wait + world.dt, 6)", "world.wait + world.dt"),
            "Nearly! Ten ticks of 0.1 add up to 0.9999999999999999, so the piece is a tick late. "
            "Round the total to 6 places, and store what `round` gives: `world.wait = round(...)`.",
        ),
        Mistake(
            "whole_seconds",
            (", 6)", ")"),
            "With one number, `round` gives whole seconds, so each small tick is lost. "
            "Give it the number of places too: `round(..., 6)`.",
        ),
        Mistake(
            "exactly_one",
            (">=", "=="),
            "The total can jump over 1, as from 0.9 to 1.2. Test with `>=`.",
        ),
        Mistake(
            "over_one",
            (">=", ">"),
            "It is one tick late. A wait of exactly 1 second is enough: test with `>=`.",
        ),
        Mistake(
            "fixed_tick",
            ("world.dt", "0.05"),
            "That is right only when a tick lasts 0.05 seconds. Add `world.dt`.",
        ),
        Mistake(
            "counts_ticks",
            ("world.dt", "1"),
            "It is `True` at every tick. The wait should grow by only `world.dt` a tick, "
            "and the time is up only when it has reached 1.",
        ),
        Mistake(
            "falls_too",
            (
                "    return",
                "    if world.wait >= 1:\n        fall(world)\n        return True\n    return",
            ),
            "The piece would fall twice, because `tick` moves it too. Only say whether it is time.",
        ),
        Mistake(
            "never_grows",
            ("world.wait + world.dt", "world.dt"),
            "The wait never reaches 1. Add `world.dt` to the old wait, store the total in "
            "`world.wait`, and give `round` its second number, 6.",
        ),
    ],
)

STEER = Check(
    "steer",
    cases=[
        Case(tr_later('the key "{key}" is pressed.', key=key), _in_the_air(x, y, 0.6), key)
        for x, y, others in [(1, 2, ["up", "a"]), (2, 4, ["t", "w"])]
        for key in ("left", "right", "down", *others)
    ],
    watch=["x", "y", "wait"],
    board=scenes.world_picture,
    hints=[
        'Use `if` and `elif`, with one test for each key, such as `key == "left"`.',
        "Left and right change `world.x`. For down, you have a function that does both jobs.",
        'The last branch is `elif key == "down":`, with `fall(world)` under it.',
    ],
    mistakes=[
        Mistake(
            "keeps_waiting",
            ("fall(world)", "world.y = world.y + 1"),
            "Down moves the piece, but the wait runs on, so it may fall twice in a moment. "
            "`fall(world)` restarts the wait too.",
        ),
        Mistake(
            "any_key_falls",
            ('elif key == "down"', "else"),
            'Every other key makes the piece fall too. It should fall only if `key == "down"`.',
        ),
        Mistake(
            "hovers",
            ('    if key == "left"', '    world.wait = 0\n    if key == "left"'),
            "Every key restarts the wait, so a player could hover forever. Only down should.",
        ),
        Mistake(
            "not_called",
            ("fall(world)", "fall"),
            'Down does nothing. When the key is `"down"`, the call `fall(world)` must run.',
        ),
        Mistake(
            "left_goes_right", ("- 1", "+ 1"), "Left moves the piece right. It makes x smaller."
        ),
    ],
)
