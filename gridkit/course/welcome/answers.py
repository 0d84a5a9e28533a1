"""The worked answers and the given code, as the notebook shows them."""



def next_row(y, key):
    if key == "down":
        return y + 1
    if key == "up":
        return y - 1
    return y


def keep_inside(y, rows):
    if y < 0:
        return 0
    if y > rows - 1:
        return rows - 1
    return y


def add_point(world):
    world.score = world.score + 1
