from gridkit import Game, Grid

CHAIN_SPRITES = ["apple", "star", "fish", "alien"]
CHAIN_MOVES = 10
CHAIN_NOTES = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5"]
chains = Game(7, 7, cell=60, title="Chains")

@chains.on_start
def chains_start(world):
    world.board = Grid(world.columns, world.rows, fill="")
    for spot in world.board:
        world.board[spot] = world.random.choice(CHAIN_SPRITES)
    world.chain = []  # The cells that have been dragged over, in order.
    world.moves = CHAIN_MOVES
    world.score = 0

@chains.on_click
def chains_grab(world, x, y, button):
    world.chain = [(x, y)]
    world.sound(CHAIN_NOTES[0])

@chains.on_move
def chains_drag(world, x, y):
    if not world.button or not world.chain:
        return
    last = world.chain[-1]
    fits = world.board[x, y] == world.board[last] and (x, y) not in world.chain
    if len(world.chain) > 1 and (x, y) == world.chain[-2]:
        world.chain.pop()  # Going back shortens the chain.
    elif fits and (x, y) in world.board.neighbors(last[0], last[1]):
        world.sound(CHAIN_NOTES[len(world.chain) % len(CHAIN_NOTES)])
        world.chain.append((x, y))

def pop_cell(world, x, y):  # All above it fall, and a new one comes in on top.
    for row in range(y, 0, -1):
        world.board[x, row] = world.board[x, row - 1]
    world.board[x, 0] = world.random.choice(CHAIN_SPRITES)

@chains.on_click_up
def chains_let_go(world, x, y, button):
    if len(world.chain) >= 3:
        for column, row in sorted(world.chain):  # In each column, the top first.
            pop_cell(world, column, row)
        world.score += len(world.chain) * len(world.chain)
        world.kept["best"] = max(world.score, world.kept.get("best", 0))
        world.moves -= 1
        world.sound("clear")
    world.chain = []
    if world.moves == 0:
        world.end(f"Score: {world.score}")

@chains.on_draw
def chains_draw(world, screen):
    screen.background("#2b2d52")
    screen.lines(world.chain[:-1], world.chain[1:], "white", width=10)
    screen.circles(world.chain, 0.46, "white")
    for x, y in world.board:
        screen.image(world.board[x, y], x + 0.1, y + 0.1, 0.8, 0.8)
    best = world.kept.get("best", 0)
    screen.status(f"Moves: {world.moves} | Score: {world.score} | Best: {best}")
