"""The worked answers and the given code, as the notebook shows them."""

from gridkit.grid import Grid

COLORS = {"k": "black", "w": "white", "r": "crimson", "y": "gold",
          "g": "limegreen", "b": "royalblue", "p": "purple"}

STAND = Grid.from_text("""
    ...rr...
    .rrrrrr.
    .rwkwkr.
    .rwwwwr.
    ..bbbb..
    .wbyybw.
    ..b..b..
    ..kk.kk.
""", letters=True)

STRIDE = Grid.from_text("""
    ...rr...
    .rrrrrr.
    .rwkwkr.
    .rwwwwr.
    w.bbbb.w
    .bbyybb.
    .bb..bb.
    kk....kk
""", letters=True)

COIN = Grid.from_text("""
    .yyy.
    ywyyy
    ywyyy
    yyyyy
    .yyy.
""", letters=True)

SLIME = Grid.from_text("""
    ..g..
    .ggg.
    gkgkg
    ggggg
    ggggg
""", letters=True)

BAT = Grid.from_text("""
    p.....p
    p.p.p.p
    ppppppp
    ppwpwpp
    p.ppp.p
    ...p...
    .......
""", letters=True)

GROUND = 6  # The row in which the hero stands.

LEVELS = [
    "......c....s....c....b.....c..",
    "....c.....s....c......b....c.....s...c...",
]


def draw_pixels(screen, art, colors):
    for x, y in art:
        letter = art[x, y]
        if letter in colors:
            screen.cell(x, y, colors[letter])


def frame_for(frames, ticks):
    changes = ticks // 4
    return frames[changes % len(frames)]


def run(world):
    if "left" in world.keys and world.x > 0:
        world.x = world.x - 0.25
    if "right" in world.keys and world.x < world.length - 1:
        world.x = world.x + 0.25
    if "space" in world.keys and world.y == GROUND:
        world.dy = -0.55
        world.sound("jump")


def set_up(world):
    world.length = 14  # How many cells long the level is.
    world.x = 0
    world.y = GROUND
    world.dy = 0
    world.score = 0


def draw_land(screen, length, camera):
    screen.background("lightskyblue")
    for x in range(length):
        screen.image("grass", x - camera, 7, 1, 1)
        if x % 6 == 2:
            screen.circle(x - camera, 1, 0.7, "white")  # A cloud.
            screen.circle(x - camera + 0.8, 1.2, 0.5, "white")


def fall(world):
    world.dy = world.dy + 0.05
    world.y = world.y + world.dy
    if world.y > GROUND:
        world.y = GROUND
        world.dy = 0


def mirrored(art):
    result = art.copy()
    for x, y in art:
        result[x, y] = art[art.columns - 1 - x, y]
    return result


class Coin:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.taken = False

    def picture(self):
        return COIN


def touching(world, thing):  # Does the hero touch it?
    return abs(world.x - thing.x) < 0.7 and abs(world.y - thing.y) < 0.7


def collect(world):
    for coin in world.coins:
        if not coin.taken and touching(world, coin):
            coin.taken = True
            world.score = world.score + 1
            world.sound("coin")


def draw_level(world, screen, camera):
    draw_land(screen, world.length, camera)
    for coin in world.coins:
        if not coin.taken:
            screen.image(coin.picture(), coin.x - camera, coin.y, 1, 1, colors=COLORS)
    for enemy in world.enemies:
        screen.image(enemy.picture(), enemy.x - camera, enemy.y, 1, 1, colors=COLORS)
    art = frame_for([STAND, STRIDE], world.ticks)
    screen.image(art, world.x - camera, world.y, 1, 1, colors=COLORS)
    screen.status(f"Coins: {world.score}")


class Slime:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.dx = -0.1
        self.steps = 0

    def picture(self):
        return SLIME

    def move(self):
        self.x = self.x + self.dx
        self.steps = self.steps + 1
        if self.steps == 30:
            self.dx = -self.dx
            self.steps = 0


def move_enemies(world):
    for enemy in world.enemies:
        enemy.move()
        if touching(world, enemy):
            world.end("Ouch!")


class Bat(Slime):
    def picture(self):
        return BAT

    def move(self):
        super().move()
        if self.dx < 0:
            self.y = self.y + 0.1
        else:
            self.y = self.y - 0.1


class Balloon:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def rise(self):
        self.y = self.y - 0.5


def load_level(world, text):
    world.length = len(text)
    world.x = 0
    world.coins = []
    world.enemies = []
    for x in range(len(text)):
        if text[x] == "c":
            world.coins.append(Coin(x, 4))
        elif text[x] == "s":
            world.enemies.append(Slime(x, GROUND))
        elif text[x] == "b":
            world.enemies.append(Bat(x, 3))


def camera_for(x, columns, length):
    camera = x - columns // 2
    if camera < 0:
        camera = 0
    elif camera > length - columns:
        camera = length - columns
    return camera


def draw_title(screen):
    screen.background("midnightblue")
    screen.text(6.5, 1.5, "Coin Quest", "gold", size=1.5)
    screen.image(STAND, 1, 3, 3, 3, colors=COLORS)
    screen.rect(5, 4, 4, 2, "gold")
    screen.text(6.5, 4.5, "Play", "black")
    screen.text(6.5, 6.8, "Arrows run. Space jumps.", "white", size=0.6)


def press_play(world, x, y):
    inside = x >= 5 and x <= 8 and y >= 4 and y <= 5
    if world.scene == "title" and inside:
        world.scene = "play"


def next_level(world, levels):
    world.level = world.level + 1
    if world.level < len(levels):
        load_level(world, levels[world.level])
    else:
        world.scene = "won"


def plant(world, x):
    world.trees.append(x + world.camera)
