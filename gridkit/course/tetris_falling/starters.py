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
    for row in range(len(piece)):
        for column in range(len(piece)):
            # Replace the next line: if piece[row, column] is a block, add its tuple to found.
            lesson.todo("blocks")
    return found


def collides(arena, piece, x, y):
    for block_x, block_y, _ in blocks(piece, x, y):
        lesson.todo("collides")  # Replace this line, and add one after the loop.


def hunt_merge(arena, piece, x, y):
    for down in range(len(piece)):
        for across in range(len(piece)):
            value = piece[across, down]
            if value != 0:
                arena[x + across, y + down] = value
