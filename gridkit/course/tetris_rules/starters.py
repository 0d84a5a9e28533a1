"""What a step's cell begins with, where that is more than its def line."""

import numpy as np

from gridkit.course.tetris_rules.answers import clear_row, close_gap
from gridkit.course.tools import lesson


def transposed(piece):
    flipped = piece.copy()  # A new array, so the old piece stays as it is.
    for row in range(len(piece)):
        for column in range(row):
            # Replace the next line: swap this cell of flipped with its partner.
            lesson.todo("transposed")
    return flipped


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
    "J": np.array([[0, 4, 0], [0, 4, 0], [4, 4, 0]]),
    "I": np.array([[0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0]]),
    "S": np.array([[0, 6, 6], [6, 6, 0], [0, 0, 0]]),
    "Z": np.array([[7, 7, 0], [0, 7, 7], [0, 0, 0]]),
}


def new_piece(name):
    lesson.todo("new_piece")  # Replace this line.


def row_is_full(arena, y):
    for x in range(arena.columns):
        lesson.todo("row_is_full")  # Replace this line, and add one after the loop.


def sweep(arena):
    # Use a mask to pick the rows of arena.array that stay. Call them kept.
    # Work out count, the number of rows that go.
    # Store 0 in the top count rows of arena.array, and kept in the rest.
    lesson.todo("sweep")  # Replace this line: return count.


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
