"""Part 5: an opponent that scores points."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.frame import Frame
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.gomoku.checks import scenes
from gridkit.course.gomoku.checks.scenes import ACROSS, DOWN, FALLING, RISING, case, game_of
from gridkit.language import tr, tr_later

OPEN_ENDS = Check(
    "open_ends",
    cases=[
        case("both ends are free.", "....... ..111.. .......", 3, 1, ACROSS, 1),
        case("white blocks the back end.", "....... .2111.. .......", 4, 1, ACROSS, 1),
        case("white blocks the front end.", "....... ..1112. .......", 2, 1, ACROSS, 1),
        case("both ends are blocked.", "....... .12221. .......", 3, 1, ACROSS, 2),
        case("the line starts at the top edge.", ".2. .2. ... ...", 1, 1, DOWN, 2),
        case("the line stops at the right edge.", "..... ...11 .....", 3, 1, ACROSS, 1),
        case("the line starts at the left edge.", "..... 11... .....", 1, 1, ACROSS, 1),
        case("a diagonal has both ends free.", ".... .2.. 1.2. ....", 1, 1, FALLING, 2),
        case("a diagonal, from a free point.", "....2 ...1. ..... .1... .....", 2, 2, RISING, 1),
        case("a line down is blocked at the top.", "..2 ..1 ..1 ... ...", 2, 2, DOWN, 1),
        case("a line down is open at the top.", "2.2 2.. 2.1 2.1 2.2", 2, 3, DOWN, 1),
    ],
    board=scenes.point_picture,
    hints=[
        "The two points to look at are `(x1 - dx, y1 - dy)` and `(x2 + dx, y2 + dy)`.",
        "Start a count at 0. Add 1 for each of them that is on the board and holds 0.",
        "Loop over a list of the two, and test `if point in board and board[point] == 0:`",
    ],
    mistakes=[
        Mistake(
            "off_the_edge",
            ("point in board and ", ""),
            "The point beyond an end may be off the board. Ask `in board` before you read it.",
        ),
        Mistake(
            "edge_is_open",
            ("point in board and", "point not in board or"),
            "A line cannot grow over the edge, so an end at the edge is not open.",
        ),
        Mistake(
            "both_forward",
            ("x1 - dx, y1 - dy", "x1 + dx, y1 + dy"),
            "At the back end, step against the direction: `(x1 - dx, y1 - dy)`.",
        ),
        Mistake(
            "always_diagonal",
            ("(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)", "(x1 - 1, y1 - 1), (x2 + 1, y2 + 1)"),
            "This looks on a diagonal, whatever the direction. One step is `dx` and `dy`, not 1.",
        ),
        Mistake(
            "always_across",
            ("(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)", "(x1 - 1, y1), (x2 + 1, y2)"),
            "This works only across. One step changes x by `dx`, and y by `dy`.",
        ),
        Mistake(
            "ends_themselves",
            ("(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)", "(x1, y1), (x2, y2)"),
            "No end is ever open. The ends are stones themselves: look one step beyond each.",
        ),
        Mistake(
            "not_free",
            (" and board[point] == 0", ""),
            "An end that a stone blocks counts as open. The point beyond it must be free too.",
        ),
    ],
)

SCORE_POINT = Check(
    "score_point",
    cases=[
        case("the point would make an open three.", "...... .11... ......", 3, 1, 1),
        case("it would make two lines at once.", "...2.. ...1.. .11... ......", 3, 2, 1),
        case("it would give white an open four.", "...... .22.2. ......", 3, 1, 2),
        case("it would make a three with no open end.", "...... 211.2. ......", 3, 1, 1),
        case("it would make five.", "....... .11.11. .......", 3, 1, 1),
        case("it would make five, with no open end.", ".2. .2. ... .2. .2.", 1, 2, 2),
        case("it would make six.", "111.11 ......", 3, 0, 1),
    ],
    board=scenes.point_picture,
    hints=[
        "Start a total at 0, and loop over `DIRECTIONS`. Get the `line_length` and the "
        "`open_ends` of each.",
        "If the length is 5 or more, `return WIN` at once.",
        "Otherwise, `if ends > 0:` add `SCORES[(length, ends)]`. Return the total after the loop.",
    ],
    mistakes=[
        Mistake(
            "first_only",
            ("    return total", "        return total"),
            "Only the first direction is scored. The total needs all four.",
        ),
        Mistake(
            "last_only",
            ("total + ", ""),
            "Each direction's score replaces the one before. Add it to the total.",
        ),
        Mistake(
            "dead_line",
            ("ends > 0", "True"),
            "`SCORES` has nothing for a line with no open end. Skip such a line.",
        ),
        Mistake(
            "gives_up",
            ("if ends > 0:", "if ends == 0:\n            return 0\n        else:"),
            "One line with no open end makes the whole score 0. It adds nothing, "
            "but the other directions still count.",
        ),
        Mistake(
            "adds_win",
            ("return WIN", "total = total + WIN\n            continue"),
            "A win is a win, whatever the other lines hold. Return exactly `WIN`, at once.",
        ),
        Mistake(
            "exactly_five",
            (">= 5", "== 5"),
            "A line of six is not taken for a win. Five or more wins.",
        ),
    ],
)


def _choice(function: Any, world: World, *good: tuple[int, int]) -> Any:
    point = scenes.move_from(function, world)
    if point is None:
        return None
    if point not in world.board or world.board[point] != 0:
        raise Wrong(
            tr(
                "Your function chose `{point}`, which is not a free point of this board. It must "
                "return one of the points in `near_points(world.board)`, unchanged.",
                point=point,
            )
        )
    world.chosen = point  # for the picture: the outcome must be the same for all good points
    if point not in good:
        return tr_later("another point")
    *rest, last = map(str, good)
    return tr_later("{items} or {last}", items=", ".join(rest), last=last) if rest else last


def _choice_picture(outcome: Any, world: World, *_good: Any) -> Frame:
    return scenes.picture(world.board, [world.chosen] if outcome else [])


def _puzzle(story: str, rows: str, *good: tuple[int, int]) -> Case:
    return Case(story, game_of(rows), *good)


SMART_MOVE = Check(
    "smart_move",
    cases=[
        _puzzle("white is to play, and can win.", "1.1...1 12222.. ...1...", (5, 1)),
        _puzzle("white must block black's four.", "....... 21111.. 2....2.", (5, 1)),
        _puzzle("white must block an open three.", "2...... ..111.. ......2", (1, 1), (5, 1)),
        _puzzle("white must block a three with a gap.", "2...... .11.1.. ......2", (3, 1)),
        _puzzle("both have four, and white is to play.", "21111.. 1.....1 2222...", (4, 2)),
        _puzzle("both have four, and black is to play.", "21111.. 1...... 2222...", (5, 0)),
        _puzzle("black must block white's four.", "..11... 12222.. .1.....", (5, 1)),
        _puzzle("white can win, or block at the edge.", "1111. ..... 2222. ....1", (4, 2)),
        _puzzle(
            "white can win, or make a block that also builds its own line.",
            "2222... 1.1...2 ......2 .21111. 1.1....",
            (4, 0),
        ),
        _puzzle(
            "no line is long yet, and the best point is worth 2 * 5 + 212.",
            "1...2. ..1... .1.... 2.....",
            (1, 1),
        ),
        _puzzle("the last free point is worth 0.", "121 212 12.", (2, 2)),
        _puzzle("black has the first move.", "... ... ...", (1, 1)),
    ],
    trial=_choice,
    board=_choice_picture,
    hints=[
        "Keep two variables: `best`, the best point so far, and `best_worth`, which starts at -1.",
        "For each `x, y in points`, call `score_point` twice: for `world.player`, and for "
        "`3 - world.player`. Then `worth = 2 * attack + defense`.",
        "`if worth > best_worth:` store `(x, y)` in `best`, and `worth` in `best_worth`. "
        "Return `best` after the loop.",
    ],
    mistakes=[
        Mistake(
            "never_blocks",
            (" + defense", ""),
            "It takes a win, but never blocks. Add the point's score for the other player.",
        ),
        Mistake(
            "only_blocks",
            ("2 * attack + ", ""),
            "It blocks, but misses its own win. Add twice the point's score for `world.player`.",
        ),
        Mistake(
            "no_double",
            ("2 * attack", "attack"),
            "A block can be worth more than a win. The attack must count double: `2 * attack`.",
        ),
        Mistake(
            "blocks_first",
            ("2 * attack + defense", "attack + 2 * defense"),
            "It blocks when it could win. Its own score, the attack, must count double.",
        ),
        Mistake(
            "always_white",
            ("world.player", "2"),
            "It always thinks for white. Use `world.player`, so that it can play either color.",
        ),
        Mistake(
            "defends_against_black",
            ("3 - world.player", "1"),
            "As black, it does not block white. The defense is the score for the other player, "
            "whichever color is to play.",
        ),
        Mistake(
            "nothing_at_zero",
            ("points[0], -1", "None, 0"),
            "When every point is worth 0, no point is chosen. The best worth so far must start "
            "below any real worth.",
        ),
        Mistake(
            "forgets_best",
            ("best, best_worth = (x, y), worth", "best = (x, y)"),
            "It misses the good points. Each point's worth must be compared with the best "
            "worth so far, and only the best of them all is returned.",
        ),
    ],
)
