"""Part 2: food and crashes."""

import re
from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.snake.checks import scenes
from gridkit.course.snake.checks.scenes import BENT, FULL, LEFT, RIGHT, STRAIGHT, UP, picture

PLACE_FOOD = Check(
    "place_food",
    cases=scenes.FOOD_CASES,
    trial=scenes.spots_chosen,
    board=scenes.spots_picture,
    hints=[
        "Inside the loops, `if (x, y) not in world.snake:` tells you that a cell is free.",
        "Adding a pair needs two sets of brackets: `free.append((x, y))`.",
        "After the loops, lined up with `free = []`: if `len(free) == 0`, return `None`. "
        "Otherwise return `world.random.choice(free)`.",
    ],
    mistakes=[
        Mistake(
            "on_snake",
            ("(x, y) not in world.snake", "True"),
            "The food can land on the snake. Add a cell to `free` only if the snake is not there.",
        ),
        Mistake(
            "not_random",
            ("world.random.choice(free)", "free[0]"),
            "The food always lands on the first free cell. Let both loops finish, "
            "then pick one with `world.random.choice`.",
        ),
        Mistake(
            "full_board",
            ("    if len(free) == 0:\n        return None\n", ""),
            "On a full board there is nothing to choose from. Return `None` if `free` is empty.",
        ),
        Mistake(
            "two_arguments",
            ("append((x, y))", "append(x, y)"),
            "`append` takes one thing, and a pair has its own brackets: `free.append((x, y))`.",
        ),
    ],
)


def _food_status(world: World, old_food: Any) -> str:
    if callable(world.food):
        raise Wrong("`world.food` holds the function itself. Call it: `place_food(world)`.")
    x, y = world.food or (-1, -1)
    if world.food is None or world.food == old_food:
        return "none left" if world.food is None else "where it was"
    is_free = world.food not in world.snake and 0 <= x < world.columns and 0 <= y < world.rows
    return "on a new, free cell" if is_free else "on the snake or off the board"


def _after_meal(function: Any, world: World, tail: Any) -> dict[str, Any]:
    food = world.food
    function(world, tail)
    return {"snake": world.snake, "score": world.score, "food": _food_status(world, food)}


EAT = Check(
    "eat",
    cases=[
        Case(
            "the head has landed on the food.",
            make_world(snake=STRAIGHT, food=(4, 2), score=0),
            (0, 2),
        ),
        Case(
            "the food is somewhere else.", make_world(snake=STRAIGHT, food=(6, 2), score=0), (0, 2)
        ),
        Case("a later meal.", make_world(snake=BENT, food=(4, 1), score=5), (1, 3)),
        Case(
            "the last meal: with its tail back, the snake fills the board.",
            make_world(3, 2, snake=FULL[:-1], food=(0, 0), score=1),
            (0, 1),
        ),
    ],
    trial=_after_meal,
    board=scenes.world_picture,
    hints=[
        "Start with an `if` that compares the head, `world.snake[0]`, with `world.food`.",
        "Three lines go inside the `if`. One changes `world.snake`, one `world.score`, "
        "and one `world.food`.",
        "The first is `world.snake.append(tail)`. The last is `world.food = place_food(world)`.",
    ],
    mistakes=[
        Mistake(
            "always_eats",
            ("world.snake[0] == world.food", "True"),
            "The snake eats even when it is not on the food. Put all three lines inside an `if`.",
        ),
        Mistake(
            "never_eats",
            ("world.snake[0] ==", "world.snake =="),
            "The snake never eats. Compare its head, `world.snake[0]`, with the food.",
        ),
        Mistake(
            "food_stays",
            ("world.food = place_food", "place_food"),
            "The food stays where it was. `place_food(world)` returns a position: "
            "store it in `world.food`.",
        ),
        Mistake(
            "stores_append",
            ("world.snake.append", "world.snake = world.snake.append"),
            "`append` changes the list and gives back `None`. Write it on its own, with no `=`.",
        ),
        Mistake(
            "no_score",
            ("world.score = world", "score = world"),
            "The score does not go up. Store the new score in `world.score`.",
        ),
        Mistake(
            "food_first",
            """
            def eat(world, tail):
                if world.snake[0] == world.food:
                    world.food = place_food(world)
                    world.snake.append(tail)
                    world.score += 1
            """,
            "The new food can land under the tail. Grow the snake first, then place the food.",
        ),
    ],
)

