"""Part 3: the bug hunts."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check, starter
from gridkit.course.snake.answers import move
from gridkit.course.snake.checks import scenes
from gridkit.course.snake.checks.scenes import DOWN, LEFT, RIGHT, STRAIGHT, UP
from gridkit.language import tr, tr_later

HUNT_KEYS = Check(
    "hunt_keys",
    kind="bug hunt",
    cases=[
        Case(
            tr_later('the key "{key}" is pressed, and the clock does not tick.', key=key),
            make_world(
                snake=[(3 - n * dx, 3 - n * dy) for n in range(3)], direction=(dx, dy), turns=[]
            ),
            key,
        )
        for (dx, dy), letters in {RIGHT: "b o p x", UP: "t", LEFT: "", DOWN: ""}.items()
        for key in ("down", "up", "left", "right", *letters.split())
    ],
    watch=["snake", "direction"],
    board=scenes.world_picture,
    hints=[
        "While the game is paused, no key should move the snake. Which one does?",
        'Compare the lines for `"down"` with the lines for the other three keys.',
        "Only the clock should call `hunt_tick`. Delete the line that calls it here.",
    ],
    mistakes=[
        Mistake(
            "still_jumps",
            starter("snake", "hunt_keys"),
            "Down still moves the snake. A key only turns it, and the clock moves it.",
        ),
        Mistake(
            "deleted_turn",
            ("world.direction = (0, 1)", "pass"),
            "The jump is gone, but so is the turn. Down must still set `world.direction`.",
        ),
    ],
)

LAST_PLANNED = Check(
    "last_planned",
    cases=[
        Case(story, make_world(snake=snake, direction=direction, turns=turns))
        for story, snake, direction, turns in [
            ("the snake heads right, and one turn waits.", STRAIGHT, RIGHT, [UP]),
            ("the snake heads right, and no turn waits.", STRAIGHT, RIGHT, []),
            ("two turns wait.", STRAIGHT, RIGHT, [UP, LEFT]),
            ("three turns wait.", STRAIGHT, RIGHT, [DOWN, LEFT, UP]),
            ("the snake heads up, and no turn waits.", scenes.BENT, UP, []),
        ]
    ],
    hints=[
        "There are two cases, and `len(world.turns)` tells them apart.",
        "The last item of a list is at `[-1]`. Only look at it: it must stay in the queue.",
        "`if len(world.turns) > 0:` return `world.turns[-1]`. Then deal with the other case.",
    ],
    mistakes=[
        Mistake(
            "first_turn",
            ("[-1]", "[0]"),
            "That is the turn that comes next. The last one planned is at the end of the list.",
        ),
        Mistake(
            "empty_queue",
            ("len(world.turns) > 0", "True"),
            "An empty list has no last item. With no turn waiting, return `world.direction`.",
        ),
        Mistake(
            "takes_it_out",
            ("[-1]", ".pop()"),
            "The turn is gone from the queue afterward. Only look at it, with square brackets.",
        ),
    ],
)


def _play(function: Any, world: World, events: list[str]) -> dict[str, Any]:
    went: list[Any] = []
    is_early = False
    for event in events:
        if event != "tick":
            function(world, event)
            is_early |= world.direction != (went or [RIGHT])[-1]
            if any(isinstance(turn, str) for turn in world.turns):
                raise Wrong(
                    tr("`world.turns` holds directions, like `(0, -1)`, not names of keys.")
                )
            continue
        if world.turns:
            world.direction = world.turns.pop(0)
        world.snake = move(world.snake, world.direction)
        went.append(world.direction)
    return {
        tr_later("direction at each tick"): went,
        tr_later("direction changed by a key"): is_early,
    }


PLAN_TURN = Check(
    "plan_turn",
    kind="bug hunt",
    cases=[
        Case(story, make_world(snake=STRAIGHT, direction=RIGHT, turns=[]), events.split())
        for events, story in {
            "up tick": "Up is pressed, and the clock ticks.",
            "up left tick tick": "Up and Left are pressed quickly, then the clock ticks twice.",
            "up down tick tick": "Up and Down are pressed quickly, then the clock ticks twice.",
            "right right right up tick": "Right is held so that it repeats, then Up is pressed.",
            "up up left tick tick": "Up is held so that it repeats, then Left is pressed.",
            "down left up tick tick tick": "three quick turns are followed by three ticks.",
            "up right up tick tick tick": "Up, Right and Up again are followed by three ticks.",
            "space up tick": "Space and then Up are pressed, and the clock ticks.",
            "up tick up left tick": "Up is still held after a tick, then Left is pressed.",
        }.items()
    ],
    trial=_play,
    board=scenes.world_picture,
    hints=[
        "Do not set `world.direction` here at all. Add the new direction to `world.turns`.",
        "Make a variable `last`. It is `world.turns[-1]` if the queue has anything in it, "
        "and `world.direction` if not. If you have written `last_planned`, call that.",
        "Then `new = turn(last, key)`, and `if new != last:` append `new` to `world.turns`.",
    ],
    mistakes=[
        Mistake(
            "no_queue",
            starter("snake", "plan_turn"),
            "The direction still changes at once, so two quick turns reverse the snake. "
            "Add each turn to `world.turns`.",
        ),
        Mistake(
            "ignores_queue",
            ("last = world.turns[-1]", "pass"),
            "The second turn is judged against the old direction. If a turn is waiting, "
            "start from the last one in `world.turns`.",
        ),
        Mistake(
            "appends_all",
            "def plan_turn(world, key):\n    world.turns.append(turn(world.direction, key))",
            "Turns now wait in the queue. But each must start from the last planned direction, "
            "which is `world.turns[-1]` if any turn is waiting.",
        ),
        Mistake(
            "empty_queue",
            ("len(world.turns) > 0", "True"),
            "An empty list has no last item. Use `world.direction` when `world.turns` is empty.",
        ),
        Mistake(
            "queues_repeats",
            ("new != last", "True"),
            "A held key fills the queue, and real turns come late. "
            "Add a direction only if it differs from the one before it.",
        ),
        Mistake(
            "only_once",
            ("new != last", "new != last and new not in world.turns"),
            "A zigzag loses a turn. The same direction may wait twice, if another comes between: "
            "compare it only with the last planned one.",
        ),
        Mistake(
            "compares_with_old",
            ("new != last", "new != world.direction"),
            "The same turn is queued twice, or a turn is lost. Compare the new direction with the "
            "last planned one, and not with `world.direction`.",
        ),
    ],
)

_RETRY = starter("snake", "find_spot")

FIND_SPOT = Check(
    "find_spot",
    kind="bug hunt",
    cases=[
        *(Case(story, make_world(*size, snake=snake)) for story, snake, size in scenes.FOOD_BOARDS),
        Case(
            "one cell of 42 is free.",
            make_world(7, 6, snake=[(x, y) for x in range(7) for y in range(6)][1:]),
        ),
    ],
    trial=scenes.spots_chosen,
    board=scenes.spots_picture,
    hints=[
        "The loop ends only when it finds a free cell. When can that never happen?",
        "Test for a full board before the loop. How many cells has the board? And the snake?",
        "`if len(world.snake) == world.columns * world.rows:` there is no spot, so return `None`.",
    ],
    mistakes=[
        Mistake(
            "never_ends",
            _RETRY,
            "The loop still never ends on a full board. Test for that before the loop begins.",
            endless=True,
        ),
        Mistake(
            "gives_up",
            _RETRY.replace("while True:", "for attempt in range(100):"),
            "It sometimes gives up while a cell is still free. Test for a full board first. "
            "If it is not full, keep trying until a cell is found.",
        ),
        Mistake(
            "not_random",
            """
            def find_spot(world):
                for x in range(world.columns):
                    for y in range(world.rows):
                        if (x, y) not in world.snake:
                            return (x, y)
            """,
            "The freeze is gone, but it always picks the first free cell. "
            "The spot must still be a random one.",
        ),
        Mistake(
            "one_early",
            ("== world.columns * world.rows", ">= world.columns * world.rows - 1"),
            "It gives up while one cell is still free. Return `None` only when none is.",
        ),
    ],
)
