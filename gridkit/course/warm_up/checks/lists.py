"""Part 2: lists and functions."""

from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.core.frame import Frame
from gridkit.course.folder import Check
from gridkit.course.warm_up.checks.scenes import filled, night, one_cell, picture, shown_in
from gridkit.language import tr_later

_BEDS = [
    Case(tr_later("`flowers` is `{bed}`.", bed=bed), bed) for bed in ([2, 5, 9], [7, 0, 11, 3], [4])
]

DRAW_FLOWERS = Check(
    "draw_flowers",
    cases=_BEDS,
    trial=lambda function, flowers: filled(function, flowers),
    board=shown_in("hotpink"),
    hints=[
        "The list is made for you, so you need only the loop and its line. It needs no `range`.",
        "`for x in flowers:` makes `x` each of the list's numbers in turn.",
        "Under the `for` line, indented, draw a cell at `x, 8`.",
    ],
    mistakes=[
        Mistake(
            "counts",
            ("in flowers", "in range(len(flowers))"),
            "The flowers are in columns 0, 1, 2 and so on. Use the numbers that are in the list.",
        ),
        Mistake(
            "range_of_list",
            ("in flowers", "in range(flowers)"),
            "`range` needs a number. To visit a list's items, put the list itself after `in`.",
        ),
        Mistake(
            "whole_list",
            ("(x, 8", "(flowers, 8"),
            "`screen.cell` gets the whole list. It needs one number, the loop's variable.",
        ),
        Mistake(
            "own_list",
            ("in flowers", "in [2, 5, 9]"),
            "The flowers are always in the same places. Use the list that you are given.",
        ),
        Mistake(
            "a_column",
            ("x, 8", "8, x"),
            "The flowers are in one column. The list's numbers say how far across, so they are x.",
        ),
    ],
)

DRAW_FIREFLY = Check(
    "draw_firefly",
    cases=_BEDS,
    trial=lambda function, flowers: one_cell(function, flowers),
    board=shown_in("greenyellow"),
    hints=[
        "You need one item, so you need no loop. In the picture, which index does the first have?",
        "`x = flowers[0]` gets the first flower's column. Then draw a cell at `x, 4`.",
    ],
    mistakes=[
        Mistake(
            "second",
            ("[0]", "[1]"),
            "The firefly is over the second flower. Indexes count from 0.",
        ),
        Mistake(
            "stays",
            ("flowers[0]", "2"),
            "The firefly is always in column 2. Get its column from the list, which can change.",
        ),
        Mistake(
            "the_index",
            ("flowers[0]", "0"),
            "The firefly is in column 0. That is the first item's index. You need the item itself.",
        ),
        Mistake("too_low", ("x, 4", "x, 6"), "The column is right. The firefly's row is 4."),
    ],
)

PLANT = Check(
    "plant",
    cases=[
        Case("a click in column 7.", night(), 7),
        Case("a click in column 1, after one in column 7.", night(flowers=[2, 5, 9, 7]), 1),
        Case("the first flower of all, in column 0.", night(flowers=[]), 0),
    ],
    watch=["flowers"],
    board=lambda _outcome, world, _x: picture([(x, 8) for x in world.flowers], "hotpink"),
    hints=[
        "You need one line, like the example's second. Your list is called `world.flowers`.",
        "Write the list's name, then `.append`, then the new item in round brackets.",
    ],
    mistakes=[
        Mistake(
            "stores_none",
            ("world.flowers.", "world.flowers = world.flowers."),
            "The list is gone: `world.flowers` is now `None`. `append` changes the list and gives "
            "nothing back, so there is nothing to store.",
        ),
        Mistake(
            "square_brackets",
            ("(x)", "[x]"),
            "`append` takes its item in round brackets.",
        ),
        Mistake(
            "replaces",
            (".append(x)", " = [x]"),
            "The old flowers are gone. Add to the list that is already there.",
        ),
        Mistake(
            "quoted",
            ("(x)", '("x")'),
            "That adds the letter x. A variable's name has no quotes.",
        ),
        Mistake(
            "under_hero",
            ("(x)", "(world.x)"),
            "That plants in the hero's column, `world.x`. The column that was clicked is `x`.",
        ),
    ],
)

DRAW_WOODS = Check(
    "draw_woods",
    cases=[Case(tr_later("`x` is {x}.", x=x), x) for x in (3, 6)],
    trial=lambda function, x: filled(function, x),
    board=shown_in("seagreen"),
    hints=[
        "A call is the function's name and its values in brackets. It has no `def` and no `:`.",
        "The first tree is `draw_tree(screen, x)`.",
        "The second line is the same, with `x + 4` in place of `x`.",
    ],
    mistakes=[
        Mistake(
            "one_tree",
            ("x + 4", "x"),
            "There is only one tree. The second needs a call with its own column, 4 more than `x`.",
        ),
        Mistake(
            "no_screen",
            ("tree(screen, ", "tree("),
            "`draw_tree` has two parameters, so a call needs two values: `screen`, then a column.",
        ),
        Mistake(
            "column_four",
            ("x + 4", "4"),
            "The second tree is always in column 4. It should be 4 columns to the right of `x`.",
        ),
        Mistake(
            "fixed",
            ("x)\n    draw_tree(screen, x + 4)", "3)\n    draw_tree(screen, 7)"),
            "The trees are always in columns 3 and 7. Work out their places from `x`.",
        ),
    ],
)


def _chicks(columns: Any, x: int) -> Frame:
    if columns is None:
        return picture([(x, 6), (x, 7)], "tomato")
    return picture([(column, 7) for column in columns], "gold")


OPPOSITE = Check(
    "opposite",
    cases=[Case(tr_later("the hero is in column {x}.", x=x), x) for x in (2, 0, 11, 7)],
    hints=[
        "Add the two numbers in each column of the table. What do you get every time?",
        "They always make 11. So take `x` away from 11.",
        "Write `return`, a space, and then that subtraction.",
    ],
    mistakes=[
        Mistake(
            "backwards",
            ("11 - x", "x - 11"),
            "The answer is below zero. The subtraction is the wrong way round.",
        ),
        Mistake(
            "twelve",
            ("11", "12"),
            "The ghost is one column too far right. The last of the 12 columns is number 11.",
        ),
    ],
)

BEHIND = Check(
    "behind",
    cases=[Case(tr_later("the hero is in column {x}.", x=x), x) for x in (5, 9, 3, 1)],
    board=_chicks,
    hints=[
        "`behind(5)` should give `[4, 3, 2]`. How do you get each of those from `x`?",
        "The nearest column on the left is `x - 1`.",
        "Begin with `return [x - 1, ` and add two more items and the closing `]`.",
    ],
    mistakes=[
        Mistake("in_front", ("-", "+"), "The chicks are on the right. Going left makes x smaller."),
        Mistake(
            "on_the_hero",
            ("x - 1, x - 2, x - 3", "x, x - 1, x - 2"),
            "The first chick is on top of the hero. It belongs one column to the left.",
        ),
        Mistake(
            "farthest_first",
            ("x - 1, x - 2, x - 3", "x - 3, x - 2, x - 1"),
            "The columns are right, but the nearest must come first.",
        ),
        Mistake("two", (", x - 3", ""), "That is two chicks. The list needs three items."),
    ],
)
