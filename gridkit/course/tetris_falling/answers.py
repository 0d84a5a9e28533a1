"""The worked answers and the given code, as the notebook shows them.

`spawn` here always brings a T, for the checks and the next lesson. The one in lesson.md deals.
"""

import numpy as np

from gridkit.grid import Grid

T = np.array([
    [0, 0, 0],
    [1, 1, 1],
    [0, 1, 0],
])
COLORS = {
    1: "#FF00FF",
    2: "#FFFF00",
    3: "#FF8000",
    4: "#0000FF",
    5: "#00FFFF",
    6: "#00FF00",
    7: "#FF0000",
}
PIECES = {
    "T": np.array([[0, 0, 0], [1, 1, 1], [0, 1, 0]]),
    "O": np.array([[2, 2], [2, 2]]),
    "L": np.array([[0, 3, 0], [0, 3, 0], [0, 3, 3]]),
    "J": np.array([[0, 4, 0], [0, 4, 0], [4, 4, 0]]),
    "I": np.array([[0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0]]),
    "S": np.array([[0, 6, 6], [6, 6, 0], [0, 0, 0]]),
    "Z": np.array([[7, 7, 0], [0, 7, 7], [0, 0, 0]]),
}


def draw_frame(world, screen):
    screen.background("#202028")
    screen.rect(0, 0, world.columns, world.rows, "black", outline="white")
    screen.text(world.columns + 0.1, 1, "TETRIS", "white", size=0.9, align="left")


def draw_matrix(screen, piece):
    for row in range(len(piece)):
        for column in range(len(piece)):
            value = piece[row, column]
            if value != 0:
                screen.cell(column, row, COLORS[value], outline="white")


def blocks(piece, x, y):
    found = []
    for row in range(len(piece)):
        for column in range(len(piece)):
            if piece[row, column] != 0:
                found.append((x + column, y + row, int(piece[row, column])))
    return found


def draw_piece(screen, piece, x, y):
    for block_x, block_y, value in blocks(piece, x, y):
        screen.cell(block_x, block_y, COLORS[value], outline="white")


def place_t(world):
    world.piece = T
    world.x = (world.columns - len(T)) // 2
    world.y = 0


def deal(world):
    place_t(world)
    world.piece = PIECES[world.random.choice("TOLJISZ")]


def fall(world):
    world.y = world.y + 1
    world.wait = 0


def time_is_up(world):
    world.wait = round(world.wait + world.dt, 6)
    return world.wait >= 1


def steer(world, key):
    if key == "left":
        world.x = world.x - 1
    elif key == "right":
        world.x = world.x + 1
    elif key == "down":
        fall(world)


def merge(arena, piece, x, y):
    for block_x, block_y, value in blocks(piece, x, y):
        arena[block_x, block_y] = value


def collides(arena, piece, x, y):
    for block_x, block_y, _ in blocks(piece, x, y):
        if (block_x, block_y) not in arena or arena[block_x, block_y] != 0:
            return True
    return False


def slide(world, dx):
    world.x = world.x + dx
    if collides(world.arena, world.piece, world.x, world.y):
        world.x = world.x - dx


def spawn(world):
    place_t(world)
    if collides(world.arena, world.piece, world.x, world.y):
        world.end("The pile has reached the top!")


def land(world):
    merge(world.arena, world.piece, world.x, world.y)
    spawn(world)


def drop(world):
    world.wait = 0
    if collides(world.arena, world.piece, world.x, world.y + 1):
        land(world)
    else:
        world.y = world.y + 1


def draw_arena(screen, arena):
    for x, y in arena:
        if arena[x, y] != 0:
            screen.cell(x, y, COLORS[arena[x, y]], outline="black")


def draw_edge(world, screen):
    for left in [0, world.columns - 0.1]:
        screen.rect(left, 0, 0.1, world.rows, "white")
    for top in [0, world.rows - 0.1]:
        screen.rect(0, top, world.columns, 0.1, "white")


def hunt_start(world):
    world.arena = Grid(world.columns, world.rows)
    place_t(world)


def hunt_tick(world):
    if collides(world.arena, world.piece, world.x, world.y + 1):
        hunt_merge(world.arena, world.piece, world.x, world.y)
        place_t(world)
        if collides(world.arena, world.piece, world.x, world.y):
            world.end("The pile has reached the top!")
    else:
        world.y = world.y + 1


def hunt_merge(arena, piece, x, y):
    for down in range(len(piece)):
        for across in range(len(piece)):
            value = piece[down, across]
            if value != 0:
                arena[x + across, y + down] = value
