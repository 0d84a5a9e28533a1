"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.side_scroller.answers import BAT, COIN, SLIME
from gridkit.course.tools import lesson


def draw_pixels(screen, art, colors):
    for x, y in art:
        letter = art[x, y]
        # Replace the next line: if the letter has a color, draw that cell.
        lesson.todo("draw_pixels")


def frame_for(frames, ticks):
    changes = ticks // 4
    # Replace the next line: return one item of frames.
    lesson.todo("frame_for")


def fall(world):
    world.dy = world.dy + 0.05
    # Replace the next line: move, and stop at the ground.
    lesson.todo("fall")


def mirrored(art):
    result = art
    for x, y in art:
        result[x, y] = art[art.columns - 1 - x, y]
    return result


class Coin:
    def __init__(self, x, y):
        self.x = x
        # Replace the next line: store the other two attributes.
        lesson.todo("Coin")

    def picture(self):
        return COIN


class Slime:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.dx = -0.1
        self.steps = 0

    def picture(self):
        return SLIME

    def move(self):
        # Replace the next line: walk, count the step, and turn after 30.
        lesson.todo("Slime")


class Bat(Slime):
    def picture(self):
        return BAT

    def move(self):
        # Replace the next line: move as a slime does, and then dive or climb.
        lesson.todo("Bat")


class Balloon:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def rise(self):
        y = self.y - 0.5


def camera_for(x, columns, length):
    camera = x - columns // 2
    # Replace the next line: keep camera between its limits, and return it.
    lesson.todo("camera_for")


def plant(world, x):
    world.trees.append(x - world.camera)
