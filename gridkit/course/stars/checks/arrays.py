"""Part 4: moving stars with numpy, from one array to a table."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later


def _arrays(story: str, places: list[Any], speeds: list[Any], edge: int) -> Case:
    return Case(story, np.array(places, float), np.array(speeds, float), edge)


FALL = Check(
    "fall",
    kind="further",
    cases=[
        _arrays("three stars fall, far from the bottom.", [10, 40, 70], [1, 2.5, 3], 99),
        _arrays("the second star goes past the bottom.", [10, 98, 70], [1, 3, 2], 99),
        _arrays("the sky is smaller, and two stars pass its bottom.", [48, 5, 49], [4, 1, 0.5], 49),
        _arrays("a star lands exactly on the bottom, and is not past it.", [96, 5], [3, 1], 99),
    ],
    trial=scenes.one_for_each,
    hints=[
        "First add the two arrays, and keep the result: `moved = ys + speeds`.",
        "`moved > bottom` says which stars are past the bottom. What should those get? "
        "What should the others keep?",
        "Return `np.where(moved > bottom, ..., ...)`, with the value for `True` first.",
    ],
    mistakes=[
        Mistake(
            "uses_if",
            ("np.where(moved > bottom, 0, moved)", "0 if moved > bottom else moved"),
            scenes.AND_OR,
        ),
        Mistake(
            "falls_forever",
            ("np.where(moved > bottom, 0, moved)", "moved"),
            "The stars fall, but one that passes the bottom is left there. It is the new y that "
            "must be tested, and the new array from `np.where` that is returned.",
        ),
        Mistake(
            "never_moves",
            ("0, moved)", "0, ys)"),
            "The stars that are not past the bottom stay where they were. They need their new y.",
        ),
        Mistake(
            "where_backward",
            ("0, moved)", "moved, 0)"),
            "The wrong stars go back to 0. `np.where` takes its second argument where the test "
            "is `True`.",
        ),
        Mistake("changes_ys", ("moved = ys + speeds", "ys += speeds; moved = ys"), scenes.CHANGES),
    ],
)

TURN_AROUND = Check(
    "turn_around",
    kind="further",
    cases=[
        _arrays("the second star is past the edge.", [40, 101, 70], [1, 3, -2], 99),
        _arrays("the first star is below 0.", [-2, 40, 70], [-3, 1, -2], 99),
        _arrays("the edge is 49, and two stars are barely out.", [-0.5, 49.5], [-1, 2.5], 49),
        _arrays("stars are exactly on 0 and on the edge, so not outside.", [0, 99], [-1, 2], 99),
        _arrays("they are tables, as in the next step.", [(5, 101), (-1, 7)], [(1, 3)] * 2, 99),
    ],
    trial=scenes.one_for_each,
    hints=[
        "First make an array `outside`. It is `True` where a place is below 0 or above `edge`.",
        "`outside = (places < 0) | (places > edge)`. Then choose between two arrays of speeds.",
        "Return `np.where(outside, ..., ...)`. The reversed speeds are `-speeds`.",
    ],
    mistakes=[
        Mistake("uses_or", (" | ", " or "), scenes.AND_OR),
        Mistake(
            "no_brackets",
            ("(places < 0) | (places > edge)", "places < 0 | places > edge"),
            scenes.BRACKETS,
        ),
        Mistake(
            "never_turns",
            (" | ", " & "),
            "No speed is reversed. A star is outside if either test of its place is true, "
            "and the array to return is the new one that `np.where` gives.",
        ),
        Mistake("turns_on_edge", ("< 0) | (places >", "<= 0) | (places >="), scenes.ON_EDGE),
        Mistake(
            "far_edge_only",
            ("(places < 0) | ", ""),
            "The far edge works. A star can also be outside on the other side, below 0.",
        ),
        Mistake(
            "where_backward",
            ("-speeds, speeds", "speeds, -speeds"),
            "The stars inside turn around, and those outside do not. `np.where` takes its second "
            "argument where the first is `True`.",
        ),
    ],
)

_TWO_ARRAYS = tr_later(
    "Return two arrays, each with one row for each star: positions, then velocities."
)


def _moved(function: Any, positions: Any, velocities: Any, edges: Any) -> Any:
    result = scenes.with_arrays(function, positions, velocities, edges)
    if result is None:
        return None
    if not (
        isinstance(result, tuple | list)
        and len(result) == 2
        and all(isinstance(part, np.ndarray) and part.shape == positions.shape for part in result)
    ):
        raise Wrong(tr(_TWO_ARRAYS))
    return {"positions": result[0].tolist(), "velocities": result[1].tolist()}


def _moving_picture(outcome: Any, positions: Any, velocities: Any, _edges: Any) -> Any:
    return scenes.picture(np.hstack(list(outcome.values()) if outcome else [positions, velocities]))


MOVE_ALL = Check(
    "move_all",
    kind="further",
    cases=[
        Case(story, np.array(positions, float), np.array(velocities, float), np.array([199, 119]))
        for story, positions, velocities in [
            ("two stars are in the open.", [(50, 40), (150, 80)], [(3, 1), (-2, 2.5)]),
            ("one of two stars passes the right edge.", [(198, 40), (60, 80)], [(3, 1), (2, 2)]),
            ("stars pass the left edge and the top.", [(1, 60), (90, 1)], [(-3, 2), (1, -2)]),
            ("a star passes the bottom.", [(90, 118)], [(2, 3)]),
            ("a star passes a corner.", [(198.5, 0.5)], [(2, -2)]),
            ("a star comes close to a corner, but not past it.", [(2.5, 116.5)], [(-2, 2)]),
            ("a star lands exactly on a corner, and is not past it.", [(2, 117)], [(-2, 2)]),
        ]
    ],
    trial=_moved,
    board=_moving_picture,
    hints=[
        "You need two new arrays. One comes from `np.clip`, and one from your `turn_around`.",
        "Give `moved` to both. After clipping, nothing would be outside any more.",
        "Return `np.clip(moved, 0, edges)` and `turn_around(moved, ..., ...)`, in that order.",
    ],
    mistakes=[
        Mistake("uses_or", (" | ", " or "), scenes.AND_OR),
        Mistake(
            "no_brackets",
            ("(moved < 0) | (moved > edges)", "moved < 0 | moved > edges"),
            scenes.BRACKETS,
        ),
        Mistake(
            "never_turns",
            (" | ", " & "),
            "The stars are put back, but none turns around. The test for being outside needs "
            "the moved places, from before they are clipped.",
        ),
        Mistake(
            "not_clipped",
            ("np.clip(moved, 0, edges)", "moved"),
            "The stars turn around, but are left outside. `np.clip` puts them back on the edge.",
        ),
        Mistake(
            "where_backward",
            ("-velocities, velocities", "velocities, -velocities"),
            "The stars in the open turn around. `np.where` takes its second argument where the "
            "first is `True`.",
        ),
        Mistake("turns_on_edge", ("< 0) | (moved >", "<= 0) | (moved >="), scenes.ON_EDGE),
        Mistake("one_array", (", np.where(outside, -velocities, velocities)", ""), _TWO_ARRAYS),
        Mistake(
            "tests_velocities",
            ("(moved < 0) | (moved > edges)", "(velocities < 0) | (velocities > edges)"),
            "It is a star's place that goes outside, not its speed. Test `moved`.",
        ),
        Mistake(
            "results_lost",
            (
                "np.clip(moved, 0, edges), np.where(outside, -velocities, velocities)",
                "moved, velocities",
            ),
            "Nothing bounces. `np.clip`, `np.where` and `turn_around` change nothing: each "
            "returns a new array, which you must store or return.",
        ),
    ],
)
