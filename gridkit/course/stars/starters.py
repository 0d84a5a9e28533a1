"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def new_star(world):
    x = world.random.uniform(0, world.columns - 1)
    # Replace the next line: pick y, dx and dy, and return the star.
    lesson.todo("new_star")


def bounce(place, speed, edge):
    place = place + speed
    # Replace the next line: test both edges, and return place and speed.
    lesson.todo("bounce")


def is_near(a, b, reach):
    ax, ay = a
    bx, by = b
    # Replace the next line: return True or False.
    lesson.todo("is_near")


def find_links(points, reach):
    links = []
    for i in range(len(points)):
        # Replace the next line: link points[i] to its near partners.
        lesson.todo("find_links")
    return links


def hunt_bounce(place, speed, low, high):
    place = place + speed
    if place < low or place > high:
        speed = -speed
    return place, speed


def fall(ys, speeds, bottom):
    # Replace the next line: add, and then choose with np.where.
    lesson.todo("fall")


def move_all(positions, velocities, edges):
    moved = positions + velocities
    # Replace the next line: find what is outside, and return two arrays.
    lesson.todo("move_all")


def near_spot(xs, ys, spot, reach):
    x, y = spot
    # Replace the next line: return an array of True and False.
    lesson.todo("near_spot")


def near_at_gap(xs, ys, gap, reach):
    across = abs(xs[gap:] - xs[:-gap])
    # Replace the next line: do the same for ys, and test both.
    lesson.todo("near_at_gap")
