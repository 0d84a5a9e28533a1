"""Part 3: full rows, one small function at a time."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.tetris_rules.checks import scenes
from gridkit.course.tetris_rules.checks.scenes import arena
from gridkit.language import tr_later

_GAPS = "...... 11.224 .55554 33661. 366111"
_PILE = "7..... 77..1. 555511 3.4412 334422"
_WIDE = "..1...... 111555522 3344.6622"

ROW_IS_FULL = Check(
    "row_is_full",
    cases=[
        Case("row 4 is full.", arena(_GAPS), 4),
        Case("row 0 is empty.", arena(_GAPS), 0),
        Case("row 1 has a gap in the middle.", arena(_GAPS), 1),
        Case("row 2 has a gap at the left end.", arena(_GAPS), 2),
        Case("row 3 has a gap at the right end.", arena(_GAPS), 3),
        Case("row 1 of a wider arena is full.", arena(_WIDE), 1),
        Case("column 0 is full, but row 0 is not.", arena("5... 5... 522. 522."), 0),
    ],
    board=scenes.arena_picture,
    hints=[
        "One empty cell is enough to say no. When do you know enough to say yes?",
        "Inside the loop: if `arena[x, y]` is 0, return `False`.",
        "`return True` goes after the loop, lined up with `for`.",
    ],
    mistakes=[
        Mistake(
            "first_cell_only",
            ("\n    return True", "\n        return True"),
            "It answers after the first cell. Only return `True` once the loop has seen them all.",
        ),
        Mistake(
            "any_block",
            "def row_is_full(arena, y):\n    return bool(arena.array[y].any())",
            "One block does not make a row full. Look for an empty cell instead.",
        ),
        Mistake(
            "ones_only",
            ("== 0", "!= 1"),
            "No row ever counts as full. A block is any number from 1 to 7, so compare with 0, "
            "and return `True` after the loop.",
        ),
        Mistake(
            "swapped",
            ("arena[x, y]", "arena[y, x]"),
            "A `Grid` takes x first: `arena[x, y]`. Only numpy arrays take the row first.",
        ),
    ],
)

CLEAR_ROW = Check(
    "clear_row",
    cases=[
        Case("it deleted row 2.", arena(_PILE), 2),
        Case("it deleted row 3, which is not full.", arena(_PILE), 3),
        Case("it deleted row 1 of a wider arena.", arena(_WIDE), 1),
        Case("it deleted the top row.", arena(_PILE), 0),
        Case("it deleted the bottom row.", arena(_PILE), 4),
    ],
    trial=scenes.changed,
    board=scenes.arena_picture,
    hints=[
        "Visit every x of the row, with the same loop as in `row_is_full`.",
        "Inside the loop, store 0 in `arena[x, y]`.",
    ],
    mistakes=[
        Mistake(
            "compares",
            ("= 0", "== 0"),
            "The arena has not changed. Store 0 in each cell, with one `=`. Two only compare.",
        ),
        Mistake(
            "whole_row",
            "def clear_row(arena, y):\n    arena[y] = 0",
            "A `Grid` changes one cell at a time. Loop over every `x`, and use `arena[x, y]`.",
        ),
        Mistake(
            "misses_last",
            ("arena.columns", "arena.columns - 1"),
            "The last cell is left. `range(arena.columns)` already stops at the last column.",
        ),
        Mistake(
            "counts_rows",
            ("arena.columns", "arena.rows"),
            "A row has one cell for each column, so loop over `range(arena.columns)`.",
        ),
    ],
)

MOVE_ROW_DOWN = Check(
    "move_row_down",
    cases=[
        Case("row 1 moves into an empty row.", arena("7..... 77..1. ...... 3.4412"), 1),
        Case("row 1 moves, and replaces the blocks in row 2.", arena(_PILE), 1),
        Case("the top row of a wider arena moves.", arena(_WIDE), 0),
    ],
    trial=scenes.changed,
    board=scenes.arena_picture,
    hints=[
        "The cell below `(x, y)` is `(x, y + 1)`. Copy each cell of the row there.",
        "The place that changes goes left of the `=`: `arena[x, y + 1] = arena[x, y]`.",
        "After the loop, `clear_row` can empty the old row.",
    ],
    mistakes=[
        Mistake(
            "copies",
            ("clear_row(arena, y)", "pass"),
            "The row is now there twice. After you copy it, empty row `y`.",
        ),
        Mistake(
            "moves_up", ("y + 1", "y - 1"), "That moves it up. y grows downward, so add 1 to it."
        ),
        Mistake(
            "clears_too_soon",
            ("    clear_row", "        clear_row"),
            "Only the first cell arrives, because the row is emptied inside the loop. "
            "Line `clear_row` up with `for`.",
        ),
        Mistake(
            "skips_gaps",
            ("= arena[x, y]", "= arena[x, y] or arena[x, y + 1]"),
            "Old blocks show through the gaps. Copy every cell, the zeros too.",
        ),
    ],
)

_UPWARD = "range(y - 1, -1, -1)"

CLOSE_GAP = Check(
    "close_gap",
    cases=[
        Case(story, arena(rows), y)
        for story, rows, y in [
            ("the gap is row 3.", "...... .1.... 111.22 ...... 3.4422", 3),
            ("the pile reaches the top row.", "7..... 77..1. .7.111 ...... 3.4422", 3),
            ("the gap is the bottom row.", "...... 3..... 3..22. 33.22. ......", 4),
            ("the gap is the top row, so nothing moves.", "...... .1.... 111.22", 0),
        ]
    ],
    trial=scenes.changed,
    board=scenes.arena_picture,
    hints=[
        "Call `move_row_down` once for each row above the gap. Which row has room to move first?",
        "The first row to move is `y - 1`, and the last is 0. A range stops before its end.",
        tr_later("Loop with `for row in {upward}:`, and move `row` down, not `y`.", upward=_UPWARD),
    ],
    mistakes=[
        Mistake(
            "top_first",
            (_UPWARD, "range(y)"),
            "Starting at the top, each row wipes out the one below before that has moved. "
            "Start next to the gap, and count down to 0.",
        ),
        Mistake(
            "misses_top",
            (_UPWARD, "range(y - 1, 0, -1)"),
            "Row 0 is left hanging. A range stops before its end, so to reach 0 it must end at -1.",
        ),
        Mistake(
            "moves_the_gap",
            (_UPWARD, "range(y, -1, -1)"),
            "The empty row moves too, and wipes out the row below it. Start at `y - 1`.",
        ),
        Mistake(
            "moves_y",
            ("(arena, row)", "(arena, y)"),
            "It moves the gap, row `y`, every time. Give `move_row_down` the loop's own variable.",
        ),
        Mistake(
            "no_step",
            (_UPWARD, "range(y - 1, -1)"),
            "Nothing moves. Does your loop run? A `range` counts down only with a step of -1.",
        ),
        Mistake(
            "one_row_low",
            (_UPWARD, "range(y, 0, -1)"),
            "Row `y` is the gap itself, and row 0 is missed. Start at `y - 1`, and end at -1.",
        ),
    ],
)

CLEAR_FULL_ROWS = Check(
    "clear_full_rows",
    cases=scenes.SWEEP_CASES,
    trial=scenes.swept,
    board=scenes.arena_picture,
    hints=[
        "Start a `count` at 0, and loop with `for y in range(arena.rows):`.",
        "If `row_is_full(arena, y)`, do three things: delete the row, close the gap, count it.",
        "The calls are `clear_row(arena, y)` and `close_gap(arena, y)`. "
        "`return count` goes after the loop.",
    ],
    mistakes=[
        Mistake(
            "no_count",
            ("return count", "pass"),
            "The arena is right. Now return how many rows were deleted.",
        ),
        Mistake(
            "leaves_gaps",
            ("close_gap(arena, y)", "pass"),
            "The rows above are left hanging. Call `close_gap` after each deletion.",
        ),
        Mistake(
            "not_deleted",
            ("clear_row(arena, y)", "pass"),
            "A full top row stays, since no row falls on it. Call `clear_row` before `close_gap`.",
        ),
        Mistake(
            "returns_early",
            ("    return count", "        return count"),
            "It stops after looking at one row. Return the count only when the loop is over.",
        ),
        Mistake(
            "bottom_first",
            ("range(arena.rows)", "range(arena.rows - 1, -1, -1)"),
            "Going up, a full row can fall into the place that you have looked at already. "
            "Go from the top row down.",
        ),
    ],
)
