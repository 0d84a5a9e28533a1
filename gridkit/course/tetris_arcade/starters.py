"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tetris_arcade.answers import PIECES, collides
from gridkit.course.tools import lesson


def random_color(world):
    # Replace the next line: give red, green and blue a random amount each.
    lesson.todo("random_color")
    # Then return the color's text.


def classic_colors():
    lesson.todo("classic_colors")  # Delete this line, and add the other five colors.
    return {
        1: "#FF00FF",
        2: "#FFFF00",
    }


def to_grid(spots):
    cells = []
    for x, y in spots:
        lesson.todo("to_grid")  # Replace this line: add the nearest cell to the list.
    return cells


def next_turn(name, direction):
    letter = name[0]
    degrees = int(name[1:])
    lesson.todo("next_turn")  # Replace this line: work out the new name, and return it.


def hunt_gravity(score):
    if score >= 100:
        return 0.4
    elif score >= 200:
        return 0.3
    elif score >= 300:
        return 0.2
    elif score >= 400:
        return 0.15
    return 0.5


def hunt_award(world, rows):
    gained = str(10 * rows)
    world.score = str(world.score) + gained
    world.news = "+" + gained


def hunt_spawn(world):
    world.piece = PIECES["O"]
    middle = (world.columns - len(world.piece)) // 2
    world.x, world.y = middle, middle


def spawn_next(world):
    lesson.todo("spawn_next")  # Replace this line: set world.piece and world.next.
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(f"Game over! Score: {world.score}")
