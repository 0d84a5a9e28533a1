"""Right answers written another way. Each must pass its step's check."""

import numpy as np

from gridkit.course.tetris_arcade.answers import PIECES, collides, land, spawn
from gridkit.grid import Grid


def random_color(world):
    return "#%06x" % world.random.randint(0, 0xFFFFFF)


def random_color__listed(world):
    amounts = [world.random.randrange(256) for _ in "rgb"]
    return "rgb({}, {}, {})".format(*amounts)


def classic_colors():
    names = ["magenta", "yellow", "rgb(255, 128, 0)", "blue", "cyan", "lime", "red"]
    return dict(enumerate(names, 1))


def draw_settled(screen, arena, colors, silver):
    screen.grid(arena, dict.fromkeys(colors, "silver") if silver else colors)


def to_grid(spots):
    return np.rint(spots).astype(int)


def next_turn(name, direction):
    ring = ["0", "90", "180", "270"]
    return name[0] + ring[(ring.index(name[1:]) + direction) % 4]


def is_valid(grid, cells, own):
    return set(cells) <= {p for p in grid if not grid[p]} | set(own)


def update_grid(grid, old, new, value):
    for cell in set(old) | set(new):
        grid[cell] = value if cell in new else 0


def flip_y(cells, rows):
    return [(x, range(rows)[::-1][y]) for x, y in cells]


def same_cells(cells, piece, x, y):
    return sorted(cells) == sorted((x + c, y + r) for r, c in np.argwhere(piece))


def topped_out(arena):
    return arena.array[0].any()


def end_or_spawn(world):
    if not topped_out(world.arena):
        return spawn(world)
    world.end(str(world.score) + " points")


def end_or_spawn__with_settings(world):
    world.sound("drop")
    world.kept["best"] = max(world.score, world.kept.get("best", 0))
    if topped_out(world.arena):
        world.end(f"{world.score} points on {world.width} columns, scored by {world.scoring}")
    else:
        spawn(world)


def row_points(rows, scoring):
    return {"five": 5 * rows, "ten": 10 * rows, "doubling": 10 * (2**rows - 1)}[scoring]


def new_arena(world):
    world.arena = Grid(world.width, world.rows)
    world.resize(world.arena.columns, world.arena.rows)


def gravity(score):
    return [0.5, 0.4, 0.3, 0.2, 0.15][min(score // 100, 4)]


def clock_text(time):
    return "%02d:%02d" % divmod(time, 60)


def draw_backdrop(screen, picture, columns, rows):
    screen.image(picture, columns=7 + columns, rows=rows)
    screen.rect(0, 0, columns, rows, "#00000080")
    screen.rect(0, 0, columns, rows, "#00000000", outline="white")


def draw_panel(world, screen):
    lines = [f"Time {clock_text(world.time)}", f"Score: {world.score}"]
    for y, line in enumerate(lines):
        screen.text(world.columns + 1, 2 * y + 1, line, "gold", align="left")


def draw_panel__by_width(world, screen):
    color = "silver" if world.silver else "gold"
    for y, words in enumerate(["SCORE", world.score, "TIME", clock_text(world.time)]):
        screen.text(world.width + 3.05, y + 0.05, words, "black")
        screen.text(world.arena.columns + 3, y, words, color)


def hunt_gravity(score):
    for limit, wait in [(100, 0.5), (200, 0.4), (300, 0.3), (400, 0.2)]:
        if score < limit:
            return wait
    return 0.15


def hunt_award(world, rows):
    world.score += rows * 10
    world.news = f"+{rows}0"


def hunt_spawn(world):
    world.piece = PIECES["O"].copy()
    world.y = 0
    world.x = world.columns // 2 - 1


def spawn_next(world):
    letter, world.next = world.next, world.random.choice("TOLJISZ")
    world.piece = PIECES[letter]
    world.x, world.y = (world.columns - world.piece.shape[1]) // 2, 0
    if collides(world.arena, world.piece, world.x, 0):
        world.end("No room")


def landing_row(arena, piece, x, y):
    for row in range(y, arena.rows + 1):
        if collides(arena, piece, x, row):
            return row - 1


def hard_drop(world):
    while not collides(world.arena, world.piece, world.x, world.y + 1):
        world.y += 1
    land(world)


def next_from_bag(world):
    world.bag = world.bag or list("TOLJISZ")
    letter = world.random.choice(world.bag)
    world.bag.remove(letter)
    return letter
