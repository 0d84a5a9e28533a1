"""Short uses of a lesson and of each game, for trying a host or a browser."""

import nbformat
from playwright.sync_api import expect

from rig.board import is_color
from rig.lab import PANEL

ANSWER = 'def next_row(y, key):\n    return y + {"up": -1, "down": 1}.get(key, 0)'


def first_lesson(lab):
    """Pass the welcome lesson's first check, and download the work."""
    card = lab.run("step-next_row")
    expect(card).to_contain_text("Not tried yet", timeout=90_000)
    card.get_by_role("button", name="Hint", exact=True).click()
    expect(card).to_contain_text("Hint 1 of 3")
    first_lesson_step(lab)
    with lab.page.expect_download() as download:
        lab.page.get_by_role("button", name="Download", exact=True).click()
    assert any(ANSWER in cell.source for cell in nbformat.read(download.value.path(), 4).cells)


def first_lesson_step(lab):
    expect(lab.write("next_row", ANSWER)).to_contain_text("Passed")
    lab.until(lambda: lab.canvas.is_visible() and lab.cells("tomato", 16))


def snake(lab):
    assert lab.cells("red", 20) == [(10, 10)]
    lab.page.get_by_label("Speed", exact=True).select_option(index=0)
    lab.canvas.click()
    lab.page.keyboard.press("ArrowUp")
    lab.until(lambda: [y for _, y in lab.cells("red", 20) if y < 9])
    lab.page.get_by_label("Speed", exact=True).select_option(index=2)
    expect(lab.page.locator(".gk-message")).to_contain_text("Game over!")
    lab.until(lambda: lab.cells("red", 20)[0][1] == 0)


def stars(lab):
    lab.until(lambda: lab.pixels()[400, 400, 2] > 40)  # the sky picture
    before = lab.pixels()
    lab.click(400, 250, 800)
    expect(lab.status).to_contain_text("Stars: 105")
    lab.until(lambda: (is_color(lab.pixels(), "white") & ~is_color(before, "white")).sum() > 1000)


def gomoku(lab):
    for index in range(9):
        point = index // 2, index % 2
        lab.click(*point, 15)
        lab.until(lambda point=point: point in lab.cells("#e02020", 15))
    expect(lab.page.locator(".gk-message")).to_have_text("Black wins!")


def minesweeper(lab):
    assert not is_color(lab.pixels(), "yellow").any()
    lab.click(0, 0, 10, "right")
    lab.until(lambda: is_color(lab.pixels(), "yellow").any())
    lab.click(5, 5, 10)
    lab.until(lambda: is_color(lab.pixels(), "white").sum() > 500)
    expect(lab.status).to_have_text("Mines left: 9")


def tetris(lab):
    def has_block_on_the_floor():
        return lab.pixels()[390, 10:240:20].max() > 200

    assert not has_block_on_the_floor()
    lab.canvas.click()
    lab.page.keyboard.press("Space")
    lab.until(has_block_on_the_floor, seconds=5)  # sooner than it could have fallen


def own_cell(lab):
    """Add a cell at the top of a lesson, and give its index."""
    lab.select(0)
    lab.command("notebook:insert-cell-above")
    return lab.page.evaluate(f"{PANEL}.content.activeCellIndex")


def all_five(lab, cell=0):
    for play in (snake, stars, gomoku, minesweeper, tetris):
        lab.run(cell, f"from gridkit import games\ngames.{play.__name__}(seed=1)")
        lab.page.locator(f'.gk-board[aria-label^="{play.__name__.title()}"]').wait_for()
        lab.stage.evaluate("stage => stage.scrollIntoView({block: 'center'})")
        lab.until(lambda: lab.pixels().any())
        play(lab)


def endless_loop(lab, cell=0):
    code = "from gridkit import Game\ngame = Game(5, 5)\n@game.on_tick\ndef spin(world):\n"
    lab.run(cell, code + "    while True:\n        pass\ngame")
    lab.wait_for_mode("waiting")
    lab.button("Step").click()
    expect(lab.notes).to_contain_text("still running after")
    assert lab.ask("1 + 1") == 2
