"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def draw_moon(screen):
    # Replace the next line: draw the moon. Keep the four spaces in front.
    lesson.todo("draw_moon")


def draw_hero(screen, x, y):
    screen.cell(x, y, "tomato")
    # Replace the next line: draw the head, one cell above the body.
    lesson.todo("draw_hero")


def blow(world):
    # Replace the next line: make world.cloud 1 larger.
    lesson.todo("blow")


def come_back(world):
    # Replace the next line with two: an if, and an indented line under it.
    lesson.todo("come_back")


def draw_lamp(screen, x):
    # Replace the next line with four, shaped like the example.
    lesson.todo("draw_lamp")


def draw_grass(screen, columns):
    # Replace the next line with two: a for, and an indented line under it.
    lesson.todo("draw_grass")
