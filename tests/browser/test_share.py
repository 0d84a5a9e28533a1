"""A shared page, opened as a file, on a real Pyodide."""

import json
import re
import runpy
import sys
import textwrap

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from gridkit import games
from gridkit.course import catalog
from rig.environments import ROOT, run
from rig.marks import slow_but
from rig.shared_pages import own_files

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True}


def test_a_learners_snake_plays_by_keys_and_by_touch_and_keeps_its_best(
    open_lab, open_page, tmp_path
):
    lab = open_lab("01_snake.ipynb", own_page=True)
    for step in catalog.find("snake").steps[:11]:
        if step.name == "turn":
            lab.run("step-turn").get_by_role("button", name="Borrow").click()
            lab.settle()
        else:
            lab.write(step.name, step.answer.replace('"yellow"', '"lime"'))
    best = """
        @game.on_tick
        def tick(world):
            advance(world)
            world.kept["best"] = max(world.ticks, world.kept.get("best", 0))

        @game.on_draw
        def draw_best(world, screen):
            draw(world, screen)
            screen.status(f"Longest game: {world.kept.get('best', 0)}")
    """
    lab.command("notebook:insert-cell-below")
    lab.type_into(lab.index("step-advance") + 2, textwrap.dedent(best))
    path = lab.share(tmp_path)
    expect(lab.notes).to_contain_text("my-snake.html")
    assert path.stat().st_size < 300_000
    lab.page.close()

    for options, turn in [({}, "ArrowUp"), (PHONE, "down key")]:
        board = open_page(path, **options)
        assert len(board.cells("lime", 20)) == 3
        for part in (
            board.canvas,
            board.button("Restart"),
            *[board.button("up key")] * bool(options),
        ):
            expect(part).to_be_in_viewport(ratio=1)
        expect(board.page.locator(".gk-badge")).to_contain_text("Tap" if options else "Click")
        if options:
            board.button(turn).tap()
        else:
            board.page.keyboard.press("ArrowDown")  # not a move, since the game has not begun
            board.page.keyboard.press("Enter")
            board.page.keyboard.press(turn)
        board.wait_for_mode("ended")
        assert board.cells("red", 20)[0][1] == (19 if options else 0)
        expect(board.button("Play again")).to_be_in_viewport()
        longest = board.status.inner_text()
        assert int(longest.split()[-1]) >= 10
        board.page.reload()
        board.wait_for_mode("waiting")
        expect(board.status).to_have_text(longest)
        assert board.errors == []


def test_the_panel_shows_each_file_and_takes_only_those_that_are_ticked(open_lab, server, tmp_path):
    for name in ("hero7.png", "holiday.png", "enemy.png"):
        Image.new("RGB", (4, 4), "red").save(server.folder / name)
    lab = open_lab(
        cells=[
            """
            import os
            from gridkit import Game
            game = Game(8, 5, title="Files")

            @game.on_draw
            def draw(world, screen):
                screen.image("hero7.png", 0, 0)
                if world.ticks > 10**6:
                    screen.image(os.environ["FOE"] + ".png", 0, 0)
            game
            """
        ]
    )
    lab.show(0)
    lab.button("Share").click()
    expect(lab.page.get_by_label("hero7.png")).to_be_checked()
    expect(lab.page.get_by_label("holiday.png")).not_to_be_checked()
    lab.page.get_by_label("enemy.png").check()
    lab.page.get_by_label("How to play").fill("Just look.")
    path = lab.share(tmp_path)
    assert own_files(path) == {"hero7.png", "enemy.png"} and "Just look." in path.read_text("utf-8")
    assert "def draw" in lab.share(tmp_path, "Download the .py file").read_text("utf-8")


def starts_and_answers(board):
    before = board.pixels()
    board.canvas.click(position={"x": 40, "y": 40})
    for key in ("ArrowUp", "ArrowLeft", "a"):
        board.page.keyboard.press(key)
    board.page.mouse.down()  # a game of dragging shows nothing once the button is let go
    board.until(lambda: (board.pixels() != before).any())
    expect(board.page.locator("#problem")).to_be_hidden()
    assert board.errors == []
    board.page.close()


