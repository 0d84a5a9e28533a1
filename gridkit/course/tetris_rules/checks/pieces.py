"""Part 2: the seven pieces, a random one, and the end of the game."""

from typing import Any

import numpy as np

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.core.frame import Frame
from gridkit.core.world import World, ending
from gridkit.course.folder import Check
from gridkit.course.tetris_rules.answers import PIECES
from gridkit.course.tetris_rules.checks import scenes
from gridkit.course.tools import Piece
from gridkit.grid import Grid
from gridkit.language import tr, tr_later

_NAMES = {str(piece.tolist()): name for name, piece in PIECES.items()}


def _fresh(function: Any, name: str) -> Piece | None:
    try:
        piece = function(name)
    except KeyError as error:
        if error.args != (name,):
            raise
        raise Wrong(
            tr(
                '`PIECES` has no `"{name}"` yet. Add a line for it, with a capital letter.',
                name=name,
            )
        ) from None
    if piece is None:
        return None
    if np.shares_memory(scenes.as_piece(piece), function(name)):
        raise Wrong(tr("That is the very array that `PIECES` holds. Return a `.copy()` of it."))
    return scenes.as_piece(piece)


NEW_PIECE = Check(
    "new_piece",
    above="PIECES",
    cases=[Case(tr_later('`new_piece("{name}")`.', name=name), name) for name in PIECES],
    trial=_fresh,
    board=lambda piece, _: None if piece is None else scenes.picture(piece),
    hints=[
        '`name` is a letter, such as `"L"`. How do you get its array out of a dictionary?',
        "`PIECES[name]` is the original array. The prediction above shows how to copy one.",
        "In `new_piece`, look up `PIECES[name]`, and return its `.copy()`.",
    ],
    mistakes=[
        Mistake(
            "no_copy",
            (".copy()", ""),
            "`new_piece` hands out the very array that `PIECES` holds. Return a `.copy()` of it.",
        ),
        Mistake(
            "copy_not_called",
            (".copy()", ".copy"),
            "`copy` needs its round brackets to do its work: `.copy()`.",
        ),
        Mistake(
            "copies_the_name",
            ("PIECES[name].copy()", "name.copy()"),
            "`name` is only a letter. Look its array up in `PIECES`, and copy that.",
        ),
        Mistake(
            "all_ones",
            (".copy()", '.clip(0, 1 if name in "JISZ" else 7)'),
            "The shapes are right. Now give each its own number: J is 4, I is 5, S is 6, Z is 7.",
        ),
        Mistake(
            "mirrored_j",
            ("[4, 4, 0]", "[0, 4, 4]"),
            "Your J has the shape of the L. The foot of the J points left.",
        ),
        Mistake(
            "swapped_s_and_z",
            (".copy()", '[:, :: -1 if name in "SZ" else 1].copy()'),
            "S and Z have each other's shapes. The top row of the S is on the right.",
        ),
    ],
)


def _picks(function: Any, world: World) -> dict[str, Any]:
    """Where each piece starts. In 150 fair picks, one of seven is missed once in 10⁹."""
    places: dict[str, Any] = {}
    for _ in range(150):
        world.piece, world.x, world.y = None, 0, 3
        function(world)
        if world.piece is None:
            raise Wrong(tr("Store the new piece in `world.piece`."))
        if isinstance(world.piece, str):
            raise Wrong(
                tr("`world.piece` holds a name. Give the name to `new_piece` for its array.")
            )
        # A learner may have added pieces of their own.
        name = _NAMES.get(str(scenes.as_piece(world.piece).astype(int).tolist()))
        if name and places.setdefault(name, (world.x, world.y)) != (world.x, world.y):
            raise Wrong(tr("The same piece starts in different places. Only the name is random."))
    if len(places) == 1:
        raise Wrong(tr("It is the same piece every time. Pick a name with `world.random.choice`."))
    return {
        tr_later("(x, y) of {name}", name=name): places[name] for name in PIECES if name in places
    }


def _picks_picture(places: Any, world: World) -> Frame:
    empty = Grid(world.columns, world.rows)
    if "(x, y) of T" not in (places or {}):
        return scenes.picture(empty)
    return scenes.picture(empty, PIECES["T"], *places["(x, y) of T"])


_CENTER = "(world.columns - len(world.piece)) // 2"

