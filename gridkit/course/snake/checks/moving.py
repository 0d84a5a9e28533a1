"""Part 1: a snake that moves."""

from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.core import colors
from gridkit.core.frame import EMPTY
from gridkit.course.folder import Check
from gridkit.course.snake.checks import scenes
from gridkit.course.snake.checks.scenes import BENT, DOWN, LEFT, RIGHT, STRAIGHT, UP, picture
from gridkit.course.tools import drawn
from gridkit.language import tr_later
from gridkit.paint import raster
from gridkit.paint.numbered import numbered

NEW_SNAKE = Check(
    "new_snake",
    cases=[
        Case("a board of 8 columns and 6 rows.", 8, 6),
        Case("a board of 20 columns and 20 rows.", 20, 20),
        Case("a board of 9 columns and 5 rows.", 9, 5),
    ],
    trial=lambda function, columns, rows: scenes.new_snake_from(function, columns, rows),
    board=lambda snake, columns, rows: picture(snake, (), columns, rows),
    hints=[
        "The head is at `(x, y)`. What is the position one cell to its left?",
        "Going left makes x smaller and leaves y alone, so the next position is `(x - 1, y)`.",
        "Start with `return [(x, y), (x - 1, y),` and add two more pairs and the closing `]`.",
    ],
    mistakes=[
        Mistake(
            "body_in_front",
            ("x - ", "x + "),
            "The body is on the right of the head. Going left makes x smaller.",
        ),
        Mistake(
            "too_short",
            (", (x - 3, y)", ""),
            "That is three positions. The head and three body cells make four.",
        ),
        Mistake(
            "tail_first",
            (", (x - 3, y)]", ", (x - 3, y)][::-1]"),
            "The cells are right, but the order is not. The head comes first in the list.",
        ),
        Mistake(
            "fixed_numbers",
            ("columns // 2\n    y = rows // 2", "10\n    y = 10"),
            "That is the center of a 20 by 20 board only. Use `x` and `y`, so it fits any board.",
        ),
    ],
)


def _cells_drawn(function: Any, snake: list[tuple[int, int]]) -> dict[str, Any]:
    cells = raster.cell_colors(drawn(lambda screen: function(screen, snake), 8, 6))
    found: dict[str, Any] = {}
    for place, (middle, edge) in sorted(cells.items()):
        if middle != EMPTY:
            color = colors.name(middle)
            look = (
                tr_later("outlined {color}", color=color)
                if edge != middle
                else tr_later("plain {color}", color=color)
            )
            found.setdefault(look, []).append(place)
    return found


def _cells_picture(found: dict[str, Any] | None, _snake: Any) -> Any:
    def draw(screen: Any) -> None:
        for look, cells in (found or {}).items():
            edge, color = look.split()  # a label equals its English text in every language
            for x, y in cells:
                screen.cell(x, y, color, outline="black" if edge == "outlined" else None)

    return numbered(drawn(draw, 8, 6))


DRAW_SNAKE = Check(
    "draw_snake",
    cases=[
        Case("a straight snake.", STRAIGHT),
        Case("a bent snake.", BENT),
        Case("a snake that is only a head.", STRAIGHT[:1]),
    ],
    trial=_cells_drawn,
    board=_cells_picture,
    hints=[
        "When the loop is over, `x` and `y` hold the tail's position. You need the head's.",
        "The head is the first item of the list, `snake[0]`. Take it apart into `x` and `y`.",
        'Write `x, y = snake[0]`, then a `screen.cell` line like the one above, with `"red"`.',
    ],
    mistakes=[
        Mistake(
            "red_tail",
            ("    x, y = snake[0]\n", ""),
            "The tail is red, and not the head. After a loop, `x` and `y` hold its last position: "
            "get the head's from the list first.",
        ),
        Mistake(
            "second_item",
            ("snake[0]", "snake[1]"),
            "The red cell is the second one. Lists count from 0, so the head is `snake[0]`.",
        ),
        Mistake(
            "no_outline",
            ('"red", outline="black"', '"red"'),
            'The head has no outline. Add `outline="black"` after its color.',
        ),
    ],
)

