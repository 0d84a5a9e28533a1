"""What a step's cell begins with, where that is more than its def line."""

import numpy as np

from gridkit.course.tetris_rules.answers import clear_row, close_gap
from gridkit.course.tools import lesson


def turned(piece, direction):
    if direction == 1:
        return piece.T[:, ::-1]
    lesson.todo("turned")  # Replace this line: return the piece turned the other way.


def try_turn(world, direction):
    piece = turned(world.piece, direction)
    lesson.todo("try_turn")  # Replace this line: keep piece only if it fits.


def rotate(world, direction):
    piece = turned(world.piece, direction)
    lesson.todo("rotate")  # Replace this line: loop over the kicks.


PIECES = {
    "T": np.array([[0, 0, 0], [1, 1, 1], [0, 1, 0]]),
    "O": np.array([[2, 2], [2, 2]]),
    "L": np.array([[0, 3, 0], [0, 3, 0], [0, 3, 3]]),
    # Add J, I, S and Z here. Each line ends with a comma.
}


def new_piece(name):
    lesson.todo("new_piece")  # Replace this line.


def row_is_full(arena, y):
    for x in range(arena.columns):
        lesson.todo("row_is_full")  # Replace this line, and add one after the loop.


def sweep(arena):
    kept = arena.array[(arena.array == 0).any(axis=1)]
    count = arena.rows - len(kept)
    lesson.todo("sweep")  # Replace this line with two that rebuild arena.array.
    return count


def erase_tick(world):
    if row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
    world.row = world.row - 1
    if world.row == 0:
        world.end("The sweep is done.")


def collapse_tick(world):
    if row_is_full(world.arena, world.row):
        clear_row(world.arena, world.row)
        close_gap(world.arena, world.row)
    world.row = world.row - 1
    if world.row < 0:
        world.end("The sweep is done.")
