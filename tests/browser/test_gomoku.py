import numpy as np
import pytest
from playwright.sync_api import expect

from rig.board import is_color

BLACK, WHITE, RED = "#16161a", "#ebe9e2", "#e02020"


def stones(lab, color):
    """Read at each stone's lower left, clear of its shine, its dot and a falling red line."""
    spots = lab.pixels()[25::32, 10::32]
    return [(x, y) for y, x in np.argwhere(is_color(spots, color)).tolist()]


def test_the_solution_answers_rewinds_and_marks_a_win(open_lab):
    lab = open_lab("solutions/03_gomoku.ipynb")
    lab.run_all()
    lab.show(lab.index("## Your whole game") + 1)
    lab.click(7, 7, 15)
    lab.until(lambda: stones(lab, BLACK) == [(7, 7)] and len(stones(lab, WHITE)) == 1)
    assert lab.cells(RED, 15) == stones(lab, WHITE)
    lab.button("Rewind").click()
    lab.until(lambda: stones(lab, BLACK) + stones(lab, WHITE) == [])

    lab.click(7, 7, 15)
    lab.until(lambda: stones(lab, BLACK))
    lab.stage.get_by_label("White is").select_option(label="a friend")
    lab.until(lambda: not stones(lab, BLACK))
    black, white = [(n, n + 1) for n in range(5)], [(n, 0) for n in range(11, 15)]
    for index in range(9):
        point = (black, white)[index % 2][index // 2]
        lab.click(*point, 15)
        lab.until(lambda point=point: point in lab.cells(RED, 15))
    expect(lab.page.locator(".gk-message")).to_have_text("Black wins!")
    expect(lab.button("Play again")).to_be_in_viewport()
    board, ending = lab.canvas.bounding_box(), lab.page.locator(".gk-ending").bounding_box()
    assert ending["y"] > board["y"] + board["height"]  # it must not hide the five
    assert (stones(lab, BLACK), stones(lab, WHITE)) == (black, white)
    assert set(black[1:]) <= set(lab.cells(RED, 15)) <= set(black)  # it starts in mid-pixel

    lab.button("Play again").click()
    lab.until(lambda: stones(lab, BLACK) + stones(lab, WHITE) == [])
    assert lab.errors == []


def test_the_bare_canvas_fits_and_its_first_click_is_true(open_lab):
    lab = open_lab("solutions/03_gomoku.ipynb")
    lab.run("step-snap")
    lab.settle()
    canvas = lab.page.locator(".gk-host-beside canvas")
    expect(canvas).to_be_in_viewport(ratio=1)
    box = canvas.bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=2)
    scale = box["width"] / 600
    lab.page.mouse.click(box["x"] + 595 * scale, box["y"] + 127 * scale)
    expect(lab.page.locator(".gk-host-beside")).to_contain_text("snaps to (14, 3)")
    lab.until(lambda: is_color(lab.pixels(canvas)[150, 570], "black"))
