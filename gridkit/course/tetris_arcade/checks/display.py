"""Part 3: speed, the clock, and the game's looks."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from gridkit.coach import Case, Mistake
from gridkit.core.frame import Frame
from gridkit.core.image_loader import Sprite, from_pixels
from gridkit.core.world import World, pass_tick
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.answers import clock_text
from gridkit.course.tetris_arcade.checks.scenes import Findings, fresh
from gridkit.course.tetris_arcade.pictures import PANEL, backdrop
from gridkit.course.tools import drawn
from gridkit.language import tr_later
from gridkit.paint import raster

SCORE_CASES = [
    Case(tr_later("the score is {score}.", score=score), score)
    for score in (0, 150, 250, 350, 450, 100, 200, 300, 400, 99, 199, 299, 399, 5000)
]
AT_THE_LIMIT = Mistake(
    "late",
    (">=", ">"),
    'At exactly 100, the game must be faster already. "From 100" includes 100 itself.',
)

GRAVITY = Check(
    "gravity",
    cases=SCORE_CASES,
    hints=[
        "Use `if` and `elif`, with one `return` for each line of the table.",
        "Python stops at the first test that is true. A score of 450 is also more than 100, "
        "so which test must come first?",
        "Begin with `if score >= 400:` and `return 0.15`. Work down to 100, and end with 0.5.",
    ],
    mistakes=[
        AT_THE_LIMIT,
        Mistake(
            "lowest_first",
            "def gravity(score):\n    return 0.4 if score >= 100 else 0.5",
            "The wait never gets below 0.4. Python stops at the first true test, so test the "
            "highest score first.",
        ),
        Mistake(
            "exact_scores",
            (">=", "=="),
            "The game is faster only at exactly 100, 200, 300 and 400, and not in between.",
        ),
        Mistake(
            "no_start",
            ("    return 0.5", ""),
            "Below 100, nothing is returned. End with the wait for a new game.",
        ),
    ],
)

CLOCK_TEXT = Check(
    "clock_text",
    cases=[
        Case(tr_later("{time} seconds have been played.", time=time), time)
        for time in (754.0, 65.0, 0.0, 7.25, 59.95, 60.0, 3725.5)
    ],
    hints=[
        "First drop the fraction with `int(time)`.",
        "`// 60` gives the whole minutes, and `% 60` gives the seconds that are left over.",
        'With `minutes` and `seconds` worked out, return `f"{minutes:02}:{seconds:02}"`.',
    ],
    mistakes=[
        Mistake(
            "no_zeros",
            (":02", ""),
            "Both numbers need two digits, so 5 is written `05`. The table shows a way.",
        ),
        Mistake(
            "fractions",
            ("int(time)", "time"),
            "The clock shows fractions. Make `time` a whole number with `int` first.",
        ),
        Mistake(
            "rounds_up",
            ("int(time)", "round(time)"),
            "The clock runs ahead: 59.95 seconds is not a minute yet. Cut the fraction off.",
        ),
        Mistake(
            "all_seconds",
            (" % 60", ""),
            "The seconds go past 59. `% 60` keeps only what is left after the whole minutes.",
        ),
        Mistake(
            "short_minutes",
            ("{minutes:02}", "{minutes}"),
            "The seconds have two digits. The minutes need two as well, so 1 is written `01`.",
        ),
    ],
)


@cache
def _pictures() -> tuple[Sprite, Sprite]:
    """Return the picture that the check reads, and the one that its card shows."""
    # A plain picture of the wrong size and shape shows where it was drawn, and what lies over it.
    plain = np.full((100, 150, 3), (0, 200, 0), np.uint8)
    plain[97:, 146:] = 0, 200, 200  # a corner that is lost if it is drawn too big
    return from_pixels(plain), from_pixels(backdrop())


def _backdrop(function: Any, columns: int, rows: int) -> Findings:
    def frame_with(picture: Sprite) -> Frame:
        return drawn(lambda s: function(s, picture, columns, rows), columns + PANEL, rows, 10)

    plain, city = _pictures()
    pixels = raster.paint(frame_with(plain))
    right = columns * 10
    inside, panel = pixels[4:-4, 4 : right - 4, 1], pixels[2:-2, right + 4 : -2, :2]
    return Findings(
        frame_with(city),
        {
            tr_later("the picture fills the panel"): bool((panel == (0, 200)).all()),
            tr_later("it ends at the screen's corner"): bool(pixels[-2, -2, 2] > 100),
            tr_later("the arena is darker"): bool(inside.max() < 190),
            tr_later("the picture shows through it"): bool(inside.min() > 25),
            tr_later("the arena has a border"): bool(
                pixels[rows * 5, right - 3 : right + 3, 0].max() > 90
            ),
        },
    )


def _drawing(outcome: Any, *_args: Any) -> Frame | None:
    return None if outcome is None else outcome.frame


DRAW_BACKDROP = Check(
    "draw_backdrop",
    cases=[
        Case(tr_later("the arena is {columns} by {rows}.", columns=c, rows=r), c, r)
        for c, r in [(12, 20), (10, 20), (10, 14)]
    ],
    trial=_backdrop,
    board=_drawing,
    hints=[
        "It takes two lines. Later drawing covers earlier drawing, so the picture goes first.",
        "Both start at (0, 0) and are `rows` high. The picture is `columns + 7` wide, "
        "and the rectangle is `columns` wide.",
        'The second line is `screen.rect(0, 0, columns, rows, "#000000A0", outline="white")`.',
    ],
    mistakes=[
        Mistake(
            "bare_panel",
            ("columns + 7", "columns"),
            "The picture does not reach across the panel. Make it 7 columns wider than the arena.",
        ),
        Mistake(
            "quoted_picture",
            ("image(picture", 'image("picture"'),
            "`picture` is a variable that holds the picture. Write it with no quotes.",
        ),
        Mistake(
            "too_big",
            ("columns + 7", "columns + 9"),
            "Part of the picture is off the screen, which is `columns + 7` wide and `rows` high.",
        ),
        Mistake(
            "solid",
            ("#000000A0", "black"),
            'The rectangle hides the picture. Use the see-through black, `"#000000A0"`.',
        ),
        Mistake(
            "no_border",
            (', outline="white"', ""),
            'The arena has no border. Give the rectangle `outline="white"`.',
        ),
        Mistake(
            "picture_on_top",
            ("screen.rect(", "# screen.rect("),
            "Only the picture shows. Draw the rectangle after it, so that it lies on top.",
        ),
    ],
)


_SLACK = 0.25  # Cells that a text may stick out by: fonts differ, so its width is a guess.


class _Text(NamedTuple):
    """One text on the screen, measured in cells."""

    words: str
    left: float
    right: float
    y: float
    size: float

    def covers(self, other: "_Text") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        reach = (self.size + other.size) / 3  # capitals are about two thirds of their size high
        is_shadow = self.words == other.words
        return across > _SLACK and abs(self.y - other.y) < reach and not is_shadow


def _width(letter: str) -> float:
    """Return about how wide a letter is, as a part of the text's size."""
    if letter in " .,:;!|'()Iijlfrt":
        return 0.27
    return 0.85 if letter in "MWmw" else 0.62 if letter.isupper() else 0.56


