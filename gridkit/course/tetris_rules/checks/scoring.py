"""Part 4: the sweep in numpy, the score, landing, and the optional wipe."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.tetris_rules.answers import PIECES
from gridkit.course.tetris_rules.checks import scenes
from gridkit.language import tr, tr_later

SWEEP = Check(
    "sweep",
    cases=scenes.SWEEP_CASES,
    trial=scenes.swept,
    board=scenes.arena_picture,
    hints=[
        "A row stays if it has a gap. Which number is a gap? Ask that of `arena.array`, as the "
        "example asked about 4.",
        "The mask is `(arena.array == 0).any(axis=1)`. Put it in square brackets after "
        "`arena.array` to get `kept`. Then `count` is `arena.rows - len(kept)`.",
        "`arena.array[:count]` is the top rows, which become 0. The rest is "
        "`arena.array[count:]`, which is exactly as big as `kept`.",
    ],
    mistakes=[
        Mistake(
            "keeps_blocks",
            ("== 0", "!= 0"),
            "Your mask picks the rows that have a block, so full rows stay. Pick those with a gap.",
        ),
        Mistake(
            "asks_for_four",
            ("== 0", "== 4"),
            "Your mask picks the rows that have a 4. A row stays if it has an empty cell.",
        ),
        Mistake(
            "keeps_empty_rows",
            (".any(", ".all("),
            "Only the empty rows are kept. One gap is enough for a row to stay, so use `.any`.",
        ),
        Mistake(
            "counts_kept",
            ("return count", "return len(kept)"),
            "The arena is right. Return the number of rows that went, not of those that stayed.",
        ),
        Mistake(
            "top_not_emptied",
            ("arena.array[:count] = 0", "pass"),
            "The kept rows have moved down, but old blocks are left at the top. "
            "Store 0 in the top `count` rows.",
        ),
        Mistake(
            "kept_not_stored",
            ("arena.array[count:] = kept", "pass"),
            "The top is emptied, but the full rows are still there. "
            "Store `kept` in the rows from `count` on.",
        ),
        Mistake(
            "falls_up",
            (
                "[:count] = 0\n    arena.array[count:]",
                "[len(kept) :] = 0\n    arena.array[: len(kept)]",
            ),
            "The rows have moved up. Row 0 is the top, so the empty rows come first.",
        ),
        Mistake(
            "slices_swapped",
            ("[:count] = 0\n    arena.array[count:]", "[count:] = 0\n    arena.array[:count]"),
            "`kept` does not fit there. `[:count]` is the top rows, and `[count:]` is the rest.",
        ),
        Mistake(
            "slices_the_grid",
            ("arena.array[:count]", "arena[:count]"),
            "A `Grid` has no slices. Put the square brackets after `arena.array`.",
        ),
        Mistake(
            "always_one_row",
            ("[:count] = 0\n    arena.array[count:]", "[:1] = 0\n    arena.array[1:]"),
            "That fits only when one row goes. Use `count` in both slices.",
        ),
        Mistake(
            "no_slice",
            ("arena.array[count:] = kept", "arena.array = kept"),
            "`kept` has too few rows to be the whole arena. Store it in a slice of `arena.array`.",
        ),
    ],
)

POINTS = Check(
    "points",
    cases=[Case(tr_later("`points({rows})`.", rows=rows), rows) for rows in (1, 2, 3, 4, 0)],
    hints=[
        "Keep two variables: the total so far, and what the next row is worth.",
        "They start at 0 and 10. Loop `count` times, with `range(count)`.",
        "Each time around, add the worth to the total, and then double the worth.",
    ],
    mistakes=[
        Mistake(
            "no_doubling",
            ("worth * 2", "worth"),
            "Every row gets 10. Each further row is worth double the one before it.",
        ),
        Mistake(
            "adds_ten",
            ("worth * 2", "worth + 10"),
            "Your rows are worth 10, 20, 30, 40. They should double: 10, 20, 40, 80.",
        ),
        Mistake(
            "last_row_only",
            ("total + worth", "worth"),
            "That is what the last row is worth. Add up all the rows.",
        ),
        Mistake(
            "only_doubles",
            ("return total", "return worth"),
            "That is what one more row would be worth. Keep a total that starts at 0, "
            "add each row's worth to it, and return the total.",
        ),
        Mistake(
            "doubles_first",
            ("worth = 10", "worth = 20"),
            "Every result is twice too big. The first row is worth 10: doubling comes after it.",
        ),
        Mistake(
            "returns_early",
            ("    return total", "        return total"),
            "Only the first row counts. Return the total when every row has been added.",
        ),
    ],
)


def _landed(function: Any, world: World) -> dict[str, Any]:
    before = world.score
    function(world)
    if world.ended and world.score != before and str(before) in str(ending(world)):
        raise Wrong(tr("The last message shows the old score. Add the points before you spawn."))
    return {
        "score": world.score,
        tr_later("new piece at the top"): world.y == 0,
        tr_later("game over"): world.ended,
        "arena": world.arena,
    }


_MERGE = "merge(world.arena, world.piece, world.x, world.y)"
_SCORE = "world.score = world.score + points(sweep(world.arena))"
_SPAWN = "spawn(world)"
_TOP = "........ " * 4


def _land(*lines: str) -> str:
    return "\n    ".join(["def land(world):", *lines])


LAND = Check(
    "land",
    cases=[
        Case(story, scenes.world(rows, PIECES[name], x, y, score=40))
        for story, rows, name, x, y in [
            ("the piece fills no row.", _TOP + "........ 5555....", "O", 5, 4),
            ("the piece fills one row.", _TOP + "3....... 35555..4", "O", 5, 4),
            ("the piece fills two rows.", _TOP + "33441..4 35555..4", "O", 5, 4),
            (
                "the pile is nearly at the top, and the piece fills four rows.",
                "........ .2233441 .2236411 .7736641 .1773644 11.33555",
                "I",
                -1,
                1,
            ),
            ("the pile reaches the top.", "........ " * 2 + "...55... " * 4, "O", 3, 0),
            (
                "the piece fills a row, but the pile still reaches the top.",
                "...55... " * 4 + "...55... 355555..",
                "O",
                6,
                4,
            ),
        ]
    ],
    trial=_landed,
    board=scenes.world_picture,
    hints=[
        "Start from the old `land` at the top of the lesson. The new work goes between its lines.",
        "`sweep(world.arena)` deletes the rows and returns their count, so call it only once.",
        "Give that count to `points`, and add the result to `world.score`.",
    ],
    mistakes=[
        Mistake(
            "sweeps_first",
            _land(_SCORE, _MERGE, _SPAWN),
            "Full rows stay. Sweep after the merge, since no row is full before it.",
        ),
        Mistake(
            "spawns_first",
            _land(_MERGE, _SPAWN, _SCORE),
            "The new piece hits rows that are about to go, and the game ends. Spawn last.",
        ),
        Mistake(
            "sweeps_twice",
            _land(_MERGE, "sweep(world.arena)", _SCORE, _SPAWN),
            "The rows go, but the score stays. Add the points to `world.score`, and call `sweep` "
            "only once: a second call finds no full rows.",
        ),
        Mistake(
            "replaces_score",
            ("world.score + ", ""),
            "The old score is lost. Add the new points to `world.score`.",
        ),
        Mistake(
            "counts_rows",
            ("points(sweep(world.arena))", "sweep(world.arena)"),
            "That adds the number of rows. Give that number to `points` first.",
        ),
        Mistake("no_spawn", _land(_MERGE, _SCORE), "No new piece comes. End with `spawn(world)`."),
        Mistake(
            "never_ends",
            _land(_MERGE, _SCORE, "pick_piece(world)"),
            "The game goes on when the pile reaches the top. `spawn` tests for that.",
        ),
        Mistake(
            "board_height",
            _land(_MERGE, "sweep(world.arena)", "world.score += points(world.rows)", _SPAWN),
            "`world.rows` is the board's height. Give `points` the count that `sweep` returns.",
        ),
    ],
)

_TOWER = "5..22... 5..22... 5..66..3 5.66...3 11114.33"

WIPE_IF_STUCK = Check(
    "wipe_if_stuck",
    kind="further",
    cases=[
        Case(story, scenes.world(rows, PIECES["O"], x, 0, score=70))
        for story, rows, x in [
            ("blocks are in the new piece's way.", _TOWER, 3),
            ("the new piece fits beside the pile.", _TOWER, 5),
            ("the new piece fits, but cannot fall.", _TOWER, 6),
            ("the new piece is stuck in a tall arena.", ".22. " * 6, 1),
        ]
    ],
    watch=["arena", "score", "ended"],
    board=scenes.world_picture,
    hints=[
        "The test is the one in your `spawn`. Everything else goes under that `if`.",
        "`clear_row` empties one row. Call it for every `y` in `range(world.rows)`.",
    ],
    mistakes=[
        Mistake(
            "always_wipes",
            ("collides(world.arena, world.piece, world.x, world.y)", "True"),
            "The arena is wiped even when the piece fits. Ask `collides` first.",
        ),
        Mistake(
            "keeps_score",
            ("world.score = 0", "pass"),
            "The arena is empty, but the old score is left. Set `world.score` to 0.",
        ),
        Mistake(
            "always_loses_score",
            ("    world.score = 0", "world.score = 0"),
            "The score is lost even when the piece fits. That line goes under the `if` too.",
        ),
        Mistake(
            "only_sweeps",
            ("clear_row(world.arena, y)", "sweep(world.arena)"),
            "The pile is still there. Empty every row of `world.arena`, full or not.",
        ),
    ],
)
