"""Keys, file names and calls that a learner may well expect to work."""

import shutil
from pathlib import Path

import pytest

from gridkit import Game
from gridkit.core import image_loader


def test_a_key_that_never_arrives_says_what_to_use(capsys):
    def press(world, key):
        world.line = key + "!"
        return key == "escape" or key in ("ñ", "ж", "a") or key in "abc"

    Game(4, 4).on_key(press)
    escape, *letters = capsys.readouterr().out.splitlines()
    assert '"escape"' in escape and "Use a letter" in escape
    assert len(letters) == 2 and all("@game.on_text" in line for line in letters)
    with pytest.raises(ValueError, match="on_text"):
        Game(4, 4).press("ñ")


def test_only_the_key_that_was_pressed_counts_whatever_it_is_called(capsys):
    moves = {"left": -1, "tab": 1}

    def is_wall(key):
        return key == "#"

    def press(world, pressed):
        return moves.get(pressed) and is_wall(world.tile)

    Game(4, 4).on_key(press)
    [said] = capsys.readouterr().out.splitlines()
    assert 'never gets "tab"' in said


@pytest.mark.parametrize("name", ["ship.webp", "ghost.PNG"])
def test_the_learners_picture_wins(here, name):
    Path(name).touch()
    assert image_loader.find(Path(name).stem).samefile(name)


@pytest.mark.parametrize(
    "name, words",
    [
        ("Pictures/Cat.png", 'spelled "pictures/cat.png"'),
        ("pictures\new.png", "Put / between folders"),
        ("robo.png", "Put the file in the same folder"),
    ],
)
def test_a_missing_picture_gets_its_cause(here, name, words):
    Path("pictures").mkdir()
    Path("robo.html").touch()
    shutil.copy(image_loader.find("cat"), "pictures")
    if Path(name).exists():
        pytest.skip("This file system pays no heed to capitals.")
    with pytest.raises(FileNotFoundError, match=words):
        image_loader.find(name)


def test_world_restart_says_how_to_begin_again():
    with pytest.raises(AttributeError, match=r"start\(world\)"):
        Game(4, 4).world.restart()
