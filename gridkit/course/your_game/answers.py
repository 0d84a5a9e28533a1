"""The worked answers and the given code, as the notebook shows them."""

from gridkit.grid import Grid

SHADES = {2: "#fff3c4", 4: "#ffe27a", 8: "#ffc46b", 16: "#ffa070", 32: "#ff8c8c", 64: "#f08cd0"}


def take_hit(world):
    if world.shield:
        world.shield = False
    else:
        world.lives = world.lives - 1
        if world.lives == 0:
            world.end("Game over!")


def is_near(player, ghost):
    player_x, player_y = player
    ghost_x, ghost_y = ghost
    return abs(player_x - ghost_x) <= 1 and abs(player_y - ghost_y) <= 1


def draw(world, screen):
    for x, y in world.board:
        value = world.board[x, y]
        screen.rect(x + 0.05, y + 0.05, 0.9, 0.9, "#2a3140")
        if value != 0:
            # get gives the blue if value is not a key.
            shade = SHADES.get(value, "#9fd8ff")
            screen.rect(x + 0.05, y + 0.05, 0.9, 0.9, shade)
            screen.text(x, y, value, "black", size=0.34)


def squeeze(row):
    tiles = []
    for value in row:
        if value != 0:
            tiles.append(value)
    return tiles + [0] * (4 - len(tiles))


def combine(row):
    tiles = list(squeeze(row))
    for place in range(3):
        if tiles[place] == tiles[place + 1]:
            tiles[place] = tiles[place] * 2
            tiles[place + 1] = 0
    return squeeze(tiles)


def lanes(key):
    found = []
    for across in range(4):
        lane = []
        for along in range(4):
            if key == "left" or key == "right":
                lane.append((along, across))
            else:
                lane.append((across, along))
        if key == "right" or key == "down":
            lane.reverse()
        found.append(lane)
    return found


def push(board, key):
    pushed = Grid(4, 4)
    for lane in lanes(key):
        row = []
        for x, y in lane:
            row.append(board[x, y])
        row = combine(row)
        for place in range(4):
            x, y = lane[place]
            pushed[x, y] = row[place]
    return pushed


def add_tile(world):
    empty = []
    for x, y in world.board:
        if world.board[x, y] == 0:
            empty.append((x, y))
    x, y = world.random.choice(empty)
    world.board[x, y] = 2


def start(world):
    world.board = Grid(4, 4)
    add_tile(world)
    add_tile(world)


def take_turn(world, key):
    if key in ["left", "right", "up", "down"]:
        pushed = push(world.board, key)
        if pushed != world.board:
            world.board = pushed
            add_tile(world)


def stuck(board):
    for key in ["left", "right", "up", "down"]:
        if push(board, key) != board:
            return False
    return True


def stack_up(row):
    tiles = []
    may_merge = False
    for value in row:
        if value != 0:
            if may_merge and tiles[-1] == value:
                tiles[-1] = value * 2
                may_merge = False
            else:
                tiles.append(value)
                may_merge = True
    return tiles + [0] * (4 - len(tiles))


def up_works(game):
    x, y = game.world.snake[0]
    game.press("up")
    game.step()
    return game.world.snake[0] == (x, y - 1)


def wall_works(game):
    board = Grid(4, 4)
    board[0, 0] = 2
    game.world.board = board.copy()
    game.press("left")
    return game.world.board == board
