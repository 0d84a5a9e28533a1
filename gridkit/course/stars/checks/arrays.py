"""Part 4: the same rules with numpy arrays."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes

_TWO_ARRAYS = "Return two arrays, each with one row for each star: positions, then velocities."


def _moved(function: Any, positions: Any, velocities: Any, edges: Any) -> Any:
    result = scenes.with_arrays(function, positions, velocities, edges)
    if result is None:
        return None
    if not (
        isinstance(result, tuple | list)
        and len(result) == 2
        and all(isinstance(part, np.ndarray) and part.shape == positions.shape for part in result)
    ):
        raise Wrong(_TWO_ARRAYS)
    return {"positions": result[0].tolist(), "velocities": result[1].tolist()}


def _moving_picture(outcome: Any, positions: Any, velocities: Any, _edges: Any) -> Any:
    return scenes.picture(np.hstack(list(outcome.values()) if outcome else [positions, velocities]))


MOVE_ALL = Check(
    "move_all",
    cases=[
        Case(story, np.array(positions, float), np.array(velocities, float), np.array([199, 119]))
        for story, positions, velocities in [
            ("two stars are in the open.", [(50, 40), (150, 80)], [(3, 1), (-2, 2.5)]),
            ("one of two stars passes the right edge.", [(198, 40), (60, 80)], [(3, 1), (2, 2)]),
            ("stars pass the left edge and the top.", [(1, 60), (90, 1)], [(-3, 2), (1, -2)]),
            ("a star passes the bottom.", [(90, 118)], [(2, 3)]),
            ("a star passes a corner.", [(198.5, 0.5)], [(2, -2)]),
        ]
    ],
    trial=_moved,
    board=_moving_picture,
    hints=[
        "First make an array `outside`, which is `True` for each number of `moved` that is "
        "below 0 or above its edge.",
        "`outside = (moved < 0) | (moved > edges)`. Which tool puts numbers back between two "
        "limits? Which one chooses between `-velocities` and `velocities`?",
        "Return `np.clip(moved, 0, edges)` and `np.where(outside, ..., ...)`, in that order.",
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
            "No star turns around. A number is outside if it is below 0 or above its edge "
            "(that is `|`), and you must test `moved` before it is clipped.",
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
            "Nothing bounces. `np.clip` and `np.where` change nothing: each returns a new array, "
            "which you must store or return.",
        ),
    ],
)


def _gap_picture(near: Any, xs: Any, ys: Any, gap: int, _reach: float) -> Any:
    points = list(zip(xs, ys))
    found = [] if near is None else np.flatnonzero(near).tolist()
    return scenes.picture(points, [(points[i], points[i + gap]) for i in found])


_XS, _YS = np.array([20.0, 50, 170, 60, 90]), np.array([30.0, 40, 50, 60, 110])

NEAR_AT_GAP = Check(
    "near_at_gap",
    cases=[
        Case("each star is compared with the next one.", _XS, _YS, 1, 50),
        Case("each star is compared with the one 2 places on.", _XS, _YS, 2, 50),
        Case("the reach is only 25.", _XS, _YS, 2, 25),
        Case("the same stars are listed backward.", _XS[::-1], _YS[::-1], 3, 50),
        Case("the reach is 30, and two stars differ by exactly that.", _XS, _YS, 1, 30),
        Case("a star is far above the one before it.", _XS[:2], np.array([110.0, 10]), 1, 50),
    ],
    trial=lambda function, xs, ys, gap, reach: scenes.with_arrays(function, xs, ys, gap, reach),
    board=_gap_picture,
    hints=[
        "It is `is_near` again, with `xs[gap:]` and `xs[:-gap]` in place of the two x values.",
        "`across = abs(xs[gap:] - xs[:-gap])` has the x difference of every pair. "
        "Make `down` from `ys` in the same way.",
        "Compare each with `reach`, and join the two with `&`: `(across < reach) & (...)`",
    ],
    mistakes=[
        Mistake("uses_and", (" & ", " and "), scenes.AND_OR),
        Mistake(
            "no_brackets",
            ("(across < reach) & (down < reach)", "across < reach & down < reach"),
            scenes.BRACKETS,
        ),
        Mistake("lengths", ("xs[:-gap]", "xs"), scenes.LENGTHS),
        Mistake(
            "fixed_gap",
            ("    across =", "    gap = 2\n    across ="),
            "The gap will not always be 2. Use `gap` in your slices.",
        ),
        Mistake(
            "no_minus",
            (":-gap]", ":gap]"),
            "`xs[:gap]` keeps only the first stars. To leave out the last ones, write `xs[:-gap]`.",
        ),
        Mistake(
            "x_only", (" & (down < reach)", ""), "Only x is tested. The y values must be close too."
        ),
        Mistake(
            "no_abs",
            ("abs", ""),
            "A negative difference always counts as near. Use `abs` on both differences.",
        ),
        Mistake("either", (" & ", " | "), "`|` means or. Both tests must be true, which is `&`."),
        Mistake("at_reach", ("<", "<="), "Exactly the reach is not near. Use `<`, not `<=`."),
    ],
)
