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


TYPING = """
from gridkit import Game, Grid

game = Game(4, 2, cell=40, panel=1)
game.on_click(lambda world, x, y: print("clicked"))

@game.on_start
def start(world):
    world.line = ""
    world.music(["C4", None, "G4"])

@game.on_text
def typed(world, text):
    world.line += text

@game.on_key
def press(world, key):
    if key == "backspace":
        world.line = world.line[:-1]
    if key == "enter":
        world.line += "/"

@game.on_draw
def draw(world, screen):
    screen.status(world.line)
    art = Grid.from_text("1." if world.line else ".1")
    screen.image(art, 0, 0, 2, 1, colors={1: "lime"})
    screen.image(art, 0, 1, 2, 1, colors={1: "red"}, opacity=0.5)

game.show()
"""
COUNT_NOTES = """{
  const start = OscillatorNode.prototype.start;
  window.notes = 0;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
}"""


def test_typing_grid_pictures_and_music(browser, tmp_path):
    with running(tmp_path, TYPING) as (process, address), browser.new_page() as page:
        board = Board(page)
        page.add_init_script(COUNT_NOTES)
        page.goto(address)
        board.wait_for_mode("turns")
        board.until(lambda: board.cells("lime", 5) == [(1, 0)])
        board.click(4, 0, 5)
        expect(page.locator(".gk-unheard")).to_contain_text("Clicks count on the board")
        page.keyboard.type("Ніна Año -2.5!fx")
        page.keyboard.press("Backspace")
        page.keyboard.press("Enter")
        expect(board.status).to_have_text("Ніна Año -2.5!f/")
        assert board.cells("lime", 5) == [(0, 0)]
        assert board.cells("rgb(137, 12, 16)", 5) == [(0, 1)]
        board.until(lambda: page.evaluate("notes") > 3)
        assert board.errors == []
        page.close()
        assert process.wait(60) == 0
        assert "clicked" not in process.stdout.read()
