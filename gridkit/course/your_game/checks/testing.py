"""Parts 3 and 6: two tests to write, each tried on a working game and on broken ones."""

from dataclasses import dataclass
from typing import Any

from gridkit.coach import Case, Mistake
from gridkit.core.engine import engine_of
from gridkit.core.world import World
from gridkit.course.folder import Check
from gridkit.course.snake.answers import move
from gridkit.course.your_game.answers import add_tile
from gridkit.game import Game
from gridkit.games.snake import snake
from gridkit.games.twenty48 import twenty48
from gridkit.grid import Grid
from gridkit.language import tr


def _deaf(world: World, key: str) -> None:
    pass


def _upside_down(world: World, key: str) -> None:
    world.direction = (0, 1)


def _hasty(world: World, key: str) -> None:
    world.direction = (0, -1)
    world.snake = move(world.snake, world.direction)


def _slanting(world: World, key: str) -> None:
    world.direction = (1, -1)


@dataclass(repr=False)
class _Snake:
    """Makes a Snake game, with another key hook if it is to be a broken one."""

    on_key: Any = None

    def __call__(self) -> Game:
        game = snake(seed=1)
        if self.on_key:
            engine_of(game).set_hook("on_key", self.on_key)
        return game

    def __repr__(self) -> str:
        return tr("a broken Snake") if self.on_key else tr("a working Snake")


UP_WORKS = Check(
    "up_works",
    cases=[
        Case("a Snake that works.", _Snake()),
        Case("a Snake that ignores the up key.", _Snake(_deaf)),
        Case("a Snake in which up goes down.", _Snake(_upside_down)),
        Case("a Snake in which up takes an extra step.", _Snake(_hasty)),
        Case("a Snake that goes up and to the right at once.", _Snake(_slanting)),
    ],
    trial=lambda function, game: function(game()),
    hints=[
        "First note where the head is: `x, y = game.world.snake[0]`.",
        'Then act: `game.press("up")`, and one `game.step()`.',
        "Return whether the head is now exactly at `(x, y - 1)`.",
    ],
    mistakes=[
        Mistake(
            "no_step",
            ("    game.step()\n", ""),
            "Your test fails the Snake that works. A key only turns the snake: it moves at the "
            "tick after the press.",
        ),
        Mistake(
            "always_false",
            "def up_works(game):\n    return False",
            "Your test says `False` for every game. It must compare two places in the `game` "
            "that it is given: the head's before the key and the step, and the head's after. "
            "Does each have names of its own?",
        ),
        Mistake(
            "up_is_down",
            ("y - 1", "y + 1"),
            "Your test passes the Snake that goes down. Rows count from the top, so the cell "
            "above has a smaller y.",
        ),
        Mistake(
            "row_only",
            ("[0] == (x, y - 1)", "[0][1] == y - 1"),
            "Your test passes a snake that goes sideways too. The head must stay in its column.",
        ),
        Mistake(
            "too_easy",
            ("== (x, y - 1)", "!= (x, y)"),
            "Your test passes broken games too. Say exactly where the head must be.",
        ),
        Mistake(
            "any_distance",
            ("[0] == (x, y - 1)", "[0][1] < y"),
            "Your test misses a snake that goes up too far. It must go up by exactly one cell.",
        ),
    ],
)


def _generous(world: World, key: str) -> None:
    if key == "left":
        add_tile(world)


def _leaky(world: World, key: str) -> None:
    if key == "left":
        world.board.array[:, 0] = 0


def _doubling(world: World, key: str) -> None:
    if key == "left" and world.board[0, 0] == 2:
        world.board[0, 0] = 4


@dataclass(repr=False)
class _Puzzle:
    """Makes a 2048 game, with another key hook if it is to be a broken one."""

    on_key: Any = None

    def __call__(self) -> Game:
        game = twenty48(seed=1)
        if self.on_key:
            engine_of(game).set_hook("on_key", self.on_key)
        # Tiles that a push left does move, so that a test with no set-up fails.
        game.world.board = Grid.from_text("....\n..2.\n2...\n....")
        return game

    def __repr__(self) -> str:
        return tr("a broken 2048") if self.on_key else tr("a working 2048")


WALL_WORKS = Check(
    "wall_works",
    kind="further",
    cases=[
        Case("a 2048 that works.", _Puzzle()),
        Case("a 2048 that adds a tile even if nothing moved.", _Puzzle(_generous)),
        Case("a 2048 in which tiles fall off the edge.", _Puzzle(_leaky)),
        Case("a 2048 in which a 2 at `(0, 0)` merges with the wall.", _Puzzle(_doubling)),
    ],
    trial=lambda function, game: function(game()),
    hints=[
        "Set up: make a `Grid(4, 4)` called `board`, and put a 2 at `[0, 0]`.",
        "Give the game a copy, `game.world.board = board.copy()`, then press the key.",
        "Your own `board` is still as it was. Return whether `game.world.board` equals it.",
    ],
    mistakes=[
        Mistake(
            "no_copy",
            ("board.copy()", "board"),
            "Your test says `True` for every game. Does it press left? And does it keep a "
            "`copy()`? Without one, it compares the board with itself.",
        ),
        Mistake(
            "no_set_up",
            ("    game.world.board = board.copy()\n", ""),
            "Your test says `False` for every game. Are the game's own tiles still there? Begin "
            'with an empty `Grid(4, 4)`, store it in `game.world.board`, then press `"left"`.',
        ),
        Mistake(
            "one_row",
            ("Grid(4, 4)", "Grid(4, 1)"),
            "Your board is too small. 2048 needs four columns and four rows: `Grid(4, 4)`.",
        ),
        Mistake(
            "other_tile",
            ("board[0, 0] = 2", "board[0, 1] = 2"),
            "Your test misses a fault in the top left corner. It needs a 2 exactly at `(0, 0)`.",
        ),
        Mistake(
            "corner_only",
            ("game.world.board == board", "game.world.board[0, 0] == 2"),
            "The 2 is still there, but a new tile could be anywhere. Compare the whole board.",
        ),
        Mistake(
            "old_tiles",
            ("Grid(4, 4)", "game.world.board.copy()"),
            "The tiles that the game began with are still on the board, and they do move. Give the "
            "game an empty board with only your 2 on it.",
        ),
    ],
)
