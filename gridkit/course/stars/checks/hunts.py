"""Part 3: an experiment on the order of work, and the bug hunt."""

from itertools import pairwise
from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check, starter
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later

_A, _B, _C = (50, 40), (90, 80), (130, 50)

LOOSE_ENDS = Check(
    "loose_ends",
    cases=[
        Case(story, links, [_A, _B, _C])
        for story, links in {
            "a line's second end misses its star.": [(_A, (75, 90))],
            "a line's first end misses its star.": [((35, 55), _B)],
            "both ends of a line miss.": [((35, 55), (75, 90))],
            "two lines each have one loose end.": [(_A, (75, 90)), (_B, (140, 65))],
            "two lines are loose at the same place.": [(_A, (75, 90)), (_B, (75, 90))],
            "both ends of two lines miss.": [((35, 55), (75, 90)), ((75, 90), (140, 65))],
            "every end is on a star.": [(_A, _B), (_B, _C)],
            "there are no lines.": [],
        }.items()
    ],
    board=lambda _, links, points: scenes.picture(points, links),
    hints=[
        "Keep a count that starts at 0. `for a, b in links:` gives the two ends of each link.",
        "An end is loose if it is `not in points`. Test `a` and `b` with an `if` each.",
    ],
    mistakes=[
        Mistake(
            "one_a_line",
            ("        if b not", "        elif b not"),
            "A line with two loose ends is counted once. It must count as 2, one for each end.",
        ),
        Mistake(
            "first_only", ("b not in points", "False"), "Test the second end of each link too."
        ),
        Mistake(
            "second_only", ("a not in points", "False"), "Test the first end of each link too."
        ),
        Mistake(
            "whole_link",
            "def loose_ends(links, points):\n    return sum(link not in points for link in links)",
            "A whole link is never in `points`. Take it apart with `for a, b in links:`, "
            "and test each end.",
        ),
        Mistake(
            "lists_them",
            """
            def loose_ends(links, points):
                return [end for link in links for end in link if end not in points]
            """,
            "Those are the right ends. Return how many there are, not the list.",
        ),
        Mistake(
            "counts_good",
            ("not in", "in"),
            "That counts the ends that are on a star. Count those that are `not in points`.",
        ),
    ],
)


_NO_POINTER = "This game draws no star at the pointer. Give `all_points` `None` in its place."
_WHOLE_STARS = tr_later(
    "Four numbers are used where a position is needed. `find_links` wants positions, not whole "
    "stars. `all_points` makes that list."
)


def _after_a_tick(function: Any, world: World) -> dict[str, Any]:
    try:
        function(world)
    except ValueError as error:
        if "too many values to unpack (expected 2" in str(error):
            raise Wrong(tr(_WHOLE_STARS)) from None
        raise
    stars = [scenes.as_star(star) for star in scenes.as_list(world.stars, "stars")]
    return {"stars": stars, "links": scenes.as_links(world.links)}


MOVE_THEN_LINK = Check(
    "move_then_link",
    cases=[
        Case(story, make_world(200, 120, stars=stars, links=links, reach=reach, pointer=(70, 70)))
        for story, stars, links, reach in [
            ("one tick, with two stars near each other.", [(*_A, 3, 0), (*_B, -3, 3)], [], 50),
            ("two stars drift out of reach.", [(52, 40, -3, 0), (99, 50, 3, 0)], [], 50),
            ("the reach is 100.", [(*_A, 3, 0), (*_B, -3, 3), (*_C, 0, -2)], [], 100),
            ("a link is left from the last tick.", [(*_A, 3, 0), (*_B, 2, 1)], [(_A, _B)], 50),
            ("the only link breaks.", [(*_A, -3, 0), (*_B, 3, 0)], [(_A, _B)], 44),
            ("a star reaches the edge.", [(198, 40, 3, 0), (170, 60, 1, 1)], [], 50),
        ]
    ],
    trial=_after_a_tick,
    board=lambda _, world: scenes.picture(world.stars, world.links),
    hints=[
        "Do two jobs, one after the other. The `tick` hook of Step 3 shows the first.",
        "When the loop is over, `all_points(world.stars, None)` gives the new positions.",
        "Give those and `world.reach` to `find_links`, and store the result in `world.links`.",
    ],
    mistakes=[
        Mistake(
            "links_first",
            ("world.stars = moved\n    world.links =", "world.stars, world.links = moved,"),
            "The links join the old places. Find them after the moved stars are in `world.stars`.",
        ),
        Mistake(
            "not_moved",
            ("world.stars = moved", "pass"),
            "The stars have not moved. `move_star` returns a new star: "
            "collect those, and store them in `world.stars`.",
        ),
        Mistake(
            "no_links",
            ("world.links =", "links ="),
            "The stars move, but `world.links` is as it was. Store what `find_links` returns.",
        ),
        Mistake("pointer", ("None", "world.pointer"), _NO_POINTER),
        Mistake("whole_stars", ("all_points(world.stars, None)", "world.stars"), _WHOLE_STARS),
        Mistake(
            "keeps_links",
            ("world.links =", "world.links +="),
            "The last tick's links are still there. Replace `world.links` with the new list.",
        ),
        Mistake("fixed_reach", ("world.reach", "50"), "Use `world.reach`. It is not always 50."),
    ],
)


