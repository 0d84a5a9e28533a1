import numpy as np
import pytest
from PIL import Image

from gridkit import Game, Grid
from gridkit.core.frame import EMPTY

RED = Image.new("RGB", (20, 10), "red")


def red_cells(draw):
    game = Game(4, 3, cell=10)
    game.on_draw(lambda world, screen: draw(screen))
    picture = game.picture()
    middles = {(x, y): picture.getpixel((x * 10 + 5, y * 10 + 5)) for x, y in Grid(4, 3)}
    return {position for position, color in middles.items() if color == (255, 0, 0)}


@pytest.mark.parametrize(
    ("draw", "cells"),
    [
        (lambda s: None, set()),
        (lambda s: s.background("red"), set(Grid(4, 3))),
        (lambda s: s.cell(np.int64(3), 1, "red", outline="white"), {(3, 1)}),
        (lambda s: (s.cell(1, 1, "red"), s.cell(1, 1, "blue")), set()),
        (lambda s: s.rect(1, 0, 2, 1, "red"), {(1, 0), (2, 0)}),
        (lambda s: s.circle(2, 1, 0.4, "red"), {(2, 1)}),
        (lambda s: s.circles(np.array([[0, 0], [3, 2]]), 0.4, "red"), {(0, 0), (3, 2)}),
        (lambda s: s.circles([], 1, "red"), set()),
        (lambda s: s.line(1, -1, 1, 3, "red", width=4), {(1, 0), (1, 1), (1, 2)}),
        (lambda s: s.lines([(-1, 2)], [(1.4, 2)], "red", width=4), {(0, 2), (1, 2)}),
        (lambda s: s.lines([(-1, 2)], [(4, 2)], "red", width=4, opacity=0.5), set()),
        (lambda s: s.grid([[0, 1], [2, 0]], {1: "red"}, at=(2, 1)), {(3, 1)}),
        (lambda s: s.grid(Grid(1, 2, "a"), {"a": "red", 1: "blue"}), {(0, 0), (0, 1)}),
        (lambda s: s.image(RED, 1, 1), {(1, 1), (2, 1)}),
        (lambda s: s.image(RED, columns=4), {(x, y) for x in range(4) for y in (0, 1)}),
    ],
)
def test_shapes_land_where_they_should(draw, cells):
    assert red_cells(draw) == cells


@pytest.mark.parametrize(
    "color",
    ["Red", "#f00", "#FF0000ff", "rgb(255 0 0)", "rgba(255, 0, 0, 1.0)", "hsl(0, 100%, 50%)"],
)
def test_css_colors(color):
    assert red_cells(lambda screen: screen.cell(0, 0, color)) == {(0, 0)}


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_text_is_aligned_on_the_middle_of_its_cell(align):
    game = Game(9, 3)
    game.on_draw(lambda world, screen: screen.text(4, 1, 888, "white", align=align))
    ys, xs = np.nonzero((np.asarray(game.picture()) != EMPTY[:3]).any(axis=2))
    edge = {"left": xs.min(), "center": xs.mean(), "right": xs.max()}[align]
    assert (edge, ys.mean()) == pytest.approx((108, 36), abs=3)
