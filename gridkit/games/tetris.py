"""Tetris. A piece is a small square array, and (x, y) is where its top left corner lies."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridkit.game import Game
from gridkit.grid import Grid
from gridkit.screen import Screen
from gridkit.world import World

Piece = NDArray[Any]

PIECES = {
    "T": np.array([[0, 0, 0], [1, 1, 1], [0, 1, 0]]),
    "O": np.array([[2, 2], [2, 2]]),
    "L": np.array([[0, 3, 0], [0, 3, 0], [0, 3, 3]]),
    "J": np.array([[0, 4, 0], [0, 4, 0], [4, 4, 0]]),
    "I": np.array([[0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0], [0, 5, 0, 0]]),
    "S": np.array([[0, 6, 6], [6, 6, 0], [0, 0, 0]]),
    "Z": np.array([[7, 7, 0], [0, 7, 7], [0, 0, 0]]),
}
COLORS = {
    1: "#FF00FF",
    2: "#FFFF00",
    3: "#FF8000",
    4: "#0000FF",
    5: "#00FFFF",
    6: "#00FF00",
    7: "#FF0000",
}


def blocks(piece: Piece, x: int, y: int) -> list[tuple[int, int, int]]:
    found = []
    for row in range(len(piece)):
        for column in range(len(piece)):
            if piece[row, column] != 0:
                found.append((x + column, y + row, int(piece[row, column])))
    return found


def merge(arena: Grid, piece: Piece, x: int, y: int) -> None:
    for block_x, block_y, value in blocks(piece, x, y):
        arena[block_x, block_y] = value


def collides(arena: Grid, piece: Piece, x: int, y: int) -> bool:
    for block_x, block_y, _ in blocks(piece, x, y):
        if (block_x, block_y) not in arena or arena[block_x, block_y] != 0:
            return True
    return False


def slide(world: World, dx: int) -> None:
    world.x = world.x + dx
    if collides(world.arena, world.piece, world.x, world.y):
        world.x = world.x - dx


def turned(piece: Piece, direction: int) -> Piece:
    if direction == 1:
        return piece.T[:, ::-1]
    return piece.T[::-1, :]


def rotate(world: World, direction: int) -> None:
    piece = turned(world.piece, direction)
    for kick in [0, 1, -1, 2, -2]:
        if not collides(world.arena, piece, world.x + kick, world.y):
            world.piece = piece
            world.x = world.x + kick
            return


def sweep(arena: Grid) -> int:
    kept = arena.array[(arena.array == 0).any(axis=1)]
    count = arena.rows - len(kept)
    arena.array[:count] = 0
    arena.array[count:] = kept
    return count


def points(count: int) -> int:
    total = 0
    worth = 10
    for _ in range(count):
        total = total + worth
        worth = worth * 2
    return total


def next_from_bag(world: World) -> str:
    if len(world.bag) == 0:
        world.bag = list(PIECES)
        world.random.shuffle(world.bag)
    return world.bag.pop()


def spawn(world: World) -> None:
    world.piece = PIECES[world.next].copy()
    world.next = next_from_bag(world)
    world.x = (world.columns - len(world.piece)) // 2
    world.y = 0
    if collides(world.arena, world.piece, world.x, world.y):
        world.end(f"Game over! Score: {world.score}")


def topped_out(arena: Grid) -> bool:
    for x in range(arena.columns):
        if arena[x, 0] != 0:
            return True
    return False


def land(world: World) -> None:
    merge(world.arena, world.piece, world.x, world.y)
    world.score = world.score + points(sweep(world.arena))
    if topped_out(world.arena):
        world.end(f"Game over! Score: {world.score}")
    else:
        spawn(world)


def drop(world: World) -> None:
    world.wait = 0
    if collides(world.arena, world.piece, world.x, world.y + 1):
        land(world)
    else:
        world.y = world.y + 1


def landing_row(arena: Grid, piece: Piece, x: int, y: int) -> int:
    while not collides(arena, piece, x, y + 1):
        y = y + 1
    return y


def hard_drop(world: World) -> None:
    world.y = landing_row(world.arena, world.piece, world.x, world.y)
    drop(world)


def gravity(score: int) -> float:
    if score >= 400:
        return 0.15
    elif score >= 300:
        return 0.2
    elif score >= 200:
        return 0.3
    elif score >= 100:
        return 0.4
    return 0.5


def clock_text(time: float) -> str:
    minutes = int(time) // 60
    seconds = int(time) % 60
    return f"{minutes:02}:{seconds:02}"


def start(world: World) -> None:
    world.arena = Grid(world.columns, world.rows)
    world.score = 0
    world.wait = 0
    world.bag = []
    world.next = next_from_bag(world)
    spawn(world)


def tick(world: World) -> None:
    # Rounded, because ten times 0.05 adds up to 0.49999999999999994.
    world.wait = round(world.wait + world.dt, 6)
    if world.wait >= gravity(world.score):
        drop(world)


def press(world: World, key: str) -> None:
    if key == "left":
        slide(world, -1)
    elif key == "right":
        slide(world, 1)
    elif key == "down":
        drop(world)
    elif key == "q":
        rotate(world, -1)
    elif key == "w" or key == "up":
        rotate(world, 1)
    elif key == "space":
        hard_drop(world)


def draw_piece(screen: Screen, piece: Piece, x: int, y: int) -> None:
    for block_x, block_y, value in blocks(piece, x, y):
        screen.cell(block_x, block_y, COLORS[value], outline="white")


def draw_ghost(world: World, screen: Screen) -> None:
    y = landing_row(world.arena, world.piece, world.x, world.y)
    for block_x, block_y, _ in blocks(world.piece, world.x, y):
        screen.cell(block_x, block_y, "#1c1c24", outline="gray")


def draw_panel(world: World, screen: Screen) -> None:
    x = world.columns + 3
    screen.text(x, 1, "SCORE", "silver")
    screen.text(x, 2.5, world.score, "white", size=1.4)
    screen.text(x, 5, "TIME", "silver")
    screen.text(x, 6.5, clock_text(world.time), "white", size=1.4)
    screen.text(x, 9, "NEXT", "silver")
    draw_piece(screen, PIECES[world.next], x - 1, 10)
    for row, words in enumerate(["Arrows move", "Q and W turn", "Space drops"]):
        screen.text(x, 16 + row, words, "silver", size=0.65)


def draw(world: World, screen: Screen) -> None:
    screen.background("#202028")
    screen.rect(0, 0, world.columns, world.rows, "black")
    for y, x in np.argwhere(world.arena.array).tolist():  # every cell that is not 0
        screen.cell(x, y, COLORS[world.arena[x, y]], outline="#404048")
    if not world.ended:
        draw_ghost(world, screen)
        draw_piece(screen, world.piece, world.x, world.y)
    screen.rect(0, 0, world.columns, world.rows, "transparent", outline="white")
    draw_panel(world, screen)
    screen.status(f"Score: {world.score}")


def tetris(columns: int = 12, rows: int = 20, *, seed: int | None = None) -> Game:
    """Tetris: left, right and down move; Q, W and up turn; space drops. Fill rows to clear them."""
    game = Game(columns, rows, cell=20, interval=0.05, panel=7, seed=seed, title="Tetris")
    if columns < 4 or rows < 4:
        raise ValueError(f"The long piece needs 4 columns and 4 rows, not {columns} and {rows}.")
    game.on_start(start)
    game.on_tick(tick)
    game.on_key(press)
    game.on_draw(draw)
    return game