@pytest.mark.parametrize("name", slow_but(["stars", "minesweeper"], games.__all__))
def test_each_finished_game_starts_and_answers(open_page, runtime, tmp_path, name):
    getattr(games, name)(seed=1).share(tmp_path / "game.html", runtime=runtime)
    starts_and_answers(open_page(tmp_path / "game.html"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "notebook", sorted(ROOT.glob("lessons/solutions/*.ipynb")), ids=lambda p: p.stem
)
def test_each_solutions_last_game_and_each_example_starts(open_page, runtime, tmp_path, notebook):
    run(sys.executable, "-m", "rig.sharing", notebook, tmp_path, runtime, cwd=ROOT)
    pages = sorted(tmp_path.glob("*.html"))
    assert len(pages) == (6 if "examples" in notebook.name else 1)
    for page in pages:
        starts_and_answers(open_page(page))


EVERYTHING = """
    from ipywidgets import Checkbox, Dropdown, IntSlider
    game = Game(10, 6, cell=40, title="</script><b>Bold</b> {{DATA}}")
    game.control("size", IntSlider(2, 1, 5, description="Size"))
    game.control("how", Dropdown(options=[("Small", min), ("Large", max)], description="How"))
    game.control("on", Checkbox(description="On"), restart=True)

    @game.on_start
    def start(world):
        world.painted = []

    @game.on_tick
    def tick(world):
        if world.button and world.pointer not in [None, *world.painted]:
            world.painted.append(world.pointer)
        if "e" in world.keys and world.on:  # which Share's trial leaves off
            world.painted[99]
        while "w" in world.keys and world.on:
            pass

    @game.on_click_up
    def drop(world, x, y):
        world.sound("C4")
        print("</script>", x, y)

    @game.on_draw
    def draw(world, screen):
        for x, y in world.painted:
            screen.cell(x, y, "red")
        screen.status(f"<i>{world.how(world.size, 3)} {world.on}")
"""


def test_controls_dragging_sound_errors_and_the_code(open_page, shared):
    board = open_page(shared(EVERYTHING))
    page = board.page
    expect(page.get_by_role("heading")).to_have_text("</script><b>Bold</b> {{DATA}}")
    expect(board.status).to_have_text("<i>2 False")
    page.get_by_label("Size").fill("5")
    page.get_by_label("How").select_option(label="Large")
    page.get_by_label("On").check()
    expect(board.status).to_have_text("<i>5 True")
    assert page.get_by_role("button", name=re.compile("Step|Rewind")).count() == 0

    page.mouse.move(*board.point(1, 1, 10))
    page.mouse.down()
    page.mouse.move(*board.point(9, 2, 10))
    board.until(lambda: (9, 2) in board.cells("red", 10))
    page.mouse.move(1360, board.point(9, 2, 10)[1])
    page.mouse.up()
    expect(board.notes).to_have_text("</script> 9 2")
    assert page.evaluate("heard") == 1

    for key, words in [("e", "world.painted[99]"), ("w", 'while "w" in world.keys and world.on:')]:
        page.keyboard.press(key)
        board.wait_for_mode("error")
        expect(board.notes).to_contain_text(words)
        number = int(re.search(r"Line (\d+), in tick", board.notes.inner_text())[1])
        assert page.locator("#code li").nth(number - 1).text_content().strip() == words
        board.button("Play again").click()
        board.wait_for_mode("playing")
    found = Axe().run(page).response["violations"]
    assert [rule["id"] for rule in found if rule["impact"] in ("serious", "critical")] == []
    page.get_by_role("button", name="See the code").click()
    expect(page.get_by_role("dialog")).to_contain_text("def tick(world):")
    board.wait_for_mode("paused")


def test_the_picture_shows_and_a_plain_message_follows_if_python_cannot_load(open_page, shared):
    board = open_page(shared("game = games.snake()", "https://blocked.example/"), wait=False)
    expect(board.page.locator("#loading")).to_contain_text(
        "could not be loaded from blocked.example"
    )
    assert board.cells("red", 20) == [(10, 10)]


CALLS = [
    'screen.background("navy")',
    'screen.cell(1, 1, "red", outline="white")',
    'screen.rect(2.5, 0.5, 3, 2, "#00ff0080", outline="red")',
    'screen.grid([[1, 0, 2]] * 5, {1: "red", 2: "gold"}, at=(1, 0))',
    'screen.circle(3, 2, 1.5, "teal", outline="white")',
    "screen.circles([(n % 8, n / 40) for n in range(200)], 0.05, 'white')",
    "screen.circles([(n % 8, n / 8) for n in range(30)], 0.4, 'pink')",
    'screen.line(0, 0, 7, 4, "red", width=5), screen.line(0, 2, 7, 2, "white")',
    'screen.lines([(n, 0) for n in range(20)], [(0, n) for n in range(20)], "lime", opacity=0.5)',
    'screen.polygon([(1, 4), (4, 0), (7, 4), (0, 1), (7, 1)], "orange", outline="white")',
    'screen.text(4, 1, "Hi\\nЖ <b>", "white", size=1.2, align="right")',
    'screen.image("ship", 1, 1, 3, 3), screen.image("cat", 4, 1, 3, 2, angle=30, flip=True)',
    "screen.image(PHOTO, 0.5, 0.5, 4)",
]


def test_the_notebook_and_the_page_paint_the_same_for_each_call(open_lab, open_page, shared):
    branches = "".join(f"    if world.n == {n}: {call}\n" for n, call in enumerate(CALLS, 1))
    code = f"""
from PIL import Image
PHOTO = Image.linear_gradient("L").convert("RGB")
game = Game(8, 5, cell=40)
game.on_start(lambda world: setattr(world, "n", 0))
game.on_key(lambda world, key: setattr(world, "n", world.n + 1))

@game.on_draw
def draw(world, screen):
    screen.status(world.n)
{branches}
game
"""
    lab = open_lab(cells=["from gridkit import *" + code])
    lab.show(0)
    seen = []
    for board in (lab, open_page(shared(code), viewport={"width": 350, "height": 600})):
        seen.append([board.pixels()])
        for number in range(1, len(CALLS) + 1):
            board.page.locator(".gk-board").press("a")
            expect(board.status).to_have_text(str(number))
            board.until(lambda board=board: (board.pixels() != seen[-1][-1]).any())
            seen[-1].append(board.pixels())
    game = runpy.run_path(str(shared(code).with_suffix(".py")))["game"]
    for call, notebooks, pages in zip(CALLS, seen[0][1:], seen[1][1:]):
        assert np.abs(notebooks.astype(int) - pages).mean() < 0.05, call
        game.press("a")
        still = np.abs(pages.astype(int) - game.picture()).max(axis=2)
        assert (still > 100).mean() < (0.06 if "text" in call else 0.02), json.dumps(call)
