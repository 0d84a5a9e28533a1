"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson
from gridkit.course.your_game.answers import lanes, squeeze
from gridkit.grid import Grid


def take_hit(world):
    # If the shield is on, turn it off.
    if world.shield:
        world.shield = False
    # Otherwise, take one life away.
    # Then, if no lives are left, end the game.
    lesson.todo("take_hit")  # Replace this line.


def up_works(game):
    # Note where the head is.
    x, y = game.world.snake[0]
    # Act: press the key, and let a tick pass.
    # Compare: return whether the head is where it should be.
    lesson.todo("up_works")  # Replace this line.


def is_near(player, ghost):
    a, b = player
    c, d = ghost
    return abs(a - c) <= 1 and abs(b - c) <= 1


def combine(row):
    tiles = list(squeeze(row))
    for place in range(3):
        # If tiles[place] equals the tile after it,
        # double the first, and make the second 0.
        lesson.todo("combine")  # Replace this line.
    # Close the new gaps, and return the result.


def stack_up(row):
    tiles = []
    for value in row:
        if value != 0:
            if len(tiles) > 0 and tiles[-1] == value:
                tiles[-1] = value * 2
            else:
                tiles.append(value)
    return tiles + [0] * (4 - len(tiles))


def push(board, key):
    pushed = Grid(4, 4)  # It starts full of zeros.
    for lane in lanes(key):
        row = []
        for x, y in lane:
            row.append(board[x, y])
        # Combine the row. Then, for each place from 0 to 3,
        # store row[place] in pushed, at the position lane[place].
        lesson.todo("push")  # Replace this line.
    return pushed


def add_tile(world):
    # List every position that holds 0.
    # Pick one with world.random.choice, and put a 2 there.
    lesson.todo("add_tile")  # Replace this line.


def wall_works(game):
    # Set up: make the board, and give the game a copy.
    # Act: press the key.
    # Compare the game's board with yours.
    lesson.todo("wall_works")  # Replace this line.
