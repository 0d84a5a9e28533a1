"""Part 1: colors."""

import re
from itertools import combinations
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.colors import parse
from gridkit.core.errors import brief
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.answers import COLORS, PIECES
from gridkit.course.tetris_arcade.checks.scenes import Findings, arena, fresh
from gridkit.course.tools import drawn
from gridkit.grid import Grid
from gridkit.language import tr, tr_later
from gridkit.paint import raster
from gridkit.paint.numbered import numbered


def _unreadable(color: str) -> str:
    """Why the screen cannot read `color`."""
    if "{" in color:
        return tr(
            "The text has the names in it, not the numbers. Put an `f` before the first quote."
        )
    if re.fullmatch(r"[0-9A-Fa-f]{6}", color):
        return tr("`{color}` needs a `#` at the start, inside the quotes.", color=brief(color))
    if re.fullmatch(r"#[0-9A-Fa-f]*[Oo][0-9A-Fa-fOo]*", color):
        return tr(
            "`{color}` has the letter O in it. A hex code needs the digit zero, `0`.",
            color=brief(color),
        )
    if re.fullmatch(r"#[0-9A-Fa-f]*", color):
        return tr(
            "`{color}` does not have six digits. Each amount takes exactly two: 0 is `00`, 128 is "
            "`80`, and 255 is `FF`.",
            color=brief(color),
        )
    if re.fullmatch(r"rgb\([a-z_, ]+\)", color):
        return tr(
            "The text has the names in it, not the numbers. Put `{` and `}` around each name."
        )
    shape = re.sub(r"\d+", "0", color) if color.startswith("rgb") else color
    return tr(
        'The screen cannot read a color written like `{shape}`. It reads `"rgb(255, 128, 0)"` and '
        '`"#FF8000"`.',
        shape=brief(shape),
    )


def _amounts(color: Any) -> tuple[int, ...]:
    if not isinstance(color, str):
        raise Wrong(tr("A color is a piece of text, in quotes, not `{color}`.", color=brief(color)))
    if plain := re.fullmatch(r"rgb\((\d+), ?(\d+), ?(\d+)\)", color):
        return tuple(map(int, plain.groups()))  # even past 255, so that the card can show it
    try:
        return parse(color)[:3]
    except ValueError:
        raise Wrong(_unreadable(color)) from None


def _many_colors(function: Any, world: World) -> dict[str, Any] | None:
    if function(world) is None:
        return None
    channels = list(zip(*(_amounts(function(world)) for _ in range(3000))))
    return {
        tr_later("lowest red, green and blue"): [min(amounts) for amounts in channels],
        tr_later("highest red, green and blue"): [max(amounts) for amounts in channels],
        tr_later("each amount is random on its own"): all(len(set(c)) > 200 for c in channels)
        and all(a != b for a, b in combinations(channels, 2)),
    }


RANDOM_COLOR = Check(
    "random_color",
    cases=[Case("it asked for 3,000 colors.", fresh(12, 20))],
    trial=_many_colors,
    hints=[
        "Call `world.random.randrange` three times, and keep each answer in its own variable.",
        "`randrange` stops one short of its number, so 0 to 255 takes `randrange(256)`.",
        'The last line is `return f"rgb({red}, {green}, {blue})"`.',
    ],
    mistakes=[
        Mistake(
            "never_255",
            ("256", "255"),
            "No amount is ever 255. `randrange` stops one short of the number that you give it.",
        ),
        Mistake(
            "only_grays",
            ("{green}, {blue}", "{red}, {red}"),
            "The amounts are not random on their own: three equal ones always make a gray. "
            "Pick a new random number for each of the three.",
        ),
        Mistake(
            "no_f",
            ('f"rgb', '"rgb'),
            tr("The text has the names in it, not the numbers. Put an `f` before the first quote."),
        ),
    ],
)


def _palette(function: Any) -> dict[str, Any] | None:
    colors = function()
    if colors is None:
        return None
    if not isinstance(colors, dict) or set(colors) != set(COLORS):
        raise Wrong(tr("Return a dictionary with one color for each of the numbers 1 to 7."))
    return {
        f"{value} ({letter})": "#{:02X}{:02X}{:02X}".format(*_amounts(colors[value]))
        for value, letter in enumerate(PIECES, 1)
    }


