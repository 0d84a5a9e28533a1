"""Part 5: the bug hunts. Each is a sweep in slow motion, which looks at one row a tick."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.frame import Frame
from gridkit.core.world import World
from gridkit.course.folder import Check, starter
from gridkit.course.tetris_rules.checks import scenes
from gridkit.grid import Grid
from gridkit.language import tr


def _case(story: str, rows: str) -> Case:
    arena = scenes.arena(rows)
    return Case(story, make_world(arena.columns, arena.rows, arena=arena, row=arena.rows - 1))


def _scan(function: Any, world: World) -> Grid:
    arena: Grid = world.arena
    for _ in range(50):
        function(world)
        if world.ended:
            return arena
    raise Wrong(tr("After 50 ticks the sweep has not ended. It must move up, and end after row 0."))


def _picture(_outcome: Any, world: World) -> Frame:
    return scenes.picture(world.arena)


_ERASE = starter("tetris_rules", "erase_tick")

ERASE_TICK = Check(
    "erase_tick",
    kind="bug hunt",
    cases=[
        _case("a whole sweep, with two full rows low down.", "...... .1.... 111422 3..422 335555"),
        _case("a whole sweep, with a full top row.", "555522 1...22 114466 1.466."),
        _case("a whole sweep, with blocks in a top row that is not full.", "55.... 114422 1.466."),
    ],
    trial=_scan,
    board=_picture,
    hints=[
        "Step slowly, and read `world.row` above the board. Which row is never looked at?",
        "The sweep ends as soon as `world.row` reaches 0, before that row has had its turn.",
        "End it when `world.row` has gone past the top: when it is less than 0.",
    ],
    mistakes=[
        Mistake(
            "still_stops_early",
            _ERASE,
            "The sweep still ends before it has looked at row 0. End it one tick later.",
        ),
        Mistake(
            "never_stops",
            ("world.row < 0", "False"),
            "Now the sweep runs off the top of the arena. It must end once row 0 is done.",
        ),
    ],
)

_COLLAPSE = starter("tetris_rules", "collapse_tick")

COLLAPSE_TICK = Check(
    "collapse_tick",
    kind="bug hunt",
    cases=[
        _case("a whole sweep, with one full row.", "...... .1.... 111.22 334422"),
        _case("a whole sweep, with two full rows that touch.", "7..... 77..1. 555511 334412"),
        _case("a whole sweep, with four full rows.", "1..... 112245 132245 336645 366445 7.77.."),
        _case("a whole sweep, with a full top row.", "555522 1...22 11...."),
    ],
    trial=_scan,
    board=_picture,
    hints=[
        "Step until a row is deleted. What has fallen into its place, and where is the marker?",
        "After a deletion, the same row number must be looked at again.",
        "Move up only when the row was not full: put that line under an `else:`.",
    ],
    mistakes=[
        Mistake(
            "still_skips",
            _COLLAPSE,
            "After a deletion the sweep still moves on, and misses the row that fell into the gap.",
        ),
        Mistake(
            "never_moves",
            ("    else:\n", ""),
            "Now the sweep gets stuck at a row that is not full. That is when it should move up.",
        ),
        Mistake(
            "nothing_falls",
            ("close_gap(world.arena, world.row)", "pass"),
            "The full rows go, but the rows above must still fall. Keep `close_gap`.",
        ),
    ],
)