def _fate(function: Any, place: float, speed: float, low: float, high: float) -> str | None:
    """How a star ends up. It may jump back inside or fly back: either is a cure."""
    places, pace = [], abs(speed)
    for _ in range(300):
        if (result := function(place, speed, low, high)) is None:
            return None
        place, speed = scenes.as_place_and_speed(result)
        places.append(place)
    late = places[150:]
    if max(late) - min(late) <= 2 * pace:
        stuck = tr_later(
            "it stands still: it is put back at each tick, and never gets to head inward"
        )
        return tr_later("it trembles on one spot") if len(set(late)) > 1 else stuck
    if min(late) > high + pace or max(late) < low - pace:
        return tr_later("it flies away: none of your tests turns it back once it is outside")
    if min(late) < low - pace or max(late) > high + pace:
        return tr_later("it goes too far past the fence")
    if any(abs(after - before) > 2 * pace for before, after in pairwise(late)):
        return tr_later("it keeps jumping")
    if min(late) > low + pace or max(late) < high - pace:
        return tr_later("it turns before it reaches the fence")
    if abs(speed) != pace:
        return tr_later("its speed changes")
    return tr_later("it bounces from side to side")


HUNT_BOUNCE = Check(
    "hunt_bounce",
    kind="bug hunt",
    cases=[
        Case(
            tr_later("{start}, and the clock ticks 300 times.", start=start), place, speed, 40, 140
        )
        for start, place, speed in [
            (tr_later("a star starts inside the fence"), 80, 3),
            (tr_later("a star starts left of the fence, heading away"), 20, -3),
            (tr_later("a star starts left of the fence, heading toward it"), 20, 2),
            (tr_later("a star starts right of the fence, heading away"), 160, 2),
            (tr_later("a star starts right of the fence, heading toward it"), 160, -3),
        ]
    ],
    trial=_fate,
    hints=[
        "Watch the trembling star's `dx` as you Step. How often does it turn around, and why?",
        "A star that is outside turns at every tick, even when it is heading home. "
        "Which way should it head if it is below `low`? And above `high`?",
        "Use two `if`s. Below `low`, set `speed = abs(speed)`, which is never negative. "
        "Above `high`, use `-abs(speed)`.",
    ],
    mistakes=[
        Mistake(
            "still_trembles",
            starter("stars", "hunt_bounce"),
            "A star outside still turns around at every tick. Make it head inward, "
            "or put it back on the fence.",
        ),
        Mistake(
            "low_only",
            ("-abs(speed)", "-speed"),
            "Stars below `low` come home now. Those above `high` still tremble.",
        ),
        Mistake(
            "high_only",
            ("= abs(speed)", "= -speed"),
            "Stars above `high` come home now. Those below `low` still tremble.",
        ),
        Mistake(
            "one_edge",
            """
            def hunt_bounce(place, speed, low, high):
                place = place + speed
                if place < low or place > high:
                    place = low
                    speed = -speed
                return place, speed
            """,
            "A star that passes `high` jumps right across to `low`. Each edge needs its own test.",
        ),
        Mistake(
            "sticks",
            """
            def hunt_bounce(place, speed, low, high):
                return min(max(place + speed, low), high), speed
            """,
            "The star is put back on the fence, but it still heads outward, so it sticks there. "
            "Turn it around too.",
        ),
        Mistake(
            "escapes",
            ("-abs(speed)", "abs(speed)"),
            "Nothing turns a star back above `high`. Its speed must be negative there.",
        ),
    ],
)
