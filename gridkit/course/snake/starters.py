"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.snake.answers import ARROWS, hunt_tick
from gridkit.course.tools import lesson


def new_snake(columns, rows):
    x = columns // 2
    y = rows // 2
    # Replace the next line: return the list of four positions.
    lesson.todo("new_snake")


def draw_snake(screen, snake):
    for x, y in snake[1:]:
        screen.cell(x, y, "yellow", outline="black")
    # Replace the next line: draw the head, in red with a black outline.
    lesson.todo("draw_snake")


def move(snake, direction):
    x, y = snake[0]
    dx, dy = direction
    # Replace the next line: work out the new head, and return the new list.
    lesson.todo("move")


def turn(direction, key):
    if key not in ARROWS:
        return direction
    dx, dy = direction
    # Replace the next line: return the direction to go in now.
    lesson.todo("turn")


def place_food(world):
    free = []
    for x in range(world.columns):
        for y in range(world.rows):
            # Replace the next line: add (x, y) to free, unless the snake is there.
            lesson.todo("place_food")
    # Here, after both loops: return None, or one of the free cells.


def off_board(x, y, columns, rows):
    if x < 0:
        return True
    # Replace the next line: test the right, top and bottom walls.
    lesson.todo("off_board")
    return False


def crashed(snake, columns, rows):
    x, y = snake[0]
    # Replace the next line: test the walls, and then the body.
    lesson.todo("crashed")


def advance(world):
    tail = world.snake[-1]
    moved = list(move(world.snake, world.direction))
    # Replace the next line: if it crashed, end the game. Else move and eat.
    lesson.todo("advance")
    if world.food is None:
        world.end(f"You win! You ate {world.score}.")


def hunt_keys(world, key):
    if key == "up" and world.direction != (0, 1):
        world.direction = (0, -1)
    elif key == "down" and world.direction != (0, -1):
        world.direction = (0, 1)
        hunt_tick(world)
    elif key == "left" and world.direction != (1, 0):
        world.direction = (-1, 0)
    elif key == "right" and world.direction != (-1, 0):
        world.direction = (1, 0)


def plan_turn(world, key):
    world.direction = turn(world.direction, key)


def find_spot(world):
    while True:
        x = world.random.randrange(world.columns)
        y = world.random.randrange(world.rows)
        if (x, y) not in world.snake:
            return (x, y)
