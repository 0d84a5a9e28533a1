import numpy as np
from playwright.sync_api import expect

from rig.board import is_color


def tiles(lab, color, columns=10):
    """Judged near each tile's corner, where no flag, mine or digit reaches."""
    pixels = lab.pixels()
    size = pixels.shape[1] // columns
    corners = pixels[size - 3 :: size, size - 3 :: size]
    return {(x, y) for y, x in np.argwhere(is_color(corners, color)).tolist()}


def mines(lab):
    return {(x, y) for y, x in np.argwhere(lab.ask("game.world.mines.array.tolist()")).tolist()}


def open_tile(lab, tile):
    lab.click(*tile, 10)
    lab.until(lambda: tile in tiles(lab, "white"))


def test_the_solution_flags_wins_loses_and_resizes(open_lab):
    lab = open_lab("solutions/04_minesweeper.ipynb")
    lab.run_all()
    lab.ask("setattr(game._engine.settings, 'seed', 1)")
    lab.show(lab.index("## Your whole game") + 1)
    lab.until(lambda: len(tiles(lab, "lightsteelblue")) == 100)

    flagged = min(mines(lab))
    lab.click(*flagged, 10, "right")
    lab.until(lambda: tiles(lab, "yellow") == {flagged})
    assert is_color(lab.pixels(), "crimson").any()
    expect(lab.status).to_have_text("Mines left: 9")
    expect(lab.page.locator(".lm-Menu")).to_have_count(0)

    lab.click(*flagged, 10)  # protected by its flag
    secret = mines(lab)
    while safe := tiles(lab, "lightsteelblue") - secret:
        open_tile(lab, min(safe))
    expect(lab.status).to_have_text("You win!")
    assert (len(tiles(lab, "white")), tiles(lab, "yellow")) == (90, {flagged})
    assert is_color(lab.pixels(), "blue", 60).any()  # the 1s

    lab.button("Play again").click()
    lab.until(lambda: len(tiles(lab, "lightsteelblue")) == 100)
    open_tile(lab, min(mines(lab)))  # the first click is safe, even on a mine
    secret = mines(lab)
    wrong = min(tiles(lab, "lightsteelblue") - secret)
    lab.click(*wrong, 10, "right")
    lab.until(lambda: tiles(lab, "yellow") == {wrong})
    lab.click(*min(secret), 10)
    lab.until(lambda: tiles(lab, "red") == secret)
    assert (set(lab.cells("black", 10)) >= secret, tiles(lab, "yellow")) == (True, set())
    expect(lab.status).to_have_text("You lose.")

    lab.stage.get_by_label("Size").select_option(label="30 × 16")
    expect(lab.status).to_have_text("Mines left: 99")
    lab.until(lambda: len(tiles(lab, "lightsteelblue", 30)) == 480)
    assert lab.errors == []
