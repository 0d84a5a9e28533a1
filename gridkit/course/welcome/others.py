"""Right answers written another way. Each must pass its step's check."""


def next_row(y, key):
    return y + {"up": -1, "down": 1}.get(key, 0)


def keep_inside(y, rows):
    return max(0, min(y, rows - 1))


def add_point(world):
    world.score += 1
