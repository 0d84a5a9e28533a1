"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def draw_matrix(screen, piece):
    for row in range(len(piece)):
        for column in range(len(piece)):
            value = piece[row, column]
            # Replace the next line: if this is a block, draw it.
            lesson.todo("draw_matrix")


def blocks(piece, x, y):
    found = []
    # Replace the next line: visit every cell, and add each block to found.
    lesson.todo("blocks")
    return found


def hunt_merge(arena, piece, x, y):
    for down in range(len(piece)):
        for across in range(len(piece)):
            value = piece[across, down]
            if value != 0:
                arena[x + across, y + down] = value
