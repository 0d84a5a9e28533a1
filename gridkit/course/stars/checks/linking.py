"""Part 2: links, the pointer and clicks."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.errors import brief
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.stars.checks import scenes
from gridkit.language import tr, tr_later

IS_NEAR = Check(
    "is_near",
    cases=[
        Case("two stars are close together.", (80, 50), (100, 60), 50),
        Case("b is far to the right of a.", (40, 50), (160, 60), 50),
        Case("b is far to the left of a.", (160, 50), (40, 60), 50),
        Case("b is far below a.", (80, 20), (90, 100), 50),
        Case("b is far above a.", (80, 100), (90, 20), 50),
        Case("x and y both differ by 45.", (120, 80), (75, 35), 50),
        Case("x differs by exactly the reach.", (50, 60), (100, 60), 50),
        Case("y differs by exactly the reach.", (50, 30), (50, 80), 50),
        Case("the reach is only 10.", (80, 50), (100, 55), 10),
        Case("the reach is 100.", (40, 20), (120, 100), 100),
        Case("x and y both differ by just under the reach.", (50, 30), (99.5, 79.5), 50),
    ],
    board=lambda near, a, b, _: scenes.picture([a, b], [(a, b)] if near else []),
    hints=[
        "There are two tests, one for x and one for y. Both must be true.",
        "`abs(ax - bx)` is how much the two x values differ. It is never negative.",
        "Start with `return abs(ax - bx) < reach and`, and finish with the test for y.",
    ],
    mistakes=[
        Mistake(
            "no_abs",
            ("abs", ""),
            "A difference such as -120 is less than the reach, yet the stars are far apart. "
            "Use `abs` on each difference.",
        ),
        Mistake(
            "no_abs_reversed",
            ("abs(ax - bx) < reach and abs(ay - by)", "bx - ax < reach and by - ay"),
            "A difference can be negative, and then it is always less than the reach. Use `abs`.",
        ),
        Mistake(
            "either",
            (" and ", " or "),
            "Stars count as near if only x or only y is close. Both must be.",
        ),
        Mistake(
            "at_reach",
            ("<", "<="),
            "Stars that differ by exactly the reach count as near. The difference must be less.",
        ),
        Mistake("fixed_reach", ("< reach", "< 50"), "Use `reach`. It will not always be 50."),
        Mistake(
            "one_comparison",
            ("abs(ax - bx) < reach and", "abs(ax - bx) and"),
            "Only y is compared with the reach. Each side of `and` needs a `< reach` of its own.",
        ),
        Mistake(
            "circle",
            ("abs(ax - bx) < reach and abs(ay - by)", "((ax - bx) ** 2 + (ay - by) ** 2) ** 0.5"),
            "That tests a circle. Our rule is a square: test x and y each on its own.",
        ),
    ],
)


_NOT_A_POSITION = tr_later(
    "One number is used where a position is needed. `i` and `j` are only numbers: give `is_near` "
    "the positions `points[i]` and `points[j]`."
)


def _links_found(function: Any, points: list[Any], reach: float) -> Any:
    try:
        links = scenes.leaving_alone(function, points, reach)
    except TypeError as error:
        if "non-iterable int" in str(error) or "'int' object is not subscriptable" in str(error):
            raise Wrong(tr(_NOT_A_POSITION)) from None
        raise
    return None if links is None else scenes.as_links(links)


FIND_LINKS = Check(
    "find_links",
    cases=[
        Case("two stars are near each other.", [(70, 50), (100, 70)], 50),
        Case("two stars are near, and one is far.", [(30, 30), (170, 90), (60, 50)], 50),
        Case("three stars are all near each other.", [(80, 40), (120, 50), (90, 80)], 50),
        Case("the reach is only 25.", [(80, 40), (120, 50), (100, 60), (20, 90)], 25),
        Case("two of three stars are in the same place.", [(80, 40), (80, 40), (99, 60)], 50),
        Case("there are no stars.", [], 50),
    ],
    trial=_links_found,
    board=lambda links, points, _: scenes.picture(points, links or ()),
    hints=[
        "You need a second loop inside the first. In the picture, where does row `i` begin?",
        "`for j in range(i + 1, len(points)):` visits the stars after star `i`. "
        "Ask `is_near` about `points[i]` and `points[j]`.",
        "If they are near: `links.append((points[i], points[j]))`. The inner brackets make a pair.",
    ],
    mistakes=[
        Mistake(
            "all_pairs",
            ("range(i + 1, len(points))", "range(len(points))"),
            "Each link is there twice, and each star links to itself. Start `j` after `i`.",
        ),
        Mistake(
            "twice",
            ("range(i + 1, len(points))", "set(range(len(points))) - {i}"),
            "Each link is there twice, once from each end. Start `j` after `i`.",
        ),
        Mistake(
            "links_itself",
            ("i + 1", "i"),
            "Each star links to itself. A star's partners begin with the next one in the list.",
        ),
        Mistake(
            "next_only",
            ("len(points)):\n            if", "min(i + 2, len(points))):\n            if"),
            "Each star meets only the next in the list. It must meet all the later ones.",
        ),
        Mistake(
            "no_test",
            ("is_near(points[i], points[j], reach)", "True"),
            "Far stars are linked too. Add a link only if `is_near` says so.",
        ),
        Mistake("fixed_reach", ("[j], reach)", "[j], 50)"), "Pass `reach` on to `is_near`."),
        Mistake("indexes", ("is_near(points[i], points[j],", "is_near(i, j,"), _NOT_A_POSITION),
        Mistake(
            "two_arguments",
            ("((points[i], points[j]))", "(points[i], points[j])"),
            "`append` takes one thing, so the pair needs brackets of its own: "
            "`links.append((a, b))`.",
        ),
        Mistake(
            "all_others",
            ("range(i + 1, len(points))", "[n for n, p in enumerate(points) if p != points[i]]"),
            "Each link is there twice, once from each end. Pair a star only with those after it.",
        ),
    ],
)

_STARS = [(40, 30, 2, 1), (150, 80, -1, 3)]
_WHOLE_STAR = tr_later("The list holds whole stars. It should hold their positions only, `(x, y)`.")
_NONE_ADDED = tr_later("`None` is in the list. Add the pointer only if it `is not None`.")


def _points_listed(function: Any, stars: list[Any], pointer: Any) -> Any:
    points = scenes.leaving_alone(function, stars, pointer)
    if points is None:
        return None
    for point in scenes.as_list(points, "positions"):
        if point is None:
            raise Wrong(tr(_NONE_ADDED))
        if not isinstance(point, tuple):
            raise Wrong(
                tr("A position is a pair in round brackets, not `{point}`.", point=brief(point))
            )
        if len(point) == 4:
            raise Wrong(tr(_WHOLE_STAR))
    return sorted(scenes.as_position(point) for point in points)


ALL_POINTS = Check(
    "all_points",
    cases=[
        Case("there are two stars, and the pointer is at (100, 60).", _STARS, (100, 60)),
        Case("the pointer has not been over the sky yet.", _STARS, None),
        Case("there is a pointer, but no stars.", [], (0, 0)),
        Case("the pointer is exactly on a star.", _STARS, _STARS[0][:2]),
    ],
    trial=_points_listed,
    board=lambda points, stars, _: scenes.picture(stars if points is None else points),
    hints=[
        "The last `draw` hook builds a list of positions. Your function starts the same way.",
        "After the loop, test `if pointer is not None:`. The pointer is a position already.",
        "In that `if`, write `points.append(pointer)`. Then, outside it, `return points`.",
    ],
    mistakes=[
        Mistake("adds_none", ("pointer is not None", "True"), _NONE_ADDED),
        Mistake("whole_stars", ("((x, y))", "((x, y, dx, dy))"), _WHOLE_STAR),
        Mistake(
            "no_pointer",
            ("pointer is not None", "False"),
            "The stars are there, but the pointer is missing. Add it after the loop.",
        ),
        Mistake(
            "pointer_in_loop",
            (
                "    if pointer is not None:\n        points",
                "        if pointer is not None:\n            points",
            ),
            "The pointer is added once for each star. It belongs in the list only once.",
        ),
        Mistake(
            "return_in_if",
            ("    return points", "        return points"),
            "With no pointer, nothing is returned. The stars' positions are needed then too.",
        ),
        Mistake(
            "two_names",
            ("x, y, dx, dy in", "x, y in"),
            "A star has four numbers, so it takes four names: `for x, y, dx, dy in stars:`",
        ),
    ],
)


def _stars_added(function: Any, world: World, x: int, y: int) -> Any:
    return scenes.clicked(
        lambda: function(world, x, y),
        lambda: [scenes.as_star(star) for star in scenes.as_list(world.stars, "stars")],
    )


ADD_STARS = Check(
    "add_stars",
    cases=[
        Case(story, make_world(200, 120, stars=stars, pointer=pointer), x, y)
        for story, stars, pointer, x, y in [
            ("a click at (100, 60).", _STARS, (100, 60), 100, 60),
            ("a click at (30, 90), in an empty sky, before the pointer moves.", [], None, 30, 90),
            ("a click in the top left corner.", _STARS, (0, 0), 0, 0),
        ]
    ],
    trial=_stars_added,
    board=lambda _, world, *_place: scenes.picture(world.stars[:7]),
    hints=[
        "Repeat five times: pick a speed, and add one star to `world.stars`.",
        "The place is given: `x` and `y`. Pick `dx` and `dy` as you did in `new_star`.",
        "The last line in the loop is `world.stars.append((x, y, dx, dy))`.",
    ],
    mistakes=[
        Mistake(
            "one_speed",
            """
            def add_stars(world, x, y):
                world.stars += [(x, y, *new_star(world)[2:])] * 5
            """,
            scenes.CLONES,
        ),
        Mistake("one_star", ("range(5)", "range(1)"), "That adds one star. A click adds five."),
        Mistake(
            "replaces",
            ("    for _", "    world.stars = []\n    for _"),
            "The old stars are gone. Add to `world.stars`; do not start a new list.",
        ),
        Mistake("anywhere", ("(x, y, dx, dy)", "new_star(world)"), scenes.SCATTERED),
        Mistake(
            "not_stored",
            ("world.stars.append", "[].append"),
            "`world.stars` has not changed. Add the new stars to that list.",
        ),
    ],
)
