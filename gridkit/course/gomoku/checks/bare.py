"""Part 1: a board on a bare canvas."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.course.folder import Check
from gridkit.course.gomoku.checks.recorder import WOOD, lines_drawn
from gridkit.course.tools import drawn
from gridkit.language import tr


def _canvas_picture(lines: Any) -> Frame:
    def draw(screen: Screen) -> None:
        screen.background(WOOD)
        for x1, y1, x2, y2 in lines or ():
            screen.line(x1 // 3, y1 // 3, x2 // 3, y2 // 3, "black")

    return drawn(draw, 200, 200, 1)


DRAW_LINES = Check(
    "draw_lines",
    cases=[Case("it gave you a canvas of 600 by 600 pixels, and noted the ends of each line.")],
    trial=lines_drawn,
    board=_canvas_picture,
    hints=[
        "Line 0 is at pixel 20, line 1 at 60, line 2 at 100. What do you multiply, and what do "
        "you add?",
        "Start with `pixel = 20 + 40 * line`. A line that goes down has that x at both ends.",
        "Down is `canvas.stroke_line(pixel, 20, pixel, 580)`. For across, swap each x with its y.",
    ],
    mistakes=[
        Mistake(
            "no_margin",
            ("20 + 40", "40"),
            "The first line is at pixel 0, on the very edge. Add the margin of 20 to each line.",
        ),
        Mistake(
            "swapped_sizes",
            ("20 + 40", "40 + 20"),
            "The two sizes are swapped. The margin is 20, and the lines are 40 apart.",
        ),
        Mistake(
            "only_down",
            ("canvas.stroke_line(20, pixel, 580, pixel)", "pass"),
            "The lines that go down are right. Add one that goes across: its y stays the same.",
        ),
        Mistake(
            "only_across",
            ("canvas.stroke_line(pixel, 20, pixel, 580)", "pass"),
            "The lines that go across are right. Add one that goes down: its x stays the same.",
        ),
        Mistake(
            "edge_to_edge",
            """
            def draw_lines(canvas):
                for pixel in range(20, 600, 40):
                    canvas.stroke_line(pixel, 0, pixel, 600)
                    canvas.stroke_line(0, pixel, 600, pixel)
            """,
            "The lines run into the margin. Each should start at 20 and stop at 580.",
        ),
        Mistake("too_long", ("580", "600"), "The lines run into the far margin. Stop them at 580."),
    ],
)


def _line_number(function: Any, pixel: float) -> Any:
    line = function(pixel)
    if isinstance(line, float):
        raise Wrong(
            tr(
                "A line's number must be a whole number with no decimal point: `2`, not `2.0` or "
                "`2.3`. Rounding gives one, if it comes after the dividing."
            )
        )
    return line


SNAP = Check(
    "snap",
    cases=[
        Case("a click exactly on line 2.", 100),
        Case("a click a little after line 2.", 113),
        Case("a click a little before line 3.", 127),
        Case("a click between two pixels, on a zoomed page.", 301.5),
        Case("a click that is only a little nearer to line 13 than to line 12.", 521),
        Case("a click that is only a little nearer to line 13 than to line 14.", 559),
        Case("a click near line 1.", 50),
        Case("a click in the first margin.", 3),
        Case("a click on the last pixel of the canvas.", 599),
        Case("a click exactly on the far edge.", 600),
        Case("a click exactly on the near edge.", 0),
        Case("a click on the far edge, reported as a little outside.", 601),
        Case("a click on the near edge, reported as a little outside.", -1),
        Case("a click reported as further outside the far edge.", 604.5),
        Case("a click reported as further outside the near edge.", -4),
    ],
    trial=_line_number,
    hints=[
        "To get a pixel, you multiplied by 40 and added 20. Undo those, the last one first.",
        "`line = round((pixel - 20) / 40)` is the nearest line. At the edges it can be -1 or 15.",
        "Then `if line < 0:` return 0, and `if line > 14:` return 14. Otherwise return `line`.",
    ],
    mistakes=[
        Mistake(
            "rounds_down",
            ("round((pixel - 20) / 40)", "int((pixel - 20) / 40)"),
            "This always picks the line before the click, even if the next is nearer. "
            "Keep the fraction when you divide, so that `round` can pick the nearest.",
        ),
        Mistake(
            "no_margin",
            ("(pixel - 20)", "pixel"),
            "Line 0 is at pixel 20, not 0. Take the margin away before you divide.",
        ),
        Mistake(
            "no_brackets",
            ("(pixel - 20)", "pixel - 20"),
            "Python divides before it subtracts. Put `pixel - 20` in brackets.",
        ),
        Mistake(
            "no_brackets_or_limits",
            "def snap(pixel):\n    return round(pixel - 20 / 40)",
            "Python divides before it subtracts. Put `pixel - 20` in brackets.",
        ),
        Mistake(
            "off_the_board",
            "def snap(pixel):\n    return round((pixel - 20) / 40)",
            "Right, except at the very edge: there is no line -1 or 15. Return 0 or 14 there.",
        ),
        Mistake(
            "two_pixels_only",
            """
            def snap(pixel):
                return {-1: 0, 601: 14}.get(pixel, round((pixel - 20) / 40))
            """,
            "-1 and 601 work, but other clicks outside the edge do not. "
            "Any line below 0 must become 0, and any above 14 must become 14.",
        ),
        Mistake(
            "line_15",
            ("14", "15"),
            "There are 15 lines, and they count from 0. So the last one is line 14.",
        ),
    ],
)
