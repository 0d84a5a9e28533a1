from gridkit import Game

WALL_GAP = 4
FLAP_POWER = 0.3
flap = Game(16, 13, cell=32, interval=0.03, title="Flap", keys=["space"])

@flap.on_start
def flap_start(world):
    world.y = 5  # The bird stays in column 3, and the walls come to it.
    world.dy = 0
    world.flying = False
    world.walls = [{"x": 12, "top": 4, "passed": False}]
    world.score = 0

def beat_wings(world):
    world.flying = True
    world.dy = -FLAP_POWER
    world.sound("jump")

@flap.on_key
def flap_key(world, key):
    if key == "space":
        beat_wings(world)

@flap.on_click
def flap_click(world, x, y, button):
    beat_wings(world)

def hits_wall(y, wall):
    in_gap = wall["top"] - 0.2 < y < wall["top"] + WALL_GAP - 0.8
    return abs(wall["x"] - 3) < 0.85 and not in_gap

@flap.on_tick
def flap_tick(world):
    if not world.flying:
        return
    world.dy += 0.025  # Gravity.
    world.y = max(0, world.y + world.dy)
    if world.walls[-1]["x"] < 9:
        top = world.random.randint(1, 11 - WALL_GAP)
        world.walls.append({"x": 16, "top": top, "passed": False})
    world.walls = [wall for wall in world.walls if wall["x"] > -1]
    for wall in world.walls:
        wall["x"] -= 0.12 + world.score * 0.002
        if wall["x"] < 2 and not wall["passed"]:
            wall["passed"] = True
            world.score += 1
            world.kept["best"] = max(world.score, world.kept.get("best", 0))
            world.sound("coin")
        if hits_wall(world.y, wall) or world.y > 11:
            world.sound("hit")
            world.end(f"Walls passed: {world.score}")

@flap.on_draw
def flap_draw(world, screen):
    screen.background("lightskyblue")
    for x, y in [(2, 2), (8, 4), (13, 1.5)]:
        screen.circles([(x - 0.8, y), (x, y - 0.3), (x + 0.8, y)], 0.7, "white")
    for x in range(world.columns):
        screen.image("grass", x, 12, 1, 1)
    for wall in world.walls:
        for y in range(12):
            if y < wall["top"] or y >= wall["top"] + WALL_GAP:
                screen.image("brick", wall["x"], y, 1, 1)
    screen.image("bird", 2.85, world.y - 0.15, 1.3, 1.3, angle=world.dy * 90)
    if not world.flying:
        screen.text(7.5, 8, "Space or click to flap", "navy")
    screen.status(f"Score: {world.score} | Best: {world.kept.get('best', 0)}")
