"""Part 5: finding near stars with numpy."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later

_AT_REACH = "A difference of exactly the reach counts as near. It must be less than the reach."
_EITHER = "Being close in x alone, or in y alone, counts as near. Both must be true, which is `&`."
_X_ONLY = "Only x is tested. The y values must be close too."
_NO_ABS = "A negative difference always counts as near. Use `abs` on both differences."
_NUMBERS = tr_later(
    "The array holds numbers. It must hold `True` and `False`, as a comparison gives."
)
_XS, _YS = np.array([20.0, 50, 170, 60, 90]), np.array([30.0, 40, 50, 60, 110])


def _which(function: Any, xs: Any, ys: Any, spot: Any, reach: float) -> Any:
    near = scenes.one_for_each(function, xs, ys, spot, reach)
    if near is not None and near.dtype != bool:
        raise Wrong(tr(_NUMBERS))
    return near


def _spot_picture(near: Any, xs: Any, ys: Any, spot: Any, _reach: float) -> Any:
    points = np.column_stack([xs, ys])
    return scenes.picture(points, [] if near is None else [(spot, star) for star in points[near]])


NEAR_SPOT = Check(
    "near_spot",
    kind="further",
    cases=[
        Case("the spot is (40, 45). Lines lead to the stars near it.", _XS, _YS, (40, 45), 30),
        Case("the spot is on the right.", _XS, _YS, (150, 70), 50),
        Case("the spot is at the bottom, far below some stars.", _XS, _YS, (70, 115), 50),
        Case("the spot is at the top, far above one star.", _XS, _YS, (80, 20), 50),
        Case("one star's x and another's y differ by exactly the reach.", _XS, _YS, (50, 30), 30),
        Case(
            "one star is only just within reach.",
            np.array([79.5, 120]),
            np.array([59.5, 20]),
            (50, 30),
            30,
        ),
    ],
    trial=_which,
    board=_spot_picture,
    hints=[
        "Look at your `is_near`. Here one of the two positions is a whole array of them.",
        "`abs(xs - x) < reach` tests every x at once. Test every y in the same way.",
        "Put each test in round brackets, and join them: `(abs(xs - x) < reach) & (...)`",
    ],
    mistakes=[
        Mistake("uses_and", (" & ", " and "), scenes.AND_OR),
        Mistake(
            "no_brackets",
            "def near_spot(xs, ys, spot, reach):\n"
            "    return abs(xs - spot[0]) < reach & abs(ys - spot[1]) < reach",
            scenes.BRACKETS,
        ),
        Mistake("x_only", (" & (abs(ys - y) < reach)", ""), _X_ONLY),
        Mistake("no_abs", ("abs", ""), _NO_ABS),
        Mistake("either", (" & ", " | "), _EITHER),
        Mistake("at_reach", ("<", "<="), _AT_REACH),
        Mistake("numbers", ("return ", "return 1 * "), _NUMBERS),
    ],
)


def _gap_picture(near: Any, xs: Any, ys: Any, gap: int, _reach: float) -> Any:
    points = list(zip(xs, ys))
    found = [] if near is None else np.flatnonzero(near).tolist()
    return scenes.picture(points, [(points[i], points[i + gap]) for i in found])


NEAR_AT_GAP = Check(
    "near_at_gap",
    kind="further",
    cases=[
        Case("each star is compared with the next one.", _XS, _YS, 1, 50),
        Case("each star is compared with the one 2 places on.", _XS, _YS, 2, 50),
        Case("the reach is only 25.", _XS, _YS, 2, 25),
        Case("the same stars are listed backward.", _XS[::-1], _YS[::-1], 3, 50),
        Case("the reach is 30, and two stars differ by exactly that.", _XS, _YS, 1, 30),
        Case("a star is far above the one before it.", _XS[:2], np.array([110.0, 10]), 1, 50),
        Case(
            "two stars are only just within reach.",
            np.array([50, 79.5]),
            np.array([30, 59.5]),
            1,
            30,
        ),
    ],
    trial=scenes.with_slices,
    board=_gap_picture,
    hints=[
        "It is `near_spot` again, but each star's partner is another star.",
        "`across` has the x difference of every pair. Make `down` from `ys` in the same way.",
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
        Mistake("x_only", (" & (down < reach)", ""), _X_ONLY),
        Mistake(
            "no_abs",
            ("abs", ""),
            _NO_ABS,
        ),
        Mistake("either", (" & ", " | "), _EITHER),
        Mistake("at_reach", ("<", "<="), _AT_REACH),
    ],
)
