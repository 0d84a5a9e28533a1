"""Part 4: the bug hunt, and a first opponent."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.gomoku.answers import free_points
from gridkit.course.gomoku.checks import scenes
from gridkit.course.gomoku.checks.scenes import ACROSS, DOWN, LEFT, UP, case, game_of
from gridkit.language import tr, tr_later

HUNT_COUNT = Check(
    "hunt_count",
    kind="bug hunt",
    cases=[
        case("counting left, with stones at both sides.", "....... 111..11 .......", 2, 1, LEFT, 1),
        case("counting up, with stones at top and bottom.", ".2. .2. ... .2. .2.", 1, 1, UP, 2),
        case("counting right, as far as the edge.", "....... 11..111 .......", 4, 1, ACROSS, 1),
        case("counting down, as far as the edge.", ".2. ... .2. .2. .2.", 1, 2, DOWN, 2),
        case("counting up and left, into the corner.", "1... .1.. .... ...1", 1, 1, (-1, -1), 1),
        case("counting right, as far as a white stone.", "...... .11112 ......", 1, 1, ACROSS, 1),
        case("counting down, as far as a gap.", ".1. .1. .1. ... .1.", 1, 0, DOWN, 1),
        case("counting left, from the left edge.", "....... 1....11 .......", 0, 1, LEFT, 1),
        case("counting up, from the top edge.", ".2. ... ... .2. .2.", 1, 0, UP, 2),
    ],
    board=scenes.point_picture,
    hints=[
        "Count left from (2, 3) by hand. What is x after 0? Does the `while` line stop there?",
        "The loop tests the right edge and the bottom edge. A board has four edges.",
        "Add two tests at the front of the `while` line: `x >= 0 and y >= 0 and ...`",
    ],
    mistakes=[
        Mistake(
            "still_wraps",
            ("0 <= ", ""),
            "The count still goes on at the opposite edge. Stop when x or y is below 0.",
        ),
        Mistake(
            "x_only",
            ("0 <= y", "y"),
            "The left edge is mended. The top edge has the same bug: y can be -1 too.",
        ),
        Mistake(
            "y_only",
            ("0 <= x", "x"),
            "The top edge is mended. The left edge has the same bug: x can be -1 too.",
        ),
        Mistake(
            "skips_zero",
            ("0 <=", "0 <"),
            "Now the stones on the top and left edges are missed. Row 0 and column 0 count too.",
        ),
    ],
)


def _points_chosen(function: Any, world: World) -> Any:
    """Every point that 100 calls give. With four free points, one is missed once in 10¹²."""
    dice = world.random.getstate()
    points = {scenes.move_from(function, world) for _ in range(100)}
    if None in points and len(points) > 1:
        raise Wrong(
            tr("Your function sometimes returns `None`. It must always return a free point.")
        )
    if len(points) > 1 and world.random.getstate() == dice:
        raise Wrong(tr("The random numbers did not come from `world.random`."))
    return None if None in points else sorted(points, key=str)


RANDOM_MOVE = Check(
    "random_move",
    cases=[
        Case("it asked 100 times, and marked every point that came up.", game_of("1.2. .21.")),
        Case("only one point is free.", game_of("121 21.")),
    ],
    trial=_points_chosen,
    board=lambda points, world: scenes.picture(world.board, points or ()),
    hints=[
        "You have a function that lists the free points. It needs `world.board`.",
        "`world.random.choice(...)` picks one item of a list. Return what it picks.",
    ],
    mistakes=[
        Mistake(
            "any_point",
            ("free_points(", "list("),
            "It can choose a taken point. Choose from `free_points(world.board)`.",
        ),
        Mistake(
            "off_the_board",
            (
                "world.random.choice(free_points(world.board))",
                "world.random.randrange(15), world.random.randrange(15)",
            ),
            "It can choose a point that is taken, or off a small board. "
            "Choose from `free_points(world.board)`.",
        ),
        Mistake(
            "not_random",
            ("world.random.choice(free_points(world.board))", "free_points(world.board)[0]"),
            "It always takes the first free point. Pick one with `world.random.choice`.",
        ),
        Mistake(
            "own_random",
            ("return world.random", "import random\n    return random"),
            "Pick with `world.random.choice`, not with Python's own `random`. "
            "Then the game can repeat its choices after a Rewind.",
        ),
        Mistake(
            "not_called",
            ("free_points(world.board)", "free_points"),
            "`free_points` is a function. Call it to get the list: `free_points(world.board)`.",
        ),
        Mistake(
            "whole_world",
            ("world.board", "world"),
            "`free_points` needs the board, not the world: `free_points(world.board)`.",
        ),
    ],
)


_ASKED_TWICE = tr_later(
    "The opponent is asked more than once in a turn, and a random one would give a different "
    "point each time. Ask once, and keep both numbers of its answer."
)
_ASKED_TOO_LATE = tr_later(
    "The opponent is asked for a point when the board is full, and has none to give. Ask only if "
    "the game has not ended, in a win or a draw."
)


def _after_turn(function: Any, world: World, x: int, y: int, opponent: str | None) -> Any:
    was_asked = False

    def first_free(world: World) -> Any:
        nonlocal was_asked
        if was_asked:
            raise Wrong(tr(_ASKED_TWICE))
        if not (free := free_points(world.board)):
            raise Wrong(tr(_ASKED_TOO_LATE))
        was_asked = True
        return free[0]

    function(world, x, y, first_free if opponent else None)
    return {"board": world.board, "player": world.player, "winner": world.winner}


_FIRST = tr_later("takes the first free point")

TAKE_TURN = Check(
    "take_turn",
    cases=[
        Case("black clicks a free point.", game_of("..... ..... ....."), 2, 1, _FIRST),
        Case("black clicks a taken point.", game_of("2.... ..1.. ....."), 2, 1, _FIRST),
        Case("black's click wins.", game_of("..... 1111. 2222."), 4, 1, _FIRST),
        Case("the computer's answer wins.", game_of("2222. 111.. 1...."), 2, 2, _FIRST),
        Case("black clicks the point that the computer wants.", game_of("... ..."), 0, 0, _FIRST),
        Case("black's click fills the board.", game_of("121 212 12."), 2, 2, _FIRST),
        Case("there is no computer, and black clicks.", game_of("... ... ..."), 1, 1, None),
        Case("there is no computer, and white clicks.", game_of("... .1. ..."), 2, 1, None),
    ],
    trial=_after_turn,
    board=scenes.world_picture,
    hints=[
        "First call `play(world, x, y)`. Then write one `if` with three tests, joined by `and`.",
        "The tests are `opponent is not None`, `world.player == 2` and `not world.ended`.",
        "Inside the `if`, get a point with `x, y = opponent(world)`, and call `play` again.",
    ],
    mistakes=[
        Mistake(
            "steals_turn",
            (" and world.player == 2", ""),
            "After a click on a taken point, the computer plays black's turn. "
            "Let it move only if `world.player` is 2.",
        ),
        Mistake(
            "plays_on",
            (" and not world.ended", ""),
            "The computer moves after the game is over. Test `world.ended` first.",
        ),
        Mistake(
            "asks_twice",
            ("= opponent(world)", "= opponent(world)[0], opponent(world)[1]"),
            _ASKED_TWICE,
        ),
        Mistake("plays_after_draw", ("not world.ended", "world.winner is None"), _ASKED_TOO_LATE),
        Mistake(
            "calls_none",
            ("opponent is not None and ", ""),
            "With two people, `opponent` is `None`, which cannot be called. Test for that.",
        ),
        Mistake(
            "pair_for_two",
            ("x, y = opponent(world)", "play(world, opponent(world))"),
            "`play` needs x and y one at a time. Take the point apart: `x, y = opponent(world)`.",
        ),
        Mistake(
            "never_wins",
            ("play(", "place_stone("),
            "Nobody can win. Make both moves with `play`, which looks for five in a row.",
        ),
        Mistake(
            "always_random",
            ("opponent(world)", "random_move(world)"),
            "The computer's point comes from somewhere else. Ask the function that you are given: "
            "`opponent(world)`.",
        ),
        Mistake(
            "cannot_win",
            ("        play(", "        place_stone("),
            "The computer's five goes unnoticed. Make its move with `play`, which looks for a win.",
        ),
        Mistake(
            "not_played",
            ("x, y = opponent", "opponent"),
            "The computer's stone never appears. When it is white's turn, the point that "
            "`opponent(world)` returns must be played too.",
        ),
    ],
)
