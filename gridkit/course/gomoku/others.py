"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.gomoku.answers import DIRECTIONS, NAMES, SCORES, WIN, near_points


def draw_lines(canvas):
    canvas.begin_path()
    for at in range(580, 0, -40):
        canvas.move_to(580, at + 0.5)
        canvas.line_to(20, at + 0.5)
        canvas.move_to(at + 0.5, 20)
        canvas.line_to(at + 0.5, 580)
    canvas.stroke()


def draw_lines__2(canvas):
    for x in range(14):
        for y in range(14):
            canvas.stroke_rect(20 + 40 * x, 20 + 40 * y, 40)


def draw_lines__3(canvas):
    canvas.fill_style = "black"
    canvas.fill_rects(range(20, 600, 40), 20, 1, 561)
    canvas.stroke_line_segments([[(20, y), (580, y)] for y in range(20, 600, 40)])


def snap(pixel):
    return min(14, max(0, int(pixel // 40)))


def snap__2(pixel):
    return min(range(15), key=lambda n: abs(20 + 40 * n - pixel))


def draw_stones(screen, board):
    for number, color in [(2, "white"), (1, "black")]:
        screen.circles([p for p in board if board[p] == number], 0.5, color)


def place_stone(world, x, y):
    if world.board.array[y, x]:
        return False
    world.board.array[y, x] = world.player
    world.moves = world.moves + [(x, y)]
    world.player = {1: 2, 2: 1}[world.player]
    return True


def place_stone__2(world, x, y):
    if (x, y) not in world.moves:
        world.board[x, y] = 1 + len(world.moves) % 2
        world.moves.append((x, y))
        world.player = 1 + len(world.moves) % 2


def count_from(board, x, y, direction, player):
    x, y = x + direction[0], y + direction[1]
    if (x, y) not in board or board[x, y] != player:
        return 0
    return 1 + count_from(board, x, y, direction, player)


def line_length(board, x, y, direction, player):
    ways = [direction, [-part for part in direction]]
    return 1 + sum(count_from(board, x, y, way, player) for way in ways)


def line_ends(board, x, y, direction, player):
    dx, dy = direction
    steps = count_from(board, x, y, direction, player)
    back = steps + 1 - line_length(board, x, y, direction, player)
    return (x + back * dx, y + back * dy), (x + steps * dx, y + steps * dy)


def winning_line(board, x, y):
    for way in [(-1, 0), (0, -1), (-1, -1), (-1, 1)]:
        (x1, y1), (x2, y2) = line_ends(board, x, y, way, board[x, y])
        if max(abs(x2 - x1), abs(y2 - y1)) > 3:
            return (x1, y1), (x2, y2)


def free_points(board):
    free = []
    for x in range(board.columns):
        for y in range(board.rows):
            if not board[x, y]:
                free.append((x, y))
    return free


def play(world, x, y):
    mover = world.player
    if world.board[x, y] != 0:
        return
    place_stone(world, x, y)
    if line := winning_line(world.board, x, y):
        world.line, world.winner = line, mover
        world.end(NAMES[mover] + " beats " + NAMES[3 - mover])
    if world.board.array.all():
        world.end("DRAW")


def play__2(world, x, y):
    place_stone(world, x, y)
    world.line = winning_line(world.board, x, y)
    if world.line:
        world.winner = 2 - len(world.moves) % 2
        world.end(f"{NAMES[world.winner]} has five")
    elif len(world.moves) == world.columns * world.rows:
        world.end("A draw")


def hunt_count(board, x, y, direction, player):
    dx, dy = direction
    count = 0
    x, y = x + dx, y + dy
    while (x, y) in board and board.array[y, x] == player:
        count = count + 1
        x, y = x + dx, y + dy
    return count


def random_move(world):
    while True:
        x, y = world.random.randrange(world.columns), world.random.randrange(world.rows)
        if world.board[x, y] == 0:
            return [x, y]


def random_move__2(world):
    return world.random.choice([point for point in world.board if point not in world.moves])


def take_turn(world, x, y, opponent):
    if world.board[x, y] == 0:
        play(world, x, y)
        if opponent and not world.ended:
            play(world, *opponent(world))


def take_turn__2(world, x, y, opponent):
    play(world, x, y)
    if opponent is None or world.ended or len(world.moves) % 2 == 0:
        return
    point = opponent(world)
    play(world, point[0], point[1])


def open_ends(board, x, y, direction, player):
    beyond = []
    for dx, dy in [direction, (-direction[0], -direction[1])]:
        steps = count_from(board, x, y, (dx, dy), player) + 1
        beyond.append((x + steps * dx, y + steps * dy))
    return len(set(beyond) & set(free_points(board)))


def score_point(board, x, y, player):
    lines = [
        (line_length(board, x, y, d, player), open_ends(board, x, y, d, player)) for d in DIRECTIONS
    ]
    return WIN if max(lines)[0] > 4 else sum(SCORES.get(line, 0) for line in lines)


def smart_move(world):
    def worth(point):
        x, y = point
        mine = score_point(world.board, x, y, world.player)
        return 2 * mine + score_point(world.board, x, y, 3 - world.player)

    return max(free_points(world.board), key=worth)


def smart_move__2(world):
    if len(world.moves) == 0:
        return world.columns // 2, world.rows // 2
    other = world.board[world.moves[-1]]
    worths = {}
    for x, y in near_points(world.board):
        attack = score_point(world.board, x, y, world.player)
        worths[x, y] = 2 * attack + score_point(world.board, x, y, other)
    return max(worths, key=lambda point: worths[point])


def undo(world):
    for point in world.moves[-1:]:
        world.player, world.board[point] = world.board[point], 0
    world.moves = world.moves[:-1]
