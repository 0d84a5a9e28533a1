"""The optional steps."""

from typing import Any

from gridkit.coach import Case, Mistake, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr_later

FADE = Check(
    "fade",
    kind="further",
    cases=[
        Case("x differs by 10, and y not at all.", (60, 40), (70, 40), 50),
        Case("x differs by 10, and y by 25.", (60, 40), (70, 65), 50),
        Case("x differs by 30, and y by 20.", (90, 60), (60, 40), 50),
        Case("the stars are in the same place.", (60, 40), (60, 40), 50),
        Case("the reach is 100.", (60, 65), (60, 40), 100),
    ],
    hints=[
        "Find the two differences as in `is_near`, and keep the larger.",
        "`distance / reach` goes from 0 up to 1. You need a number that goes from 1 down to 0.",
    ],
    mistakes=[
        Mistake(
            "backward",
            ("1 - distance", "distance"),
            "Far stars get the strongest lines. Subtract your number from 1.",
        ),
        Mistake(
            "no_abs", ("abs", ""), "A difference can be negative. Use `abs` on each before `max`."
        ),
        Mistake("fixed_reach", ("/ reach", "/ 50"), "Use `reach`. It will not always be 50."),
        Mistake(
            "straight_line",
            ("max(abs(ax - bx), abs(ay - by))", "((ax - bx) ** 2 + (ay - by) ** 2) ** 0.5"),
            "A straight-line distance can be more than the reach, which gives a negative opacity. "
            "Use the larger of the two differences.",
        ),
    ],
)


def _fitted(function: Any, world: World, width: int, height: int) -> dict[str, Any]:
    """With 50 stars or more, a right answer leaves half the sky empty less than once in 10¹⁴."""
    function(world, width, height)
    stars = [scenes.as_star(star) for star in scenes.as_list(world.stars, "stars")]
    xs, ys = [star[0] for star in stars] or [0], [star[1] for star in stars] or [0]
    return {
        tr_later("size"): (world.columns, world.rows),
        tr_later("number of stars"): len(stars),
        tr_later("stars fit the sky"): width / 2 < max(xs) < width
        and height / 2 < max(ys) < height,
    }


FIT_SKY = Check(
    "fit_sky",
    kind="further",
    cases=[
        Case(story, make_world(*old, stars=[(5, 5, 1, 1)]), *new)
        for story, old, new in [
            ("a small sky grows to 800 by 500.", (200, 120), (800, 500)),
            ("a big sky shrinks to 500 by 430.", (800, 500), (500, 430)),
            ("the area is one pixel short of 90 stars.", (200, 120), (599, 601)),
        ]
    ],
    trial=_fitted,
    hints=[
        "Two lines are enough. One calls `world.resize`, and the other `make_stars`.",
        "The area is `width * height`. Divide it by 4000 to get the count.",
        "Resize first. Then store `make_stars(world, count)` in `world.stars`.",
    ],
    mistakes=[
        Mistake(
            "stars_first",
            """
            def fit_sky(world, width, height):
                world.stars = make_stars(world, width * height // 4000)
                world.resize(width, height)
            """,
            "The stars are placed for the old size. Resize the board before you make them.",
        ),
        Mistake(
            "always_a_hundred",
            ("width * height // 4000", "100"),
            "Every sky gets 100 stars. Work the count out from `width` and `height`.",
        ),
        Mistake(
            "fraction", ("//", "/"), "A count of stars must be a whole number. Divide with `//`."
        ),
        Mistake(
            "not_stored",
            ("world.stars = ", ""),
            "The old stars are still there. Store the new list in `world.stars`.",
        ),
    ],
)
