"""Part 1: stars that drift."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later

_OFF_SKY = tr_later(
    "Some stars are outside the sky. x goes from 0 to `world.columns - 1`, and y from 0 to "
    "`world.rows - 1`."
)
_PATCH = tr_later(
    "The stars never reach some part of the sky. x must range from 0 to `world.columns - 1`, and "
    "y from 0 to `world.rows - 1`."
)
_ORDER = tr_later("The four numbers are in the wrong order. A star is `(x, y, dx, dy)`.")


def _many_stars(function: Any, world: World) -> str | None:
    if function(world) is None:
        return None
    stars = np.array([scenes.as_star(function(world)) for _ in range(1000)])
    if stars[:, 1].min() < -2 and stars[:, 2].max() > 10:
        raise Wrong(tr(_ORDER))
    places = stars[:, :2] / (world.columns - 1, world.rows - 1)
    if places.min() < 0 or places.max() > 1:
        raise Wrong(tr(_OFF_SKY))
    if (places.min(axis=0) > 0.15).any() or (places.max(axis=0) < 0.85).any():
        raise Wrong(tr(_PATCH))
    scenes.check_speeds(stars.tolist())
    return tr_later("stars all over the sky, heading every way")


NEW_STAR = Check(
    "new_star",
    cases=[
        Case(
            tr_later(
                "it asked for 1,000 stars in a sky {width} wide and {height} high.",
                width=w,
                height=h,
            ),
            make_world(w, h),
        )
        for w, h in [(80, 50), (40, 90), (5, 4)]
    ],
    trial=_many_stars,
    hints=[
        "You need three more lines like the one for `x`. What are the limits of each number?",
        "`y` goes up to `world.rows - 1`. `dx` and `dy` each get a `uniform` call of their own.",
        "`dx = world.random.uniform(-3, 3)`, the same for `dy`, and then `return (x, y, dx, dy)`.",
    ],
    mistakes=[
        Mistake("y_from_columns", ("world.rows", "world.columns"), _OFF_SKY),
        Mistake("one_way", ("(-3, 3)", "(0, 3)"), scenes.ONE_WAY),
        Mistake("whole_speeds", ("uniform(-3, 3)", "randint(-3, 3)"), scenes.WHOLE),
        Mistake("diagonal", ("dy = world.random.uniform(-3, 3)", "dy = dx"), scenes.DIAGONAL),
        Mistake("order", ("(x, y, dx, dy)", "(x, dx, y, dy)"), _ORDER),
    ],
)


def _bounced(function: Any, place: float, speed: float, edge: float) -> Any:
    result = function(place, speed, edge)
    if result is None:
        return None
    return scenes.as_place_and_speed(result)


def _on_a_line(outcome: Any, place: float, speed: float, edge: float) -> Any:
    place, speed = outcome or (place, speed)
    return scenes.picture([(place * scenes.WIDTH / edge, scenes.HEIGHT / 2, speed, 0)])


BOUNCE = Check(
    "bounce",
    cases=[
        Case("a star in the open moves right.", 40, 3, 99),
        Case("a star in the open moves left.", 40, -2.5, 99),
        Case("a star goes past the far edge.", 98, 3, 99),
        Case("a star goes past 0.", 1, -3, 99),
        Case("a slow star goes a little past the edge of a smaller sky.", 48.75, 0.5, 49),
        Case("a slow star goes a little past 0.", 0.25, -0.5, 49),
        Case("a star comes close to the edge, but not past it.", 95.5, 3, 99),
        Case("a star comes close to 0, but not past it.", 3.5, -3, 99),
        Case("a star lands exactly on the edge, and is not past it.", 96, 3, 99),
        Case("a star lands exactly on 0, and is not past it.", 3, -3, 99),
    ],
    trial=_bounced,
    board=_on_a_line,
    hints=[
        "There are three cases: below 0, above `edge`, and in between. Each returns two numbers.",
        "`-speed` is the same speed the other way. It turns 3 into -3, and -3 into 3.",
        "Begin with `if place < 0:` and `return 0, -speed`. Do the far edge in the same way. "
        "After both, `return place, speed`.",
    ],
    mistakes=[
        Mistake(
            "stays_outside",
            """
            def bounce(place, speed, edge):
                place = place + speed
                return place, -speed if place < 0 or place > edge else speed
            """,
            "The star turns around, but it is left outside. Put it back on the edge too.",
        ),
        Mistake(
            "never_turns",
            ("-speed", "speed"),
            "The star is put back, but it still heads outward. Reverse its speed too.",
        ),
        Mistake(
            "far_edge_only",
            ("place < 0", "False"),
            "The far edge works. A star can also leave on the other side, below 0.",
        ),
        Mistake(
            "near_edge_only",
            ("place > edge", "False"),
            "The edge at 0 works. A star can also leave on the other side, above `edge`.",
        ),
        Mistake(
            "same_sign",
            ("0, -speed", "0, speed"),
            "A star that passes 0 keeps heading outward. Its speed is negative, and reversing "
            "it must make it positive.",
        ),
        Mistake(
            "fixed_speed",
            """
            def bounce(place, speed, edge):
                if place + speed < 0:
                    return 0, 3
                return (edge, -3) if place + speed > edge else (place + speed, speed)
            """,
            "A slow star must stay slow. Reverse the speed that it has, with `-speed`.",
        ),
        Mistake(
            "fixed_edge", ("place > edge", "place > 99"), "Use `edge`. It will not always be 99."
        ),
        Mistake(
            "turns_on_edge",
            """
            def bounce(place, speed, edge):
                place = place + speed
                return min(max(place, 0), edge), speed if 0 < place < edge else -speed
            """,
            scenes.ON_EDGE,
        ),
        Mistake(
            "nothing_in_the_open",
            ("    return place, speed", ""),
            "A star in the open gets `None`. Return its place and speed too.",
        ),
        Mistake(
            "one_edge",
            ("return 0,", "return edge,"),
            "A star that goes past 0 jumps to the far edge. Each edge needs its own place.",
        ),
    ],
)


def _counted(function: Any, world: World, count: int) -> dict[str, int] | None:
    made = function(world, count)
    if made is None:
        return None
    items = scenes.as_list(made, "stars")
    if any(callable(item) for item in items):
        raise Wrong(tr(_NOT_CALLED))
    stars = [scenes.as_star(item) for item in items]
    return {tr_later("stars"): len(stars), tr_later("different stars"): len(set(stars))}


_NOT_CALLED = tr_later(
    "The list holds the function itself. Call it to get a star: `new_star(world)`."
)

MAKE_STARS = Check(
    "make_stars",
    cases=[
        Case(tr_later("it asked for {count} stars.", count=n), make_world(200, 120), n)
        for n in (3, 100, 0)
    ],
    trial=_counted,
    hints=[
        "Start with an empty list, add to it in a loop, and return it.",
        "`for _ in range(count):` repeats `count` times. Call `new_star(world)` each time.",
        "Inside the loop: `stars.append(new_star(world))`. After it: `return stars`.",
    ],
    mistakes=[
        Mistake(
            "one_star_copied",
            ("return stars", "return stars[:1] * count"),
            "That is one star, many times over. Call `new_star` inside a loop, once for each.",
        ),
        Mistake(
            "returns_early",
            ("    return stars", "        return stars"),
            "The list comes back with one star. Return it only when all of them are in it.",
        ),
        Mistake(
            "always_100",
            ("range(count)", "range(100)"),
            "That is always 100 stars. Use `count`, so that the caller can choose.",
        ),
        Mistake(
            "one_short",
            ("range(count)", "range(1, count)"),
            "One star is missing. The loop must run `count` times, and add a star each time.",
        ),
        Mistake("not_called", ("new_star(world)", "new_star"), _NOT_CALLED),
    ],
)
