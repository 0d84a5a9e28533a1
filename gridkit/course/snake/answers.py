"""The worked answers and the given code, as the notebook shows them."""



ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def new_snake(columns, rows):
    x = columns // 2
    y = rows // 2
    return [(x, y), (x - 1, y), (x - 2, y), (x - 3, y)]


def draw_snake(screen, snake):
    for x, y in snake[1:]:
        screen.cell(x, y, "yellow", outline="black")
    x, y = snake[0]
    screen.cell(x, y, "red", outline="black")


def move(snake, direction):
    x, y = snake[0]
    dx, dy = direction
    head = (x + dx, y + dy)
    return [head] + snake[:-1]


def turn(direction, key):
    if key not in ARROWS:
        return direction
    dx, dy = direction
    if ARROWS[key] == (-dx, -dy):
        return direction
    return ARROWS[key]


def place_food(world):
    free = []
    for x in range(world.columns):
        for y in range(world.rows):
            if (x, y) not in world.snake:
                free.append((x, y))
    if len(free) == 0:
        return None
    return world.random.choice(free)


def draw(world, screen):
    draw_snake(screen, world.snake)
    if world.food is not None:
        x, y = world.food
        screen.circle(x, y, 0.45, "dodgerblue", outline="white")
    screen.status(f"Score: {world.score}")


def grow(world, tail):
    world.snake.append(tail)
    world.score = world.score + 1


def eat(world, tail):
    if world.snake[0] == world.food:
        world.snake.append(tail)
        world.score = world.score + 1
        world.food = place_food(world)


def off_board(x, y, columns, rows):
    if x < 0:
        return True
    if x >= columns or y < 0 or y >= rows:
        return True
    return False


def crashed(snake, columns, rows):
    x, y = snake[0]
    if x < 0 or x >= columns or y < 0 or y >= rows:
        return True
    return (x, y) in snake[1:]


def game_over(world):
    world.end(f"Game over! You ate {world.score}.")


def advance(world):
    tail = world.snake[-1]
    moved = list(move(world.snake, world.direction))
    if crashed(moved, world.columns, world.rows):
        world.end(f"Game over! You ate {world.score}.")
    else:
        world.snake = moved
        eat(world, tail)
    if world.food is None:
        world.end(f"You win! You ate {world.score}.")


def hunt_start(world):
    world.snake = [(4, 2), (3, 2), (2, 2), (1, 2)]
    world.direction = (1, 0)
    world.turns = []


def hunt_tick(world):
    world.snake = move(world.snake, world.direction)
    if crashed(world.snake, world.columns, world.rows):
        world.end("Crash!")


def hunt_draw(world, screen):
    draw_snake(screen, world.snake)
    screen.status(f"Ticks: {world.ticks}")


def hunt_keys(world, key):
    if key == "up" and world.direction != (0, 1):
        world.direction = (0, -1)
    elif key == "down" and world.direction != (0, -1):
        world.direction = (0, 1)
    elif key == "left" and world.direction != (1, 0):
        world.direction = (-1, 0)
    elif key == "right" and world.direction != (-1, 0):
        world.direction = (1, 0)


def last_planned(world):
    if len(world.turns) > 0:
        return world.turns[-1]
    return world.direction


def plan_turn(world, key):
    last = world.direction
    if len(world.turns) > 0:
        last = world.turns[-1]
    new = turn(last, key)
    if new != last:
        world.turns.append(new)


def planned_tick(world):
    if len(world.turns) > 0:
        world.direction = world.turns.pop(0)
    hunt_tick(world)


def find_spot(world):
    if len(world.snake) == world.columns * world.rows:
        return None
    while True:
        x = world.random.randrange(world.columns)
        y = world.random.randrange(world.rows)
        if (x, y) not in world.snake:
            return (x, y)


def start(world):
    world.snake = list(new_snake(world.columns, world.rows))
    world.direction = (1, 0)
    world.turns = []
    world.score = 0
    world.food = place_food(world)


def tick(world):
    if len(world.turns) > 0:
        world.direction = world.turns.pop(0)
    advance(world)


def interval_for(speed):
    return 1 / speed


def wrap(snake, columns, rows):
    x, y = snake[0]
    return [(x % columns, y % rows)] + snake[1:]
