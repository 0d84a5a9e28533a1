"""Part 1: tiles, mines and marks."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.course.folder import Check
from gridkit.course.minesweeper.answers import HIDDEN, MARKED, MINE, NUMBER
from gridkit.course.minesweeper.checks import scenes
from gridkit.grid import Grid
from gridkit.language import tr


def _kind(function: Any, tile: int) -> Any:
    kind = function(tile)
    if isinstance(kind, str):
        raise Wrong(tr('Write the names with no quotes: `MARKED` is 2, but `"MARKED"` is text.'))
    return kind


AFTER_RIGHT_CLICK = Check(
    "after_right_click",
    cases=[
        Case("a right click on a `HIDDEN` tile (0).", HIDDEN),
        Case("a right click on a `MARKED` tile (2).", MARKED),
        Case("a right click on a `NUMBER` tile (1).", NUMBER),
        Case("a right click on a `MINE` tile (3).", MINE),
    ],
    trial=_kind,
    hints=[
        "Say it in words first. What is a marked tile once its mark is taken off?",
        "The second comment needs an `if` like the first one, the other way around.",
        "A tile that stays as it is still needs an answer. End with `return tile`.",
    ],
    mistakes=[
        Mistake(
            "forgets_open",
            ("    return tile", ""),
            "Marking works, but an open tile gives `None`. It stays as it is, so return `tile`.",
        ),
        Mistake(
            "hides_open",
            ("return tile", "return HIDDEN"),
            "A right click hides an open tile again. Only a marked tile becomes hidden.",
        ),
        Mistake(
            "always_number",
            ("return tile", "return NUMBER"),
            "A mine turns into a number. Return `tile` itself, whichever kind it is.",
        ),
        Mistake(
            "stays_marked",
            ("return HIDDEN", "return MARKED"),
            "The flag never comes off. A marked tile becomes `HIDDEN` again.",
        ),
    ],
)


def _found(function: Any, grid: Grid, value: int) -> Any:
    before = grid.copy()
    found = function(grid, value)
    if grid != before:
        raise Wrong(tr("Your function changes the grid. It should only look: compare with `==`."))
    if found is not None and not hasattr(found, "__len__"):
        found = repr(found)  # the game asks for its len()
    return scenes.positions(found)


def _found_picture(found: Any, grid: Grid, _value: int) -> Any:
    size = grid.columns, grid.rows
    return scenes.picture(make_world(*size, status=grid, mines=Grid(*size)), found or ())


_MIXED = Grid.from_text(".2.11\n...11\n3..2.")
_BIG = Grid.from_text("2" + "." * 16 + ("\n" + "." * 17) * 10 + "\n" + "." * 16 + "2")

FIND_ALL = Check(
    "find_all",
    cases=[
        Case("finding the marked tiles (2).", _MIXED, MARKED),
        Case("finding the number tiles (1).", _MIXED, NUMBER),
        Case("finding the hidden tiles (0).", _MIXED, HIDDEN),
        Case("finding the mines (3), when none is showing.", Grid(5, 3), MINE),
        Case("finding the marked tiles (2) of a big board.", _BIG, MARKED),
    ],
    trial=_found,
    board=_found_picture,
    hints=[
        "One loop visits the whole grid: `for x, y in grid:`",
        "Inside the loop, compare `grid[x, y]` with `value`.",
        "If they are equal, `found.append((x, y))`. The pair has its own brackets.",
    ],
    mistakes=[
        Mistake(
            "first_only",
            ("found.append((x, y))", "return [(x, y)]"),
            "It stops at the first tile that it finds. Return after the loop has finished.",
        ),
        Mistake(
            "returns_in_if",
            ("    return found", "            return found"),
            "It stops at the first tile that it finds. Line `return found` up with `for`, "
            "so that it runs after the loop.",
        ),
        Mistake(
            "always_marked",
            ("== value", "== MARKED"),
            "It always finds the marked tiles. Compare with `value`, so that it finds any kind.",
        ),
        Mistake(
            "compares_position",
            ("grid[x, y] ==", "(x, y) =="),
            "It finds nothing. `(x, y)` is the position; what is stored there is `grid[x, y]`.",
        ),
        Mistake(
            "two_arguments",
            ("append((x, y))", "append(x, y)"),
            "`append` takes one thing, and a pair has its own brackets: `found.append((x, y))`.",
        ),
    ],
)

_FLAGS = "    draw_flags(screen, find_all(status, MARKED))\n"

DRAW_TILES = Check(
    "draw_tiles",
    cases=[
        Case("a board of hidden tiles.", Grid(3, 2)),
        Case("a board with one tile of each other kind.", Grid.from_text("..1\n23.")),
        Case("a taller board, with two flags and two mines.", Grid.from_text("..\n32\n21\n13")),
    ],
    trial=scenes.tiles_drawn,
    board=lambda found, status: _found_picture(None, status, 0) if found is None else None,
    hints=[
        "Begin with `for x, y in status:`. The kind of that tile is `status[x, y]`.",
        "A kind's color is `COLORS[kind]`. Give that to `screen.cell`, inside the loop.",
        "After the loop, write `draw_flags(screen, find_all(status, MARKED))`. "
        "The mines need a line like it.",
    ],
    mistakes=[
        Mistake(
            "one_color",
            ("COLORS[status[x, y]]", "COLORS[HIDDEN]"),
            "Every tile looks hidden. Look up each tile's own kind, `status[x, y]`, in `COLORS`.",
        ),
        Mistake(
            "kind_as_color",
            ("COLORS[status[x, y]]", "status[x, y]"),
            "`status[x, y]` is a kind, which is a number. Look up its color in `COLORS`.",
        ),
        Mistake(
            "no_outline",
            (', outline="slategray"', ""),
            'The tiles run together. Add `outline="slategray"` after the color.',
        ),
        Mistake(
            "no_flags",
            (_FLAGS, ""),
            "No flags show. Call `draw_flags` after the loop, so that no tile covers them.",
        ),
        Mistake(
            "no_mines",
            ("draw_mines(screen, find_all(status, MINE))", "pass"),
            "No mines show. After the loop, give `draw_mines` the list of `MINE` tiles.",
        ),
        Mistake(
            "flags_everywhere",
            ("find_all(status, MARKED)", "status"),
            "Every tile gets a flag. Give `draw_flags` only the marked tiles, from `find_all`.",
        ),
    ],
)

PLACE_MINES = Check(
    "place_mines",
    cases=[
        Case(
            story,
            make_world(*size, mine_count=count, mines_left=count),
            count,
        )
        for story, size, count in [
            ("80 games with 3 mines, noting every tile that ever had a mine.", (4, 3), 3),
            (
                "80 games with 5 mines on 6 tiles, noting every tile that ever had a mine.",
                (2, 3),
                5,
            ),
            ("80 games with no mines, noting every tile that ever had a mine.", (4, 3), 0),
        ]
    ],
    trial=scenes.mine_fields,
    board=scenes.fields_picture,
    hints=[
        "`list(mines)` is a list of every position. Which tool picks several different items?",
        "`world.random.sample(list(mines), count)` gives a list of positions. Loop over it.",
        "In the loop, take each position apart into `x` and `y`, and set `mines[x, y] = True`.",
    ],
    mistakes=[
        Mistake(
            "not_random",
            ("world.random.sample(list(mines), count)", "list(mines)[:count]"),
            "The mines are in the same places in every game. Pick with `world.random.sample`.",
        ),
        Mistake(
            "compares",
            ("] = True", "] == True"),
            "No mine is placed. Store one with `mines[x, y] = True`: one `=` stores, two compare.",
        ),
        Mistake(
            "always_ten",
            ("list(mines), count", "list(mines), 10"),
            "It always picks 10 positions. Pick `count` of them.",
        ),
        Mistake(
            "samples_grid",
            ("list(mines)", "mines"),
            "`sample` needs a list to pick from. `list(mines)` is the list of positions.",
        ),
    ],
)

MARK = Check(
    "mark",
    cases=[
        Case(story, scenes.scene(text, is_counted=False), x, y)
        for story, text, x, y in [
            ("a right click on a hidden mine.", "##*# #### *###", 2, 0),
            ("a right click on a hidden tile with no mine.", "##F# #### *###", 1, 2),
            ("a right click on a marked tile.", "##F# #### *f##", 1, 2),
            ("a right click on an open tile.", "##F# #.## *###", 1, 1),
            ("a right click on an open tile, with no flags yet.", "##*# #.## *###", 1, 1),
            ("a right click in a game with three mines.", "##F* #### *###", 3, 2),
            ("a flag comes off, in a game with four mines.", "*#F* #### *###", 2, 0),
            ("a right click in the corner of a bigger board.", "##*## ##### *#### ####F", 0, 0),
            ("a third mark, with only two mines.", "##F# #### *f##", 0, 1),
        ]
    ],
    watch=["status", "mines_left"],
    board=scenes.world_picture,
    hints=[
        "Two lines are enough. The first uses `after_right_click`, and the second `find_all`.",
        "Give `world.status[x, y]` to `after_right_click`, and store the answer in the same place.",
        "The number of flags is `len(find_all(world.status, MARKED))`. "
        "Subtract it from `world.mine_count`.",
    ],
    mistakes=[
        Mistake(
            "not_stored",
            ("world.status[x, y] = after", "after"),
            "The tile does not change. `after_right_click` only returns the new kind, "
            "which must be stored in `world.status[x, y]`.",
        ),
        Mistake(
            "no_counter",
            ("world.mines_left =", "mines_left ="),
            "The flag works, but the counter misses this click. Change the tile first, then "
            "count the flags, and store the result in `world.mines_left`.",
        ),
        Mistake(
            "subtracts_again",
            ("= world.mine_count", "= world.mines_left"),
            "The old marks are subtracted again at each click. Start from `world.mine_count`.",
        ),
        Mistake(
            "always_down",
            ("world.mine_count - len(find_all(world.status, MARKED))", "world.mines_left - 1"),
            "The counter goes down at every right click, even one that takes a flag off. "
            "Count the flags with `find_all`.",
        ),
        Mistake(
            "no_len",
            ("len(find_all(world.status, MARKED))", "find_all(world.status, MARKED)"),
            "`find_all` gives a list of positions, and the counter needs a number. "
            "`len` tells you how long a list is.",
        ),
        Mistake(
            "always_ten",
            ("world.mine_count", "10"),
            "Not every game has 10 mines. Start from `world.mine_count`.",
        ),
        Mistake(
            "stops_at_zero",
            ("MARKED))", "MARKED))\n    world.mines_left = max(0, world.mines_left)"),
            "Let the counter go below zero. That tells the player that some mark is wrong.",
        ),
    ],
)
