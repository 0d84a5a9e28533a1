"""Part 3: a camera, a button and levels."""

from gridkit.coach import Case, Mistake, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check

_LEVELS = ["....", "......", "........"]


def _showing(scene: str) -> World:
    return make_world(14, 8, scene=scene)


def _at_the_end_of(level: int) -> World:
    length = len(_LEVELS[level])
    return make_world(14, 8, scene="play", level=level, length=length, x=length - 1)


CAMERA_FOR = Check(
    "camera_for",
    cases=[
        Case("the hero is in the middle of the level.", 15, 14, 30),
        Case("the hero is at the start.", 0, 14, 30),
        Case("the hero is near the end.", 28, 14, 30),
        Case("the camera is about to start moving.", 6.5, 14, 30),
        Case("the camera has started to move.", 7.25, 14, 30),
        Case("the camera is about to stop.", 22.75, 14, 30),
        Case("the camera has stopped.", 23.5, 14, 30),
        Case("a narrower board, in a longer level.", 48, 9, 50),
        Case("the middle of that level.", 20, 9, 50),
    ],
    hints=[
        "There are two limits, so you need two tests. Then return `camera`.",
        "If `camera` is less than 0, make it 0. The other limit is `length - columns`.",
        "The second test is `elif camera > length - columns:`",
    ],
    mistakes=[
        Mistake(
            "before_the_start",
            ("camera = 0", "pass"),
            "The camera looks left of the level's start. It must not go below 0.",
        ),
        Mistake(
            "past_the_end",
            ("length - columns", "length"),
            "The camera looks past the end. It is the board's left edge, so it must stop at "
            "`length - columns`.",
        ),
    ],
)

PRESS_PLAY = Check(
    "press_play",
    cases=[
        Case("a click on the button.", _showing("title"), 6, 4),
        Case("a click on its top left cell.", _showing("title"), 5, 4),
        Case("a click on its bottom right cell.", _showing("title"), 8, 5),
        Case("a click to its left.", _showing("title"), 4, 4),
        Case("a click to its right.", _showing("title"), 9, 5),
        Case("a click above it.", _showing("title"), 6, 3),
        Case("a click below it.", _showing("title"), 7, 6),
        Case("a click there after the game is won.", _showing("won"), 6, 4),
        Case("a click there in a scene that you might add.", _showing("help"), 6, 4),
    ],
    watch=["scene"],
    hints=[
        "A click is inside when four tests are true: two about x, and two about y.",
        "The two about x are `x >= 5 and x <= 8`. Join the others on with `and`.",
        'Test `world.scene == "title"` too. Under the `if`, write `world.scene = "play"`.',
    ],
    mistakes=[
        Mistake(
            "any_scene",
            ('world.scene == "title" and ', ""),
            'The button works even when it is not shown. Test that the scene is `"title"`.',
        ),
        Mistake(
            "any_row",
            (" and y >= 4 and y <= 5", ""),
            "A click above or below the button counts. Test y as well as x.",
        ),
        Mistake(
            "no_edges",
            ("x >= 5 and x <= 8", "x > 5 and x < 8"),
            "Columns 5 and 8 are part of the button. Use `>=` and `<=`.",
        ),
    ],
)

NEXT_LEVEL = Check(
    "next_level",
    cases=[
        Case("the first of three levels is done.", _at_the_end_of(0), _LEVELS),
        Case("the second of three levels is done.", _at_the_end_of(1), _LEVELS),
        Case("the last of three levels is done.", _at_the_end_of(2), _LEVELS),
        Case("the only level is done.", _at_the_end_of(0), _LEVELS[:1]),
    ],
    watch=["level", "scene", "length"],
    hints=[
        "After adding 1, you need an `if` and an `else`. Use the small `levels`.",
        "Indexes count from 0. So that level exists if `world.level < len(levels)`.",
        "Load it with `load_level(world, levels[world.level])`.",
    ],
    mistakes=[
        Mistake(
            "one_too_many",
            ("< len", "<= len"),
            "That loads a level after the last one. The last index is `len(levels) - 1`.",
        ),
        Mistake(
            "same_level",
            ("levels[world.level]", "levels[0]"),
            "The first level is loaded every time. Use `world.level` as the index.",
        ),
        Mistake(
            "never_won",
            ('world.scene = "won"', "pass"),
            'After the last level, set `world.scene` to `"won"`.',
        ),
    ],
)

PLANT = Check(
    "plant",
    kind="bug hunt",
    cases=[
        Case("a click in column 3, with the camera at 0.", make_world(camera=0, trees=[]), 3),
        Case("a click in column 3, with the camera at 2.", make_world(camera=2, trees=[]), 3),
        Case("a second tree, with the camera at 9.", make_world(camera=9, trees=[4]), 1),
    ],
    watch=["trees"],
    hints=[
        "The camera is at 2. Which place in the level is shown in column 3 of the board?",
        "Drawing goes from the level to the board, and subtracts. A click goes the other way.",
        "Add `world.camera` to `x`.",
    ],
    mistakes=[
        Mistake(
            "subtracts",
            ("x + ", "x - "),
            "The tree is too far left. The camera is subtracted here, and again when it is drawn.",
        ),
        Mistake(
            "no_camera",
            (" + world.camera", ""),
            "`x` is a column of the board. `world.trees` needs a place in the level.",
        ),
    ],
)
