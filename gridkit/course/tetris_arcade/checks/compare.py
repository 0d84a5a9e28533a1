"""The end of Part 6: converting between the two models, and comparing them."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.answers import PIECES
from gridkit.course.tetris_arcade.checks.cells import positions
from gridkit.course.tetris_arcade.checks.scenes import picture
from gridkit.grid import Grid
from gridkit.language import tr_later

FLIP_Y = Check(
    "flip_y",
    kind="further",
    cases=[
        Case("a J is at the top of 5 rows.", [(2, 0), (2, 1), (1, 2), (2, 2)], 5),
        Case("an O is on the floor of 20 rows.", [(4, 18), (5, 18), (4, 19), (5, 19)], 20),
        Case("the same O goes from y-up back to y-down.", [(4, 1), (5, 1), (4, 0), (5, 0)], 20),
    ],
    trial=lambda function, cells, rows: positions(function, cells, rows),
    hints=[
        "Build a new list, as `to_grid` does. x stays as it is.",
        "In the picture, a row's two numbers always add up to 4. What is that sum for any `rows`?",
        "The new y is `rows - 1 - y`.",
    ],
    mistakes=[
        Mistake(
            "off_by_one",
            ("rows - 1 - y", "rows - y"),
            "Every y is one too big. With 5 rows, the highest number is 4, which is `rows - 1`.",
        ),
        Mistake(
            "negative",
            ("rows - 1 - y", "-y"),
            "Your y goes below 0, under the floor. Count from the last row, `rows - 1`.",
        ),
        Mistake(
            "first_cell_only",
            ("    return flipped", "        return flipped"),
            "Only the first position comes back. The list is ready only after all of them.",
        ),
        Mistake(
            "five_rows",
            ("rows - 1 - y", "4 - y"),
            "That works for 5 rows only. Work the number out from `rows`.",
        ),
    ],
)

SAME_CELLS = Check(
    "same_cells",
    kind="further",
    cases=[
        Case(tr_later("{story} The dots are `cells`.", story=story), cells, PIECES["J"], 2, 1)
        for story, cells in {
            tr_later("both cover the same cells."): [(3, 1), (3, 2), (2, 3), (3, 3)],
            tr_later("they are the same cells, in another order."): [
                (3, 3),
                (2, 3),
                (3, 1),
                (3, 2),
            ],
            tr_later("one cell differs."): [(3, 1), (3, 2), (4, 3), (3, 3)],
            tr_later("the shape is the same, but the place is not."): [
                (1, 0),
                (1, 1),
                (0, 2),
                (1, 2),
            ],
            tr_later("one cell is missing."): [(3, 1), (3, 2), (2, 3)],
            tr_later("there is a cell too many."): [(3, 1), (3, 2), (2, 3), (3, 3), (4, 3)],
        }.items()
    ],
    board=lambda outcome, *args: picture(Grid(6, 5), *args) if outcome is None else None,
    hints=[
        "Loop over `blocks(piece, x, y)`. Each item has three numbers, and you want the first two.",
        "Collect those pairs in a list. Then compare `set(that_list)` with `set(cells)`.",
        "The loop starts `for block_x, block_y, value in blocks(piece, x, y):`. After it, "
        "return what `==` says about the two sets.",
    ],
    mistakes=[
        Mistake(
            "order_matters",
            ("set(covered) == set(cells)", "covered == cells"),
            "The same cells in another order count as different. Sets have no order.",
        ),
        Mistake(
            "keeps_value",
            ("append((block_x, block_y))", "append((block_x, block_y, _))"),
            "Nothing ever agrees. `blocks` gives three numbers for each block, and a cell has "
            "two. Leave out the value, and compare a set with a set.",
        ),
        Mistake(
            "other_way",
            (") == set", ") <= set"),
            "An extra cell goes unnoticed. Each model must have all the cells of the other.",
        ),
        Mistake(
            "one_way",
            (") == set", ") >= set"),
            "A missing cell goes unnoticed. Each model must have all the cells of the other.",
        ),
    ],
)