PICK_PIECE = Check(
    "pick_piece",
    cases=[
        Case(
            tr_later("it picked 150 pieces on a board of {columns} columns.", columns=columns),
            make_world(columns, 5, arena=Grid(columns, 5), score=0, wait=0),
        )
        for columns in (12, 9)
    ],
    trial=_picks,
    board=_picks_picture,
    hints=[
        "Begin with `name = world.random.choice(list(PIECES))`, and give that to `new_piece`.",
        "A piece of width 3 leaves 9 of 12 columns spare, and 4 of them go on its left.",
        "The spare columns are `world.columns - len(world.piece)`. Halve that with `//`.",
    ],
    mistakes=[
        Mistake(
            "choice_of_dictionary",
            ("list(PIECES)", "PIECES"),
            "`choice` needs a list, and `PIECES` is a dictionary. Use `list(PIECES)`.",
        ),
        Mistake(
            "corner_centered",
            (_CENTER, "world.columns // 2"),
            "That centers the piece's left edge. Take the piece's width away before you halve.",
        ),
        Mistake(
            "no_brackets",
            (_CENTER, "world.columns - len(world.piece) // 2"),
            "Python divides before it subtracts. Put round brackets around the subtraction.",
        ),
        Mistake(
            "halves_apart",
            (_CENTER, "world.columns // 2 - len(world.piece) // 2"),
            "Halving the two widths apart can round the wrong way. Subtract first, then halve.",
        ),
        Mistake(
            "fraction", ("//", "/"), "A piece cannot start at half a column. Divide with `//`."
        ),
        Mistake(
            "fixed_place",
            (_CENTER, "4"),
            "Pieces and boards come in different widths. Work `world.x` out from both.",
        ),
        Mistake("stays_low", ("world.y = 0", "pass"), "Start at the top: set `world.y` too."),
    ],
)


def _spawns(function: Any, world: World) -> dict[str, Any]:
    """Many games, since the piece is random. The last one is left in `world` to be shown."""
    old = vars(world).copy()
    endings, shapes = set(), set()
    for seed in range(20):
        game = make_world(world.columns, world.rows, seed=seed, **old)
        function(game)
        if game.y != 0:
            raise Wrong(
                tr("No new piece is at the top. Call `pick_piece(world)` first, every time.")
            )
        if game.ended and str(old["score"]) not in str(ending(game)):
            raise Wrong(tr("Put `world.score` in the message. An f-string needs its `f` in front."))
        endings.add(game.ended)
        shapes.add(str(game.piece.tolist()))
        vars(world).update(vars(game))
    if len(shapes) == 1:
        raise Wrong(tr("It is the same piece every time. Call `pick_piece`, not `place_t`."))
    return {
        tr_later("game over"): tr_later("for some pieces") if len(endings) > 1 else endings.pop()
    }


_HIT = "collides(world.arena, world.piece, world.x, world.y)"
_END = 'world.end(f"Game over! Score: {world.score}")'

SPAWN = Check(
    "spawn",
    cases=[
        Case(story, scenes.world(f"{rows} 22...5.. 22...5..", PIECES["O"], 0, 4, score=730))
        for story, rows in {
            "there is room at the top.": "........ ........ ........ ........",
            "blocks are in the new piece's way.": "........ ..5555.. ...66... ..66....",
            "a tower at the side is in nobody's way.": "5....... 5....... 5....... 5.......",
        }.items()
    ]
    + [
        Case(
            "the new piece fits, but the long one cannot fall.",
            scenes.world("........ " * 4 + "22.33... 22.3....", PIECES["O"], 0, 4, score=730),
        )
    ],
    trial=_spawns,
    board=scenes.world_picture,
    hints=[
        "First call `pick_piece(world)`. Then ask whether that piece fits where it is.",
        tr_later("`{hit}` is `True` if it does not fit.", hit=_HIT),
        "Under that `if`, call `world.end` with an f-string that has `{world.score}` in it.",
    ],
    mistakes=[
        Mistake(
            "tests_first",
            f"def spawn(world):\n    if {_HIT}:\n        {_END}\n    pick_piece(world)",
            "The game ends every time. End it only if the new piece collides. The old one "
            "is part of the arena by now, so a test before `pick_piece` always says `True`.",
        ),
        Mistake(
            "never_ends",
            (_END, "pass"),
            "The game never ends. If the new piece collides, call `world.end` with a message.",
        ),
        Mistake(
            "looks_below",
            ("world.y)", "world.y + 1)"),
            "Test the piece where it is, not a row lower. A piece that fits can still slide away.",
        ),
        Mistake(
            "no_score",
            ('f"Game', '"Game'),
            'The message does not show the score. An f-string can: `f"Score: {world.score}"`.',
        ),
        Mistake(
            "stores_none",
            ("pick_piece(world)", "world.piece = pick_piece(world)"),
            "`pick_piece` stores the piece itself, and gives back `None`. "
            "Call it on a line of its own, with no `=`.",
        ),
    ],
)
