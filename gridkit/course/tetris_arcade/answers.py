"""The worked answers and the given code, as the notebook shows them."""

import math

import numpy as np

from gridkit.course.tetris_falling.answers import (
    COLORS,
    blocks,
    collides,
    draw_piece,
    drop,
    merge,
    slide,
)
from gridkit.course.tetris_rules.answers import PIECES, points, rotate, sweep, turned
from gridkit.grid import Grid

SHAPES = {
    "T": [(0, 1), (1, 1), (2, 1), (1, 2)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "L": [(1, 0), (1, 1), (1, 2), (2, 2)],
    "J": [(1, 0), (1, 1), (0, 2), (1, 2)],
    "I": [(1, 0), (1, 1), (1, 2), (1, 3)],
    "S": [(1, 0), (2, 0), (0, 1), (1, 1)],
    "Z": [(0, 0), (1, 0), (1, 1), (2, 1)],
}
PIVOTS = {"T": 1, "O": 0.5, "L": 1, "J": 1, "I": 1.5, "S": 1, "Z": 1}


def spawn(world):
    world.piece = PIECES[world.random.choice(list(PIECES))].copy()
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(f"Game over! Score: {world.score}")


def land(world):
    merge(world.arena, world.piece, world.x, world.y)
    world.score = world.score + points(sweep(world.arena))
    spawn(world)


def random_color(world):
    red = world.random.randrange(256)
    green = world.random.randrange(256)
    blue = world.random.randrange(256)
    return f"rgb({red}, {green}, {blue})"


def classic_colors():
    return {
        1: "#FF00FF",
        2: "#FFFF00",
        3: "#FF8000",
        4: "#0000FF",
        5: "#00FFFF",
        6: "#00FF00",
        7: "#FF0000",
    }


def draw_settled(screen, arena, colors, silver):
    for x, y in arena:
        if arena[x, y] != 0:
            color = colors[arena[x, y]]
            if silver:
                color = "silver"
            screen.cell(x, y, color, outline="#404048")


def spin(letter, degrees):
    pivot, angle = PIVOTS[letter], math.radians(degrees)
    cos, sin = math.cos(angle), math.sin(angle)
    spots = []
    for x, y in SHAPES[letter]:
        dx, dy = x - pivot, y - pivot
        spots.append((pivot + dx * cos - dy * sin, pivot + dx * sin + dy * cos))
    return spots


def to_grid(spots):
    cells = []
    for x, y in spots:
        cells.append((round(x), round(y)))
    return cells


def next_turn(name, direction):
    letter = name[0]
    degrees = int(name[1:])
    degrees = (degrees + 90 * direction) % 360
    return f"{letter}{degrees}"


def is_valid(grid, cells, own):
    for x, y in cells:
        if (x, y) not in grid:
            return False
        if grid[x, y] != 0 and (x, y) not in own:
            return False
    return True


def update_grid(grid, old, new, value):
    for x, y in old:
        grid[x, y] = 0
    for x, y in new:
        grid[x, y] = value


def flip_y(cells, rows):
    flipped = []
    for x, y in cells:
        flipped.append((x, rows - 1 - y))
    return flipped


def same_cells(cells, piece, x, y):
    covered = []
    for block_x, block_y, _ in blocks(piece, x, y):
        covered.append((block_x, block_y))
    return set(covered) == set(cells)


def topped_out(arena):
    for x in range(arena.columns):
        if arena[x, 0] != 0:
            return True
    return False


def end_or_spawn(world):
    if topped_out(world.arena):
        world.end(f"Game over! Score: {world.score}")
    else:
        spawn(world)


def row_points(rows, scoring):
    if scoring == "five":
        return 5 * rows
    elif scoring == "ten":
        return 10 * rows
    return points(rows)


def new_arena(world):
    world.resize(world.width, world.rows)
    world.arena = Grid(world.columns, world.rows)


def gravity(score):
    if score >= 400:
        return 0.15
    elif score >= 300:
        return 0.2
    elif score >= 200:
        return 0.3
    elif score >= 100:
        return 0.4
    return 0.5


def tick(world):
    # Rounded, because ten times 0.05 adds up to 0.49999999999999994.
    world.wait = round(world.wait + world.dt, 6)
    if world.wait >= gravity(world.score):
        drop(world)


def clock_text(time):
    minutes = int(time) // 60
    seconds = int(time) % 60
    return f"{minutes:02}:{seconds:02}"


def draw_backdrop(screen, picture, columns, rows):
    screen.image(picture, 0, 0, columns + 7, rows)
    screen.rect(0, 0, columns, rows, "#000000A0", outline="white")


def draw_panel(world, screen):
    x = world.columns + 3
    screen.text(x, 1, "SCORE", "silver")
    screen.text(x, 2.5, world.score, "white", size=1.4)
    screen.text(x, 5, "TIME", "silver")
    screen.text(x, 6.5, clock_text(world.time), "white", size=1.4)


def hunt_gravity(score):
    if score >= 400:
        return 0.15
    elif score >= 300:
        return 0.2
    elif score >= 200:
        return 0.3
    elif score >= 100:
        return 0.4
    return 0.5


def hunt_award(world, rows):
    gained = 10 * rows
    world.score = world.score + gained
    world.news = "+" + str(gained)


def hunt_spawn(world):
    world.piece = PIECES["O"]
    middle = (world.columns - len(world.piece)) // 2
    world.x, world.y = middle, 0


def pick_letter(world):
    return world.random.choice(list(PIECES))


def spawn_next(world):
    world.piece = PIECES[world.next].copy()
    world.next = pick_letter(world)
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(f"Game over! Score: {world.score}")


def landing_row(arena, piece, x, y):
    while not collides(arena, piece, x, y + 1):
        y = y + 1
    return y


def draw_ghost(world, screen):
    y = landing_row(world.arena, world.piece, world.x, world.y)
    for block_x, block_y, _ in blocks(world.piece, world.x, y):
        screen.cell(block_x, block_y, "#1c1c24", outline="gray")


def hard_drop(world):
    world.y = landing_row(world.arena, world.piece, world.x, world.y)
    drop(world)


def next_from_bag(world):
    if len(world.bag) == 0:
        world.bag = list(PIECES)
        world.random.shuffle(world.bag)
    return world.bag.pop()
