"""Small Snake boards for the checks, and how they are tried and shown."""

from typing import Any

from gridkit.coach import Wrong, make_world
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.snake.answers import draw_snake
from gridkit.course.tools import drawn
from gridkit.language import tr
from gridkit.paint.numbered import numbered

RIGHT, LEFT, UP, DOWN = (1, 0), (-1, 0), (0, -1), (0, 1)
STRAIGHT = [(4, 2), (3, 2), (2, 2), (1, 2)]
BENT = [(4, 1), (4, 2), (3, 2), (2, 2), (2, 3)]
FULL = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]


def playing(snake: Any, columns: int = 8, rows: int = 6, **values: Any) -> World:
    """A world of part 2, whose score and direction are those that this snake would have."""
    (x, y), (neck_x, neck_y) = snake[:2]
    usual: dict[str, Any] = {"direction": (x - neck_x, y - neck_y), "score": len(snake) - 4}
    return make_world(columns, rows, snake=snake, **usual | values)


def picture(snake: Any, food: Any = (), columns: int = 8, rows: int = 6) -> Frame:
    def draw(screen: Screen) -> None:
        if snake:
            draw_snake(screen, list(snake))
        for x, y in filter(None, food):
            screen.circle(x, y, 0.35, "dodgerblue", outline="white")

    return numbered(drawn(draw, columns, rows, 24 if columns <= 10 else 14))


def world_picture(_outcome: Any, world: World, *_rest: Any) -> Frame:
    return picture(world.snake, [getattr(world, "food", None)], world.columns, world.rows)


def as_pair(position: Any) -> Any:
    """[3, 4] is not equal to (3, 4), so a snake made of lists would never find its food."""
    if position == "None":
        raise Wrong(tr('Write `None` with no quotes. `"None"` is a piece of text.'))
    if isinstance(position, int):
        raise Wrong(
            tr(
                "There is a lone number, `{position}`, where a position should be. `[3, 4]` is a "
                "list of two numbers, and `[(3, 4)]` is a list of one position.",
                position=position,
            )
        )
    if not isinstance(position, tuple) or len(position) != 2:
        raise Wrong(
            tr(
                "A position is one pair in round brackets, like `(3, 4)`, not `{position}`.",
                position=brief(position),
            )
        )
    return position


def new_snake_from(function: Any, *args: Any) -> Any:
    """A trial for a function that returns a snake and leaves its arguments alone."""
    before = repr(args)
    snake = function(*args)
    if snake is None:
        return None
    if repr(args) != before:
        raise Wrong(
            tr(
                "Your function changes the list that it was given, which the game still needs. "
                "Build a new list with `+` or a slice, and return that."
            )
        )
    if not hasattr(snake, "__iter__"):
        raise Wrong(tr("Return a list of positions, not `{snake}`.", snake=brief(snake)))
    if isinstance(snake, tuple) and [*map(type, snake)] == [int, int]:
        raise Wrong(
            tr(
                "`{snake}` is one position. Return the whole snake: a list of positions.",
                snake=snake,
            )
        )
    return [as_pair(position) for position in snake]


def spots_chosen(function: Any, world: World) -> Any:
    """Every position that 100 calls give. With four free cells, one is missed once in 10¹²."""
    snake = list(world.snake)
    # On a full board, a right answer may make thousands of tries before each None.
    calls = range(1 if len(snake) == world.columns * world.rows else 100)
    spots = {spot if (spot := function(world)) is None else as_pair(spot) for _ in calls}
    if list(world.snake) != snake:
        raise Wrong(tr("Your function changes `world.snake`. It should only look at it."))
    if None in spots and len(spots) > 1:
        raise Wrong(tr("Your function sometimes gives up and returns `None` while a cell is free."))
    return None if spots == {None} else sorted(spots, key=str)


def spots_picture(spots: Any, world: World) -> Frame:
    return picture(world.snake, spots or (), world.columns, world.rows)


FOOD_BOARDS = [
    (
        "it asked for food 100 times, and marked every cell that came up.",
        [(2, 0), (1, 0), (0, 0), (0, 1)],
        (4, 2),
    ),
    ("only one cell is free.", [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)], (2, 3)),
    ("the snake fills the whole board.", FULL, (3, 2)),
]
