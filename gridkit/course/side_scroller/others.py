"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.side_scroller.answers import BAT, COIN, GROUND, SLIME, load_level, touching
from gridkit.grid import Grid


def draw_pixels(screen, art, colors):
    for x in range(art.columns):
        for y in range(art.rows):
            if colors.get(art[x, y]) is not None:
                screen.rect(x, y, 1, 1, colors[art[x, y]], outline="gray")


def frame_for(frames, ticks):
    return frames[ticks % (4 * len(frames)) // 4]


def fall(world):
    world.dy += 0.05
    if world.y + world.dy >= GROUND:
        world.y, world.dy = GROUND, 0
    else:
        world.y += world.dy


def mirrored(art):
    result = Grid(art.columns, art.rows, fill=".")
    for x, y in art:
        result[art.columns - 1 - x, y] = art[x, y]
    return result


class Coin:
    def __init__(self, x, y):
        self.taken, self.x, self.y = False, x, y
        self.worth = 1

    def picture(self):
        return COIN


class Slime:
    def __init__(self, x, y):
        self.x, self.y, self.dx, self.steps = x, y, -0.1, 0

    def picture(self):
        return SLIME

    def move(self):
        self.steps += 1
        self.x += self.dx
        if self.steps % 30 == 0:
            self.dx *= -1


def move_enemies(world):
    for enemy in world.enemies:
        enemy.move()
    for enemy in world.enemies:
        if touching(world, enemy):
            world.sound("hit")
            world.end("Caught!")


class Bat(Slime):
    def picture(self):
        return BAT

    def move(self):
        Slime.move(self)
        self.y -= self.dx


class Balloon:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def rise(self):
        y = self.y - 0.5
        self.y = y


def camera_for(x, columns, length):
    return max(0, min(x - columns // 2, length - columns))


def press_play(world, x, y):
    if world.scene == "title":
        if 4 < x < 9 and y in [4, 5]:
            world.scene = "play"


def next_level(world, levels):
    world.level += 1
    if world.level == len(levels):
        world.scene = "won"
        return
    load_level(world, levels[world.level])


def plant(world, x):
    place = world.camera + x
    world.trees = [*world.trees, place]
