"""Right answers written another way. Each must pass its step's check."""

import numpy as np

from gridkit.course.tetris_falling.answers import COLORS, T, spawn


def draw_matrix(screen, piece):
    for y, x in np.argwhere(piece):
        screen.rect(x, y, 1, 1, COLORS[piece[y][x]], outline="#fff")


def blocks(piece, x, y):
    return [[x + c, y + r, piece[r, c]] for c, r in np.argwhere(piece.T)]


def draw_piece(screen, piece, x, y):
    for (row, column), value in np.ndenumerate(piece):
        if value:
            screen.cell(x + column, y + row, COLORS[value], outline="white")


def place_t(world):
    world.piece, world.y = T.copy(), 0
    world.x = int(world.columns / 2 - 1.5)


def fall(world):
    world.wait *= 0
    world.y += 1


def time_is_up(world):
    world.wait += world.dt
    if world.wait > 0.9999:
        world.wait = 0
        return True


def time_is_up__2(world):
    if world.y < world.rows:
        world.wait = round(world.wait + world.interval, 6)
    return world.wait >= 1


def steer(world, key):
    world.x += {"left": -1, "right": 1}.get(key, 0)
    if key == "down":
        world.y, world.wait = world.y + 1, 0


def merge(arena, piece, x, y):
    for row, column in np.argwhere(piece):
        arena.array[y + row, x + column] = piece[row, column]


def collides(arena, piece, x, y):
    free = {spot for spot in arena if not arena[spot]}
    return not all((x + c, y + r) in free for r, c in np.argwhere(piece))


def slide(world, dx):
    if not collides(world.arena, world.piece, world.x + dx, world.y):
        world.x += dx


def land(world):
    settled = blocks(world.piece, world.x, world.y)
    for x, y, value in settled:
        world.arena[x, y] = value
    spawn(world)


def drop(world):
    fall(world)
    if collides(world.arena, world.piece, world.x, world.y):
        world.y -= 1
        land(world)


def draw_arena(screen, arena):
    for y, x in np.argwhere(arena.array):
        screen.rect(x, y, 1, 1, COLORS[arena.array[y, x]], outline="#000")


def hunt_merge(arena, piece, x, y):
    merge(arena, piece, x, y)
