"""Right answers written another way. Each must pass its step's check."""

import numpy as np

from gridkit.course.tetris_rules.answers import PIECES, blocks, collides, merge
from gridkit.grid import Grid


def transposed(piece):
    flipped = piece.copy()
    for a in range(len(piece)):
        for b in range(a):
            flipped[a, b], flipped[b, a] = flipped[b, a], flipped[a, b]
    return flipped


def transposed__2(piece):
    flipped = piece.copy()
    for row in range(len(piece)):
        for column in range(len(piece)):
            flipped[row, column] = piece[column, row]
    return flipped


def turned(piece, direction):
    return np.rot90(piece, -direction)


def turned__2(piece, direction):
    for _ in range(direction % 4):
        piece = np.array([list(row) for row in zip(*piece[::-1])])
    return piece


def try_turn(world, direction):
    world.piece = turned(world.piece, direction)
    if collides(world.arena, world.piece, world.x, world.y):
        world.piece = turned(world.piece, -direction)


def try_turn__2(world, direction):
    before = world.piece, world.wait, world.score
    world.piece = turned(world.piece, direction)
    if collides(world.arena, world.piece, world.x, world.y):
        world.piece, world.wait, world.score = before


def rotate(world, direction):
    old_piece, old_x = world.piece, world.x
    world.piece = turned(old_piece, direction)
    jump = 1
    while collides(world.arena, world.piece, world.x, world.y):
        if abs(jump) > 4:
            world.piece, world.x = old_piece, old_x
            break
        world.x += jump
        jump = -jump - (1 if jump > 0 else -1)


def new_piece(name):
    rows = {
        "T": "... 111 .1.",
        "O": "22 22",
        "L": ".3. .3. .33",
        "J": ".4. .4. 44.",
        "I": ".5.. .5.. .5.. .5..",
        "S": ".66 66. ...",
        "Z": "77. .77 ...",
    }
    return Grid.from_text("\n".join(rows[name].split())).array


def pick_piece(world):
    world.y = 0
    world.piece = PIECES["TOLJISZ"[world.random.randrange(7)]]
    world.x = int(world.columns / 2 - world.piece.shape[1] / 2)


def pick_piece__2(world):
    world.piece = new_piece(world.random.choice(sorted(PIECES)))
    world.x, world.y = (world.arena.columns - len(world.piece)) // 2, 0


def spawn(world):
    pick_piece(world)
    if any(world.arena[x, y] for x, y, _ in blocks(world.piece, world.x, world.y)):
        world.end(str(world.score) + " points")


def row_is_full(arena, y):
    return (arena.array[y] != 0).all()


def clear_row(arena, y):
    arena.array[y] = 0


def move_row_down(arena, y):
    arena.array[y + 1] = arena.array[y]
    arena.array[y] = 0


def close_gap(arena, y):
    arena.array[: y + 1] = np.roll(arena.array[: y + 1], 1, axis=0)


def clear_full_rows(arena):
    kept = [row for row in arena.array.tolist() if 0 in row]
    count = arena.rows - len(kept)
    arena.array = [[0] * arena.columns] * count + kept
    return count


def sweep(arena):
    full = arena.array.all(axis=1)
    arena.array = np.vstack([arena.array[full] * 0, arena.array[~full]])
    return full.sum()


def points(rows):
    return 10 * (2**rows - 1)


def points__2(rows):
    return [0, 10, 30, 70, 150][rows]


def land(world):
    merge(world.arena, world.piece, world.x, world.y)
    n = clear_full_rows(world.arena)
    world.score += points(n)
    spawn(world)


def erase_tick(world):
    if row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
    if world.row == 0:
        world.end("Done")
    else:
        world.row -= 1


def collapse_tick(world):
    while row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
        close_gap(world.arena, world.row)
    world.row = world.row - 1
    if world.row < 0:
        world.end("The sweep is done.")


def wipe_if_stuck(world):
    if not collides(world.arena, world.piece, world.x, world.y):
        return
    world.score = 0
    world.arena = Grid(world.columns, world.rows)
