"""Typed text, a Grid as a picture, opacity, wrapped text and music."""

import json

import pytest

from gridkit import Game, Grid
from gridkit.core.engine import engine_of
from gridkit.core.frame import EMPTY, Frame
from gridkit.core.screen import Screen
from gridkit.paint import fonts, frame_picture, raster, svg
from gridkit.play.run import Run
from gridkit.share import autoplay
from gridkit.share.page import Page


def typing_game():
    game = Game(4, 4)
    game.on_start(lambda world: vars(world).update(line="", pressed=[]))
    game.on_text(lambda world, text: setattr(world, "line", world.line + text))
    game.on_key(lambda world, key: world.pressed.append(key))
    return game


def test_press_types_each_character_as_it_is_and_rewind_takes_it_back():
    game = typing_game()
    for key in [*"Ніна Año!", "left", "enter"]:
        game.press(key)
    assert game.world.line == "Ніна Año!"
    assert game.world.pressed == ["space", "a", "o", "left", "enter"]
    game.rewind(3)
    assert game.world.line == "Ніна Año"


def test_the_trial_types():
    game = Game(4, 4)
    game.on_text(lambda world, text: 1 / 0)
    assert isinstance(autoplay.play(engine_of(game)).error, ZeroDivisionError)


@pytest.mark.parametrize("opacity, red", [(1, (255, 0, 0)), (0.5, (137, 12, 16)), (0, EMPTY[:3])])
def test_painters_agree_on_a_grid_and_its_opacity(opacity, red):
    frame = Frame(2, 1, 10)
    art = Grid.from_text("1.")
    Screen(frame).image(art, 0, 0, 2, 1, colors={1: "red"}, opacity=opacity, flip=True)
    pixels, picture = raster.paint(frame), frame_picture.paint(frame)
    for x, wanted in [(9, EMPTY[:3]), (10, red)]:
        assert pixels[5, x].tolist() == pytest.approx(wanted, abs=1)
        assert picture.getpixel((x, 5)) == pytest.approx(wanted, abs=1)
    assert "pixelated" in svg.of(frame)
    assert (f"opacity='{opacity:.2f}'" in svg.of(frame)) == (opacity < 1)


def test_a_changed_grid_is_a_new_picture():
    frame, art = Frame(2, 1, 10), Grid(1, 1)
    for x in (0, 1):
        art[0, 0] = x
        Screen(frame).image(art, x, 0, 1, 1, colors={0: "red", 1: "blue"})
    assert raster.paint(frame)[5, 5::10].tolist() == [[255, 0, 0], [0, 0, 255]]


@pytest.mark.parametrize(
    "picture, options, words",
    [
        (Grid(1, 1), {}, "give its colors"),
        ("cat", {"colors": {1: "red"}}, "Only a Grid"),
        (Grid(1, 1), {"colors": "red"}, "dictionary"),
        (Grid(1, 1, []), {"colors": {}}, "numbers or text"),
        ("cat", {"opacity": 50}, "from 0 to 1"),
    ],
)
def test_a_wrong_picture_is_explained(picture, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        Screen(Frame(2, 1, 10)).image(picture, **options)


@pytest.mark.parametrize(
    "text, lines",
    [
        ("one two one two\n\nend", ["one two", "one two", "", "end"]),
        ("a" * 10, ["a" * 7, "a" * 3]),
        ("日本語のテキスト", ["日本語のテ", "キスト"]),
    ],
)
def test_text_wraps(text, lines):
    frame = Frame(9, 9, 10)
    Screen(frame).text(0, 0, text, "red", size=1, columns=5)
    assert [words for _, _, words in frame.batches[0].items] == lines


def test_the_page_hears_of_music_only_when_it_changes():
    game, told = Game(4, 4), []
    game.on_key(lambda world, key: world.music(["C4", None] if key == "a" else None))
    page = Page(Run(engine_of(game)), lambda message, _: told.append(json.loads(message)))
    key = ["input", "on_key", "a"]
    for message in [key, key, ["sound"], ["sound"], ["restart"], key, ["input", "on_key", "b"]]:
        page.hear(json.dumps([message]))
    assert [what for name, what in told if name == "music"] == [["C4", None], None] * 3


@pytest.mark.parametrize(
    "what, words", [("C4 E4", "list of notes"), (["c4"], '"C4"'), ("no.mp3", "no sound")]
)
def test_wrong_music_is_explained(what, words):
    with pytest.raises((TypeError, ValueError, OSError), match=words):
        Game(4, 4).world.music(what)


def test_a_program_may_own_the_name_music():
    game = Game(4, 4)
    game.world.music = True
    assert game.world.music is True
    assert not engine_of(game).uses("music")


def test_a_picture_gives_plain_lines_the_font_of_the_accented_ones():
    def lower_half(first_line):
        frame = Frame(10, 4, 24)
        Screen(frame).text(4, 3, "plain words", "white")
        Screen(frame).text(4, 0, first_line, "white")
        picture = frame_picture.paint(frame)
        return picture.crop((0, picture.height // 2, *picture.size)).tobytes()

    has_another_font = fonts.font(20, "¿año").getname() != fonts.font(20).getname()
    assert (lower_half("¿año") != lower_half("year")) == has_another_font
