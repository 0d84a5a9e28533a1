"""Part 1: pixels, frames and gravity."""

from typing import Any

from gridkit.coach import Case, Mistake, make_world
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.course.folder import Check
from gridkit.grid import Grid
from gridkit.language import tr_later


def _art(*rows: str) -> Grid:
    return Grid.from_text("\n".join(rows), letters=True)


def _painted(function: Any, art: Grid, colors: dict[str, str]) -> dict[tuple[float, float], str]:
    """Return the color of each cell that is drawn. An outline is the learner's own choice."""
    cells: dict[tuple[float, float], str] = {}

    class Easel(Screen):
        def cell(self, x: float, y: float, color: str, **options: Any) -> None:
            self.rect(x, y, 1, 1, color, **options)

        def rect(
            self, x: float, y: float, columns: float, rows: float, color: str, **options: Any
        ) -> None:
            super().rect(x, y, columns, rows, color, **options)
            cells[x, y] = color

    function(Easel(Frame(art.columns, art.rows, 24)), art, colors)
    return cells


DRAW_PIXELS = Check(
    "draw_pixels",
    cases=[
        Case("one red pixel.", _art("r"), {"r": "red"}),
        Case("two colors and a dot.", _art("r.b", "bbr"), {"r": "red", "b": "blue"}),
        Case("the letter z has no color.", _art("zg", "g."), {"g": "green"}),
    ],
    trial=_painted,
    forbid=["grid", "image"],
    hints=[
        "You need an `if`, with one line under it. `in` asks whether a dictionary has a name.",
        "`colors[letter]` is the letter's color. Use the small `colors`, which you are given.",
        "Under `if letter in colors:`, call `screen.cell` with x, y and that color.",
    ],
    mistakes=[
        Mistake(
            "every_letter",
            ("letter in colors", "True"),
            "A dot has no color, so looking it up fails. First ask `if letter in colors:`",
        ),
        Mistake(
            "sideways",
            ("cell(x, y", "cell(y, x"),
            "The picture lies on its side. `screen.cell` takes x first, and then y.",
        ),
        Mistake(
            "only_dots",
            ("letter in colors", 'letter != "."'),
            "Any letter may have no color, not only a dot. Ask whether it is `in colors`.",
        ),
    ],
)

_TWO, _THREE = ["stand", "stride"], ["stand", "stride", "leap"]
FRAME_FOR = Check(
    "frame_for",
    cases=[
        *(
            Case(tr_later("two frames, at tick {ticks}.", ticks=ticks), _TWO, ticks)
            for ticks in (0, 3, 4, 7, 8, 13)
        ),
        *(
            Case(tr_later("three frames, at tick {ticks}.", ticks=ticks), _THREE, ticks)
            for ticks in (8, 12, 41)
        ),
    ],
    hints=[
        "`changes` keeps growing, but an index must stay below `len(frames)`.",
        "The remainder `changes % len(frames)` goes 0, 1, 0, 1 when there are two frames.",
        "Use that remainder as the index: `return frames[...]`",
    ],
    mistakes=[
        Mistake(
            "runs_out",
            (" % len(frames)", ""),
            "The index runs past the last frame. Use `%` to bring it back to 0.",
        ),
        Mistake(
            "always_two",
            ("len(frames)", "2"),
            "A third frame is never shown. Use `len(frames)` in place of 2.",
        ),
        Mistake(
            "the_index",
            ("frames[changes % len(frames)]", "changes % len(frames)"),
            "That is the right index. Return the item of `frames` that has it.",
        ),
        Mistake(
            "flickers",
            ("changes %", "ticks %"),
            "The frame changes at every tick. Take the remainder of `changes`, not of `ticks`.",
        ),
    ],
)

FALL = Check(
    "fall",
    cases=[
        Case("the hero is at the top of a jump.", make_world(14, 8, y=3, dy=0)),
        Case("the hero has begun a jump.", make_world(14, 8, y=6, dy=-0.55)),
        Case("the hero is about to land.", make_world(14, 8, y=5.8, dy=0.45)),
        Case("the hero is low, but still in the air.", make_world(14, 8, y=5.5, dy=0.25)),
        Case("the hero stands on the ground.", make_world(14, 8, y=6, dy=0)),
    ],
    watch=["y", "dy"],
    hints=[
        "First add `world.dy` to `world.y`. Then write an `if`.",
        "y points down, so the hero is too low when `world.y > GROUND`.",
        "Under that `if`, set `world.y` to `GROUND`, and `world.dy` to 0.",
    ],
    mistakes=[
        Mistake(
            "keeps_speed",
            ("world.dy = 0", "pass"),
            "The hero lands, but its speed keeps growing. Set `world.dy` to 0 as well.",
        ),
        Mistake(
            "sinks",
            ("world.y = GROUND", "pass"),
            "The hero stops below the ground. Put it back, with `world.y = GROUND`.",
        ),
        Mistake(
            "upside_down",
            ("> GROUND", "< GROUND"),
            "The hero lands while in the air. Below the ground, y is larger than `GROUND`.",
        ),
    ],
)

MIRRORED = Check(
    "mirrored",
    kind="bug hunt",
    cases=[
        Case("one row: red, then blue.", _art("rb")),
        Case("a small flag.", _art("krr", "kr.", "k..", "k..")),
    ],
    hints=[
        "The loop's line is right. But what has happened to `art` halfway along a row?",
        "`result = art` makes no new grid. It gives the same grid a second name.",
        "Begin with a grid of its own: `art.copy()`.",
    ],
    mistakes=[
        Mistake(
            "same_grid",
            ("art.copy()", "art"),
            "`result` and `art` are one grid, so the loop paints over pixels that it still needs.",
        ),
        Mistake(
            "off_the_edge",
            (" - 1 - x", " - x"),
            "That reads past the right edge. The last column is `art.columns - 1`.",
        ),
    ],
)
