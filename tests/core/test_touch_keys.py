"""Each key that a game tests for has a touch key, and is named in the line on how to play."""

import os
import runpy
import string

import pytest

from gridkit import Game
from gridkit.core.engine import engine_of
from gridkit.play.speaker import Speaker
from gridkit.share import how_to_play

PROGRAM = """
import string
from gridkit import Game
game = Game(3, 3, keys={keys})
MOVES = {{"j": "x", "k": "y"}}

class Bat:
    def __init__(self, rise):
        self.rise = rise

def steer(pressed):
    return pressed == "q"

@game.on_start
def start(world):
    world.table, world.bat = {{"t": 1}}, Bat("r")

@game.on_key
def press(world, k):
    {line}
"""


def engine_with(line, keys, folder):
    (folder / "mine.py").write_text(PROGRAM.format(line=line, keys=keys))
    return engine_of(runpy.run_path(folder / "mine.py")["game"])


@pytest.mark.parametrize(
    ("line", "tested"),
    [
        ('k in "wasd"', "adsw"),
        ('k.upper() not in "QE"', "eq"),
        ('k in "left right"', ["left", "right"]),
        ("k.isdigit()", string.digits),
        ("k.isalpha()", string.ascii_lowercase),
        ("k in string.digits", string.digits),
        ('"1" <= k <= "3"', "123"),
        ('"p" == k or k in ("m", "n")', "mnp"),
        ("MOVES[k]", "jk"),
        ('{"b": "x"}.get(k)', "b"),
        ("k in world.table", "t"),
        ("steer(k)", "q"),
        ('match k:\n        case "g" | "h": pass', "gh"),
        ("[way for name, way in MOVES.items() if name in world.keys]", "jk"),
        ("[MOVES.get(name) for name in world.keys]", "jk"),
        ("world.bat.rise in world.keys", "r"),
        ('world.at = {"x": 1}["x"]', ""),
        ('[key == "x" for key in MOVES]', ""),
    ],
)
def test_a_tested_key_joins_those_that_are_named(line, tested, tmp_path):
    assert engine_with(line, ["space"], tmp_path).keys_wanted() == ["space", *tested]
    assert set(engine_with(line, None, tmp_path).keys_wanted()) >= set(tested)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('k.isalpha() or k == "enter"', "Keys: Enter, A to Z."),
        ('k in "wasd" or k in "left up down right"', "Keys: the arrows, W, A, S, D."),
        ('k == "left" and world.button', "Keys: ←. Click or tap the board."),
        ('print(k, "x")', "Play with the keys."),
    ],
)
def test_how_to_play_says_only_what_is_certain(line, said, tmp_path):
    assert how_to_play.line(engine_with(line, None, tmp_path)) == said


def test_two_sounds_of_one_name_and_age_are_told_apart(here):
    game, sent = Game(3, 3), []
    for folder in "ab":
        (here / folder).mkdir()
        (here / folder / "pop.wav").write_text(folder)
        os.utime(here / folder / "pop.wav", (0, 0))
        game.world.sound(f"{folder}/pop.wav")
    speaker = Speaker(lambda message, files: sent.append((message[1], files)))
    speaker.is_on = True
    speaker.play(engine_of(game))
    assert list(dict(sent).values()) == [[b"a"], [b"b"]]
