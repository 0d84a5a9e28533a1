"""Part 3: five in a row."""

from collections.abc import Iterator
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.gomoku.checks import scenes
from gridkit.course.gomoku.checks.scenes import as_point, case, game_of
from gridkit.course.gomoku.checks.stones import LINE_CASES
from gridkit.grid import Grid
from gridkit.language import tr, tr_later

LINE_ENDS = Check(
    "line_ends",
    cases=LINE_CASES,
    board=scenes.line_picture,
    hints=[
        "One step forward adds `dx` to x and `dy` to y. What do `ahead` steps add?",
        "The front end is `(x + ahead * dx, y + ahead * dy)`.",
        "The back end subtracts, and uses `behind`. Return both in one list, the back end first.",
    ],
    mistakes=[
        Mistake(
            "front_first",
            ("ahead * dy)]", "ahead * dy)][::-1]"),
            "Those are the right ends. Put the back one first: a later step needs that order.",
        ),
        Mistake(
            "counts_not_points",
            ("(x - behind * dx, y - behind * dy), (x + ahead * dx, y + ahead * dy)",
             "behind, ahead"),
            "Those are numbers of steps. Return the two points that the steps lead to from (x, y).",
        ),
        Mistake(
            "always_diagonal",
            ("(x - behind * dx, y - behind * dy), (x + ahead * dx, y + ahead * dy)",
             "(x - behind, y - behind), (x + ahead, y + ahead)"),
            "This always walks on a diagonal. Multiply the steps by `dx` for x, and by `dy` for y.",
        ),
        Mistake(
            "both_forward",
            ("- behind", "+ behind"),
            "The back end lies against the direction, so subtract its steps.",
        ),
        Mistake(
            "only_across",
            ("(x - behind * dx, y - behind * dy), (x + ahead * dx, y + ahead * dy)",
             "(x - behind, y), (x + ahead, y)"),
            "This works only across. Multiply the steps by `dx` for x, and by `dy` for y.",
        ),
        Mistake(
            "front_from_back",
            ("+ ahead *", "+ (ahead - behind) *"),
            "The front end is measured from the back end. Both ends are measured from the "
            "`x` and `y` that the function was given, so keep those as they are.",
        ),
    ],
)  # fmt: skip


def _either_way(function: Any, board: Grid, x: int, y: int) -> Any:
    line = function(board, x, y)
    if isinstance(line, bool):
        raise Wrong(tr("Return the line's two ends, or `None`. The game cannot draw `True`."))
    return None if line is None else sorted(map(as_point, line))


WINNING_LINE = Check(
    "winning_line",
    cases=[
        case("black has five across.", "....... .11111. .......", 3, 1),
        case("black has only four.", "....... .11112. .......", 4, 1),
        case("white has five down.", ".2.. .2.. .2.. .2.. .2.. ....", 1, 4),
        case("five go down to the right.", ".1.... ..1... ...1.. ....1. .....1", 1, 0),
        case("five go up to the right.", "....1. ...1.. ..1... .1.... 1.....", 3, 1),
        case("the new stone makes six in a row.", "........ .111111. ........", 3, 1),
        case("white has only four down.", ".. 2. 2. 2. 2. ..", 0, 2),
        case("five stones make a corner, not a line.", "111.. ..1.. ..1.. .....", 2, 0),
    ],
    trial=_either_way,
    board=scenes.line_picture,
    hints=[
        "The player is `board[x, y]`. Then try each line with `for direction in DIRECTIONS:`",
        "Inside the loop, if `line_length(...)` is 5 or more, return `line_ends(...)`.",
        "Both take `board, x, y, direction, player`. `return None` goes after the loop.",
    ],
    mistakes=[
        Mistake(
            "no_player",
            ("player = board[x, y]", "pass"),
            "A name has no value here. This function is not given `player`, so read it from the "
            "board: `player = board[x, y]`.",
        ),
        Mistake(
            "gives_up",
            ("    return None", "        return None"),
            "Only a five across is found. Give up only when all four directions have been tried.",
        ),
        Mistake("exactly_five", (">= 5", "== 5"), "Six in a row is missed. Five or more wins."),
        Mistake("four_wins", (">= 5", ">= 4"), "Four stones are not enough. A win needs five."),
        Mistake(
            "only_black",
            ("player = board[x, y]", "player = 1"),
            "Only black can win. The player is whoever has the stone at `board[x, y]`.",
        ),
        Mistake(
            "one_way",
            (
                "line_length(board, x, y, direction, player)",
                "count_from(board, x, y, direction, player) + 1",
            ),
            "Only the stones on one side of the new one count. A line goes on at both sides.",
        ),
    ],
)


