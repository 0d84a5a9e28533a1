"""`python mine.py` plays its game in the browser."""

from playwright.sync_api import expect

from rig.board import Board
from rig.script import running

CODE = """
from pathlib import Path
from ipywidgets import Dropdown
from PIL import Image
from gridkit import Game

game = Game(4, 2, cell=40, title="Mine")
game.control("color", Dropdown(options=["red", "lime"], description="Color"))
Image.new("RGB", (8, 8), "blue").save("blue.png")

@game.on_start
def start(world):
    world.x = 1

@game.on_tick
def tick(world):
    if "e" in world.keys:
        world.x = [][0]

@game.on_key
def press(world, key):
    if key == "right":
        world.x += 1
        print("moved to", world.x)
        Path("place.txt").write_text(str(world.x))

@game.on_draw
def draw(world, screen):
    screen.image("blue.png", 0, 0, 1, 1)
    screen.image(Image.new("RGB", (8, 8), world.color), world.x, 1, 1, 1)

game.show()
print("finished with", game.world.color)
"""


def test_a_script_plays_outlives_a_reload_and_returns_when_its_page_closes(browser, tmp_path):
    with running(tmp_path, CODE) as (process, address), browser.new_page() as page:
        board = Board(page)
        page.goto(address)
        board.wait_for_mode("waiting")
        expect(page.locator("#about")).to_have_text("Keys: →, E.")
        page.get_by_label("Color").select_option(label="lime")
        page.get_by_role("heading").click()
        page.keyboard.press("Space")
        board.wait_for_mode("playing")
        page.keyboard.press("ArrowRight")
        board.until(lambda: board.cells("lime", 4) == [(2, 1)])
        assert (tmp_path / "place.txt").read_text() == "2"

        page.reload()
        board.until(lambda: board.cells("lime", 4) == [(2, 1)])
        assert board.cells("blue", 4) == [(0, 0)]
        board.button("Play").click()
        board.wait_for_mode("playing")
        page.locator(".gk-board").press("e")
        expect(board.notes).to_contain_text("IndexError")
        assert board.errors == []
        page.close()
        assert process.wait(60) == 0
        assert process.stdout.read().endswith("moved to 2\nfinished with lime\n")
        errors = process.stderr.read()
        assert errors.startswith("Traceback") and errors.count("File ") == 1
        assert "line 19, in tick" in errors