MOVE = Check(
    "move",
    cases=[
        Case("a straight snake moves right.", STRAIGHT, RIGHT),
        Case("a straight snake moves down.", STRAIGHT, DOWN),
        Case("a longer, bent snake moves left.", BENT, LEFT),
        Case("a longer, bent snake moves up.", BENT, UP),
    ],
    trial=lambda function, snake, direction: scenes.new_snake_from(function, snake, direction),
    board=lambda moved, snake, _: picture(snake if moved is None else moved),
    hints=[
        "The new head is a pair: the old x plus `dx`, and the old y plus `dy`.",
        "`snake[:-1]` is the snake without its tail. The new head goes in front of that.",
        "`+` joins a list only to a list, so put the head in one of its own: `[head] + ...`",
    ],
    mistakes=[
        Mistake(
            "keeps_tail",
            ("snake[:-1]", "snake"),
            "The snake grows at every move. Leave out the tail, so that it stays the same length.",
        ),
        Mistake(
            "drops_head",
            ("snake[:-1]", "snake[1:]"),
            "You left out the old head, so the snake has a gap. Leave out the last item instead.",
        ),
        Mistake(
            "slides_whole",
            ("[head] + snake[:-1]", "[(x + dx, y + dy) for x, y in snake]"),
            "The whole snake slides sideways. Only the head goes to a new cell, and the body "
            "follows it.",
        ),
        Mistake(
            "head_last",
            ("[head] + snake[:-1]", "snake[:-1] + [head]"),
            "The new head is at the end of the list. It must come first.",
        ),
        Mistake(
            "always_right",
            ("(x + dx, y + dy)", "(x + 1, y)"),
            "This snake can only go right. Use `dx` and `dy`, so that it goes any way.",
        ),
        Mistake(
            "y_flipped",
            ("y + dy", "y - dy"),
            "Up and down are swapped. `dy` is already -1 for up, so add it to y.",
        ),
        Mistake(
            "bare_head",
            ("[head] +", "head +"),
            "`+` cannot join a pair to a list. Put the head in a list of its own: `[head]`.",
        ),
    ],
)


def _stories(key: str) -> dict[tuple[int, int], str]:
    return {
        RIGHT: tr_later('the snake heads right, and the key is "{key}".', key=key),
        UP: tr_later('the snake heads up, and the key is "{key}".', key=key),
        LEFT: tr_later('the snake heads left, and the key is "{key}".', key=key),
        DOWN: tr_later('the snake heads down, and the key is "{key}".', key=key),
    }


def _heading(outcome: Any, direction: Any, _key: str) -> Any:
    def draw(screen: Any) -> None:
        dx, dy = direction if outcome is None else outcome
        for back in (1, 2):
            screen.cell(2 - back * direction[0], 2 - back * direction[1], "yellow", outline="black")
        screen.cell(2, 2, "red", outline="black")
        screen.line(2, 2, 2 + dx, 2 + dy, "dodgerblue", width=4)
        screen.circle(2 + dx, 2 + dy, 0.25, "dodgerblue")

    return numbered(drawn(draw, 5, 5))


TURN = Check(
    "turn",
    cases=[
        Case(_stories(key)[direction], direction, key)
        for direction in (RIGHT, UP, LEFT, DOWN)
        for key in ("up", "left", "down", "right", "space")
    ],
    board=_heading,
    hints=[
        "There are two cases. Either the key points straight back, or it is a turn to take.",
        "Straight back from `(1, 0)` is `(-1, 0)`, and from `(0, -1)` it is `(0, 1)`. "
        "What is straight back from `(dx, dy)`?",
        "`if ARROWS[key] == (-dx, -dy):` return the old direction. If not, return the key's.",
    ],
    mistakes=[
        Mistake(
            "reverses",
            ("== (-dx, -dy)", "is None"),
            "The snake can turn straight back into its own neck. "
            "Compare the key's direction with a pair that you build from `dx` and `dy`.",
        ),
        Mistake(
            "one_axis",
            ("(-dx, -dy)", "(-dx, dy)"),
            "Left and right are right, but it can still reverse up and down. Flip `dy` too.",
        ),
        Mistake(
            "returns_key",
            ("return ARROWS[key]", "return key"),
            "That is the key's name. Look up its direction, with `ARROWS[key]`.",
        ),
        Mistake(
            "nothing_when_refused",
            ("(-dx, -dy):\n        return direction", "(-dx, -dy):\n        return"),
            "When the turn is refused, your function gives `None`. Return the old direction.",
        ),
    ],
)
