"""The worked answers and the given code, as the notebook shows them."""

import numpy as np

from gridkit.course.tetris_falling.answers import (
    COLORS,
    PIECES,
    T,
    blocks,
    collides,
    draw_piece,
    drop,
    land,
    merge,
    place_t,
    slide,
    spawn,
    time_is_up,
)
from gridkit.grid import Grid


def draw_arena(screen, arena):
    screen.background("#202028")
    screen.rect(0, 0, arena.columns, arena.rows, "black", outline="white")
    for x, y in arena:
        if arena[x, y] != 0:
            screen.cell(x, y, COLORS[arena[x, y]], outline="#404048")


def transposed(piece):
    flipped = piece.copy()
    for row in range(len(piece)):
        for column in range(row):
            spare = flipped[row, column]
            flipped[row, column] = flipped[column, row]
            flipped[column, row] = spare
    return flipped


def turned(piece, direction):
    if direction == 1:
        return piece.T[:, ::-1]
    return piece.T[::-1, :]


def try_turn(world, direction):
    piece = turned(world.piece, direction)
    if not collides(world.arena, piece, world.x, world.y):
        world.piece = piece


def rotate(world, direction):
    piece = turned(world.piece, direction)
    for kick in [0, 1, -1, 2, -2]:
        if not collides(world.arena, piece, world.x + kick, world.y):
            world.piece = piece
            world.x = world.x + kick
            return


def new_piece(name):
    return PIECES[name].copy()


def pick_piece(world):
    name = world.random.choice(list(PIECES))
    world.piece = new_piece(name)
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0


def spawn__written(world):
    pick_piece(world)
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(f"Game over! Score: {world.score}")


def row_is_full(arena, y):
    for x in range(arena.columns):
        if arena[x, y] == 0:
            return False
    return True


def clear_row(arena, y):
    for x in range(arena.columns):
        arena[x, y] = 0


def move_row_down(arena, y):
    for x in range(arena.columns):
        arena[x, y + 1] = arena[x, y]
    clear_row(arena, y)


def close_gap(arena, y):
    for row in range(y - 1, -1, -1):
        move_row_down(arena, row)


def clear_full_rows(arena):
    count = 0
    for y in range(arena.rows):
        if row_is_full(arena, y):
            clear_row(arena, y)
            close_gap(arena, y)
            count = count + 1
    return count


def practice_start(world):
    world.arena = Grid(world.columns, world.rows)
    for x, y in world.arena:
        if y >= world.rows - 4 and x != 5:
            world.arena[x, y] = 1 + (x // 2 + y) % 7
    world.score = 0
    world.wait = 0
    world.piece = new_piece("I")
    world.x = 4
    world.y = world.rows - 10


def sweep(arena):
    kept = arena.array[(arena.array == 0).any(axis=1)]
    count = arena.rows - len(kept)
    arena.array[:count] = 0
    arena.array[count:] = kept
    return count


def points(count):
    total = 0
    worth = 10
    for _ in range(count):
        total = total + worth
        worth = worth * 2
    return total


def land__written(world):
    merge(world.arena, world.piece, world.x, world.y)
    world.score = world.score + points(sweep(world.arena))
    spawn(world)


def scan_draw(world, screen):
    draw_arena(screen, world.arena)
    if not world.ended:
        screen.rect(0, world.row, world.columns, 1, "#ffffff50", outline="white")
        screen.text(world.columns + 0.5, world.row, "< next", "white", size=0.5)
    screen.status(f"world.row is {world.row}")


def erase_tick(world):
    if row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
    world.row = world.row - 1
    if world.row < 0:
        world.end("The sweep is done.")


def collapse_tick(world):
    if row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
        close_gap(world.arena, world.row)
    else:
        world.row = world.row - 1
    if world.row < 0:
        world.end("The sweep is done.")


def wipe_if_stuck(world):
    if collides(world.arena, world.piece, world.x, world.y):
        for y in range(world.rows):
            clear_row(world.arena, y)
        world.score = 0


def endless_drop(world):
    world.wait = 0
    if collides(world.arena, world.piece, world.x, world.y + 1):
        merge(world.arena, world.piece, world.x, world.y)
        world.score = world.score + points(sweep(world.arena))
        pick_piece(world)
        wipe_if_stuck(world)
    else:
        world.y = world.y + 1
