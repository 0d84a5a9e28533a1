"""The worked answers and the given code, as the notebook shows them."""


def new_prize(world):
    world.prize_x = world.random.randrange(world.columns)  # Any column.
    world.prize_y = 0
    world.speed = world.speed + 0.01


def set_up(world):
    world.x = 5
    world.score = 0
    world.lives = 3
    world.speed = 0.2  # How many cells the prize falls in a tick.
    new_prize(world)


def fall(world):
    world.prize_y = world.prize_y + world.speed
    if world.prize_y > 11:
        world.lives = world.lives - 1
        world.sound("hit")
        new_prize(world)
    if world.lives <= 0:
        world.end(f"You caught {world.score}.")


def steer(world):
    if "left" in world.keys and world.x > 0:
        world.x = world.x - 0.5
    if "right" in world.keys and world.x < world.columns - 1:
        world.x = world.x + 0.5


def draw_sprites(world, screen, player, prize):
    screen.image(player, world.x, 10, 1, 1)
    screen.image(prize, world.prize_x, world.prize_y, 1, 1)


def touching(x1, y1, x2, y2):
    across = abs(x1 - x2)
    down = abs(y1 - y2)
    return across < 1 and down < 1


def catch(world):
    if touching(world.x, 10, world.prize_x, world.prize_y):
        world.score = world.score + 1
        world.sound("coin")
        new_prize(world)


def keep_best(world):
    best = world.kept.get("best", 0)
    if world.score > best:
        world.kept["best"] = world.score
