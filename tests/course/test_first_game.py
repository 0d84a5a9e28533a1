"""The lesson "Your first game" plays as its text says, with each rule of the menu."""

import re
from pathlib import Path

import nbformat
import pytest

from gridkit import Game
from gridkit.core.engine import engine_of

PATH = Path(__file__).parents[2] / "lessons" / "solutions" / "01b_first_game.ipynb"
CELLS = nbformat.read(PATH, 4).cells
TEXT = "\n".join(cell.source for cell in CELLS if cell.cell_type == "markdown")


@pytest.fixture(autouse=True)
def no_page(monkeypatch):
    monkeypatch.setattr(Game, "show", Game.restart)


def game_with(*rules):
    """Each rule is the sample that follows those words, typed under the cell's comments."""
    samples = [TEXT.split(words)[1].split("~~~")[1] for words in rules]
    pieces = [found for one in samples for found in re.findall(r"(# \w+\n)((?: .*\n)+)", one)]
    names = {}
    for cell in CELLS:
        if cell.cell_type == "code" and "hand_in" not in (code := cell.source):
            for comment, lines in pieces:
                code = code.replace(comment, comment + lines)
            exec(re.sub(r"^lesson\..*", "", code, flags=re.M), names)
    return names["game"]


def catch_one(game):
    game.world.prize_x, game.world.prize_y = game.world.x, 9
    game.step()


def test_a_held_key_glides_to_each_wall():
    game = game_with()
    for key, wall in [("right", 11), ("left", 0)]:
        game.hold(key)
        game.step(24)
        game.release(key)
        assert game.world.x == wall


def test_three_misses_end_the_game_and_the_best_score_outlives_it():
    game = game_with()
    catch_one(game)
    for _ in range(3):
        game.world.prize_y = 11
        game.step()
    assert game.world.message == "You caught 1."
    game.restart()
    assert engine_of(game).frame().status == "Score: 0 | Best: 1 | Lives: 3"


def test_the_time_limit_is_thirty_seconds():
    game = game_with("a time limit")
    game.world.lives = 99
    game.step(600)
    assert game.world.message.startswith("Time!") and game.world.time == 30


def test_a_dash_is_twice_as_fast_and_a_touch_screen_gets_its_key():
    game = game_with("<summary>Dash")
    game.hold("right")
    game.hold("space")
    game.step(2)
    assert game.world.x == 7
    assert set(engine_of(game).keys_wanted()) == {"left", "right", "space"}


def test_every_fifth_catch_gives_one_life():
    game, lives = game_with("<summary>Extra life"), []
    for _ in range(10):
        catch_one(game)
        lives.append(game.world.lives)
    assert lives == [3, 3, 3, 3, 4, 4, 4, 4, 4, 5]


def test_the_bomb_comes_again_if_it_misses_and_ends_the_game_if_it_hits():
    game = game_with("<summary>Bomb")
    game.step(60)
    assert game.world.bomb_y < 2 and not game.world.ended
    game.world.bomb_x, game.world.bomb_y = game.world.x, 9
    game.step()
    assert game.world.message.startswith("Boom!")
