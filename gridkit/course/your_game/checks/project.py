"""Parts 2 and 4: a rule from its pseudocode, and a bug behind bad names."""

from typing import Any

from gridkit.coach import Case, Mistake, make_world
from gridkit.core.world import World
from gridkit.course.folder import Check, starter
from gridkit.language import tr_later


def _after_hit(function: Any, world: World) -> dict[str, Any]:
    function(world)
    return {"shield": world.shield, "lives": world.lives, "ended": world.ended}


TAKE_HIT = Check(
    "take_hit",
    cases=[
        Case(story, make_world(5, 3, shield=shield, lives=lives))
        for story, shield, lives in [
            ("a hit with no shield and three lives.", False, 3),
            ("a hit with a shield and three lives.", True, 3),
            ("a hit with no shield and one life.", False, 1),
            ("a hit with no shield and two lives.", False, 2),
            ("a hit with a shield and one life.", True, 1),
        ]
    ],
    trial=_after_hit,
    hints=[
        '"Otherwise" is `else:`, lined up with the `if`.',
        "Under `else:`, store `world.lives - 1` in `world.lives`.",
        'After that, test `if world.lives == 0:`, and under it call `world.end("Game over!")`.',
    ],
    mistakes=[
        Mistake(
            "shield_useless",
            ("else:", "if True:"),
            "A hit takes the shield and a life as well. It must take only one of the two.",
        ),
        Mistake(
            "never_ends",
            ("world.lives == 0", "False"),
            "The last life goes, but the game goes on. It must end as soon as that hit has "
            "brought `world.lives` down to 0.",
        ),
        Mistake(
            "ends_early",
            ("== 0", "<= 1"),
            "The game ends while one life is left. It must go on until there are none.",
        ),
        Mistake(
            "always_ends",
            ("world.lives == 0", "True"),
            "Losing any life ends the game. Only losing the last one should.",
        ),
    ],
)

IS_NEAR = Check(
    "is_near",
    kind="bug hunt",
    cases=[
        Case(
            tr_later(
                "the player is at `{player}`, and the ghost at `{ghost}`.",
                player=player,
                ghost=ghost,
            ),
            player,
            ghost,
        )
        for player, ghost in [
            ((2, 4), (2, 5)),
            ((2, 2), (2, 5)),
            ((2, 5), (2, 5)),
            ((3, 6), (2, 5)),
            ((1, 5), (2, 5)),
            ((0, 5), (2, 5)),
            ((4, 5), (2, 5)),
            ((2, 3), (2, 5)),
            ((2, 7), (2, 5)),
            ((6, 2), (7, 1)),
            ((6, 5), (2, 5)),
        ]
    ],
    hints=[
        "Call them `player_x`, `player_y`, `ghost_x` and `ghost_y`, in all three lines.",
        "Read the last line aloud. An x belongs with an x, and a y with a y.",
    ],
    mistakes=[
        Mistake(
            "y_with_x",
            starter("your_game", "is_near"),
            "The columns are right, but the rows depend on the ghost's x. They should not.",
        ),
        Mistake(
            "either_way",
            (" and ", " or "),
            "A player far away in the same row or column counts as near. Both distances must be "
            "small at once.",
        ),
        Mistake(
            "same_cell_only",
            ("<= 1", "< 1"),
            "Only the ghost's own cell counts as near. One cell away must count too.",
        ),
    ],
)
