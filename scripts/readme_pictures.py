"""Photograph real play for the README: python -m scripts.readme_pictures"""

import inspect
import io
import tempfile
from functools import partial

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from gridkit.course import catalog
from rig import chromium
from rig.lab import Lab, write_notebook
from rig.server import Server
from rig.turns import my_turn

# The keys for each piece. A space drops it.
TETRIS = (
    "<<<< ww< << w>>  w>>> ww>>>>> <<< w<<<<< w>>>> w w<< www<<<<<  >>>>>> "
    "ww>>> << < << >>>>> w> >>> w<<<<< w <<<< >>>>> >>> www<<< w www ww<"
)
RAINBOW = """
@game.on_draw
def draw_rainbow(world, screen):
    screen.background("#1b1740")
    draw(world, screen)
    for place, (x, y) in enumerate(world.snake[1:]):
        screen.cell(x, y, f"hsl({25 + 12 * place}, 95%, 58%)", outline="black")
    x, y = world.snake[0]
    for side in [-0.22, 0.22]:
        screen.circle(x + side, y - 0.1, 0.2, "white")
        screen.circle(x + side, y - 0.1, 0.1, "black")

game.show()
"""


def feed(game, meals):
    """Steer for the food, and stop just short of one more meal."""
    ways = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
    world = game.world
    while not world.ended:
        (x, y), (food_x, food_y) = world.snake[0], world.food
        distances = {
            way: abs(x + dx - food_x) + abs(y + dy - food_y)
            for way, (dx, dy) in ways.items()
            if (x + dx, y + dy) not in world.snake and {x + dx, y + dy} <= set(range(20))
        }
        if world.score >= meals and min(distances.values()) < 4:
            return
        game.press(min(distances, key=distances.get))
        game.step()


def play_snake(lab, meals):
    """In the kernel, so that a busy machine plays the same game."""
    lab.ask(f"exec({inspect.getsource(feed)!r}, globals()) or feed(game, {meals})")


def play_stars(lab):
    for x, y in [(150, 120), (600, 300)]:
        lab.click(x, y, 800)
    lab.page.wait_for_timeout(600)


def play_gomoku(lab):
    for x, y in [(7, 7), (8, 8), (6, 8), (8, 6), (5, 6), (6, 5), (9, 9), (4, 7), (9, 5)]:
        if lab.stage.get_attribute("data-mode") == "turns":
            lab.click(x, y, 15)
            lab.page.wait_for_timeout(200)


def play_minesweeper(lab):
    zeros = "[at for at in game.world.mines if not game.world.numbers[at] + game.world.mines[at]]"
    for tile in lab.ask(zeros)[12::8]:
        lab.click(*tile, 10)
    lab.page.wait_for_timeout(300)
    seen = "any(game.world.status[n] == 1 for n in game.world.mines.neighbors(*at))"
    for x, y in lab.ask(f"[at for at in game.world.mines if game.world.mines[at] and {seen}]")[:6]:
        lab.click(x, y, 10, "right")


def play_tetris(lab):
    keys = [{"<": "left", ">": "right", " ": "space"}.get(sign, sign) for sign in TETRIS]
    lab.ask(f"[(game.press(key), key == 'space' and game.step(30)) for key in {keys}]")


GAMES = {
    "snake(seed=2)": partial(play_snake, meals=18),
    "stars(seed=1)": play_stars,
    "gomoku('smart', seed=1)": play_gomoku,
    "minesweeper(mines=14, seed=5)": play_minesweeper,
    "tetris(seed=2)": play_tetris,
}


def games_picture(page, server):
    boards = []
    cells = [f"from gridkit import games\ngame = games.{call}\ngame" for call in GAMES]
    lab = Lab(page, server, write_notebook(server.folder, *cells))
    for cell, play in enumerate(GAMES.values()):
        lab.show(cell)
        play(lab)
        page.wait_for_timeout(500)
        boards.append(Image.fromarray(lab.pixels()))
    sheet = Image.new("RGBA", (1210, 860))
    for top, height, row in [(0, 460, boards[:2]), (470, 390, boards[2:])]:
        left = 0
        for board in row:
            board = board.resize((board.width * height // board.height, height))
            sheet.paste(board, (left, top))
            left += board.width + 14
    return sheet


def workbench_picture(page, server):
    """Seven steps of Snake have passed, the eighth has a common mistake, and the colors are new."""
    lab = Lab(page, server, "01_snake.ipynb")
    *passed, last = catalog.find("snake").steps[:8]
    for step in passed:
        expect(lab.write(step.name, step.answer)).to_contain_text("Passed")
    card = lab.write(last.name, last.answer.replace(">=", ">"))
    expect(card).to_contain_text("one cell too far")
    lab.run('after step "off_board"', RAINBOW)
    lab.settle()
    lab.ask("[game._engine.reseed(2), game.restart()]")
    play_snake(lab, meals=22)
    lab.select("step-off_board")
    page.wait_for_timeout(1000)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main():
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name, take in [("games", games_picture), ("workbench", workbench_picture)]:
            page = browser.new_page(viewport={"width": 1366, "height": 680})
            take(page, server).save(f"docs/images/{name}.png", optimize=True)
            page.close()


if __name__ == "__main__":
    main()
