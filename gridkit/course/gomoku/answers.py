"""The worked answers and the given code, as the notebook shows them."""

from gridkit.grid import Grid

NAMES = {1: "Black", 2: "White"}
COLORS = {1: "#16161a", 2: "#ebe9e2"}
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
WIN = 1_000_000
# (length, open ends): score
SCORES = {
    (4, 2): 20_000,
    (4, 1): 1000,
    (3, 2): 1000,
    (3, 1): 100,
    (2, 2): 100,
    (2, 1): 10,
    (1, 2): 2,
    (1, 1): 1,
}


def draw_lines(canvas):
    for line in range(15):
        pixel = 20 + 40 * line
        canvas.stroke_line(pixel, 20, pixel, 580)
        canvas.stroke_line(20, pixel, 580, pixel)


def snap(pixel):
    line = round((pixel - 20) / 40)
    if line < 0:
        return 0
    if line > 14:
        return 14
    return line


def draw_board(screen, board):
    screen.background("#e3cdb0")
    for x in range(board.columns):
        screen.line(x, 0, x, board.rows - 1, "#5c4630")
    for y in range(board.rows):
        screen.line(0, y, board.columns - 1, y, "#5c4630")
    for x, y in board:
        if board[x, y] != 0:
            screen.circle(x + 0.05, y + 0.07, 0.5, "#00000040")  # A stone's shadow.


def draw_stones(screen, board):
    for x, y in board:
        if board[x, y] != 0:
            screen.circle(x, y, 0.5, COLORS[board[x, y]], outline="dimgray")


def place_stone(world, x, y):
    if world.board[x, y] == 0:
        world.board[x, y] = world.player
        world.moves.append((x, y))
        world.player = 3 - world.player


def draw_position(screen, world):
    draw_board(screen, world.board)
    draw_stones(screen, world.board)
    for x, y in world.moves:  # See-through circles make each stone shine.
        shine = "#ffffff60"
        if world.board[x, y] == 1:
            shine = "#ffffff12"
        for radius in [0.3, 0.24, 0.18, 0.12, 0.06]:
            screen.circle(x - 0.12, y - 0.14, radius, shine)
    for x, y in world.moves[-1:]:  # The last move, if there is one.
        screen.circle(x, y, 0.14, "#e02020", outline="white")
    screen.status(f"{NAMES[world.player]} to play")


def count_from(board, x, y, direction, player):
    dx, dy = direction
    count = 0
    x, y = x + dx, y + dy
    while (x, y) in board and board[x, y] == player:
        count = count + 1
        x, y = x + dx, y + dy
    return count


def line_length(board, x, y, direction, player):
    dx, dy = direction
    ahead = count_from(board, x, y, (dx, dy), player)
    behind = count_from(board, x, y, (-dx, -dy), player)
    return behind + 1 + ahead


def line_ends(board, x, y, direction, player):
    dx, dy = direction
    ahead = count_from(board, x, y, (dx, dy), player)
    behind = count_from(board, x, y, (-dx, -dy), player)
    return [(x - behind * dx, y - behind * dy), (x + ahead * dx, y + ahead * dy)]


def winning_line(board, x, y):
    player = board[x, y]
    for direction in DIRECTIONS:
        if line_length(board, x, y, direction, player) >= 5:
            return line_ends(board, x, y, direction, player)
    return None


def free_points(board):
    return [(x, y) for x, y in board if board[x, y] == 0]


def play(world, x, y):
    place_stone(world, x, y)
    world.line = winning_line(world.board, x, y)
    if world.line is not None:
        world.winner = world.board[x, y]
        world.end(f"{NAMES[world.winner]} wins!")
    elif len(free_points(world.board)) == 0:
        world.end("The board is full. It is a draw.")


def start(world):
    world.board = Grid(world.columns, world.rows)
    world.player = 1
    world.moves = []
    world.line = None
    world.winner = None


def draw(world, screen):
    draw_position(screen, world)
    if world.line is not None:
        (x1, y1), (x2, y2) = world.line
        screen.line(x1, y1, x2, y2, "#e02020", width=5)
    if world.ended:
        screen.status(f"Game over after {len(world.moves)} moves")


def hunt_count(board, x, y, direction, player):
    dx, dy = direction
    count = 0
    x, y = x + dx, y + dy
    while 0 <= x < board.columns and 0 <= y < board.rows and board.array[y, x] == player:
        count = count + 1
        x, y = x + dx, y + dy
    return count


def random_move(world):
    return world.random.choice(free_points(world.board))


def take_turn(world, x, y, opponent):
    play(world, x, y)
    if opponent is not None and world.player == 2 and not world.ended:
        x, y = opponent(world)
        play(world, x, y)


def open_ends(board, x, y, direction, player):
    dx, dy = direction
    (x1, y1), (x2, y2) = line_ends(board, x, y, direction, player)
    count = 0
    for point in [(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)]:
        if point in board and board[point] == 0:
            count = count + 1
    return count


def near_points(board):
    """The free points that touch a stone, or the center of an empty board."""
    points = []
    for x, y in board:
        if board[x, y] != 0:
            for point in board.neighbors(x, y):
                if board[point] == 0 and point not in points:
                    points.append(point)
    if len(points) == 0:
        return [(board.columns // 2, board.rows // 2)]
    return points


def score_point(board, x, y, player):
    total = 0
    for direction in DIRECTIONS:
        length = line_length(board, x, y, direction, player)
        if length >= 5:
            return WIN
        ends = open_ends(board, x, y, direction, player)
        if ends > 0:
            total = total + SCORES[(length, ends)]
    return total


def smart_move(world):
    points = near_points(world.board)
    world.random.shuffle(points)  # Ties go to a different point in each game.
    best, best_worth = points[0], -1
    for x, y in points:
        attack = score_point(world.board, x, y, world.player)
        defense = score_point(world.board, x, y, 3 - world.player)
        worth = 2 * attack + defense
        if worth > best_worth:
            best, best_worth = (x, y), worth
    return best


def undo(world):
    if len(world.moves) > 0:
        x, y = world.moves.pop()
        world.board[x, y] = 0
        world.player = 3 - world.player
