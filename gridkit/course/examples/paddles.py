from gridkit import Game

PADDLE_SIZE = 3
POINTS_TO_WIN = 5
paddles = Game(21, 14, cell=26, interval=0.03, title="Paddles",
               keys=["w", "s", "up", "down"])

def serve(world, way):
    world.x, world.y = 10, 6.5
    world.dx, world.dy = 0.22 * way, world.random.uniform(-0.12, 0.12)
    world.rally = 0
    world.wait = 25  # Ticks until the ball moves.

@paddles.on_start
def paddles_start(world):
    world.middles = [6.5, 6.5]  # Player 0 is on the left, and 1 on the right.
    world.points = [0, 0]
    serve(world, 1)

def hit_or_miss(world, player):
    gap = world.y - world.middles[player]
    if abs(gap) < PADDLE_SIZE / 2 + 0.4:
        world.x = world.x - world.dx
        world.dx = -world.dx * 1.07
        world.dy = gap * 0.17  # A paddle's ends send the ball off at a slant.
        world.rally += 1
        world.kept["best"] = max(world.rally, world.kept.get("best", 0))
        world.sound(["C5", "G4"][player])
    else:
        other = 1 - player
        world.points[other] += 1
        if world.points[other] == POINTS_TO_WIN:
            world.sound("win")
            world.end(["Left wins!", "Right wins!"][other])
        else:
            world.sound("drop")
            serve(world, [-1, 1][player])

@paddles.on_tick
def paddles_tick(world):
    for player, up, down in [(0, "w", "s"), (1, "up", "down")]:
        if up in world.keys and world.middles[player] > 1:
            world.middles[player] -= 0.35
        if down in world.keys and world.middles[player] < 12:
            world.middles[player] += 0.35
    if world.wait > 0:
        world.wait -= 1
        return
    world.x += world.dx
    world.y += world.dy
    if world.y < 0 or world.y > 13:
        world.y = world.y - world.dy
        world.dy = -world.dy
        world.sound("click")
    if world.x < 1:
        hit_or_miss(world, 0)
    elif world.x > 19:
        hit_or_miss(world, 1)

@paddles.on_draw
def paddles_draw(world, screen):
    screen.background("#14213d")
    for y in range(world.rows):
        screen.rect(10.45, y + 0.25, 0.1, 0.5, "slategray")
    for player, color in [(0, "deepskyblue"), (1, "orange")]:
        top = world.middles[player] + 0.5 - PADDLE_SIZE / 2
        screen.rect(0.6 + 19.3 * player, top, 0.5, PADDLE_SIZE, color)
        screen.text(7 + 6 * player, 1.5, world.points[player], color, size=2.5)
    screen.circle(world.x - world.dx, world.y - world.dy, 0.3, "slategray")
    screen.circle(world.x, world.y, 0.4, "white")
    screen.status(f"Rally: {world.rally} | Best: {world.kept.get('best', 0)}")
