import numpy as np
import pytest
from PIL import Image, ImageColor

from gridkit import Game, Grid
from gridkit.core import colors, image_loader
from gridkit.core.frame import EMPTY
from gridkit.paint import bitmaps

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
        (lambda s: s.polygon([(-1, -1), (2.5, -1), (-1, 2.5)], "red"), {(0, 0), (1, 0), (0, 1)}),
        (lambda s: s.image(RED, 0.5, 0.5, angle=90), {(1, 0), (1, 1)}),
        (lambda s: s.image(RED, 1, 1), {(1, 1), (2, 1)}),
        (lambda s: s.image(RED, columns=4), {(x, y) for x in range(4) for y in (0, 1)}),
    ],
)
def test_shapes_land_where_they_should(draw, cells):
    assert red_cells(draw) == cells


@pytest.mark.parametrize(
    "color",
    [
        "Red",
        "#f00",
        "#FF0000ff",
        "rgb(255 0 0)",
        "rgba(255, 0, 0, 1.0)",
        "hsl(0, 100%, 50%)",
        "hsv(0, 100%, 100%)",
        (1.0, 0, 0),
        (255, 0, 0, 255),
        (255, 0, 0, 1),
    ],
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


def test_colors_agree_with_pillows():
    for color in [*ImageColor.colormap, "#1234", "hsl(200, 30%, 70%)", "hsv(77, 40%, 90%)"]:
        assert colors.parse(color) == ImageColor.getcolor(color, "RGBA")
    assert colors.parse((1, 0, 0)) == (1, 0, 0, 255)
    assert colors.parse([255, 0, 0, 128]) == colors.parse((255, 0, 0, 0.5)) == (255, 0, 0, 128)


def picture_of(draw):
    game = Game(6, 4)
    game.on_draw(lambda world, screen: draw(screen))
    return np.asarray(game.picture())


def test_a_new_line_in_a_text_begins_a_new_line():
    def apart(screen):
        screen.text(2, 0, "one", "red", size=1)
        screen.text(2, 1.2, "two", "red", size=1)

    assert (
        picture_of(lambda s: s.text(2, 0, "one\r\ntwo", "red", size=1)) == picture_of(apart)
    ).all()


@pytest.mark.parametrize("pair", ["ЖЯ", "éñ", "蛇龙"])
def test_other_alphabets_are_drawn_or_the_missing_font_is_named(capsys, pair):
    first, second = (picture_of(lambda s, c=c: s.text(2, 2, c, "red")) for c in pair)
    assert (first != second).any() or "no font with" in capsys.readouterr().out


def test_a_phone_photo_is_upright_and_its_loading_is_not_the_games_time(here):
    photo = Image.new("RGB", (6000, 4000), "blue")
    photo.paste("red", (0, 0, 3000, 4000))
    (exif := Image.Exif())[274] = 6
    photo.save("photo.jpg", exif=exif)
    game = Game(4, 6)
    game.time_limit = 0.1
    game.on_draw(lambda world, screen: screen.image("photo.jpg", columns=4))
    picture = game.picture()
    assert picture.getpixel((90, 5))[0] > 240 and picture.getpixel((5, 140))[2] > 240


def test_a_photo_goes_to_a_page_without_its_notes(here):
    photo = Image.fromarray(np.random.default_rng(0).integers(0, 255, (800, 800, 3), np.uint8))
    (exif := Image.Exif())[315] = "Ada Lovelace"
    photo.save("photo.jpg", exif=exif, comment="Ada Lovelace")
    sprite = image_loader.load("photo.jpg")
    for file in bitmaps.of_sprite(sprite), bitmaps.for_a_still(sprite, 400):
        assert file.kind == "jpeg" and b"Lovelace" not in file.data


def test_an_edited_image_shows_as_it_is_and_a_moving_gif_says_that_it_will_not_move(here, capsys):
    paper = Image.new("RGB", (4, 4))
    for color in [(255, 0, 0), (0, 0, 255)]:
        paper.paste(color, (0, 0, 4, 4))
        assert tuple(picture_of(lambda s: s.image(paper))[1, 1]) == color
    paper.save("two.gif", save_all=True, append_images=[RED])
    picture_of(lambda s: s.image("two.gif"))
    assert "only its first picture" in capsys.readouterr().out
