"""Parts 3 and 4: losing, winning, and a fair start."""

import re
from typing import Any

from gridkit.coach import Case, Mistake, Wrong
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.minesweeper.answers import count_all, find_all
from gridkit.course.minesweeper.checks import scenes
from gridkit.course.minesweeper.checks.scenes import scene
from gridkit.language import tr, tr_later

LOSE = Check(
    "lose",
    cases=[
        Case(story, scene(text))
        for story, text in [
            ("one mine has gone off, and two are hidden.", "..X# ..## *##*"),
            ("there are five mines, and a wrong flag at the left.", "*.X* f.## *##*"),
            ("one flag is on a mine, and one is on a safe tile.", "..X# ..#f F##*"),
        ]
    ],
    watch=["status", "mines_left", "ended"],
    board=scenes.world_picture,
    hints=[
        "Write the four jobs as comments. `find_all` gives you the tiles for the first two.",
        "The flags are `find_all(world.status, MARKED)`, and the mines are "
        "`find_all(world.mines, True)`. Loop over each list.",
        "After both loops come `world.mines_left = world.mine_count` and a `world.end` line.",
    ],
    mistakes=[
        Mistake(
            "marks_stay",
            ("world.status[x, y] = HIDDEN", "pass"),
            "A flag is still on a safe tile. Make every marked tile `HIDDEN` first.",
        ),
        Mistake(
            "mines_stay_hidden",
            ("find_all(world.mines, True)", "find_all(world.status, MINE)"),
            "The other mines stay hidden. Find them in `world.mines`, where each one is `True`, "
            "and store `MINE` in `world.status`.",
        ),
        Mistake(
            "all_mines",
            ("find_all(world.mines, True)", "world.mines"),
            "Every tile becomes a mine. A loop over `world.mines` visits safe tiles too: "
            "loop over `find_all(world.mines, True)`.",
        ),
        Mistake(
            "flag_hides_mine",
            """
            def lose(world):
                for x, y in world.status:
                    if world.status[x, y] == MARKED:
                        world.status[x, y] = HIDDEN
                    elif world.mines[x, y]:
                        world.status[x, y] = MINE
                world.mines_left = world.mine_count
                world.end("Boom!")
            """,
            "A mine under a flag stays hidden. Such a tile needs both jobs, in order: "
            "use two `if` tests, and not `elif`.",
        ),
        Mistake(
            "old_counter",
            ("    world.mines_left = world.mine_count\n", ""),
            "The flags are gone, so `world.mines_left` must go back to `world.mine_count`.",
        ),
        Mistake(
            "goes_on",
            ("world.end(", "print("),
            "The board is right, but the game goes on. Call `world.end` with a message.",
        ),
    ],
)

HAS_WON = Check(
    "has_won",
    cases=[
        Case(story, scene(text))
        for story, text in [
            ("every safe tile is open, and the mines are marked.", "..F. .... F..."),
            ("every safe tile is open, and no mine is marked.", "..*. .... *..."),
            ("every safe tile is open, and one mine is marked.", "..F. .... *..."),
            ("the mines are marked, but a safe tile is still hidden.", "..F. .... F..#"),
            ("only the top left tile is still hidden.", "#.*. .... *..."),
            ("only a tile in the middle is still hidden.", "..*. .#.. *..."),
            ("the last safe tile has a flag on it.", "..F. .... F..f"),
            ("two safe tiles are marked, and the mines are not.", "..*f .... *..f"),
            ("a bigger board is all open, but for its mines.", "..*.. ..... *.... ....*"),
            ("only the last tile of a bigger board is hidden.", "..*.. ..... *.... *...#"),
            ("nothing is open yet.", "##*# #### *###"),
        ]
    ],
    board=lambda won, world: scenes.picture(world) if won is None else None,
    hints=[
        "Turn it around: what kind of tile would prove that the player has not won yet?",
        "A tile with no mine that is not a `NUMBER` tile proves it. Loop over every position, "
        "and return `False` as soon as you meet one.",
        "`return True` comes after the loop, lined up with `for`: only then have you seen it all.",
    ],
    mistakes=[
        Mistake(
            "first_tile_only",
            ("    return True", "        return True"),
            "It decides after looking at one tile. A win is known only after the whole loop.",
        ),
        Mistake(
            "marked_is_open",
            ("!= NUMBER", "== HIDDEN"),
            "A safe tile with a flag on it is not open. Every safe tile must be a `NUMBER` tile.",
        ),
        Mistake(
            "counts_marks",
            "def has_won(world):\n    return world.mines_left == 0",
            "Flags do not win the game, since they can be wrong. Look at the safe tiles.",
        ),
        Mistake(
            "needs_marks",
            "def has_won(world):\n    return len(find_all(world.status, HIDDEN)) == 0",
            "The mines may stay hidden: a player can win with no flags. Look at the safe tiles.",
        ),
        Mistake(
            "counts_hidden",
            "def has_won(world):\n"
            "    return len(find_all(world.status, HIDDEN)) == world.mine_count",
            "A marked tile is not `HIDDEN`, so flags upset your count. "
            "Count the `NUMBER` tiles instead.",
        ),
        Mistake(
            "mines_too",
            ("not world.mines[x, y] and ", ""),
            "Nobody wins on this board. Only the tiles with no mine have to be `NUMBER` tiles, "
            "and there are not always 90 of them.",
        ),
    ],
)


