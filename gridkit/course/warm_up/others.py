"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.warm_up.answers import draw_tree


def draw_moon(screen):
    screen.circle(8, 1, 0.5, "white")


def draw_hero(screen, x, y):
    top = y - 1
    screen.cell(x, top, "brown", outline="black")
    screen.cell(x, y, "blue")


def blow(world):
    world.cloud += 1


def come_back(world):
    if world.cloud >= world.columns:
        world.cloud = 0


def come_back__equal(world):
    if world.cloud == 12:
        world.cloud = 0


def draw_lamp(screen, x):
    screen.cell(10, 3, "grey")
    if x == 10:
        screen.cell(x, 3, "yellow")


def draw_grass(screen, columns):
    screen.rect(0, 8, columns, 1, "lime")


def draw_tower(screen, height):
    for y in range(8 - height, 8):
        screen.cell(10, y, "red")


def draw_flowers(screen, flowers):
    for index in range(len(flowers)):
        screen.image("heart", flowers[index], 8, 1, 1)


def draw_firefly(screen, flowers):
    screen.cell(flowers[0], 4, "white")


def plant(world, x):
    world.flowers = world.flowers + [x]


def plant__once(world, x):
    if x not in world.flowers:
        world.flowers.append(x)


def draw_woods(screen, x):
    for column in [x + 4, x]:
        draw_tree(screen, column)


def opposite(x):
    column = 12 - x
    return column - 1


def behind(x):
    columns = []
    for n in range(3):
        columns.append(x - n - 1)
    return columns
