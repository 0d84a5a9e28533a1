"""Part 1: variables, if and loops."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core import colors
from gridkit.core.frame import Frame
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.warm_up.checks.scenes import filled, night, one_cell, painted, picture, shown_in
from gridkit.language import tr, tr_later

DRAW_MOON = Check(
    "draw_moon",
    cases=[Case("it looked at which cells you fill.")],
    trial=lambda function: one_cell(function),
    board=shown_in("gold"),
    hints=[
        "In the picture, go straight up from the moon to read its x, and left to read its y.",
        "Write the star's line again, with the moon's two numbers in place of 3 and 2.",
        'The moon\'s x is 8, so the line begins `screen.cell(8, `. Then come y and `"gold")`.',
    ],
    mistakes=[
        Mistake(
            "stores",
            ("cell(", "cell = ("),
            "To draw, the brackets come straight after `screen.cell`, with no `=`.",
        ),
        Mistake("swapped", ("8, 1", "1, 8"), "x and y are swapped. First across, then down."),
        Mistake(
            "counts_from_one",
            ("8, 1", "9, 2"),
            "The moon is one cell too far right, and one too low. Both counts start at 0.",
        ),
        Mistake(
            "the_star", ("8, 1", "3, 2"), "That is the star's place. Read off the moon's x and y."
        ),
    ],
)

DRAW_HERO = Check(
    "draw_hero",
    cases=[
        Case(tr_later("the body is at ({x}, {y}).", x=x, y=y), x, y) for x, y in [(5, 7), (2, 3)]
    ],
    trial=lambda function, x, y: filled(function, x, y),
    board=shown_in("tomato"),
    hints=[
        "The head is in the same column as the body, so only y differs.",
        "One cell down is `y + 1`. What is one cell up?",
        "Write the body's line again, with `y - 1` in place of `y`, and another color.",
    ],
    mistakes=[
        Mistake(
            "head_below",
            ("y - 1", "y + 1"),
            "The head is under the body. y counts down from the top, so going up makes it smaller.",
        ),
        Mistake(
            "head_beside",
            ("x, y - 1", "x - 1, y"),
            "The head is beside the body. x goes across, and y goes up and down.",
        ),
        Mistake(
            "head_stays",
            ("x, y - 1", "5, 6"),
            "The head stays behind when the body moves. Work out its place from `x` and `y`.",
        ),
        Mistake(
            "one_cell",
            ("y - 1", "y"),
            "Only the body's cell is filled. The head needs a cell of its own, one row higher.",
        ),
        Mistake(
            "no_body",
            ('    screen.cell(x, y, "tomato")\n', ""),
            "The head is right, but the body is gone. Draw a cell at `x, y` too.",
        ),
    ],
)


def _cloud(_outcome: Any, world: World) -> Frame:
    return picture([(world.cloud, 2)], "white")


BLOW = Check(
    "blow",
    cases=[Case(tr_later("the cloud is in column {x}.", x=x), night(cloud=x)) for x in (3, 8, 0)],
    watch=["cloud"],
    board=_cloud,
    hints=[
        "Which line of the example really changed `coins`? Yours has the same shape.",
        "The variable's whole name is `world.cloud`. It goes on both sides of the `=`.",
        "Begin with `world.cloud = `. Then write the old value plus 1.",
    ],
    mistakes=[
        Mistake(
            "not_stored",
            ("world.cloud = ", ""),
            "The cloud stays where it is. A new value counts only once `=` has stored it in "
            "`world.cloud`.",
        ),
        Mistake(
            "always_one",
            ("world.cloud + 1", "1"),
            "The cloud always lands in column 1. Its new column is the old one plus 1.",
        ),
        Mistake("blows_left", ("+", "-"), "The cloud goes left. To go right, its column grows."),
    ],
)

COME_BACK = Check(
    "come_back",
    cases=[
        Case(tr_later("the cloud is in column {x}.", x=x), night(cloud=x)) for x in (12, 4, 11, 0)
    ],
    watch=["cloud"],
    board=_cloud,
    hints=[
        "The example has the right shape. Yours is about `world.cloud`, 11 and 0.",
        "The first line is `if world.cloud > 11:`, with the colon.",
        "Under the `if`, four more spaces in, store 0 in `world.cloud` with one `=`.",
    ],
    mistakes=[
        Mistake(
            "too_soon",
            (">", ">="),
            "The cloud jumps back from column 11, which is still on the board. Wait until it is "
            "past 11.",
        ),
        Mistake(
            "wrong_way",
            (">", "<"),
            "The cloud jumps back while it is on the board. `<` is less than, `>` is greater than.",
        ),
        Mistake(
            "always",
            ("if world.cloud > 11:\n        ", ""),
            "The cloud goes back to 0 from every column. That should happen only if it is past 11.",
        ),
        Mistake(
            "never",
            ("cloud = 0", "cloud == 0"),
            "The cloud is in column 12 and stays there. The test must be true for 12, and then "
            "one `=` must store 0 in `world.cloud`.",
        ),
    ],
)


def _lamp(function: Any, x: int) -> dict[str, Any]:
    cells = painted(function, x)
    if not cells:
        raise Wrong(tr("No lamp is drawn here. It should always be there, in yellow or in gray."))
    [color, *_] = cells.values()
    return {**one_cell(function, x), "color": color and colors.name(color)}


def _lamp_picture(lamp: dict[str, Any] | None, x: int) -> Frame:
    if lamp is None:
        return picture([(x, 6), (x, 7)], "tomato")
    return picture([(lamp["x"], lamp["y"])], lamp["color"] or "white")


DRAW_LAMP = Check(
    "draw_lamp",
    cases=[Case(tr_later("the hero is in column {x}.", x=x), x) for x in (10, 4, 9, 11)],
    trial=_lamp,
    board=_lamp_picture,
    hints=[
        "Both `screen.cell` lines draw at 10, 3. Only their colors differ.",
        "To ask whether two values are equal, use two signs: `if x == 10:`",
        "Under the `if`, draw the yellow cell. Then write `else:`, and under it the gray cell.",
    ],
    mistakes=[
        Mistake(
            "never_off",
            ('screen.cell(10, 3, "gray")', "pass"),
            "The lamp vanishes when the hero is elsewhere. It should be there, in gray.",
        ),
        Mistake(
            "always_gray",
            ("    else:\n    ", ""),
            "The lamp is gray even with the hero in column 10. Gray is only for when the test is "
            "false, or it covers the yellow.",
        ),
        Mistake(
            "backwards",
            ("==", "!="),
            "The colors are the wrong way round. The lamp is yellow when `x` equals 10.",
        ),
        Mistake(
            "no_world",
            ("if x", "if world.x"),
            "This step is not given `world`. The hero's column is in the variable `x`.",
        ),
        Mistake(
            "follows_hero",
            ("(10, 3", "(x, 3"),
            "The lamp follows the hero. It should stay in column 10.",
        ),
    ],
)

DRAW_GRASS = Check(
    "draw_grass",
    cases=[
        Case(tr_later("`columns` is {columns}.", columns=columns), columns) for columns in (12, 5)
    ],
    trial=lambda function, columns: filled(function, columns),
    board=shown_in("limegreen"),
    hints=[
        "The example goes down a column, so its y changes. Along a row, x changes.",
        "`for x in range(columns):` makes `x` 0, then 1, and so on to the last column.",
        'Under the `for` line, indented: `screen.cell(x, 8, "green")`',
    ],
    mistakes=[
        Mistake(
            "a_column",
            ("x, 8", "8, x"),
            "That is a column. In a row, the first number changes, and the second stays 8.",
        ),
        Mistake(
            "two_names",
            ("for x", "for y"),
            "`x` has no value here. A loop fills the variable that is named right after `for`.",
        ),
        Mistake(
            "always_twelve",
            ("range(columns)", "range(12)"),
            "That is always 12 cells. Let `columns` say how many, so that it fits any board.",
        ),
        Mistake(
            "one_short",
            ("range(columns)", "range(columns - 1)"),
            "The last cell is missing. `range(12)` already stops at 11.",
        ),
        Mistake(
            "last_only",
            ("        screen", "        pass\n    screen"),
            "Only the last cell is filled. The drawing must happen inside the loop, for every x.",
        ),
        Mistake(
            "off_the_edge",
            ("(x, 8", "(columns, 8"),
            "Only one cell is drawn, past the end of the row. `columns` never changes: it is the "
            "loop's variable that counts along.",
        ),
    ],
)

DRAW_TOWER = Check(
    "draw_tower",
    cases=[
        Case(tr_later("`height` is {height}.", height=height), height) for height in (4, 2, 6, 0)
    ],
    trial=lambda function, height: (filled if height else painted)(function, height),
    board=shown_in("silver"),
    hints=[
        "The loop runs `height` times. Every cell has an x of 10.",
        "When `n` is 0, 1 and 2, the row must be 7, 6 and 5. How do you get that from `n`?",
        "Write `for n in range(height):`, and under it draw a cell at `10, 7 - n`.",
    ],
    mistakes=[
        Mistake(
            "grows_down",
            ("7 - n", "7 + n"),
            "The tower goes down into the ground. Going up makes y smaller.",
        ),
        Mistake(
            "hangs",
            ("7 - n", "n"),
            "The tower hangs from the top. Its first cell is in row 7, and the next in row 6.",
        ),
        Mistake(
            "always_four",
            ("range(height)", "range(4)"),
            "The tower is always 4 cells high. Let `height` say how often the loop runs.",
        ),
        Mistake(
            "one_cell",
            ("7 - n", "7 - height"),
            "Only one cell is filled. `height` never changes: it is the loop's variable that does.",
        ),
    ],
)
