"""Part 6: thousands of stars."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later

_FORMULA = "50 * (100 / count) ** 0.5"
_FEW_STARS = "The formula is right. With 100 stars or fewer, return 50 without using it."
_BRACKETS = "`**` is worked out before `/`. Put `count / 100` in round brackets of its own."

REACH_FOR = Check(
    "reach_for",
    kind="further",
    cases=[
        Case(tr_later("{count} stars.", count=count), count)
        for count in (400, 10_000, 1000, 250, 101, 100, 25, 0)
    ],
    hints=[
        "Deal with 100 stars or fewer first. For more, how many times 100 is `count`?",
        "`count / 100` is 4 for 400 stars, and the reach is divided by 2. It is 100 for 10,000 "
        "stars, and the reach is divided by 10. Those are the square roots.",
        "Divide 50 by `(count / 100) ** 0.5`.",
    ],
    mistakes=[
        Mistake(
            "no_root",
            (" ** 0.5", ""),
            "The reach shrinks too fast. Four times the stars need half the reach, not a quarter: "
            "take a square root.",
        ),
        Mistake(
            "grows",
            ("100 / count", "count / 100"),
            "The reach grows with the count. It must shrink: divide 50 by the square root.",
        ),
        Mistake(
            "few_stars",
            ("count <= 100", "False"),
            _FEW_STARS,
        ),
        Mistake(
            "few_stars_divided",
            "def reach_for(count):\n    return 50 / (count / 100) ** 0.5",
            _FEW_STARS,
        ),
        Mistake(
            "root_of_count",
            (_FORMULA, "50 / count ** 0.5"),
            "Take the square root of the table's middle column, `count / 100`, not of `count`.",
        ),
        Mistake("no_brackets", (_FORMULA, "50 / count / 100 ** 0.5"), _BRACKETS),
        Mistake("root_of_100", (_FORMULA, "50 / (count / 100 ** 0.5)"), _BRACKETS),
        Mistake(
            "rounds_down",
            (_FORMULA, "50 / (count // 100) ** 0.5"),
            "A fraction is lost: 250 stars are 2.5 times as many as 100, not 2. `/` keeps it.",
        ),
    ],
)

_ONE_ANSWER = tr_later(
    "Give one answer for all the pairs, not an array of answers. Is even the smallest difference "
    "too large?"
)
_NOT_CALLED = tr_later("A function is named, but not called. `min` needs its brackets: `.min()`.")


def _one_answer(function: Any, xs: Any, gap: int, reach: float) -> Any:
    try:
        answer = scenes.with_slices(function, xs, gap, reach)
    except scenes.ManyTruths:
        raise Wrong(tr(_ONE_ANSWER)) from None
    except TypeError as error:
        if "builtin_function_or_method" in str(error):
            raise Wrong(tr(_NOT_CALLED)) from None
        raise
    if np.ndim(answer):
        raise Wrong(tr(_ONE_ANSWER))
    return answer


_XS = np.array([10.0, 40, 70, 130, 190])

OUT_OF_REACH = Check(
    "out_of_reach",
    kind="further",
    cases=[
        Case("at gap 2, the differences are 60, 90 and 120.", _XS, 2, 50),
        Case("at gap 1, the differences are 30, 30, 60 and 60.", _XS, 1, 50),
        Case("the smallest difference is exactly the reach.", _XS, 2, 60),
        Case("every pair is within reach.", _XS, 2, 150),
        Case("only the last pair is within reach.", np.array([10.0, 90, 170, 180]), 1, 50),
        Case("the smallest difference is just under the reach.", _XS, 2, 60.5),
    ],
    trial=_one_answer,
    board=lambda _, xs, *_rest: scenes.picture([(x, scenes.HEIGHT / 2) for x in xs]),
    hints=[
        "Start with the x differences at this gap, as in `near_at_gap`.",
        "If even the smallest difference is `reach` or more, then all of them are.",
        "`(xs[gap:] - xs[:-gap]).min()` is the smallest difference. Compare it with `reach`.",
    ],
    mistakes=[
        Mistake(
            "largest",
            (".min()", ".max()"),
            "It gives up when one pair is too far apart, which loses links. All of them must be.",
        ),
        Mistake(
            "backward",
            (">=", "<"),
            "`True` and `False` are the wrong way around. `True` means that no pair is close.",
        ),
        Mistake(
            "negative",
            ("xs[gap:] - xs[:-gap]", "xs[:-gap] - xs[gap:]"),
            "It never says `True`. Are your differences negative? The later star has the larger x.",
        ),
        Mistake("not_called", (".min()", ".min"), _NOT_CALLED),
        Mistake(
            "whole_sky",
            ("(xs[gap:] - xs[:-gap]).min()", "xs.max() - xs.min()"),
            "That compares only the first star with the last. Find the differences at this `gap` "
            "first, and then the smallest of those.",
        ),
        Mistake(
            "at_reach", (">=", ">"), "A difference of exactly the reach is out of reach already."
        ),
        Mistake("array", (".min()", ""), _ONE_ANSWER),
    ],
)

_UNEVEN = tr_later(
    "Each star needs a row in both arrays, but one of them has more rows than the other."
)


def _rows(world: World) -> list[tuple[Any, ...]]:
    for table in (world.positions, world.velocities):
        if not isinstance(table, np.ndarray) or table.shape[1:] != (2,):
            raise Wrong(tr("Both arrays must keep their two columns. Add rows with `np.vstack`."))
    if len(world.positions) != len(world.velocities):
        raise Wrong(tr(_UNEVEN))
    return [tuple(row) for row in np.hstack([world.positions, world.velocities]).tolist()]


def _burst(function: Any, world: World, x: int, y: int) -> Any:
    try:
        return scenes.clicked(lambda: function(world, x, y), lambda: _rows(world))
    except AttributeError as error:
        if "'append'" in str(error):
            raise Wrong(tr(_APPEND)) from None
        raise
    except (TypeError, ValueError) as error:
        if "vstack()" in str(error) or "input array dimensions" in str(error):
            raise Wrong(tr(_VSTACK)) from None
        raise


_APPEND = tr_later("An array has no `append`. Make a longer one with `np.vstack`, and store that.")
_VSTACK = tr_later(
    "`np.vstack` takes one list, which holds the array and then a row of two numbers. Compare "
    "your brackets with `np.vstack([sample, (5, 8)])`."
)
_TWO = np.array([(40.0, 30, 2, 1), (150, 80, -1, 3)])


def _galaxy(stars: Any, pointer: tuple[int, int]) -> World:
    arrays = {"positions": stars[:, :2], "velocities": stars[:, 2:]}
    return make_world(200, 120, **arrays, pointer=pointer, count=len(stars), reach=50, percent=100)


BURST = Check(
    "burst",
    kind="further",
    cases=[
        Case(story, _galaxy(old, (x, y)), x, y)
        for story, old, x, y in [
            ("a click at (100, 60).", _TWO, 100, 60),
            ("a click at (30, 90), in an empty sky.", _TWO[:0], 30, 90),
        ]
    ],
    trial=_burst,
    board=lambda _, world, *_place: scenes.picture(_rows(world)[:7]),
    hints=[
        "Start from your `add_stars`. Only the line that adds the star must change.",
        "Each star needs two new rows: `(x, y)` in one array, and `(dx, dy)` in the other.",
        "`world.positions = np.vstack([world.positions, (x, y)])`, and the same for the speeds.",
    ],
    mistakes=[
        Mistake(
            "not_stored",
            "def burst(world, x, y):\n    np.vstack([world.positions, (x, y)])",
            "Nothing has changed. `np.vstack` returns a new array: store it in `world` with `=`.",
        ),
        Mistake("no_list", ("[world.positions, (x, y)]", "world.positions, (x, y)"), _VSTACK),
        Mistake("no_row", ("(x, y)]", "x, y]"), _VSTACK),
        Mistake("positions_only", ("world.velocities = ", ""), _UNEVEN),
        Mistake("append", "def burst(world, x, y):\n    world.positions.append((x, y))", _APPEND),
        Mistake("one_star", ("range(5)", "range(1)"), "That adds one star. A click adds five."),
    ],
)
