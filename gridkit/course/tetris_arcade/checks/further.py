"""The optional steps: next piece, ghost, hard drop and bag."""

import contextlib
from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.errors import brief
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.tetris_arcade.answers import PIECES
from gridkit.course.tetris_arcade.checks.scenes import arena, fresh, picture, playing, world_picture
from gridkit.language import tr, tr_later


def _landed(waiting: str, rows: str = "........ ........ ........ .66..... 66......") -> World:
    """An S has landed in the corner, and the next piece is due."""
    return playing(rows, next=waiting, piece=PIECES["S"].copy(), y=3)


def _letter(value: Any, rule: str) -> str:
    if isinstance(value, str) and value in PIECES:
        return str(value)
    found = (
        tr("Yours is a function.")
        if callable(value)
        else tr("Yours is `{value}`.", value=brief(value))
    )
    tips = [tr("Does every way through your function end in a `return`?")] if value is None else []
    raise Wrong(" ".join([rule, found, *tips]))


def _spawned(function: Any, world: World) -> dict[str, Any]:
    later = _landed(world.next)
    function(world)
    if not isinstance(world.piece, np.ndarray):
        raise Wrong(tr("`world.piece` must be a matrix. Look the letter up in `PIECES`."))
    rule = tr('`world.next` must be one piece\'s letter, such as `"T"`.')
    letters = set()
    for _ in range(30):
        function(later)
        letters.add(_letter(later.next, rule))
    return {
        "piece": world.piece,
        "x": world.x,
        "y": world.y,
        "ended": world.ended,
        tr_later("world.next is picked anew"): len(letters) > 1,
    }


SPAWN_NEXT = Check(
    "spawn_next",
    kind="further",
    cases=[
        *(
            Case(tr_later("{letter} is waiting.", letter=letter), _landed(letter))
            for letter in "TIO"
        ),
        Case(
            "the waiting piece just fits, between two towers and above the pile.",
            _landed("O", "..5..5.. ..5..5.. ..5225.. .65225.. 66.22..."),
        ),
        Case(
            "there is no room for the waiting piece.",
            _landed("L", "........ ...22... ...22... .6622... 66.22..."),
        ),
    ],
    trial=_spawned,
    board=lambda outcome, world: (
        picture(world.arena) if outcome is None else world_picture(outcome, world)
    ),
    hints=[
        "It takes two lines, and their order matters: use `world.next` before you replace it.",
        "The first is `world.piece = PIECES[world.next].copy()`. The second calls `pick_letter`.",
    ],
    mistakes=[
        Mistake(
            "picks_first",
            ("    world.piece =", "    world.next = pick_letter(world)\n    world.piece ="),
            "The piece that comes is not the one that was shown. Use `world.next` first, "
            "and pick a new letter after that.",
        ),
        Mistake(
            "never_picks",
            ("world.next = pick", "pick"),
            "The same piece comes every time. `world.next` needs a new letter at each spawn.",
        ),
    ],
)

_PILE = "...... ...... ...... ...... ....55 ...... 33.... 33...."

LANDING_ROW = Check(
    "landing_row",
    kind="further",
    cases=[
        Case(story, arena(_PILE), PIECES[letter], x, y)
        for story, letter, x, y in [
            ("the way to the floor is clear.", "O", 2, 0),
            ("the piece is above the pile.", "T", 0, 0),
            ("the piece is above a ledge, with a gap under it.", "O", 4, 0),
            ("the piece is under the ledge.", "O", 4, 5),
            ("the piece is on the floor already.", "S", 2, 6),
        ]
    ],
    board=lambda outcome, grid, piece, x, y: picture(
        grid, (), piece, x, y if outcome is None else outcome
    ),
    seconds=0.5,
    hints=[
        "Use a `while` loop that adds 1 to `y`, and return `y` after it.",
        "Look before you step: go on `while not collides(arena, piece, x, y + 1):`.",
    ],
    mistakes=[
        Mistake(
            "one_too_low",
            ("x, y + 1)", "x, y)"),
            "That is the first row where the piece collides. You need the last one where it fits.",
        ),
        Mistake(
            "one_step",
            ("while not", "if not"),
            "The ghost goes down by one row only. It must go on until the next row collides.",
        ),
        Mistake(
            "never_falls",
            ("y = y + 1", "pass"),
            "The loop never ends. The y that it tests must grow by 1 each time around.",
            endless=True,
        ),
        Mistake(
            "from_the_top",
            ("    while", "    y = 0\n    while"),
            "The ghost is above the piece. Start from the `y` that you are given, not from 0.",
        ),
        Mistake(
            "no_not",
            ("while not", "while"),
            "The test is the wrong way around. Go down while the next row does `not` collide.",
            endless=True,
        ),
        Mistake(
            "distance",
            """
            def landing_row(arena, piece, x, y):
                rows = 0
                while not collides(arena, piece, x, y + rows + 1):
                    rows = rows + 1
                return rows
            """,
            "That is how far the piece falls. The step asks for the row where it comes to rest.",
        ),
    ],
)


