"""Photograph real play for the README: python tests/readme_pictures.py"""

import tempfile

from playwright.sync_api import sync_playwright
from rig import chromium
from rig.lab import Lab, write_notebook
from rig.server import Server
from rig.turns import my_turn

WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def play_snake(lab, meals):
    lab.page.get_by_label("Speed").select_option(index=1)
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


def main():
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1180, "height": 760})
        name = write_notebook(server.folder, "from gridkit import games\ngames.snake(seed=3)")
        lab = Lab(page, server, name)
        lab.show(0)
        play_snake(lab, 9)
        page.screenshot(path="docs/images/play.png", clip=lab.select(0).bounding_box())


if __name__ == "__main__":
    main()
