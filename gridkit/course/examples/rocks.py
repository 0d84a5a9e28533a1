import math

from gridkit import Game

RELOAD_TICKS = 7
rocks = Game(20, 16, cell=26, interval=0.03, title="Rocks",
             keys=["left", "right", "up", "space"])

def speed_up(thing, angle, speed):  # An angle of 0 is up, and 90 is right.
    thing["dx"] += speed * math.sin(math.radians(angle))
    thing["dy"] -= speed * math.cos(math.radians(angle))

def new_thing(x, y, size, angle, speed):  # The ship, a rock or a shot.
    thing = {"x": x, "y": y, "dx": 0, "dy": 0, "size": size, "age": 0}
    speed_up(thing, angle, speed)
    return thing

def add_rocks(world, count, x, y, size):
    for number in range(count):
        angle = number * 360 / count + world.random.uniform(0, 80)
        world.rocks.append(new_thing(x, y, size, angle, 0.1 / size))

def touching(a, b):
    distance = math.dist((a["x"], a["y"]), (b["x"], b["y"]))
    return distance < (a["size"] + b["size"]) * 0.4

@rocks.on_start
def rocks_start(world):
    world.ship = new_thing(10, 8, 1.4, 0, 0)
    world.rocks, world.shots = [], []
    world.angle = world.score = world.wave = world.next_shot = 0

@rocks.on_tick
def rocks_tick(world):
    ship = world.ship
    if not world.rocks:  # Each wave begins far from the ship.
        world.wave += 1
        add_rocks(world, world.wave + 2, ship["x"] + 10, ship["y"] + 8, 3)
    for key, turn in [("left", -6), ("right", 6)]:
        if key in world.keys:
            world.angle += turn
    if "up" in world.keys:
        speed_up(ship, world.angle, 0.01)
    ship["dx"], ship["dy"] = ship["dx"] * 0.97, ship["dy"] * 0.97
    if "space" in world.keys and world.ticks >= world.next_shot:
        world.shots.append(new_thing(ship["x"], ship["y"], 0.4, world.angle, 0.5))
        world.next_shot = world.ticks + RELOAD_TICKS
        world.sound("shoot")
    for thing in [ship] + world.rocks + world.shots:
        thing["x"] = (thing["x"] + thing["dx"]) % world.columns
        thing["y"] = (thing["y"] + thing["dy"]) % world.rows
        thing["age"] += 1
    world.shots = [shot for shot in world.shots if shot["age"] < 20]
    for rock in world.rocks.copy():
        hits = [shot for shot in world.shots if touching(shot, rock)]
        if hits:
            world.shots.remove(hits[0])
            world.rocks.remove(rock)
            if rock["size"] > 1:
                add_rocks(world, 2, rock["x"], rock["y"], rock["size"] - 1)
            world.score += 10
            world.kept["best"] = max(world.score, world.kept.get("best", 0))
            world.sound("hit")
        elif touching(ship, rock):
            world.sound("boom")
            world.end(f"Crash! Score: {world.score}")

@rocks.on_draw
def rocks_draw(world, screen):
    screen.background("#10142a")
    for name, things in [("star", world.shots), ("rock", world.rocks),
                         ("ship", [world.ship])]:
        for thing in things:
            x, y, size = thing["x"], thing["y"], thing["size"]
            angle = world.angle if name == "ship" else thing["age"]
            screen.image(name, x - size / 2, y - size / 2, size, angle=angle)
    screen.status(f"Score: {world.score} | Best: {world.kept.get('best', 0)}")