_SKIPPED = tr_later(
    "Two new pieces come, so one is skipped. Landing a piece spawns the next already."
)


def _dropped(function: Any, world: World) -> dict[str, Any]:
    """Which piece comes next is the learner's own affair, but only one may come."""
    space = getattr(function, "__globals__", {})
    spaces = [space, getattr(space.get("land"), "__globals__", {})]
    spawn: Any = space.get("spawn")
    dealt: list[None] = []
    with contextlib.ExitStack() as stack:
        for one in (one for one in spaces if "spawn" in one):
            stack.callback(one.update, spawn=one["spawn"])
            one["spawn"] = lambda world: dealt.append(spawn(world))
        function(world)
    if len(dealt) > 1:
        raise Wrong(tr(_SKIPPED))
    return {"arena": world.arena, "score": world.score, "y": world.y}


HARD_DROP = Check(
    "hard_drop",
    kind="further",
    cases=[
        Case("the way to the floor is clear.", playing(_PILE, piece=PIECES["O"], x=2, next="L")),
        Case("the piece is above the pile.", playing(_PILE, piece=PIECES["T"], y=1, next="L")),
        Case(
            "the piece has slid in under a ledge.",
            playing(
                "...... ...... 555... ...... ...... ...... ......",
                piece=PIECES["O"],
                x=0,
                y=3,
                next="L",
            ),
        ),
        Case(
            "the piece will fill a row.",
            playing(
                "...... ...... ...... ...... ...... 5555..", piece=PIECES["O"], x=4, y=1, next="L"
            ),
        ),
    ],
    watch=["arena", "score", "y"],
    trial=_dropped,
    board=lambda outcome, world: (
        world_picture(None, world) if outcome is None or world.y else picture(world.arena)
    ),
    hints=[
        "First store the answer of `landing_row` in `world.y`.",
        "Now the piece cannot fall any further. What does `drop(world)` do with such a piece?",
    ],
    mistakes=[
        Mistake(
            "does_not_land",
            ("    drop(world)", ""),
            "The piece is at the bottom, but has not settled. One more `drop(world)` lands it.",
        ),
        Mistake(
            "not_stored",
            ("world.y = landing", "landing"),
            "The piece falls by one row only. Store the landing row in `world.y`.",
        ),
        Mistake(
            "lands_in_the_air",
            "def hard_drop(world):\n    land(world)",
            "The piece settles in the air. `landing_row` only finds the row: store its answer "
            "in `world.y` before the piece lands.",
        ),
        Mistake(
            "merges_only",
            ("    drop(world)", "    merge(world.arena, world.piece, world.x, world.y)"),
            "Landing is more than merging: it sweeps, scores and spawns too. Call `drop(world)`.",
        ),
        Mistake(
            "spawns_twice",
            ("    drop(world)", "    land(world)\n    spawn(world)"),
            _SKIPPED,
        ),
    ],
)


def _dealt(function: Any, world: World) -> dict[str, Any]:
    left = sorted(world.bag)
    rule = tr('The answer must be one piece\'s letter, such as `"T"`.')
    letters = [_letter(function(world), rule) for _ in range(len(left) + 42)]
    bags = [tuple(letters[first : first + 7]) for first in range(len(left), len(letters), 7)]
    return {
        tr_later("the old bag is used up first"): sorted(letters[: len(left)]) == left,
        tr_later("each new bag has all seven"): all(set(bag) == set(PIECES) for bag in bags),
        tr_later("the order changes"): len(set(bags)) > 1,
    }


NEXT_FROM_BAG = Check(
    "next_from_bag",
    kind="further",
    cases=[
        Case("it began with an empty bag, and took 42 letters.", fresh(8, 5, next="T", bag=[])),
        Case(
            "it began with three letters in the bag, and took 45.",
            fresh(8, 5, next="T", bag=list("SIZ")),
        ),
    ],
    trial=_dealt,
    hints=[
        "Start with `if len(world.bag) == 0:`. Filling and shuffling both go inside the `if`.",
        "`world.random.shuffle(world.bag)` goes on a line of its own, with no `=`.",
        "After the `if`, `return world.bag.pop()` takes a letter out and hands it over.",
    ],
    mistakes=[
        Mistake(
            "not_shuffled",
            ("        world.random.shuffle(world.bag)\n", ""),
            "Every bag comes in the same order. Shuffle it after you fill it.",
        ),
        Mistake(
            "stores_shuffle",
            ("world.random.shuffle", "world.bag = world.random.shuffle"),
            "`shuffle` changes the list and gives back `None`. Write it on its own, with no `=`.",
        ),
        Mistake(
            "always_refills",
            ("len(world.bag) == 0", "True"),
            "Letters come again too soon. Take each one out with `pop`, and fill the bag only "
            "when it is empty.",
        ),
    ],
)
