"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def steer(world):
    if "left" in world.keys and world.x > 0:
        world.x = world.x - 0.5
    # Replace the next line: go right, but not past the last column.
    lesson.todo("steer")


def draw_sprites(world, screen, player, prize):
    screen.image(player, world.x, 10, 1, 1)
    # Replace the next line: draw the prize.
    lesson.todo("draw_sprites")


def touching(x1, y1, x2, y2):
    across = abs(x1 - x2)
    # Replace the next line: work out the gap down, and return True or False.
    lesson.todo("touching")


def catch(world):
    if touching(world.x, 10, world.prize_x, world.prize_y):
        # Replace the next line: a point, a sound and a new prize.
        lesson.todo("catch")
