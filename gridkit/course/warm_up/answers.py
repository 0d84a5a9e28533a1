"""The worked answers and the given code, as the notebook shows them."""


def draw_moon(screen):
    screen.cell(8, 1, "gold")


def draw_hero(screen, x, y):
    screen.cell(x, y, "tomato")
    screen.cell(x, y - 1, "tan")


def blow(world):
    world.cloud = world.cloud + 1


def come_back(world):
    if world.cloud > 11:
        world.cloud = 0


def draw_lamp(screen, x):
    if x == 10:
        screen.cell(10, 3, "yellow")
    else:
        screen.cell(10, 3, "gray")


def draw_grass(screen, columns):
    for x in range(columns):
        screen.cell(x, 8, "green")


def draw_tower(screen, height):
    for n in range(height):
        screen.cell(10, 7 - n, "silver")


def draw_flowers(screen, flowers):
    for x in flowers:
        screen.cell(x, 8, "hotpink")


def draw_firefly(screen, flowers):
    x = flowers[0]
    screen.cell(x, 4, "greenyellow")


def plant(world, x):
    world.flowers.append(x)


def draw_tree(screen, x):
    screen.cell(x, 7, "sienna")
    for leaf in [x - 1, x, x + 1]:
        screen.cell(leaf, 6, "seagreen")
    screen.cell(x, 5, "mediumseagreen")


def draw_woods(screen, x):
    draw_tree(screen, x)
    draw_tree(screen, x + 4)


def opposite(x):
    return 11 - x


def behind(x):
    return [x - 1, x - 2, x - 3]
