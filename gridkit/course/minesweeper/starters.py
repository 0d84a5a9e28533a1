"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.minesweeper.answers import HIDDEN, MARKED
from gridkit.course.tools import lesson
from gridkit.grid import Grid


def after_right_click(tile):
    # A hidden tile becomes marked.
    if tile == HIDDEN:
        return MARKED
    # A marked tile ...
    # Any other tile ...
    lesson.todo("after_right_click")  # Delete this line when you are done.


def find_all(grid, value):
    found = []
    # Replace the next line: keep each position that holds value.
    lesson.todo("find_all")
    return found


def draw_tiles(screen, status):
    # For each position in status, draw a cell in the color of its kind.
    # Then draw the flags and the mines. find_all can list their tiles.
    lesson.todo("draw_tiles")  # Delete this line when you are done.


def place_mines(world, count):
    mines = Grid(world.columns, world.rows, False)
    # Replace the next line: make count different positions True.
    lesson.todo("place_mines")
    return mines


def tiles_around(grid, x, y):
    around = []
    for dx in [-1, 0, 1]:
        # Replace the next line: loop over dy too, and keep each neighbor.
        lesson.todo("tiles_around")
    return around


def count_mines(mines, x, y):
    count = 0
    # Replace the next line: add 1 to count for each neighbor with a mine.
    lesson.todo("count_mines")
    return count


def open_around(world, x, y):
    # If world.numbers has a 0 at (x, y):
    #     For each position in world.status.neighbors(x, y):
    #         If that neighbor is HIDDEN:
    #             Make it a NUMBER tile.
    lesson.todo("open_around")  # Delete this line when you are done.


def flood_step(world, queue):
    # Take the first position out of the queue, as x and y.
    # If that tile is a zero, open each hidden neighbor, and add it to the queue.
    lesson.todo("flood_step")  # Delete this line when you are done.


def scatter(world, count):
    mines = Grid(world.columns, world.rows, False)
    placed = 0
    while placed < count:
        x = world.random.randrange(world.columns)
        y = world.random.randrange(world.rows)
        if not mines[x, y]:
            mines[x, y] = True
            placed = placed + 1
    return mines
