"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.minesweeper.answers import (
    COLORS,
    HIDDEN,
    MARKED,
    MINE,
    NUMBER,
    count_all,
    draw_flags,
    draw_mines,
)
from gridkit.grid import Grid


def after_right_click(t):
    return {HIDDEN: MARKED, MARKED: HIDDEN}.get(t, t)


def find_all(grid, value):
    import numpy as np

    return [(x, y) for x, y in np.argwhere(grid.array.T == value)]


def draw_tiles(screen, status):
    for x, y in status:
        screen.cell(x, y, COLORS[status[x, y]], outline="black")
        if status[x, y] == MARKED:
            draw_flags(screen, [(x, y)])
        elif status[x, y] == MINE:
            draw_mines(screen, [(x, y)])


def draw_tiles__2(screen, status):
    screen.grid(status, COLORS)
    for x in range(1, status.columns):
        screen.line(x - 0.5, -0.5, x - 0.5, status.rows - 0.5, "slategray")
    for y in range(1, status.rows):
        screen.line(-0.5, y - 0.5, status.columns - 0.5, y - 0.5, "slategray")
    draw_mines(screen, find_all(status, MINE))
    draw_flags(screen, find_all(status, MARKED))


def place_mines(world, count):
    mines = Grid(world.columns, world.rows)
    while mines.array.sum() < count:
        mines[world.random.randrange(world.columns), world.random.randrange(world.rows)] = 1
    return mines


def place_mines__2(world, count):
    mines = Grid(world.columns, world.rows, False)
    for tile in world.random.sample(list(mines), world.mine_count):
        mines[tile] = True
    return mines


def mark(world, x, y):
    if world.status[x, y] == HIDDEN:
        world.status[x, y] = MARKED
        world.mines_left -= 1
    elif world.status[x, y] == MARKED:
        world.status[x, y] = HIDDEN
        world.mines_left += 1


def open_tile(world, x, y):
    if world.status[x, y] != MARKED:
        world.status[x, y] = MINE if world.mines[x, y] else NUMBER


def tiles_around(grid, x, y):
    around = []
    for ny in range(max(y - 1, 0), min(y + 2, grid.rows)):
        for nx in range(max(x - 1, 0), min(x + 2, grid.columns)):
            around.append((nx, ny))
    around.remove((x, y))
    return around


def tiles_around__2(grid, x, y):
    return [(a, b) for a, b in grid if max(abs(a - x), abs(b - y)) == 1]


def count_mines(mines, x, y):
    return sum(mines[p] for p in mines.neighbors(x, y))


def count_mines__2(mines, x, y):
    return mines.array[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2].sum() - mines[x, y]


def count_mines__3(mines, x, y):
    count = 0
    for dx in [-1, 0, 1]:
        for dy in [-1, 0, 1]:
            if (dx, dy) != (0, 0) and (x + dx, y + dy) in mines and mines[x + dx, y + dy]:
                count = count + 1
    return count


def open_around(world, x, y):
    if count_mines(world.mines, x, y) == 0:
        for nx, ny in world.mines.neighbors(x, y):
            open_tile(world, nx, ny)


def spread(world, x, y):
    if count_mines(world.mines, x, y):
        return
    fresh = [p for p in world.mines.neighbors(x, y) if world.status[p] == HIDDEN]
    for p in fresh:
        open_tile(world, *p)
    for p in fresh:
        spread(world, *p)


def flood_step(world, queue):
    x, y = world.queue[0]
    del world.queue[0]
    before = find_all(world.status, NUMBER)
    open_around(world, x, y)
    queue += [tile for tile in reversed(find_all(world.status, NUMBER)) if tile not in before]


def flood(world, x, y):
    waiting = set() if world.numbers[x, y] else set(world.status.neighbors(x, y))
    while waiting:
        tile = waiting.pop()
        if world.status[tile] == HIDDEN:
            open_tile(world, *tile)
            if not world.numbers[tile]:
                waiting.update(world.status.neighbors(*tile))


def flood__2(world, x, y):
    queue = [(x, y)]
    while len(queue) > 0:
        flood_step(world, queue)


def lose(world):
    world.end("Oh no")
    for tile in world.mines:
        if world.status[tile] == MARKED:
            mark(world, *tile)
        if world.mines[tile]:
            open_tile(world, *tile)


def has_won(world):
    opened = len(find_all(world.status, NUMBER))
    return opened + world.mine_count == world.columns * world.rows


def reveal(world, x, y):
    if world.status[x, y] == HIDDEN:
        if world.mines[x, y]:
            lose(world)
        else:
            world.status[x, y] = NUMBER
            flood(world, x, y)
            world.won = has_won(world)
    if world.won:
        world.end("Well done")


def headline(world):
    if not world.ended:
        return "Mines left: " + str(world.mines_left)
    return "YOU WIN" if world.won else "You lose!"


def headline__2(world):
    if has_won(world):
        return "You win!"
    if find_all(world.status, MINE):
        return "You lose."
    return f"Mines left: {world.mine_count - len(find_all(world.status, MARKED))}"


def make_safe(world, x, y):
    while world.mines[x, y]:
        other = world.random.choice(list(world.mines))
        world.mines[x, y], world.mines[other] = world.mines[other], True
    for tile in world.mines:
        world.numbers[tile] = count_mines(world.mines, *tile)


def make_safe__2(world, x, y):
    if world.mines[x, y]:
        free = find_all(world.mines, False)
        world.mines[x, y] = False
        while len(find_all(world.mines, True)) < world.mine_count:
            world.mines[world.random.choice(free)] = True
        world.numbers = count_all(world.mines)


def mines_that_fit(c, r, wanted):
    return min(wanted, c * r - 1)


def scatter(world, count):
    return place_mines(world, count)


def tiles_to_clear(world, x, y):
    near = set(world.status.neighbors(x, y))
    if len(near & set(find_all(world.status, MARKED))) != count_mines(world.mines, x, y):
        return ()
    return near & set(find_all(world.status, HIDDEN))
