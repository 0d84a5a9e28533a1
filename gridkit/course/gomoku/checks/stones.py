"""Part 2: stones, turns and counting."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.course.folder import Check
from gridkit.course.gomoku.answers import COLORS, draw_board
from gridkit.course.gomoku.checks import scenes
from gridkit.course.gomoku.checks.scenes import (
    ACROSS,
    DOWN,
    FALLING,
    LEFT,
    RISING,
    UP,
    case,
    world_of,
)
from gridkit.course.tools import drawn
from gridkit.grid import Grid
from gridkit.paint.numbered import numbered


def _circles(function: Any, board: Grid) -> dict[str, Any]:
    """Any dark color counts as black, and any light one as white. Small circles are decoration."""
    frame = drawn(lambda screen: function(screen, board), board.columns, board.rows)
    stones: dict[tuple[float, float], tuple[str, float]] = {}
    for batch in frame.batches:
        if batch.kind == "circles":
            shade = "black" if sum(batch.style[0][:3]) < 384 else "white"
            for x, y, radius in np.asarray(batch.items, float).tolist():
                if x.is_integer() and y.is_integer() and radius >= 0.2:
                    stones[int(x), int(y)] = shade, radius
    return {
        "black": sorted(point for point in stones if stones[point][0] == "black"),
        "white": sorted(point for point in stones if stones[point][0] == "white"),
        "radius": max((radius for _, radius in stones.values()), default=None),
    }


def _circles_picture(circles: Any, board: Grid) -> Frame | None:
    def draw(screen: Screen) -> None:
        draw_board(screen, Grid(board.columns, board.rows))
        for player, shade in enumerate(["black", "white"], 1):
            for x, y in circles[shade]:
                screen.circle(x, y, circles["radius"], COLORS[player], outline="dimgray")

    return circles and numbered(drawn(draw, board.columns, board.rows))


DRAW_STONES = Check(
    "draw_stones",
    cases=[
        case("two black stones and a white one.", "..... .1.2. .1... ....."),
        case("stones in the corners.", "1...2 ..... ..... 2...1"),
    ],
    trial=_circles,
    board=_circles_picture,
    hints=[
        "`board[x, y]` is 0, 1 or 2. Draw only if it is not 0.",
        "`COLORS[1]` is black's color, so `COLORS[board[x, y]]` is the color of this stone.",
        'Inside the `if`: `screen.circle(x, y, 0.5, COLORS[board[x, y]], outline="dimgray")`.',
    ],
    mistakes=[
        Mistake(
            "draws_free",
            ("board[x, y] != 0", "True"),
            "`COLORS` has no color for 0, which is a free point. Skip those with an `if`.",
        ),
        Mistake(
            "all_black",
            ("COLORS[board[x, y]]", "COLORS[1]"),
            "Every stone is black. Look up the color of the number in `board[x, y]`.",
        ),
        Mistake("only_black", ("!= 0", "== 1"), "White's stones are missing. They are the 2s."),
        Mistake(
            "too_big", ("0.5", "1"), "The radius is half of a stone's width: half a cell, `0.5`."
        ),
        Mistake(
            "half_in_pixels",
            ("0.5", "16"),
            "Half a cell is 16 pixels, but `screen` counts in cells. The radius is `0.5`.",
        ),
        Mistake(
            "in_pixels", ("0.5", "20"), "`screen` counts in cells, not pixels. The radius is `0.5`."
        ),
    ],
)

PLACE_STONE = Check(
    "place_stone",
    cases=[
        Case("black clicks a free point.", world_of(".... .... ...."), 2, 1),
        Case("white clicks a free point.", world_of(".... ..1. ...."), 0, 2),
        Case("white clicks black's stone.", world_of(".... ..1. ...."), 2, 1),
        Case("black clicks white's stone.", world_of(".... ..1. 2..."), 0, 2),
        Case("black clicks a black stone.", world_of(".... ..1. 2..."), 2, 1),
        Case("black clicks a point in the top row.", world_of(".... ..1. 2..."), 3, 0),
        Case("white clicks the corner.", world_of(".... ..1. ...."), 0, 0),
    ],
    watch=["board", "player", "moves"],
    board=scenes.world_picture,
    hints=[
        "Everything goes inside one `if`, which asks whether `world.board[x, y]` is 0.",
        "The stone's number is `world.player`. Store it before you change the player.",
        "The last two lines are `world.moves.append((x, y))` and "
        "`world.player = 3 - world.player`.",
    ],
    mistakes=[
        Mistake(
            "covers",
            ("world.board[x, y] == 0", "True"),
            "A new stone replaces an old one. Play only if `world.board[x, y]` is 0.",
        ),
        Mistake(
            "loses_turn",
            ("        world.player = 3", "    world.player = 3"),
            "A click on a taken point costs a turn. The turn passes only if a stone is placed.",
        ),
        Mistake(
            "same_player",
            ("world.player = 3", "player = 3"),
            "The turn does not pass. Store the other player's number in `world.player`.",
        ),
        Mistake(
            "switches_back",
            ("world.player = 3 - world.player", "world.player = 1"),
            "After black's move, it is black's turn again. The player must change once: "
            "a second change would undo the first.",
        ),
        Mistake(
            "switches_first",
            ("y] = world.player", "y] = 3 - world.player"),
            "The stone has the other player's color. It needs the number of the player who "
            "clicked, from before the turn passes.",
        ),
        Mistake(
            "two_items",
            ("append((x, y))", "append(x, y)"),
            "`append` takes one item, so the pair needs brackets of its own: `append((x, y))`.",
        ),
        Mistake(
            "no_record",
            ("world.moves.append((x, y))", "pass"),
            "The move is not noted. Append the pair `(x, y)` to `world.moves`.",
        ),
    ],
)

COUNT_FROM = Check(
    "count_from",
    cases=[
        case("two black stones follow, then a gap.", "...... .111.1 ......", 1, 1, ACROSS, 1),
        case("a white stone ends black's line.", "...... .1121. ......", 1, 1, ACROSS, 1),
        case("no stone follows.", "...... 11.... ......", 1, 1, ACROSS, 1),
        case("white's line goes down.", ".2.. .2.. .2.. .2.. ....", 1, 0, DOWN, 2),
        case("a diagonal, from a free point.", "..... ...1. ..1.. .....", 1, 3, RISING, 1),
        case("the line reaches the right edge.", "...... ...111 ......", 3, 1, ACROSS, 1),
        case("the line reaches the left edge.", "...... 111..1 ......", 2, 1, LEFT, 1),
        case("the line reaches the top edge.", "..2. ..2. .... ..2.", 2, 1, UP, 2),
        case("the stone is on the left edge.", "...... 1...11 ......", 0, 1, LEFT, 1),
        case("five stones follow the corner.", "111111. .......", 0, 0, ACROSS, 1),
        case("the line reaches the bottom edge.", "... ... 2.. 2.. 2..", 0, 2, DOWN, 2),
    ],
    board=scenes.point_picture,
    hints=[
        "Keep going while two things are true: the point is on the board, and it holds `player`.",
        "The loop begins `while (x, y) in board and board[x, y] == player:`",
        "Inside it, add 1 to `count`, and take a step: `x, y = x + dx, y + dy`.",
    ],
    mistakes=[
        Mistake(
            "off_the_edge",
            ("(x, y) in board and ", ""),
            "The walk reads a point that is off the board. Each new point must pass "
            "`(x, y) in board` before it is read.",
        ),
        Mistake(
            "any_color",
            ("== player", "!= 0"),
            "The other player's stones are counted too. Compare `board[x, y]` with `player`.",
        ),
        Mistake(
            "only_black",
            ("== player", "== 1"),
            "This counts only for black. Compare `board[x, y]` with `player`.",
        ),
        Mistake(
            "only_once",
            ("while", "if"),
            "The count never gets past 1. It must grow by 1 for each stone, until the line stops.",
        ),
        Mistake(
            "never_steps",
            ("        x, y = x + dx, y + dy\n", ""),
            "The walk never ends. Each turn of the loop must move on to the next point.",
            endless=True,
        ),
    ],
)

LINE_CASES = [
    case("the stone is in the middle of a line.", "....... .1111.. .......", 2, 1, ACROSS, 1),
    case("the stone is alone.", "....... .2.1.1. .......", 3, 1, ACROSS, 1),
    case("white's line goes down from the edge.", ".2.. .2.. .2.. .1..", 1, 2, DOWN, 2),
    case("a diagonal goes down to the right.", ".1.... ..1... ...1.. ....1.", 3, 2, FALLING, 1),
    case("a diagonal goes up to the right.", "....2. ...2.. ..2... .2....", 2, 2, RISING, 2),
    case("the point is still free.", "....... .11.11. .......", 3, 1, ACROSS, 1),
    case("the line goes on below the stone.", "2... 2... 2... ....", 0, 0, DOWN, 2),
    case("the direction is to the left.", "....... .1111.. .......", 2, 1, scenes.LEFT, 1),
]

LINE_LENGTH = Check(
    "line_length",
    cases=LINE_CASES,
    board=scenes.point_picture,
    hints=[
        "Call `count_from` twice: once with `direction`, and once with its opposite.",
        "After `dx, dy = direction`, the opposite direction is `(-dx, -dy)`.",
        "Return the two counts added together, plus 1 for the point itself.",
    ],
    mistakes=[
        Mistake(
            "no_middle",
            (" + 1", ""),
            "Each length is one short. The point (x, y) itself counts too.",
        ),
        Mistake(
            "one_way",
            ("behind + 1", "1"),
            "Only the stones ahead are counted. Count in the opposite direction too.",
        ),
        Mistake(
            "half_opposite",
            ("(-dx, -dy)", "(-dx, dy)"),
            "This works only across. The way back has the opposite of both `dx` and `dy`.",
        ),
        Mistake(
            "always_across",
            ("dx, dy = direction", "dx, dy = 1, 0"),
            "This always counts across. Use the `direction` that you are given, and its opposite.",
        ),
        Mistake(
            "times_pair",
            ("(-dx, -dy)", "direction * -1"),
            "`*` does not multiply the numbers in a pair. Take it apart, and build `(-dx, -dy)`.",
        ),
        Mistake(
            "minus_pair",
            ("(-dx, -dy)", "-direction"),
            "A pair cannot take a minus sign. Take it apart, and build `(-dx, -dy)`.",
        ),
    ],
)
