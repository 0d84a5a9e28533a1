"""One step for each new idea: held keys, sprites, touching, sound and a best score."""

from gridkit.coach import Case, Mistake
from gridkit.course.first_game.checks import scenes
from gridkit.course.first_game.checks.scenes import playing
from gridkit.course.folder import Check

STEER = Check(
    "steer",
    cases=[
        Case("→ is held.", playing("right")),
        Case("no key is held.", playing()),
        Case("← is held.", playing("left")),
        Case("→ is held in the last column.", playing("right", x=11)),
        Case("→ is held half a cell from the wall.", playing("right", x=10.5)),
        Case("← is held in the first column.", playing("left", x=0)),
        Case("← is held half a cell from the wall.", playing("left", x=0.5)),
        Case("→ and space are held.", playing("right", "space")),
        Case("→ is held in the last of 8 columns.", playing("right", columns=8, x=7, prize_x=2)),
    ],
    watch=["x"],
    board=scenes.world_picture,
    hints=[
        "Write a second `if`, lined up with the first. Going right makes `world.x` larger.",
        "There is room to go right while `world.x` is less than the last column.",
        'Begin with `if "right" in world.keys and world.x < world.columns - 1:`',
    ],
    mistakes=[
        Mistake(
            "goes_left",
            ("+ 0.5", "- 0.5"),
            "→ moves the player left. Going right makes x larger.",
        ),
        Mistake(
            "through_the_wall",
            ("world.columns - 1", "world.columns"),
            "The player can leave on the right. It may move only while its x is less than the "
            "last column, `world.columns - 1`.",
        ),
        Mistake(
            "always_twelve",
            ("world.columns - 1", "11"),
            "That works for 12 columns only. Use `world.columns`, so that it fits any board.",
        ),
        Mistake(
            "whole_cell",
            ("+ 0.5", "+ 1"),
            "The player goes right twice as fast as left. Move half a cell.",
        ),
    ],
)

DRAW_SPRITES = Check(
    "draw_sprites",
    cases=[
        Case("a cat and a fish.", playing(), "cat", "fish"),
        Case("a ship and a star.", playing(x=1.5, prize_x=4, prize_y=6.5), "ship", "star"),
    ],
    trial=scenes.sprites_drawn,
    board=scenes.sprites_picture,
    hints=[
        "Your line is like the player's. Three things differ: the name, x and y.",
        "`prize` is a variable that holds the sprite's name, so it has no quotes.",
        "Begin with `screen.image(prize, world.prize_x, `. Then come y, the width and the height.",
    ],
    mistakes=[
        Mistake(
            "quoted",
            ("image(prize", 'image("prize"'),
            'There is no sprite called "prize". The variable `prize`, with no quotes, holds the '
            "name.",
        ),
        Mistake(
            "no_size",
            ("prize_y, 1, 1", "prize_y"),
            "The prize is tiny. After x and y, give it a width and a height of one cell.",
        ),
        Mistake(
            "never_falls",
            ("world.prize_y", "10"),
            "The prize is always drawn in row 10. Its row is in `world.prize_y`.",
        ),
        Mistake(
            "over_the_player",
            ("world.prize_x", "world.x"),
            "The prize is drawn in the player's column. Its own is in `world.prize_x`.",
        ),
        Mistake(
            "wrong_size",
            ("prize_y, 1, 1", "prize_y, 2, 2"),
            "The prize is two cells wide and high. The last two numbers are its size.",
        ),
    ],
)

