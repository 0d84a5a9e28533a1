"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.gomoku.answers import near_points
from gridkit.course.tools import lesson


def draw_lines(canvas):
    for line in range(15):
        # Replace the next line: find the pixel, and draw down and across.
        lesson.todo("draw_lines")


def snap(pixel):
    # Replace the next line: return the nearest line, from 0 to 14.
    lesson.todo("snap")


def draw_stones(screen, board):
    for x, y in board:
        # Replace the next line: if a stone is at (x, y), draw it.
        lesson.todo("draw_stones")


def count_from(board, x, y, direction, player):
    dx, dy = direction
    count = 0
    x, y = x + dx, y + dy  # One step, to the first point that counts.
    # Replace the next line: a while loop that counts and takes a step.
    lesson.todo("count_from")
    return count


def line_ends(board, x, y, direction, player):
    dx, dy = direction
    ahead = count_from(board, x, y, (dx, dy), player)
    behind = count_from(board, x, y, (-dx, -dy), player)
    lesson.todo("line_ends")  # Replace this line: return both ends.


def hunt_count(board, x, y, direction, player):
    dx, dy = direction
    count = 0
    x, y = x + dx, y + dy
    while x < board.columns and y < board.rows and board.array[y, x] == player:
        count = count + 1
        x, y = x + dx, y + dy
    return count


def open_ends(board, x, y, direction, player):
    dx, dy = direction
    (x1, y1), (x2, y2) = line_ends(board, x, y, direction, player)
    # Replace the next line: look one step beyond each end.
    lesson.todo("open_ends")


def smart_move(world):
    points = near_points(world.board)
    world.random.shuffle(points)  # Ties go to a different point in each game.
    lesson.todo("smart_move")  # Replace this line: return the best point.
