"""Part 2: attributes, methods, a list of objects and inheritance."""

from typing import Any

from gridkit.coach import Case, Mistake, Wrong, make_world
from gridkit.course.folder import Check
from gridkit.course.side_scroller.answers import Slime
from gridkit.language import tr, tr_later


def _made(kind: Any, x: float, y: float) -> Any:
    """Return a new object. Which sprite it has is the learner's own choice."""
    thing = kind(x, y)
    if thing.picture() is None:
        raise Wrong(tr("The method `picture` must return the sprite, as it did at first."))
    return thing


def _stored(kind: Any, x: float, y: float) -> dict[str, Any]:
    coin = _made(kind, x, y)
    return {"x": coin.x, "y": coin.y, "taken": coin.taken}


def _moved(kind: Any, x: float, y: float, moves: int) -> dict[str, float]:
    enemy = _made(kind, x, y)
    for _ in range(moves):
        enemy.move()
    return {"x": round(enemy.x, 6), "y": round(enemy.y, 6)}


def _flown(kind: Any, x: float, y: float, moves: int) -> dict[str, float]:
    if kind.__base__.__name__ != "Slime":
        raise Wrong(tr("A bat must inherit from `Slime`. Begin with `class Bat(Slime):`"))
    return _moved(kind, x, y, moves)


def _risen(kind: Any, x: float, y: float, rises: int) -> dict[str, float]:
    balloon = kind(x, y)
    for _ in range(rises):
        balloon.rise()
    return {"x": balloon.x, "y": balloon.y}


def _met(function: Any, hero: tuple[float, float], slimes: list[float]) -> dict[str, Any]:
    enemies = [Slime(x, 6) for x in slimes]
    world = make_world(14, 8, x=hero[0], y=hero[1], score=0, enemies=enemies)
    function(world)
    return {
        tr_later("each slime's x"): [round(one.x, 6) for one in world.enemies],
        "ended": world.ended,
    }


COIN = Check(
    "Coin",
    cases=[Case("a coin at (3, 4).", 3, 4), Case("a coin at (9, 2).", 9, 2)],
    trial=_stored,
    hints=[
        "You need two lines, like the one that stores `self.x`.",
        "`y` comes from the brackets. `taken` does not: it is the same for every new coin.",
        "After `self.y = y`, set `self.taken` to `False`, with no quotes.",
    ],
    mistakes=[
        Mistake(
            "no_self",
            ("self.y = y", "y = y"),
            "The coin has no `y`. A plain variable is lost when `__init__` ends: use `self.y`.",
        ),
        Mistake(
            "already_taken",
            ("False", "True"),
            "A new coin is taken already. `self.taken` must begin as `False`.",
        ),
        Mistake(
            "quoted",
            ("False", '"False"'),
            'With quotes, `"False"` is a string. Write `False` without them.',
        ),
    ],
)

SLIME = Check(
    "Slime",
    cases=[
        Case("a new slime moves once.", 8, 6, 1),
        *(
            Case(tr_later("a new slime moves {count} times.", count=n), 9, 5, n)
            for n in (2, 30, 31, 60, 61, 95)
        ),
    ],
    trial=_moved,
    hints=[
        "Inside a method, each attribute has `self.` in front. Begin by changing `self.x`.",
        "After `self.x = self.x + self.dx`, add 1 to `self.steps`. Then write an `if`.",
        "Under `if self.steps == 30:`, write `self.dx = -self.dx`, and start the count again.",
    ],
    mistakes=[
        Mistake(
            "no_self",
            ("self.x = self.x +", "x = self.x +"),
            "The slime stays where it is. Store its new place in `self.x`.",
        ),
        Mistake(
            "never_turns",
            ("self.dx = -self.dx", "pass"),
            "The slime never turns. Count each step, and at 30 set `self.dx` to `-self.dx`.",
        ),
        Mistake(
            "turns_once",
            ("-self.dx\n            self.steps = 0", "-self.dx"),
            "The slime turns only once. At each turn, flip `self.dx` and set `self.steps` to 0.",
        ),
    ],
)

MOVE_ENEMIES = Check(
    "move_enemies",
    cases=[
        Case("one slime is far away.", (1, 6), [8]),
        Case("three slimes are far away.", (1, 6), [5, 8, 11]),
        Case("a slime's step brings it to the hero.", (4, 6), [4.75]),
        Case("the second of three slimes touches the hero.", (8, 6), [5, 8, 11]),
        Case("the hero jumps over a slime.", (8, 4), [8]),
        Case("there are no enemies.", (1, 6), []),
    ],
    trial=_met,
    hints=[
        "Begin with `for enemy in world.enemies:`. All the rest goes inside that loop.",
        "Call the method with brackets: `enemy.move()`. Python fills in `self` for you.",
        "Then comes `if touching(world, enemy):`, with `world.end` under it.",
    ],
    mistakes=[
        Mistake(
            "no_brackets",
            ("enemy.move()", "enemy.move"),
            "No enemy moves. A method runs only when you call it, with brackets: `enemy.move()`.",
        ),
        Mistake(
            "harmless",
            ('world.end("Ouch!")', "pass"),
            "A touch does nothing. End the game, with `world.end`.",
        ),
        Mistake(
            "first_only",
            ("world.enemies", "world.enemies[:1]"),
            "Only the first enemy moves. Loop over the whole list, with no `return` inside.",
        ),
    ],
)

BAT = Check(
    "Bat",
    cases=[
        Case("a new bat moves once.", 8, 3, 1),
        *(
            Case(tr_later("a new bat moves {count} times.", count=n), 9, 2, n)
            for n in (10, 30, 45, 70)
        ),
    ],
    trial=_flown,
    hints=[
        "Begin with `super().move()`. That does the walking and the turning.",
        "The bat is going left when `self.dx < 0`. You need an `if` and an `else`.",
        "Going left, add 0.1 to `self.y`. Otherwise take 0.1 away.",
    ],
    mistakes=[
        Mistake(
            "no_super",
            ("super().move()", "pass"),
            "The bat drops straight down. Your `move` replaces the slime's: call `super().move()`.",
        ),
        Mistake(
            "climbs_first",
            ("self.dx < 0", "self.dx > 0"),
            "The bat climbs when it should dive. Going left, its y gets larger.",
        ),
        Mistake(
            "never_climbs",
            ("self.y - 0.1", "self.y"),
            "The bat never climbs. When it goes right, take 0.1 from `self.y`.",
        ),
    ],
)

BALLOON = Check(
    "Balloon",
    kind="bug hunt",
    cases=[Case("a balloon rises once.", 2, 7, 1), Case("a balloon rises three times.", 4, 5, 3)],
    trial=_risen,
    hints=[
        "`rise` works out the right number. Where does it keep it?",
        "A plain variable is forgotten when its method ends. An attribute stays.",
        "The line in `rise` must begin with `self.y =`",
    ],
    mistakes=[
        Mistake(
            "no_self",
            ("self.y = self.y -", "y = self.y -"),
            "The balloon's `y` never changes. The new height is lost when `rise` ends.",
        ),
        Mistake("sinks", ("- 0.5", "+ 0.5"), "The balloon sinks. Going up makes y smaller."),
    ],
)
