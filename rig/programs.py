"""Small games that the browser tests share."""

WALKER = """
from gridkit import Game
game = Game(20, 5, interval=0.05)

@game.on_start
def start(world):
    world.x = 0

@game.on_tick
def move(world):
    world.x = (world.x + 1) % 20

@game.on_draw
def draw(world, screen):
    screen.cell(world.x, 2, "red")

game
"""

# It writes down every event, outside the world.
LISTENER = """
from gridkit import Game
game = Game(10, 8, cell=40, panel=2)
heard = []
game.on_key(lambda world, key: heard.append(key))
game.on_key_up(lambda world, key: heard.append("^" + key))
game.on_click(lambda world, x, y, button: heard.append(f"{button} {x} {y}"))
game.on_draw(lambda world, screen: screen.cell(9, 7, "red"))
game
"""