def _standing(text: str, *, ended: bool = False, won: bool = False) -> World:
    world = scene(text)
    world.won = won
    if ended:
        world.end("The end")
    return world


def _words(function: Any, world: World) -> Any:
    """Capitals and punctuation are the learner's own business."""
    line = function(world)
    if line is None:
        return None
    if not isinstance(line, str):
        raise Wrong(
            tr('Return one piece of text. An f-string puts a value in it: `f"Age: {age}"`.')
        )
    if "{" in line:
        raise Wrong(tr("The curly brackets show in the text. Put an `f` before the first quote."))
    words = " ".join(re.findall(r"-?\d+|[a-z]+", line.lower())).capitalize()
    return {"You win": "You win!", "You lose": "You lose."}.get(
        words, words.replace("left ", "left: ")
    )


HEADLINE = Check(
    "headline",
    cases=[
        Case("the game is still going.", _standing("**** **F* .###")),
        Case("the game has ended, and was lost.", _standing("X.## ##X#", ended=True)),
        Case("the game has ended, and was won.", _standing("*..* ..*F", ended=True, won=True)),
        Case("the game is still going, with as many flags as mines.", _standing("F.## ####")),
        Case("the game is still going, with too many flags.", _standing("F.ff ####")),
    ],
    trial=_words,
    hints=[
        "`world.ended` is `True` after a win as well as after a loss. Which must you ask first?",
        'Ask `world.won`, then `world.ended`. Otherwise return `f"Mines left: {...}"`, '
        "with the counter in place of the dots.",
    ],
    mistakes=[
        Mistake(
            "ended_first",
            ("if world.won", "if world.won and not world.ended"),
            "The winner is told that they lose. A won game has ended too, so ask `world.won` "
            "before `world.ended`.",
        ),
        Mistake(
            "loses_at_once",
            ("if world.ended", "if not world.won"),
            "A game that is not won may still be going. It is lost only if `world.ended`.",
        ),
    ],
)


def _first_clicks(function: Any, world: World, x: int, y: int) -> dict[str, Any]:
    """What 100 calls give. With four free tiles, one is missed once in 10¹²."""
    before = set(find_all(world.mines, True))
    start = dict(vars(world))
    arrivals: set[tuple[int, int]] = set()
    seen = set()
    for _ in range(100):
        vars(world).update(start, mines=start["mines"].copy(), numbers=start["numbers"].copy())
        function(world, x, y)
        if (state := (str(world.mines), str(world.numbers))) in seen:
            continue
        seen.add(state)
        after = set(find_all(world.mines, True))
        if world.mines[x, y]:
            raise Wrong(
                tr(
                    "A mine is still under the click. Is it taken away, and can it land there "
                    "again?"
                )
            )
        if len(after) != len(before):
            raise Wrong(tr(_LOST if len(after) < len(before) else _GAINED))
        if not before - {(x, y)} <= after:
            raise Wrong(tr("Other mines move too. Move only the one at `(x, y)`."))
        if world.numbers != count_all(world.mines):
            raise Wrong(tr(_STALE))
        arrivals |= after - before
    return {tr_later("the mine moved to"): sorted(arrivals)}


def _arrivals_picture(outcome: Any, world: World, x: int, y: int) -> Any:
    if outcome is None:
        return scenes.picture(world, [(x, y)])
    return scenes.picture(world, outcome["the mine moved to"])


_LOST = tr_later("A mine has gone missing. Put the new one on a tile that has no mine yet.")
_GAINED = tr_later("There is one mine too many. Move a mine only if there is one at `(x, y)`.")
_STALE = tr_later(
    "The numbers do not fit the mines any more. After the move, store `count_all(world.mines)` in "
    "`world.numbers`."
)