def _swatches(outcome: Any) -> Frame:
    def draw(screen: Screen) -> None:
        for x, (letter, color) in enumerate(zip(PIECES, outcome.values())):
            screen.cell(x, 0, color)
            screen.text(x, 1, letter, "white")

    return drawn(draw, 7, 2)


CLASSIC_COLORS = Check(
    "classic_colors",
    cases=[Case("it looked up the color of each piece.")],
    trial=_palette,
    board=_swatches,
    hints=[
        "Add five lines like the two that are there, for 3 to 7. Each ends with a comma.",
        "After the `#` come two digits for red, two for green, and two for blue.",
        'L is 255, 128, 0. That is `FF`, `80` and `00`, so its line is `3: "#FF8000",`.',
    ],
    mistakes=[
        Mistake(
            "decimal_digits",
            ("#FF8000", "#FF1280"),
            "L is not orange. Each amount takes exactly two digits, and 128 is written `80`.",
        ),
        Mistake(
            "blue_for_green",
            ('"#0000FF"', '"#00FF00"'),
            "J has come out green. The order is red, green, blue, so blue is the last pair.",
        ),
        Mistake(
            "named_green",
            ('"#00FF00"', '"green"'),
            'S is too dark. The name `"green"` means 0, 128, 0. Write the code for 0, 255, 0.',
        ),
    ],
)

_PAINTS = {1: "red", 2: "yellow", 3: "blue"}


def _settled(function: Any, arena: Grid, colors: dict[int, str], silver: bool) -> Findings:
    before = arena.copy(), dict(colors)

    def draw(screen: Screen) -> None:
        screen.background("black")
        function(screen, arena, colors, silver)

    frame = drawn(draw, arena.columns, arena.rows)
    if (arena, colors) != before:
        raise Wrong(tr("Drawing must leave `arena` and `colors` as they were. Only read them."))
    cells = raster.cell_colors(frame)
    names: dict[Any, str] = {parse(n): n for n in [*_PAINTS.values(), "silver"]}
    found: dict[str, list[tuple[int, int]]] = {}
    for x, y in arena:
        pixel, _ = cells[x, y]
        if pixel != parse("black"):
            found.setdefault(names.get(pixel, tr_later("another color")), []).append((x, y))
    return Findings(frame, found)


DRAW_SETTLED = Check(
    "draw_settled",
    cases=[
        Case("the switch is off.", arena("..... 1.... 12.33"), _PAINTS, False),
        Case("the switch is on.", arena("..... 1.... 12.33"), _PAINTS, True),
        Case("there is a block in the top row.", arena("....2 ....2 1...3"), _PAINTS, False),
    ],
    trial=_settled,
    board=lambda outcome, *_: None if outcome is None else numbered(outcome.frame),
    hints=[
        "Visit every cell with `for x, y in arena:`, and skip those that hold 0.",
        "The block's own color is `colors[arena[x, y]]`. Use it unless `silver` is true.",
        'Inside the loop and the test for 0: `if silver:` draw `screen.cell(x, y, "silver")`, '
        "and under `else:` draw the cell in its own color.",
    ],
    mistakes=[
        Mistake(
            "always_silver",
            ("if silver:", "if True:"),
            "The blocks are silver with the switch off. The switch is `silver`, with no quotes, "
            "and when it is `False` each block keeps its own color.",
        ),
        Mistake(
            "never_silver",
            ("if silver:", "if False:"),
            "The switch does nothing. When `silver` is true, every block is drawn in silver.",
        ),
        Mistake(
            "empty_cells",
            ("arena[x, y] != 0", "True"),
            "An empty cell holds 0, and 0 has no color. Draw only the cells that are not 0.",
        ),
        Mistake(
            "empty_cells_too",
            """
            def draw_settled(screen, arena, colors, silver):
                for x, y in arena:
                    screen.cell(x, y, "silver" if silver else colors[arena[x, y]])
            """,
            "The empty cells are drawn too. They hold 0, and 0 has no color. Skip them.",
        ),
        Mistake(
            "silver_unquoted",
            ('color = "silver"', "color = silver"),
            '`silver` with no quotes is the switch, `True` or `False`. The color is `"silver"`.',
        ),
        Mistake(
            "global_colors",
            ("colors[arena", "COLORS[arena"),
            "Use the `colors` that the function is given, in small letters, not `COLORS`.",
        ),
    ],
)