CRASHED = Check(
    "crashed",
    cases=[
        Case(story, snake, 8, 6)
        for story, snake in {
            "the snake is in the open.": STRAIGHT,
            "the head has gone through the right wall.": [(8, 2), (7, 2), (6, 2), (5, 2)],
            "the head has gone through the left wall.": [(-1, 2), (0, 2), (1, 2), (2, 2)],
            "the head has gone through the top wall.": [(3, -1), (3, 0), (3, 1), (3, 2)],
            "the head has gone through the bottom wall.": [(3, 6), (3, 5), (3, 4), (3, 3)],
            "the head is in the top left corner.": [(0, 0), (1, 0), (2, 0), (3, 0)],
            "the head is in the bottom right corner.": [(7, 5), (6, 5), (5, 5), (4, 5)],
            "the head has run into the body.": [(3, 2), (3, 3), (4, 3), (4, 2), (3, 2), (2, 2)],
            "the head has run into the last cell.": [(3, 2), (3, 3), (4, 3), (4, 2), (3, 2)],
        }.items()
    ],
    board=lambda outcome, snake, columns, rows: picture(snake) if outcome is None else None,
    hints=[
        "Take the head apart with `x, y = snake[0]`. There are four walls to test, and the body.",
        "x is off the board if `x < 0 or x >= columns`. Do the same for y and `rows`.",
        "If no wall is hit, the answer is whether the head is `in snake[1:]`.",
    ],
    mistakes=[
        Mistake(
            "one_too_far",
            (">=", ">"),
            "The snake gets one cell too far on the right and at the bottom. "
            "With 8 columns the last x is 7, so `x == columns` is already outside.",
        ),
        Mistake(
            "zero_is_wall",
            ("< 0", "<= 0"),
            "Column 0 and row 0 are on the board. Only a number below 0 is outside.",
        ),
        Mistake(
            "always",
            ("snake[1:]", "snake"),
            "Every snake counts as crashed. The head is always in `snake`, so look in `snake[1:]`.",
        ),
        Mistake(
            "walls_only",
            ("(x, y) in snake[1:]", "False"),
            "The walls work, but the snake can go through itself. Is the head also in the body?",
        ),
        Mistake(
            "square_board",
            ("y >= rows", "y >= columns"),
            "The bottom wall is missed. Compare y with `rows`.",
        ),
    ],
)


def _after_advance(function: Any, world: World) -> dict[str, Any]:
    function(world)
    outcome = {"snake": world.snake, "score": world.score, "ended": world.ended}
    if world.ended:
        numbers = re.findall(r"\d+", ending(world) or "")
        outcome["the message has the score"] = str(world.score) in numbers
    return outcome


def _playing(snake: Any, direction: Any, food: Any = (0, 5), score: int = 7) -> World:
    return make_world(snake=snake, direction=direction, food=food, score=score)


ADVANCE = Check(
    "advance",
    cases=[
        Case("the way ahead is clear.", _playing(STRAIGHT, RIGHT)),
        Case("the food is right ahead.", _playing(STRAIGHT, RIGHT, (5, 2))),
        Case("a wall is right ahead.", _playing([(7, 2), (6, 2), (5, 2), (4, 2)], RIGHT)),
        Case(
            "the snake's own body is right ahead.",
            _playing([(3, 3), (4, 3), (4, 2), (3, 2), (2, 2)], UP, score=12),
        ),
        Case("the snake chases its own tail.", _playing([(3, 3), (4, 3), (4, 2), (3, 2)], UP)),
        Case(
            "the last free cell holds the food.",
            make_world(3, 2, snake=FULL[1:], direction=LEFT, food=(0, 0), score=1),
        ),
    ],
    trial=_after_advance,
    board=scenes.world_picture,
    hints=[
        "You need an `if` and an `else`. Ask `crashed` about `moved`, not about `world.snake`.",
        "The test is `crashed(moved, world.columns, world.rows)`. If it is true, call `world.end`.",
        "Under `else:` go two lines: `world.snake = moved`, and then `eat(world, tail)`.",
    ],
    mistakes=[
        Mistake(
            "tests_old_snake",
            ("crashed(moved", "crashed(world.snake"),
            "The crash is missed. Ask `crashed` about `moved`: `world.snake` has not moved yet.",
        ),
        Mistake(
            "no_else",
            ("    else:\n", "    if True:\n"),
            "The snake moves even when it crashes. The lines after `world.end` still run, "
            "so put the move under `else:`.",
        ),
        Mistake(
            "never_moves",
            ("        world.snake = moved\n", ""),
            "The snake never moves. If the move is safe, store `moved` in `world.snake`.",
        ),
        Mistake(
            "never_eats",
            ("        eat(world, tail)\n", ""),
            "The snake passes over the food. Call `eat(world, tail)` after you store the move.",
        ),
        Mistake(
            "no_f",
            ('f"Game over', '"Game over'),
            "The message does not say the score. Put `{world.score}` in it, and an `f` before "
            "the first quote.",
        ),
    ],
)
