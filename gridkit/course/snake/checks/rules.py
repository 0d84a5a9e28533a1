"""Part 2: food and crashes."""

import re
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.snake.checks import scenes
from gridkit.course.snake.checks.scenes import BENT, FULL, STRAIGHT, UP, picture, playing
from gridkit.language import tr, tr_later

PLACE_FOOD = Check(
    "place_food",
    cases=[Case(story, playing(snake, *size)) for story, snake, size in scenes.FOOD_BOARDS],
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

_STORES_APPEND = "world.snake.append", "world.snake = world.snake.append"
_NO_SNAKE = (
    "`world.snake` ends up as `None`. `append` changes its list and gives back `None`, "
    "so it needs no `=`."
)
_NO_SCORE = "The score does not go up. Store the new score in `world.score`."

GROW = Check(
    "grow",
    cases=[
        Case("the tail was dropped at (0, 2).", playing(STRAIGHT, food=(6, 4)), (0, 2)),
        Case("a longer snake's tail was dropped at (1, 3).", playing(BENT, food=(6, 4)), (1, 3)),
    ],
    watch=["snake", "score"],
    board=scenes.world_picture,
    hints=[
        "You need two lines. One changes `world.snake`, and one `world.score`.",
        "In step 5, `append` added a position to the end of a list. `tail` is a position already.",
        "`world.snake.append(tail)` is the first line. The second begins `world.score =`",
    ],
    mistakes=[
        Mistake("stores_append", _STORES_APPEND, _NO_SNAKE),
        Mistake("no_score", ("world.score = world", "score = world"), _NO_SCORE),
        Mistake(
            "always_one",
            ("world.score + 1", "1"),
            "The score is 1 after every meal. The new score is the old one plus 1.",
        ),
        Mistake(
            "in_front",
            ("append(tail)", "insert(0, tail)"),
            "The tail has become the head. It belongs at the end of the list.",
        ),
    ],
)


def _food_status(world: World, old_food: Any) -> str:
    if callable(world.food):
        raise Wrong(tr("`world.food` holds the function itself. Call it: `place_food(world)`."))
    x, y = world.food or (-1, -1)
    if world.food is None or world.food == old_food:
        return tr_later("none left") if world.food is None else tr_later("where it was")
    is_free = world.food not in world.snake and 0 <= x < world.columns and 0 <= y < world.rows
    return tr_later("on a new, free cell") if is_free else tr_later("on the snake or off the board")


def _after_meal(function: Any, world: World, tail: Any) -> dict[str, Any]:
    food = world.food
    function(world, tail)
    return {"snake": world.snake, "score": world.score, "food": _food_status(world, food)}


EAT = Check(
    "eat",
    cases=[
        Case("the head has landed on the food.", playing(STRAIGHT, food=(4, 2)), (0, 2)),
        Case("the food is farther along the row.", playing(STRAIGHT, food=(6, 2)), (0, 2)),
        Case("the food is higher up the column.", playing(STRAIGHT, food=(4, 0)), (0, 2)),
        Case("a later meal.", playing(BENT, food=(4, 1)), (1, 3)),
        Case(
            "the last meal: with its tail back, the snake fills the board.",
            playing(FULL[:-1], 3, 2, food=(0, 0)),
            (0, 1),
        ),
    ],
    trial=_after_meal,
    board=scenes.world_picture,
    hints=[
        "Start with an `if` that compares the head, `world.snake[0]`, with `world.food`.",
        "Inside the `if`, the snake grows and scores first. Then the food moves.",
        "The last line inside the `if` is `world.food = place_food(world)`.",
    ],
    mistakes=[
        Mistake(
            "always_eats",
            ("world.snake[0] == world.food", "True"),
            "The snake eats even when it is not on the food. Growing, scoring and new food "
            "must all wait for the head to be on it.",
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
        Mistake("stores_append", _STORES_APPEND, _NO_SNAKE),
        Mistake("no_score", ("world.score = world", "score = world"), _NO_SCORE),
        Mistake(
            "scores_twice",
            """
            def eat(world, tail):
                if world.snake[0] == world.food:
                    grow(world, tail)
                    world.score += 1
                    world.food = place_food(world)
            """,
            "One meal scores two points. If you call `grow`, it adds the point for you.",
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

_AT_THE_WALLS = [
    Mistake(
        "one_too_far",
        (">=", ">"),
        "The snake gets one cell too far on the right and at the bottom. "
        "With 8 columns the last x is 7, so `x == columns` is already outside.",
    ),
    Mistake(
        "zero_is_wall",
        ("y < 0", "y <= 0"),
        "Column 0 and row 0 are on the board. Only a number below 0 is outside.",
    ),
    Mistake(
        "square_board",
        ("y >= rows", "y >= columns"),
        "The bottom wall is in the wrong place. It depends on y and `rows`.",
    ),
]

OFF_BOARD = Check(
    "off_board",
    cases=[
        Case(
            tr_later(
                "({x}, {y}), on a board of {columns} columns and {rows} rows.",
                x=x,
                y=y,
                columns=columns,
                rows=rows,
            ),
            x,
            y,
            columns,
            rows,
        )
        for (columns, rows), tried in {
            (8, 6): [(4, 2), (8, 2), (3, -1), (3, 6), (-1, 2), (0, 0), (7, 5), (10, 2), (3, 9)],
            (5, 9): [(4, 8), (5, 3), (2, 9), (2, -3)],
        }.items()
        for x, y in tried
    ],
    hints=[
        "With 8 columns, the last x is 7. Which values of x are past the right wall?",
        "x is past the right wall if `x >= columns`. The top and bottom walls are about y.",
        "The top wall is like the left one, with y. The bottom one is `y >= rows`.",
    ],
    mistakes=[
        *_AT_THE_WALLS,
        Mistake(
            "all_at_once",
            (" or ", " and "),
            "Only the left wall counts. Being past any one wall is enough: that is an `or`.",
        ),
    ],
)

_SNAKES = {
    "the snake is in the open.": STRAIGHT,
    "the head has gone through the right wall.": [(8, 2), (7, 2), (6, 2), (5, 2)],
    "the head has gone through the left wall.": [(-1, 2), (0, 2), (1, 2), (2, 2)],
    "the head has gone through the top wall.": [(3, -1), (3, 0), (3, 1), (3, 2)],
    "the head has gone through the bottom wall.": [(3, 6), (3, 5), (3, 4), (3, 3)],
    "the head is in the top left corner.": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "the head is in the bottom right corner.": [(7, 5), (6, 5), (5, 5), (4, 5)],
    "the head has run into the body.": [(3, 2), (3, 3), (4, 3), (4, 2), (3, 2), (2, 2)],
    "the head has run into the tail's cell.": [(3, 2), (3, 3), (4, 3), (4, 2), (3, 2)],
    "the head has turned back into the neck.": [(3, 2), (4, 2), (3, 2), (2, 2)],
}

CRASHED = Check(
    "crashed",
    cases=[
        *(Case(story, snake, 8, 6) for story, snake in _SNAKES.items()),
        Case("a taller board.", [(2, 7), (2, 6), (2, 5), (2, 4)], 5, 9),
        Case("the right wall of a narrower board.", [(5, 3), (4, 3), (3, 3), (2, 3)], 5, 9),
    ],
    board=lambda outcome, snake, *size: picture(snake, (), *size) if outcome is None else None,
    hints=[
        "With `x, y = snake[0]`, there are two questions: is that off the board, or in the body?",
        "The head is off the board if `x < 0 or x >= columns or y < 0 or y >= rows`. If you have "
        "written `off_board`, call it with `x, y, columns, rows`.",
        "If no wall is hit, the answer is whether the head is `in snake[1:]`.",
    ],
    mistakes=[
        *_AT_THE_WALLS,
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
    ],
)


def _after_call(function: Any, world: World) -> dict[str, Any]:
    function(world)
    outcome = {"snake": world.snake, "score": world.score, "ended": world.ended}
    if world.ended:
        numbers = re.findall(r"\d+", ending(world) or "")
        outcome[tr_later("the message has the score")] = str(world.score) in numbers
    return outcome


_NO_F = Mistake(
    "no_f",
    ('f"Game over', '"Game over'),
    "The message that `world.end` gets does not say the score. For that it needs "
    "`{world.score}` in it, and an `f` before the first quote.",
)
_AT_THE_WALL = [(7, 2), (6, 2), (5, 2), (4, 2), (3, 2), (2, 2), (1, 2)]

GAME_OVER = Check(
    "game_over",
    cases=[
        Case(tr_later("the score is {score}.", score=len(snake) - 4), playing(snake, food=(0, 5)))
        for snake in (_AT_THE_WALL, _AT_THE_WALL[:4])
    ],
    trial=_after_call,
    hints=[
        "One line is enough. It calls `world.end`, with your message in the brackets.",
        "The message begins with `f` and a quote, and has `{world.score}` somewhere inside.",
    ],
    mistakes=[
        _NO_F,
        Mistake(
            "goes_on",
            ("world.end(", "print("),
            "The game goes on. Only a call of `world.end` stops it and shows your message.",
        ),
    ],
)

ADVANCE = Check(
    "advance",
    cases=[
        Case("the way ahead is clear.", playing(STRAIGHT, food=(0, 5))),
        Case("the food is right ahead.", playing(STRAIGHT, food=(5, 2))),
        Case("a wall is right ahead.", playing(_AT_THE_WALL, food=(0, 5))),
        Case(
            "the snake's own body is right ahead.",
            playing([(3, 3), (4, 3), (4, 2), (3, 2), (2, 2), (1, 2)], direction=UP, food=(0, 5)),
        ),
        Case(
            "the snake chases its own tail.",
            playing([(3, 3), (4, 3), (4, 2), (3, 2)], direction=UP, food=(0, 5)),
        ),
        Case("the last free cell holds the food.", playing(FULL[1:], 3, 2, food=(0, 0))),
        Case(
            "the bottom wall is right ahead.",
            playing([(3, 5), (3, 4), (3, 3)], direction=(0, 1), food=(0, 5)),
        ),
        Case(
            "the next cell is the corner, which is still on the board.",
            playing([(6, 5), (5, 5), (4, 5)], food=(0, 5)),
        ),
    ],
    trial=_after_call,
    board=scenes.world_picture,
    hints=[
        "You need an `if` and an `else`. Ask `crashed` about `moved`, not about `world.snake`.",
        "The test is `crashed(moved, world.columns, world.rows)`. If it is true, end the game "
        "with a message that has the score.",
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
        _NO_F,
    ],
)
