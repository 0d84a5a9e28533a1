"""The code that the lesson starts from: the game of the lesson before, and the practice boards."""

from gridkit.course.tools import from_game

_FALLING = from_game(
    "tetris", "COLORS", "blocks", "merge", "collides", "slide", "drop", "draw_piece"
)

CODE = f"""
import numpy as np

from gridkit import Grid

{_FALLING}


def place_t(world):
    world.piece = np.array([[0, 0, 0], [1, 1, 1], [0, 1, 0]])
    world.x = 4
    world.y = 0


def spawn(world):
    place_t(world)
    if collides(world.arena, world.piece, world.x, world.y):
        world.end("The pile has reached the top!")


def land(world):
    merge(world.arena, world.piece, world.x, world.y)
    spawn(world)


def time_is_up(world):
    world.wait = round(world.wait + world.dt, 6)
    return world.wait >= 1


def draw_arena(screen, arena):
    screen.background("#202028")
    screen.rect(0, 0, arena.columns, arena.rows, "black", outline="white")
    for x, y in arena:
        if arena[x, y] != 0:
            screen.cell(x, y, COLORS[arena[x, y]], outline="#404048")


def practice_start(world):
    world.arena = Grid(world.columns, world.rows)
    for x, y in world.arena:
        if y >= world.rows - 4 and x != 5:
            world.arena[x, y] = 1 + (x // 2 + y) % 7
    world.score = 0
    world.wait = 0
    world.piece = new_piece("I")
    world.x = 4
    world.y = world.rows - 10


def scan_draw(world, screen):
    draw_arena(screen, world.arena)
    if not world.ended:
        screen.rect(0, world.row, world.columns, 1, "#ffffff50", outline="white")
        screen.text(world.columns + 0.5, world.row, "< next", "white", size=0.5)
    screen.status(f"world.row is {{world.row}}")
"""