MAKE_SAFE = Check(
    "make_safe",
    cases=[
        Case(story, scene(text), x, y)
        for story, text, x, y in [
            ("100 first clicks on a mine, with a frame wherever the mine went.", "#*# ##*", 1, 0),
            ("the first click is on a safe tile.", "#*# ##*", 0, 1),
            ("only one tile has no mine.", "*** #**", 2, 0),
        ]
    ],
    trial=_first_clicks,
    board=_arrivals_picture,
    hints=[
        "Everything goes inside `if world.mines[x, y]:`. Which call lists the tiles with no mine?",
        "`new_x, new_y = world.random.choice(find_all(world.mines, False))` picks the new home.",
        "Then make the new tile `True` and the old one `False` in `world.mines`. "
        "Last comes `world.numbers = count_all(world.mines)`.",
    ],
    mistakes=[
        Mistake("stale_numbers", ("world.numbers = ", ""), _STALE),
        Mistake("loses_mine", ("find_all(world.mines, False)", "list(world.mines)[2:]"), _LOST),
        Mistake("always_moves", ("if world.mines[x, y]", "if True"), _GAINED),
        Mistake(
            "may_come_back",
            """
            def make_safe(world, x, y):
                if world.mines[x, y]:
                    world.mines[x, y] = False
                    world.mines[world.random.choice(find_all(world.mines, False))] = True
                    world.numbers = count_all(world.mines)
            """,
            "The mine can still be under the click. Pick its new tile first, while the old one "
            "still counts as taken. Then set `world.mines[x, y]` to `False`.",
        ),
        Mistake(
            "not_random",
            ("world.random.choice(find_all(world.mines, False))", "min(find_all(world.mines, 0))"),
            "The mine always goes to the same tile, where a clever player would expect it. "
            "Pick with `world.random.choice`.",
        ),
    ],
)

REVEAL = Check(
    "reveal",
    cases=[
        Case(story, scene(text), x, y)
        for story, text, x, y in [
            ("a left click on a hidden number.", "##*# #### *###", 1, 0),
            ("a left click on a hidden zero.", "##*# #### *###", 3, 2),
            ("a left click on a hidden mine.", "f#*# #.## *###", 2, 0),
            ("a left click on a marked mine.", "##F# #### *###", 2, 0),
            ("a left click on a marked zero.", "##*# #### *##f", 3, 2),
            ("a left click on a zero that is already open.", "##*# #### *##.", 3, 2),
            ("a left click on the last safe tile.", ".#*. .... F...", 1, 0),
            (
                "a left click on a zero whose flood opens all the safe tiles.",
                "#### #### ###*",
                1,
                0,
            ),
        ]
    ],
    watch=["status", "mines_left", "won", "ended"],
    board=scenes.world_picture,
    hints=[
        "You need `open_tile`, `lose`, `flood` and `has_won`. Plan their order in comments.",
        "Return at once if `world.status[x, y] != HIDDEN`. Then open the tile, and ask whether "
        "it is now `MINE`. Losing goes under that `if`, and the flood under its `else`.",
        "After the flood, write `if has_won(world):`. Under it, set `world.won` and end the game.",
    ],
    mistakes=[
        Mistake(
            "no_guard",
            ("world.status[x, y] != HIDDEN", "False"),
            "A flood starts from a tile that is marked or open. First, return if the tile is "
            "not `HIDDEN`.",
        ),
        Mistake(
            "never_loses",
            ("lose(world)", "pass"),
            "The mine opens, but the game goes on. Call `lose(world)` for it.",
        ),
        Mistake(
            "no_flood",
            ("flood(world, x, y)", "pass"),
            "A zero opens alone. Call `flood` for a safe tile.",
        ),
        Mistake(
            "wins_before_flood",
            (
                "flood(world, x, y)\n        if has_won(world):",
                "won = has_won(world)\n        flood(world, x, y)\n        if won:",
            ),
            "A flood can open the last safe tiles. Ask `has_won` after the flood.",
        ),
        Mistake(
            "not_called",
            ("has_won(world)", "has_won"),
            "Every safe click wins. Win only `if has_won(world):`, with its round brackets.",
        ),
        Mistake(
            "win_not_stored",
            ("world.won = True", "pass"),
            "The game ends, but does not know that it was won. Set `world.won` to `True`.",
        ),
        Mistake(
            "goes_on",
            ("world.end(", "print("),
            "The player has won, but the game goes on. Call `world.end` with a message.",
        ),
    ],
)