_NO_LIST = tr_later("Return a list, made with square brackets. Later steps must pick from it.")


def _in_any_order(function: Any, board: Grid) -> Any:
    points = function(board)
    if isinstance(points, int):
        raise Wrong(tr("Return the list of the points, not how many there are."))
    if isinstance(points, Iterator | set):
        raise Wrong(tr(_NO_LIST))
    return None if points is None else sorted(map(as_point, points))


FREE_POINTS = Check(
    "free_points",
    cases=[
        case("three points are free. Squares mark the points in the list.", "1.21 21.. 1212"),
        case("the board is empty.", "... ..."),
        case("the board is full.", "121 212"),
    ],
    trial=_in_any_order,
    board=lambda points, board: scenes.picture(board, points or ()),
    hints=[
        "`for x, y in board` visits every point. Keep the pairs where the board holds 0.",
        "As a comprehension, it begins `[(x, y) for x, y in board if` and ends with your test.",
    ],
    mistakes=[
        Mistake("taken", ("== 0", "!= 0"), "Those are the taken points. A free point holds 0."),
        Mistake(
            "always_15",
            ("in board if", "in [(x, y) for x in range(15) for y in range(15)] if"),
            "Not every board is 15 by 15. `for x, y in board` visits a board of any size.",
        ),
        Mistake(
            "not_a_list",
            "def free_points(board):\n    return (point for point in board if board[point] == 0)",
            _NO_LIST,
        ),
        Mistake(
            "every_point",
            (" if board[x, y] == 0", ""),
            "That is every point. Keep only those where `board[x, y]` is 0.",
        ),
    ],
)


def _after_move(function: Any, world: World, x: int, y: int) -> dict[str, Any]:
    function(world, x, y)
    message = ending(world)
    words = [word for word in ("black", "white", "draw") if word in (message or "").lower()]
    if "draw" in words:
        words = ["draw"]
    elif len(words) == 2:  # "Black beats White!"
        words = [min(words, key=str(message).lower().index)]
    return {
        "board": world.board,
        "player": world.player,
        "line": world.line and sorted(map(as_point, world.line)),
        "winner": world.winner,
        "ended": world.ended,
        tr_later("the message says"): words[0] if words else message,
    }


PLAY = Check(
    "play",
    cases=[
        Case("an ordinary move.", game_of("...... .12... ......"), 3, 2),
        Case("black makes five.", game_of("...... 1111.. 2222.."), 4, 1),
        Case("white makes five.", game_of("1..... 11.11. 22.22."), 2, 2),
        Case("the last free point is filled, with no five.", game_of("121 212 12."), 2, 2),
        Case("the last free point makes five.", game_of("1111. 22122 21221"), 4, 0),
        Case("a wide board's last point is filled.", game_of("1212 121."), 3, 1),
        Case("one point is still free afterward.", game_of("121 212 1.."), 1, 2),
        Case("white clicks a taken point.", game_of("...... .1.... ......"), 1, 1),
        Case("black makes five downward.", game_of("2.1 2.1 2.1 2.1 ..."), 2, 4),
    ],
    trial=_after_move,
    board=scenes.world_picture,
    hints=[
        "Begin with `place_stone(world, x, y)`, then "
        "`world.line = winning_line(world.board, x, y)`.",
        "Then `if world.line is not None:` someone has won. The turn has passed by now, so read "
        "the winner from `world.board[x, y]`.",
        'End a win with `world.end(f"{NAMES[world.winner]} wins!")`. '
        "The draw is `elif len(free_points(world.board)) == 0:`",
    ],
    mistakes=[
        Mistake(
            "wrong_winner",
            ("winner = world.board[x, y]", "winner = world.player"),
            "The loser is named! `place_stone` has already passed the turn. "
            "The winner is the owner of the new stone, `world.board[x, y]`.",
        ),
        Mistake(
            "whole_world",
            ("winning_line(world.board", "winning_line(world"),
            "Square brackets work on the board, not on the world. Hand over `world.board`.",
        ),
        Mistake(
            "no_draw",
            ("len(free_points(world.board)) == 0", "False"),
            "A full board does not end the game. It is full when the list of free points is empty.",
        ),
        Mistake(
            "draw_first",
            ("is not None:", "is not None and free_points(world.board):"),
            "Five in a row on the last free point is a win. Test for a win before a draw.",
        ),
        Mistake(
            "line_not_stored",
            ("world.line", "line"),
            "The line is found, but the game cannot mark it. Store it in `world.line`.",
        ),
        Mistake(
            "number_not_name",
            ("NAMES[world.winner]", "world.winner"),
            "The message should say Black or White. `NAMES[world.winner]` is the name.",
        ),
    ],
)