TOUCHING = Check(
    "touching",
    cases=[
        Case("both are in the same place.", 2, 3, 2, 3),
        Case("they overlap by a corner.", 2, 3, 2.5, 2.5),
        Case("the second is far above the first.", 2, 4, 2, 1),
        Case("the second is far below the first.", 2, 1, 2, 4),
        Case("the second is far to the right.", 1, 3, 4, 3),
        Case("the second is far to the left.", 4, 3, 1, 3),
        Case("they are side by side, with a gap of exactly 1.", 2, 3, 3, 3),
        Case("one stands on the other, with a gap of exactly 1.", 2, 3, 2, 2),
        Case("the second is on the left, with a gap of exactly 1.", 1, 0, 0, 0),
        Case("the second is underneath, with a gap of exactly 1.", 0, 0, 0, 1),
        Case("they overlap a little.", 4, 1, 3.1, 1.9),
    ],
    board=scenes.pair_picture,
    hints=[
        "Make a variable `down`, in the same way as `across`, from `y1` and `y2`.",
        "Join two tests with `and`: is `across` less than 1, and is `down` less than 1?",
        "A test is already `True` or `False`, so you can write `return across < 1 and ...`",
    ],
    mistakes=[
        Mistake(
            "either_gap",
            (" and ", " or "),
            "One small gap is enough for your function. Both gaps must be small.",
        ),
        Mistake(
            "minus_gap",
            ("abs(y1 - y2)", "y1 - y2"),
            "A sprite far below counts as touching, because its gap is below zero. Use `abs`.",
        ),
        Mistake(
            "across_only",
            (" and down < 1", ""),
            "Sprites in one column count as touching, however far apart. Test the gap down too.",
        ),
        Mistake(
            "edges_count",
            ("< 1", "<= 1"),
            "A gap of exactly 1 counts as touching. It must be less than 1.",
        ),
    ],
)

CATCH = Check(
    "catch",
    cases=[
        Case("the prize lands on the player.", playing(prize_x=5, prize_y=9.25)),
        Case("the prize is still high up.", playing(prize_x=5, prize_y=9, score=4)),
        Case("the prize falls past the player.", playing(prize_y=10, score=4)),
        Case("a late catch, by a corner.", playing(x=7.5, prize_y=10.75, score=4)),
        Case("the tenth catch, at the left wall.", playing(x=0, prize_x=0, prize_y=10, score=9)),
    ],
    trial=scenes.caught,
    board=scenes.world_picture,
    hints=[
        "You need three lines, all indented under the `if`.",
        "Look at the lines for a miss in `fall`. Yours are much the same, with the score going up.",
        'After `world.score = world.score + 1` come `world.sound("coin")` and one more call.',
    ],
    mistakes=[
        Mistake(
            "silent",
            ('        world.sound("coin")\n', ""),
            "The catch makes no sound. Call `world.sound`, with a sound's name in its brackets.",
        ),
        Mistake(
            "same_prize",
            ("new_prize(world)", "pass"),
            "The prize keeps falling, so it would score again at the next tick. "
            "`new_prize(world)` sends it back to the top.",
        ),
        Mistake(
            "never_falls",
            ("        new_prize", "    new_prize"),
            "There is a new prize at every tick, caught or not. That belongs inside the `if`.",
        ),
        Mistake(
            "always_one",
            ("world.score + 1", "1"),
            "The score is always 1 after a catch. Add 1 to what it was.",
        ),
    ],
)

KEEP_BEST = Check(
    "keep_best",
    cases=[
        Case("the score is 7, and the best so far is 4.", playing(score=7, best=4)),
        Case("the score is 2, and the best so far is 9.", playing(score=2, best=9)),
        Case("the score is 2, and the best so far is 3.", playing(score=2, best=3)),
        Case("the score is 1 in the very first game, with nothing kept.", playing(score=1)),
    ],
    trial=scenes.best_kept,
    hints=[
        'Begin as the example does: `best = world.kept.get("best", 0)`',
        "Then use an `if` to compare `world.score` with `best`.",
        'Under the `if`, store the score: `world.kept["best"] = world.score`',
    ],
    mistakes=[
        Mistake(
            "always_stores",
            ("world.score > best", "True"),
            "A lower score replaces the best one. Store the score only if it is higher.",
        ),
        Mistake(
            "not_kept",
            ('world.kept["best"] =', "best ="),
            '`world.kept["best"]` never changes. A score stored anywhere else is lost on Restart.',
        ),
        Mistake(
            "first_game",
            ('.get("best", 0)', '["best"]'),
            'In the first game nothing is kept yet. Read it with `world.kept.get("best", 0)`.',
        ),
    ],
)
