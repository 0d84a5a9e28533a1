"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.snake.answers import ARROWS


def new_snake(width, height):
    return tuple((int(width / 2) - i, int(height / 2)) for i in range(4))


def draw_snake(screen, snake):
    for i, part in enumerate(snake):
        screen.rect(*part, 1, 1, "#ff0" if i else "#f00", outline="white")


def move(body, way):
    new = list(body)
    new.insert(0, (body[0][0] + way[0], body[0][1] + way[1]))
    new.pop()
    return tuple(new)


def turn(direction, key):
    new = ARROWS.get(key, direction)
    if new[0] + direction[0] == 0 and new[1] + direction[1] == 0:
        new = direction
    return new


def place_food(world):
    import random

    cells = [(n % world.columns, n // world.columns) for n in range(world.columns * world.rows)]
    random.shuffle(cells)
    for cell in cells:
        if cell not in world.snake:
            return cell


def grow(world, tail):
    world.snake = world.snake + [tail]
    world.score = len(world.snake) - 4


def eat(world, tail):
    if world.food not in world.snake:
        return
    world.score += 1
    world.snake = world.snake + [tail]
    world.food = place_food(world)


def eat__2(world, tail):
    if world.snake[0] == world.food:
        grow(world, tail)
        world.food = place_food(world)


def off_board(x, y, columns, rows):
    return not (0 <= x < columns and 0 <= y < rows)


def crashed(snake, columns, rows):
    head = snake[0]
    if head[0] not in range(columns) or head[1] not in range(rows) or snake.count(head) > 1:
        return True


def crashed__2(snake, columns, rows):
    x, y = snake[0]
    return off_board(x, y, columns, rows) or snake[0] in snake[1:]


def game_over(world):
    world.end("Meals: " + str(len(world.snake) - 4))


def advance(world):
    moved = move(world.snake, world.direction)
    if crashed(moved, world.columns, world.rows):
        world.end("Ouch. Score: " + str(world.score))
        return
    tail, world.snake = world.snake[-1], moved
    eat(world, tail)
    if world.food is None:
        world.end(f"All {world.score}!")


def advance__2(world):
    tail = world.snake[-1]
    moved = list(move(world.snake, world.direction))
    if crashed(moved, world.columns, world.rows):
        game_over(world)
    else:
        world.snake = moved
        eat(world, tail)
    if world.food is None:
        world.end(f"You win! You ate {len(world.snake) - 4}.")


def hunt_keys(world, key):
    world.direction = turn(world.direction, key)


def last_planned(world):
    return ([world.direction] + world.turns)[-1]


def plan_turn(world, key):
    before = ([world.direction] + world.turns)[-1]
    if turn(before, key) != before:
        world.turns = world.turns + [ARROWS[key]]


def plan_turn__2(world, key):
    last = last_planned(world)
    new = turn(last, key)
    if new != last:
        world.turns.append(new)


def find_spot(world):
    return place_food(world)


def find_spot__2(world):
    for _ in range(10000):
        spot = (world.random.randrange(world.columns), world.random.randrange(world.rows))
        if spot not in world.snake:
            return spot
    return None


def interval_for(speed):
    return speed**-1


def wrap(snake, columns, rows):
    return [(x % columns, y % rows) for x, y in snake]
