"""The worked answers and the given code, as the notebook shows them."""

from gridkit.grid import Grid

HIDDEN = 0
NUMBER = 1
MARKED = 2
MINE = 3
COLORS = {HIDDEN: "lightsteelblue", NUMBER: "white", MARKED: "yellow", MINE: "red"}
# A flag is four rectangles inside a tile: left, top, width, height and color.
FLAG = [
    (0.3, 0.15, 0.08, 0.6, "black"),
    (0.18, 0.75, 0.5, 0.1, "black"),
    (0.38, 0.15, 0.24, 0.34, "crimson"),
    (0.6, 0.21, 0.22, 0.34, "crimson"),
]
INKS = ["blue", "green", "crimson", "navy", "maroon", "teal", "black", "dimgray"]


def after_right_click(tile):
    if tile == HIDDEN:
        return MARKED
    if tile == MARKED:
        return HIDDEN
    return tile


def find_all(grid, value):
    found = []
    for x, y in grid:
        if grid[x, y] == value:
            found.append((x, y))
    return found


def draw_flags(screen, tiles):
    for left, top, width, height, color in FLAG:
        for x, y in tiles:
            screen.rect(x + left, y + top, width, height, color)


def draw_mines(screen, tiles):
    screen.circles(tiles, 0.26, "black")
    for dx, dy in [(0.38, 0), (0, 0.38), (0.27, 0.27), (0.27, -0.27)]:  # The spikes.
        for x, y in tiles:
            screen.line(x - dx, y - dy, x + dx, y + dy, "black", width=2)


def draw_tiles(screen, status):
    for x, y in status:
        screen.cell(x, y, COLORS[status[x, y]], outline="slategray")
    draw_flags(screen, find_all(status, MARKED))
    draw_mines(screen, find_all(status, MINE))


def place_mines(world, count):
    mines = Grid(world.columns, world.rows, False)
    for x, y in world.random.sample(list(mines), count):
        mines[x, y] = True
    return mines


def mark(world, x, y):
    world.status[x, y] = after_right_click(world.status[x, y])
    world.mines_left = world.mine_count - len(find_all(world.status, MARKED))


def open_tile(world, x, y):
    if world.status[x, y] == HIDDEN:
        if world.mines[x, y]:
            world.status[x, y] = MINE
        else:
            world.status[x, y] = NUMBER


def tiles_around(grid, x, y):
    around = []
    for dx in [-1, 0, 1]:
        for dy in [-1, 0, 1]:
            nx, ny = x + dx, y + dy
            if (nx, ny) != (x, y) and (nx, ny) in grid:
                around.append((nx, ny))
    return around


def count_mines(mines, x, y):
    count = 0
    for nx, ny in mines.neighbors(x, y):
        if mines[nx, ny]:
            count = count + 1
    return count


def count_all(mines):
    numbers = Grid(mines.columns, mines.rows)
    for x, y in find_all(mines, True):  # Far from the mines, every number stays 0.
        for nx, ny in mines.neighbors(x, y):
            if numbers[nx, ny] == 0:
                numbers[nx, ny] = count_mines(mines, nx, ny)
    return numbers


def new_game(world, count):
    world.mine_count = count
    world.mines_left = count
    world.mines = place_mines(world, count)
    world.numbers = count_all(world.mines)
    world.status = Grid(world.columns, world.rows, HIDDEN)
    world.won = False


def draw_numbers(screen, world):
    labels = []
    for x, y in find_all(world.status, NUMBER):
        if world.numbers[x, y] > 0:
            labels.append((world.numbers[x, y], x, y))
    for number, x, y in sorted(labels):  # Drawing is quickest one color at a time.
        screen.text(x, y, number, INKS[number - 1])


def open_around(world, x, y):
    if world.numbers[x, y] == 0:
        for nx, ny in world.status.neighbors(x, y):
            if world.status[nx, ny] == HIDDEN:
                world.status[nx, ny] = NUMBER


def slow_start(world):
    world.mines = Grid(8, 8, False)
    for x, y in [(5, 0), (0, 6), (6, 4), (6, 7)]:
        world.mines[x, y] = True
    world.numbers = count_all(world.mines)
    world.status = Grid(8, 8, HIDDEN)
    world.status[1, 1] = NUMBER
    world.queue = [(1, 1)]  # For part 3.


def slow_draw(world, screen):
    draw_tiles(screen, world.status)
    draw_numbers(screen, world)


def spread(world, x, y):
    if world.numbers[x, y] == 0:
        for nx, ny in world.status.neighbors(x, y):
            if world.status[nx, ny] == HIDDEN:
                world.status[nx, ny] = NUMBER
                spread(world, nx, ny)


def flood_step(world, queue):
    x, y = queue.pop(0)
    if world.numbers[x, y] == 0:
        for nx, ny in world.status.neighbors(x, y):
            if world.status[nx, ny] == HIDDEN:
                world.status[nx, ny] = NUMBER
                queue.append((nx, ny))


def flood(world, x, y):
    queue = [(x, y)]
    while len(queue) > 0:
        x, y = queue.pop(0)
        if world.numbers[x, y] == 0:
            for nx, ny in world.status.neighbors(x, y):
                if world.status[nx, ny] == HIDDEN:
                    world.status[nx, ny] = NUMBER
                    queue.append((nx, ny))


def lose(world):
    for x, y in find_all(world.status, MARKED):
        world.status[x, y] = HIDDEN
    for x, y in find_all(world.mines, True):
        world.status[x, y] = MINE
    world.mines_left = world.mine_count
    world.end("Boom! That was a mine.")


def has_won(world):
    for x, y in world.status:
        if not world.mines[x, y] and world.status[x, y] != NUMBER:
            return False
    return True


def reveal(world, x, y):
    if world.status[x, y] != HIDDEN:
        return
    open_tile(world, x, y)
    if world.status[x, y] == MINE:
        lose(world)
    else:
        flood(world, x, y)
        if has_won(world):
            world.won = True
            world.end("You found every safe tile!")


def headline(world):
    if world.won:
        return "You win!"
    if world.ended:
        return "You lose."
    return f"Mines left: {world.mines_left}"


def draw(world, screen):
    draw_tiles(screen, world.status)
    draw_numbers(screen, world)
    screen.status(headline(world))


def make_safe(world, x, y):
    if world.mines[x, y]:
        new_x, new_y = world.random.choice(find_all(world.mines, False))
        world.mines[new_x, new_y] = True
        world.mines[x, y] = False
        world.numbers = count_all(world.mines)


def click(world, x, y, button):
    if button == "right":
        mark(world, x, y)
    elif world.status[x, y] == HIDDEN:
        if len(find_all(world.status, NUMBER)) == 0:  # Nothing is open yet.
            make_safe(world, x, y)
        reveal(world, x, y)


def mines_that_fit(columns, rows, wanted):
    most = columns * rows - 1
    if wanted > most:
        return most
    return wanted


def scatter(world, count):
    if count > world.columns * world.rows:
        raise ValueError(f"There is no room for {count} mines.")
    mines = Grid(world.columns, world.rows, False)
    placed = 0
    while placed < count:
        x = world.random.randrange(world.columns)
        y = world.random.randrange(world.rows)
        if not mines[x, y]:
            mines[x, y] = True
            placed = placed + 1
    return mines


def tiles_to_clear(world, x, y):
    marks = 0
    hidden = []
    for nx, ny in world.status.neighbors(x, y):
        if world.status[nx, ny] == MARKED:
            marks = marks + 1
        elif world.status[nx, ny] == HIDDEN:
            hidden.append((nx, ny))
    if marks == world.numbers[x, y]:
        return hidden
    return []
