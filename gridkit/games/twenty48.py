"""2048. The board holds each tile's number, and 0 for an empty cell."""

from gridkit.game import Game
from gridkit.grid import Grid
from gridkit.screen import Screen
from gridkit.world import World

SHADES = {2: "#fff3c4", 4: "#ffe27a", 8: "#ffc46b", 16: "#ffa070", 32: "#ff8c8c", 64: "#f08cd0"}


def lanes(key: str) -> list[list[tuple[int, int]]]:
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


def squeeze(row: list[int]) -> list[int]:
    tiles = []
    for value in row:
        if value != 0:
            tiles.append(value)
    return tiles + [0] * (4 - len(tiles))


def combine(row: list[int]) -> list[int]:
    tiles = list(squeeze(row))
    for place in range(3):
        if tiles[place] == tiles[place + 1]:
            tiles[place] = tiles[place] * 2
            tiles[place + 1] = 0
    return squeeze(tiles)


def push(board: Grid, key: str) -> Grid:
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


def add_tile(world: World) -> None:
    empty = []
    for x, y in world.board:
        if world.board[x, y] == 0:
            empty.append((x, y))
    x, y = world.random.choice(empty)
    world.board[x, y] = 2


def stuck(board: Grid) -> bool:
    for key in ["left", "right", "up", "down"]:
        if push(board, key) != board:
            return False
    return True


def start(world: World) -> None:
    world.board = Grid(4, 4)
    add_tile(world)
    add_tile(world)


def take_turn(world: World, key: str) -> None:
    if key in ["left", "right", "up", "down"]:
        pushed = push(world.board, key)
        if pushed != world.board:
            world.board = pushed
            add_tile(world)


def press(world: World, key: str) -> None:
    take_turn(world, key)
    best = world.board.array.max()
    if best >= 2048:
        world.end("You made 2048!")
    elif stuck(world.board):
        world.end(f"No moves left. Best tile: {best}")


def draw(world: World, screen: Screen) -> None:
    for x, y in world.board:
        value = world.board[x, y]
        screen.rect(x + 0.05, y + 0.05, 0.9, 0.9, "#2a3140")
        if value != 0:
            shade = SHADES.get(value, "#9fd8ff")  # get gives the blue if value is not a key.
            screen.rect(x + 0.05, y + 0.05, 0.9, 0.9, shade)
            screen.text(x, y, value, "black", size=0.34)


def twenty48(*, seed: int | None = None) -> Game:
    """2048: push the tiles with the arrow keys. Two equal tiles merge into one."""
    game = Game(4, 4, cell=90, seed=seed, title="2048")
    game.on_start(start)
    game.on_key(press)
    game.on_draw(draw)
    return game
