"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.your_game.answers import lanes


def take_hit(world):
    world.lives -= not world.shield
    world.shield = False
    if world.lives < 1:
        world.end("Ouch")


def is_near(player, ghost):
    return max(abs(mine - its) for mine, its in zip(player, ghost)) < 2


def squeeze(row):
    return tuple(sorted(row, key=lambda value: value == 0))


def combine(row):
    waiting, done = [value for value in row if value], []
    while waiting:
        value = waiting.pop(0)
        done.append(value + waiting.pop(0) if waiting[:1] == [value] else value)
    return (done + [0] * 4)[:4]


def push(board, key):
    new = board.copy()
    for lane in lanes(key):
        for spot, value in zip(lane, combine([board[spot] for spot in lane])):
            new[spot] = value
    return new


def add_tile(world):
    while True:
        spot = world.random.randrange(4), world.random.randrange(4)
        if not world.board[spot]:
            world.board[spot] = 2
            return


def stuck(board):
    a = board.array
    return a.all() and (a[1:] != a[:-1]).all() and (a[:, 1:] != a[:, :-1]).all()


def stack_up(row):
    return combine(row)


def up_works(game):
    game.restart()
    game.press("up")
    game.step(1)
    return game.world.snake[:2] == [(10, 9), (10, 10)]


def wall_works(game):
    for spot in game.world.board:
        game.world.board[spot] = 2 if spot == (0, 0) else 0
    game.press("left")
    return game.world.board[0, 0] == 2 and game.world.board.array.sum() == 2
