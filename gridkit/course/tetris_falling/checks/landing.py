"""Part 4: landing, and the bug hunt."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check, starter
from gridkit.course.tetris_falling.checks import arena, scenes
from gridkit.course.tetris_falling.checks.scenes import PILE, SQUARE, playing
from gridkit.grid import Grid

_TOWER = Grid.from_text("......\n" * 3 + "..5...\n" * 5)

LAND = Check(
    "land",
    cases=[
        Case("the T lands on the floor.", playing(3, 5)),
        Case("a square lands on the pile.", playing(4, 4, PILE, SQUARE)),
        Case("the T lands at the very top, which ends the game.", playing(1, 0, _TOWER)),
    ],
    watch=["arena", "x", "y", "ended"],
    board=scenes.world_picture,
    hints=[
        "It takes two calls, to `merge` and to `spawn`. Which of them needs the old position?",
        "`merge` comes first. It takes four arguments, and all four are in `world`.",
    ],
    mistakes=[
        Mistake(
            "spawns_first",
            """
            def land(world):
                spawn(world)
                merge(world.arena, world.piece, world.x, world.y)
            """,
            "The piece settles at the top. `spawn` replaces the old position, so merge first.",
        ),
        arena.NO_WORLD,
        Mistake(
            "no_spawn",
            ("spawn(world)", "pass"),
            "The piece settles, but no new one comes. Call `spawn(world)` afterward.",
        ),
        Mistake(
            "no_merge",
            ("merge(world.arena, world.piece, world.x, world.y)", "pass"),
            "The old piece vanishes. Merge it into `world.arena` before the new one comes.",
        ),
        Mistake(
            "never_ends",
            ("spawn(world)", "place_t(world)"),
            "The game goes on when the pile reaches the top. Call `spawn`, which tests for that.",
        ),
        Mistake(
            "stores_none",
            ("    merge(", "    world.arena = merge("),
            "`merge` changes the arena and returns `None`. Call it with no `world.arena =`.",
        ),
    ],
)

DROP = Check(
    "drop",
    cases=[
        Case("the T is in the open.", playing(2, 1)),
        Case("a square is in the top left corner.", playing(0, 0, piece=SQUARE, wait=0)),
        Case("the T is one row above the floor.", playing(3, 4)),
        Case("the T stands on the floor.", playing(3, 5)),
        Case("the T rests on the pile.", playing(3, 3, PILE)),
        Case("a square is one row above the floor.", playing(2, 5, PILE, SQUARE)),
        Case("the T rests at the very top, which ends the game.", playing(1, 0, _TOWER)),
    ],
    watch=["arena", "x", "y", "wait", "ended"],
    board=scenes.world_picture,
    hints=[
        "Look before you move: ask `collides` about the row below, `world.y + 1`.",
        "If that collides, call `land(world)`. Otherwise, add 1 to `world.y`.",
        "Put `world.wait = 0` on the first line, outside the `if`, so that it always runs.",
    ],
    mistakes=[
        Mistake(
            "looks_here",
            ("world.y + 1)", "world.y)"),
            "The piece sinks in. It tests where the piece is now: ask about `world.y + 1`.",
        ),
        arena.NO_WORLD,
        Mistake(
            "lands_inside",
            """
            def drop(world):
                fall(world)
                if collides(world.arena, world.piece, world.x, world.y):
                    land(world)
            """,
            "The piece lands one row too low, inside the floor or the pile. "
            "It must land where it was before the move.",
        ),
        Mistake(
            "never_ends",
            ("land(world)", "merge(world.arena, world.piece, world.x, world.y); deal(world)"),
            "The game goes on when the pile reaches the top. Your `land` takes care of that.",
        ),
        Mistake(
            "no_else",
            ("    else:\n        world.y", "    world.y"),
            "The new piece starts one row down. Either land or move down, never both.",
        ),
        Mistake(
            "keeps_waiting",
            ("world.wait = 0", "pass"),
            "The wait does not start again, so the piece would race down. Set `world.wait` to 0.",
        ),
        Mistake(
            "waits_after_landing",
            """
            def drop(world):
                if collides(world.arena, world.piece, world.x, world.y + 1):
                    land(world)
                else:
                    fall(world)
            """,
            "After a landing the wait runs on, so the new piece falls too soon. "
            "Set `world.wait` to 0 in both cases.",
        ),
    ],
)

DRAW_ARENA = Check(
    "draw_arena",
    cases=[
        Case("one T has settled.", Grid.from_text("......\n" * 6 + "...111\n....1.")),
        Case("a pile of 2s and 3s.", PILE),
        Case("blocks of all seven kinds.", Grid.from_text("......\n" * 6 + ".....7\n123456")),
        Case("a tower reaches the top row.", Grid.from_text("..5...\n" * 8)),
    ],
    trial=lambda function, arena: scenes.cells_drawn(function, arena),
    board=lambda found, arena: scenes.cells_picture(found) or scenes.picture(arena),
    hints=[
        "Visit every position with `for x, y in arena:`, and skip the empty ones.",
        "The value at a position is `arena[x, y]`. Look it up in `COLORS`.",
        'Under `if arena[x, y] != 0:`, call `screen.cell(x, y, ..., outline="black")`.',
    ],
    mistakes=[
        Mistake(
            "draws_zeros",
            ("arena[x, y] != 0", "True"),
            "`COLORS` has no color for 0. Draw a cell only if its value is not 0.",
        ),
        Mistake(
            "row_first",
            ("arena[x, y]", "arena[y, x]"),
            "x and y are swapped. The arena is a Grid, so x comes first: `arena[x, y]`.",
        ),
        Mistake(
            "one_color",
            ("COLORS[arena[x, y]]", "COLORS[1]"),
            "Every block gets the color of the T. Look up each cell's own value in `COLORS`.",
        ),
        Mistake(
            "white_outline",
            ('"black"', '"white"'),
            "With a white outline, settled blocks look like the falling piece. Make it black.",
        ),
        Mistake(
            "no_outline",
            (', outline="black"', ""),
            'The blocks have no outline. Add `outline="black"` after the color.',
        ),
    ],
)

_FLIPS = starter("tetris_falling", "hunt_merge")

HUNT_MERGE = Check(
    "hunt_merge",
    kind="bug hunt",
    cases=arena.MERGE_CASES,
    trial=arena.merged,
    board=arena.merged_picture,
    hints=[
        "Compare the piece before and after it lands. What has become of its row of three?",
        "Two lines use square brackets. One is about a matrix, and the other about a Grid.",
        "A matrix goes `[row, column]`. Which of `across` and `down` is the row?",
    ],
    mistakes=[
        Mistake(
            "still_flips",
            _FLIPS,
            "The piece still flips: its rows become columns. A matrix goes `[row, column]`.",
        ),
        Mistake(
            "swaps_arena",
            _FLIPS.replace("arena[x + across, y + down]", "arena[y + down, x + across]"),
            "The shape is right, but now x and y are swapped. The arena's line was right "
            "as it was, with x first. Look at the line that reads the piece.",
        ),
    ],
)