def _texts(frame: Frame) -> Iterator[_Text]:
    for batch in frame.batches:
        if batch.kind == "texts":
            _, size, align = batch.style
            for x, y, text in batch.items:
                width = sum(map(_width, text)) * size
                left = x + 0.5 - width * {"left": 0, "center": 0.5, "right": 1}[align]
                yield _Text(text, left, left + width, y, size)


def _panel(function: Any, world: World, seconds_played: int) -> Findings:
    if seconds_played:
        world.interval = seconds_played
        pass_tick(world)
    frame = drawn(lambda screen: function(world, screen), world.columns + PANEL, world.rows, 12)
    texts = list(_texts(frame))
    words = " ".join(text.words for text in texts)
    return Findings(
        frame,
        {
            tr_later("it shows the score"): str(world.score) in re.findall(r"\d+", words),
            tr_later("it shows the clock"): clock_text(seconds_played) in words,
            tr_later("it has both labels"): "score" in words.lower() and "time" in words.lower(),
            tr_later("all text is in the panel"): all(
                world.columns - _SLACK <= text.left and text.right <= frame.columns + _SLACK
                for text in texts
            ),
            tr_later("all text is in rows 0 to 7"): all(0 <= text.y < 8 for text in texts),
            tr_later("each text has its own place"): not any(
                a.covers(b) for a, b in combinations(texts, 2)
            ),
        },
    )


DRAW_PANEL = Check(
    "draw_panel",
    cases=[
        Case("the arena has 12 columns.", fresh(12, 20, score=130), 65),
        Case("the arena has 8 columns.", fresh(8, 20, score=470), 754),
        Case("the arena has only 6 columns.", fresh(6, 20, score=15), 9),
    ],
    trial=_panel,
    board=_drawing,
    hints=[
        "The middle of the panel is `x = world.columns + 3`. Call `screen.text` four times, "
        "with that x and a different y each time.",
        'The first is `screen.text(x, 1, "SCORE", "silver")`. Under it goes `world.score`.',
        "The clock's text is `clock_text(world.time)`.",
    ],
    mistakes=[
        Mistake(
            "fixed_place",
            ("world.columns + 3", "15"),
            "The panel moves when the width changes. Work x out from `world.columns`.",
        ),
        Mistake(
            "on_the_border",
            ("world.columns + 3", "world.columns"),
            "Some text sticks out of the panel. Text is centered on its x, and the middle of "
            "the panel is `world.columns + 3`.",
        ),
        Mistake(
            "too_low",
            ('"TIME"', '"TIME", "silver")\n    screen.text(x, 12, "TIME"'),
            "Some text is too high or too low. Keep every y from 0 to 7.",
        ),
        Mistake(
            "overlap",
            ("2.5", "1.5"),
            "One text lies on top of another. Move them further apart, or make them smaller.",
        ),
        Mistake(
            "raw_time",
            ("clock_text(world.time)", "world.time"),
            "The time played is not shown as a clock. `clock_text` makes one from `world.time`.",
        ),
        Mistake(
            "quoted_score",
            ("world.score", '"world.score"'),
            "The panel does not show the number that is in `world.score`. In quotes, a name is "
            "only text.",
        ),
    ],
)
