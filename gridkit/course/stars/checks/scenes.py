"""Small skies for the checks, and how they are tried and shown."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from gridkit.coach import Wrong
from gridkit.coach.checking.attempt import comparable
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.course.tools import drawn
from gridkit.language import tr, tr_later

WIDTH, HEIGHT = 200, 120
_MARGIN = 16

TOO_FAST = tr_later("Some speeds are outside -3 to 3.")
ONE_WAY = tr_later("Some directions never come up. Both `dx` and `dy` must range from -3 to 3.")
WHOLE = tr_later(
    "The speeds are all whole numbers. Use `world.random.uniform`, which gives fractions too."
)
DIAGONAL = tr_later(
    "`dx` and `dy` are always equal, so every star goes diagonally. Pick each on its own."
)
ON_EDGE = "A star that is exactly on an edge turns around. It should turn only once it is past it."
CHANGES = tr_later(
    "Your function changes a list or an array that it was given, which the game still needs. Make "
    "a new one, and return that."
)
_NOT_A_LIST = {
    "stars": tr_later("There should be a list of stars here, not `{value}`."),
    "positions": tr_later("There should be a list of positions here, not `{value}`."),
    "links": tr_later("There should be a list of links here, not `{value}`."),
}


def picture(stars: Any, links: Any = ()) -> Frame:
    """A star of four numbers gets a line that shows where it is heading."""

    def draw(screen: Screen) -> None:
        screen.background("#3a4156")
        screen.rect(_MARGIN, _MARGIN, WIDTH, HEIGHT, "#0b1030")
        for (x1, y1), (x2, y2) in np.reshape(links, (-1, 2, 2)) + _MARGIN:
            screen.line(x1, y1, x2, y2, "#c8d0e8")
        for x, y, *speed in stars:
            x, y = x + _MARGIN, y + _MARGIN
            if speed:
                screen.line(x, y, x + 6 * speed[0], y + 6 * speed[1], "gold", width=2)
            screen.circle(x, y, 3, "white")

    return drawn(draw, WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN, 1)


def _numbers(value: Any, count: int, complaint: str) -> tuple[Any, ...]:
    """`value` as a tuple of `count` plain numbers. `what` is the rule that it would break."""
    items = value.tolist() if isinstance(value, np.ndarray) else value
    if not (
        isinstance(items, list | tuple)
        and len(items) == count
        and all(isinstance(item, Real) for item in items)
    ):
        raise Wrong(tr(complaint, value=brief(value)))
    return tuple(items)


def as_star(value: Any) -> tuple[Any, ...]:
    return _numbers(value, 4, tr_later("A star is four numbers, `(x, y, dx, dy)`, not `{value}`."))


def as_position(value: Any) -> tuple[Any, ...]:
    return _numbers(value, 2, tr_later("A position is two numbers, not `{value}`."))


def as_place_and_speed(value: Any) -> tuple[Any, ...]:
    return _numbers(
        value, 2, tr_later("Return two numbers, the place and the speed, not `{value}`.")
    )


def as_list(value: Any, of: str) -> list[Any]:
    if not isinstance(value, list | tuple | np.ndarray):
        raise Wrong(tr(_NOT_A_LIST[of], value=brief(value)))
    return list(value)


def as_links(value: Any) -> list[Any]:
    """Links in one fixed order, since neither their order nor their direction matters."""
    links = []
    for link in as_list(value, "links"):
        if np.shape(np.array(link, object)) != (2, 2):
            tip = tr("Put the two positions in it, not their numbers in the list.")
            if isinstance(link, list) and not any(isinstance(end, int | float) for end in link):
                tip = tr("One item of yours is a whole list: a list inside the list.")
            raise Wrong(
                " ".join([tr("A link is a pair of positions, like `((10, 20), (30, 40))`."), tip])
            )
        links.append(tuple(sorted(as_position(end) for end in link)))
    return sorted(links)


def leaving_alone(function: Any, *args: Any) -> Any:
    before = comparable(args)
    result = function(*args)
    if result is not None and comparable(args) != before:
        raise Wrong(tr(CHANGES))
    return result


def check_speeds(stars: Sequence[Any]) -> None:
    """With 300 stars, a right answer is refused less than once in 10²⁰ tries."""
    speeds = np.array(stars, float)[:, 2:]
    if abs(speeds).max() > 3:
        raise Wrong(tr(TOO_FAST))
    if (speeds % 1 == 0).all():
        raise Wrong(tr(WHOLE))
    if (speeds.min(axis=0) > -2).any() or (speeds.max(axis=0) < 2).any():
        raise Wrong(tr(ONE_WAY))
    if (speeds[:, 0] == speeds[:, 1]).all():
        raise Wrong(tr(DIAGONAL))


SCATTERED = tr_later(
    "The new stars are in different places. They must all start at the `x` and `y` that your "
    "function is given, so do not give those two new values."
)
CLONES = tr_later(
    "The five stars share one speed, so they stay on top of each other and look like one. Each "
    "needs a random speed of its own, picked inside the loop."
)


def clicked(click: Any, read: Any) -> dict[str, Any]:
    """What one click adds. `read` gives the world's stars, as tuples of four numbers."""
    old = read()
    click()
    now = read()
    new = [star for star in now if star not in old]
    if len({star[:2] for star in new}) > 1:
        raise Wrong(tr(SCATTERED))
    if len(new) == 5:
        if len({star[2:] for star in new}) == 1:
            raise Wrong(tr(CLONES))
        for _ in range(59):
            click()
        check_speeds([star for star in read() if star not in old])
    return {
        tr_later("old stars"): len(now) - len(new),
        tr_later("new stars at"): [star[:2] for star in new],
    }


AND_OR = tr_later(
    "`and`, `or` and `if` want one `True` or `False`, and an array holds many. For arrays, "
    "`np.where` does the job of `if`, `&` of `and`, and `|` of `or`."
)
BRACKETS = tr_later(
    "`&` and `|` are worked out before `<` and `>`. Put each comparison in round brackets."
)
LENGTHS = tr_later(
    "Two arrays of different lengths cannot be lined up. `xs[gap:]` and `xs[:-gap]` have the same "
    "length."
)


NO_ARRAY = tr_later("Return one array, with an item for each star.")


class ManyTruths(Wrong):
    """An array was used where Python wants one `True` or `False`."""


def one_for_each(function: Any, first: Any, *rest: Any) -> Any:
    """The array that a function returns, which must be as long as the first that it is given."""
    result = with_arrays(function, first, *rest)
    if result is not None and not (isinstance(result, np.ndarray) and result.shape == first.shape):
        raise Wrong(tr(NO_ARRAY))
    return result


def with_arrays(function: Any, *args: Any) -> Any:
    """Call a function, and put numpy's commonest complaints in a beginner's words."""
    try:
        return leaving_alone(function, *args)
    except (ValueError, TypeError) as error:
        if "truth value" in str(error):
            raise ManyTruths(tr(AND_OR)) from None
        if "ufunc 'bitwise_" in str(error):
            raise Wrong(tr(BRACKETS)) from None
        raise


def with_slices(function: Any, *args: Any) -> Any:
    try:
        return with_arrays(function, *args)
    except ValueError as error:
        if "broadcast" in str(error):
            raise Wrong(tr(LENGTHS)) from None
        raise
