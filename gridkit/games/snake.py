"""Snake. A position is a pair (x, y), and the snake is a list of positions, head first."""

from gridkit.game import Game
from gridkit.screen import Screen
from gridkit.world import World

Pair = tuple[int, int]
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def new_snake(columns: int, rows: int) -> list[Pair]:
    x = columns // 2
    y = rows // 2
    return [(x, y), (x - 1, y), (x - 2, y), (x - 3, y)]


def move(snake: list[Pair], direction: Pair) -> list[Pair]:
    x, y = snake[0]
    dx, dy = direction
    head = (x + dx, y + dy)
    return [head] + snake[:-1]


def turn(direction: Pair, key: str) -> Pair:
    if key not in ARROWS:
        return direction
    dx, dy = direction
    if ARROWS[key] == (-dx, -dy):
        return direction
    return ARROWS[key]


def place_food(world: World) -> Pair | None:
    free = []
    for x in range(world.columns):
        for y in range(world.rows):
            if (x, y) not in world.snake:
                free.append((x, y))
    if len(free) == 0:
        return None
    return world.random.choice(free)


def eat(world: World, tail: Pair) -> None:
    if world.snake[0] == world.food:
        world.snake.append(tail)
        world.score = world.score + 1
        world.food = place_food(world)


def crashed(snake: list[Pair], columns: int, rows: int) -> bool:
    x, y = snake[0]
    if x < 0 or x >= columns or y < 0 or y >= rows:
        return True
    return (x, y) in snake[1:]


def advance(world: World) -> None:
    tail = world.snake[-1]
    moved = list(move(world.snake, world.direction))
    if crashed(moved, world.columns, world.rows):
        world.end(f"Game over! You ate {world.score}.")
    else:
        world.snake = moved
        eat(world, tail)
    if world.food is None:
        world.end(f"You win! You ate {world.score}.")


def plan_turn(world: World, key: str) -> None:
    last = world.direction
    if len(world.turns) > 0:
        last = world.turns[-1]
    new = turn(last, key)
    if new != last:
        world.turns.append(new)


def start(world: World) -> None:
    world.snake = list(new_snake(world.columns, world.rows))
    world.direction = (1, 0)
    world.turns = []
    world.score = 0
    world.food = place_food(world)


def tick(world: World) -> None:
    if len(world.turns) > 0:
        world.direction = world.turns.pop(0)
    advance(world)


def draw_snake(screen: Screen, snake: list[Pair]) -> None:
    for x, y in snake[1:]:
        screen.cell(x, y, "yellow", outline="black")
    x, y = snake[0]
    screen.cell(x, y, "red", outline="black")


def draw(world: World, screen: Screen) -> None:
    draw_snake(screen, world.snake)
    if world.food is not None:
        x, y = world.food
        screen.circle(x, y, 0.45, "dodgerblue", outline="white")
    screen.status(f"Score: {world.score}")


def snake(columns: int = 20, rows: int = 20, *, seed: int | None = None) -> Game:
    """Snake: steer with the arrow keys, eat the blue food, and miss the walls and yourself."""
    game = Game(columns, rows, seed=seed, title="Snake")
    if columns < 6:
        raise ValueError(f"The snake needs at least 6 columns, not {columns}.")
    game.on_start(start)
    game.on_key(plan_turn)
    game.on_tick(tick)
    game.on_draw(draw)
    return game
