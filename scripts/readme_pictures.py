"""Photograph real play for the README: python -m scripts.readme_pictures"""

import tempfile
from functools import partial

from PIL import Image
from playwright.sync_api import sync_playwright

from rig import chromium
from rig.lab import Lab, write_notebook
from rig.server import Server
from rig.turns import my_turn

WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def play_snake(lab, meals):
    lab.page.get_by_label("Speed").select_option(index=0)
    lab.canvas.click()
    while len(body := lab.cells("yellow", 20)) < 3 + meals:
        [(x, y)], [(food_x, food_y)] = lab.cells("red", 20), lab.cells("dodgerblue", 20)
        distances = {
            way: abs(x + dx - food_x) + abs(y + dy - food_y)
            for way, (dx, dy) in WAYS.items()
            if (x + dx, y + dy) not in body and {x + dx, y + dy} <= set(range(20))
        }
        lab.page.keyboard.press(f"Arrow{min(distances, key=distances.get)}")
        lab.until(lambda head=(x, y): lab.cells("red", 20) != [head])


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
    lab.click(*lab.ask(zeros)[12], 10)
    lab.page.wait_for_timeout(300)
    seen = "any(game.world.status[n] == 1 for n in game.world.mines.neighbors(*at))"
    for x, y in lab.ask(f"[at for at in game.world.mines if game.world.mines[at] and {seen}]")[:6]:
        lab.click(x, y, 10, "right")


def play_tetris(lab):
    lab.canvas.click()
    for shift in [-5, -2, 1, 4, -4, -1, 3, 5, -5, 1, -2]:
        for key in ["w", *["ArrowLeft"] * -shift, *["ArrowRight"] * shift, "Space"]:
            lab.page.keyboard.press(key)
    for _ in range(4):
        lab.page.keyboard.press("ArrowDown")


GAMES = {
    "snake(seed=3)": partial(play_snake, meals=7),
    "stars(seed=1)": play_stars,
    "gomoku('smart', seed=1)": play_gomoku,
    "minesweeper(mines=14, seed=5)": play_minesweeper,
    "tetris(seed=2)": play_tetris,
}


def main():
    boards = []
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        cells = [f"from gridkit import games\ngame = games.{call}\ngame" for call in GAMES]
        lab = Lab(page, server, write_notebook(server.folder, *cells))
        for cell, play in enumerate(GAMES.values()):
            lab.show(cell)
            play(lab)
            page.wait_for_timeout(100)
            boards.append(Image.fromarray(lab.pixels()))
    sheet = Image.new("RGBA", (1210, 860))
    for top, height, row in [(0, 460, boards[:2]), (470, 390, boards[2:])]:
        left = 0
        for board in row:
            board = board.resize((board.width * height // board.height, height))
            sheet.paste(board, (left, top))
            left += board.width + 14
    sheet.save("docs/images/games.png", optimize=True)


if __name__ == "__main__":
    main()
