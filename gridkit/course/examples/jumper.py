from gridkit import Game, Grid

JUMP_POWER = 0.52
LEVEL_MAP = """
    ......................................c.c.................
    ..............c.c.........................................
    .....................................BBBBB.........c......
    .............BBBBB.......c........c.......................
    .......c.........................BBB.............BBBB.....
    ......BBB..BB...........BBB..c...............BB...........
    .............................B.......c..c...............F.
    ..T.......x....c..x.........BB..x.....x....x........T..BBB
    GGGGGGGGGGGGGGGGGGGGG...GGGGGGGGGGGGGGGGGGGGGG...GGGGGGGGG
"""
LEVEL_SPRITES = {"G": "grass", "B": "brick", "c": "coin", "x": "bomb",
                 "T": "tree", "F": "flag"}
jumper = Game(16, 9, cell=36, interval=0.03, title="Jumper",
              keys=["left", "right", "space"])

@jumper.on_start
def jumper_start(world):
    world.level = Grid.from_text(LEVEL_MAP, letters=True)
    world.x, world.y, world.dy = 0, 7, 0
    world.facing_left = False
    world.coins = 0

def is_blocked(level, x, y):  # Would a corner of the hero be in a block?
    for corner_x in [x - 0.3, x + 0.3]:
        for corner_y in [y - 0.4, y + 0.49]:
            spot = (round(corner_x), round(corner_y))
            if spot in level and level[spot] in "GB":
                return True
    return x < 0 or x > level.columns - 1

@jumper.on_tick
def jumper_tick(world):
    for key, dx in [("left", -0.18), ("right", 0.18)]:
        if key in world.keys:
            world.facing_left = key == "left"
            if not is_blocked(world.level, world.x + dx, world.y):
                world.x += dx
    if "space" in world.keys and is_blocked(world.level, world.x, world.y + 0.1):
        world.dy = -JUMP_POWER
        world.sound("jump")
    world.dy = min(world.dy + 0.04, 0.45)  # Gravity, up to a top speed.
    if is_blocked(world.level, world.x, world.y + world.dy):
        world.y, world.dy = round(world.y), 0
    world.y += world.dy
    spot = (round(world.x), round(world.y))
    letter = world.level[spot] if spot in world.level else "."
    if letter == "c":
        world.level[spot] = "."
        world.coins += 1
        world.sound("coin")
    elif letter == "F":
        world.kept["best"] = max(world.coins, world.kept.get("best", 0))
        world.sound("win")
        world.end(f"You made it! Coins: {world.coins}")
    elif letter == "x" or world.y > world.rows:
        world.sound("boom")
        world.end("Ouch! Try again.")

@jumper.on_draw
def jumper_draw(world, screen):
    screen.background("lightskyblue")
    scroll = max(0, min(world.x - 7, world.level.columns - world.columns))
    for x, y in world.level:
        letter = world.level[x, y]
        if letter in LEVEL_SPRITES:
            screen.image(LEVEL_SPRITES[letter], x - scroll, y, 1, 1)
    screen.image("hero", world.x - scroll, world.y, 1, 1, flip=world.facing_left)
    screen.status(f"Coins: {world.coins} | Best: {world.kept.get('best', 0)}")
