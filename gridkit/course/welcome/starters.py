"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def next_row(y, key):
    if key == "down":
        return y + 1
    # Replace the next line: deal with "up", and then with any other key.
    lesson.todo("next_row")


def add_point(world):
    world.score = world.scor + 1
